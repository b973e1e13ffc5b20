"""A pool thread searches while the main thread draws a spinner."""

import itertools
import queue
import sys
from concurrent.futures import ThreadPoolExecutor, wait

POOL = ThreadPoolExecutor(max_workers=1)
HOME = {v: divmod((v - 1) % 9, 3) for v in range(9)}


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board, self.parent, self.move, self.depth = board, parent, move, depth
        self.f = 0

    def cells(self):
        return [
            (v, (r, c)) for r, row in enumerate(self.board) for c, v in enumerate(row)
        ]

    def get_blank_position(self):
        return dict(self.cells())[0]

    def get_neighbors(self):
        r, c = self.get_blank_position()
        found = []
        for name, (y, x) in {
            "UP": (r - 1, c),
            "DOWN": (r + 1, c),
            "LEFT": (r, c - 1),
            "RIGHT": (r, c + 1),
        }.items():
            if min(y, x) < 0 or max(y, x) > 2:
                continue
            rows = list(
                self.board
            )  # untouched rows are shared, changed rows are copied
            rows[r], rows[y] = rows[r][:], rows[y][:]
            rows[r][c], rows[y][x] = rows[y][x], 0
            found.append(PuzzleState(rows, self, name, self.depth + 1))
        return found

    def is_goal(self):
        return dict(self.cells()) == HOME

    def __eq__(self, other):
        return self.board == other.board

    def __hash__(self):
        return hash(tuple(itertools.chain(*self.board)))

    def __lt__(self, other):
        return (self.f, -self.depth) < (other.f, -other.depth)


def estimate(state, kind):
    gaps = [
        abs(r - HOME[v][0]) + abs(c - HOME[v][1]) for v, (r, c) in state.cells() if v
    ]
    return sum(gaps) if kind == "manhattan" else sum(map(bool, gaps))


def manhattan_distance(state):
    return estimate(state, "manhattan")


def misplaced_tiles(state):
    return estimate(state, "misplaced")


def is_solvable(board):
    t = [v for v in itertools.chain(*board) if v != 0]
    return sum(a > b for a, b in itertools.combinations(t, 2)) % 2 == 0


def _work(start, kind):
    frontier, closed, n = queue.PriorityQueue(), set(), 0
    frontier.put(start)
    while not frontier.empty():
        node = frontier.get()
        if node.is_goal():
            trail = []
            while node.move:
                trail.append(node.move)
                node = node.parent
            trail.reverse()
            return trail, n
        if node not in closed:
            closed.add(node)
            n += 1
            for child in node.get_neighbors():
                child.f = child.depth + estimate(child, kind)
                frontier.put(child)
    return None, n


def a_star_search(initial_state, heuristic="manhattan"):
    if not is_solvable(initial_state.board):
        return None, 0
    job = POOL.submit(_work, initial_state, heuristic)
    for mark in itertools.cycle("|/-\\"):
        sys.stdout.write("\rSearching " + mark)
        sys.stdout.flush()
        if wait([job], timeout=0.05).done:
            return job.result()
