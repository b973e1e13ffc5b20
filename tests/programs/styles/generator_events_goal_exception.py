"""The search yields each expansion for animation and raises Found at the goal.

The goal is tested when it is generated. That is safe here: a board one move
from the goal has h = 1, so its f is already the length of the answer.
"""

import heapq


class Found(Exception):
    pass


class Grid:
    def get_blank_position(self):
        return divmod(self.tiles.index(0), 3)

    def is_goal(self):
        return self.tiles == [1, 2, 3, 4, 5, 6, 7, 8, 0]

    @property
    def tiles(self):
        return [v for row in self.board for v in row]

    def __eq__(self, other):
        return isinstance(other, Grid) and self.tiles == other.tiles

    def __hash__(self):
        return hash(tuple(self.tiles))


class PuzzleState(Grid):
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board, self.parent, self.move, self.depth = board, parent, move, depth

    def __len__(self):
        return self.depth

    def __iter__(self):
        if self.parent is not None:
            yield from self.parent
            yield self.move

    def __lt__(self, other):
        return len(self) > len(other)

    def moved(self, name):
        r, c = self.get_blank_position()
        y, x = (
            r + (name == "DOWN") - (name == "UP"),
            c + (name == "RIGHT") - (name == "LEFT"),
        )
        if 0 <= y < 3 and 0 <= x < 3:
            b = [[*row] for row in self.board]
            b[r][c], b[y][x] = b[y][x], 0
            return PuzzleState(b, self, name, len(self) + 1)

    def get_neighbors(self):
        return [
            s for s in map(self.moved, ["UP", "DOWN", "LEFT", "RIGHT"]) if s is not None
        ]


def make_heuristic(price):
    def h(state):
        return sum(
            price(abs(i // 3 - (v - 1) // 3), abs(i % 3 - (v - 1) % 3))
            for i, v in enumerate(state.tiles)
            if v
        )

    return h


HEURISTICS = {
    "manhattan": make_heuristic(lambda dr, dc: dr + dc),
    "misplaced": make_heuristic(lambda dr, dc: int(dr + dc > 0)),
}


def is_solvable(board):
    t, swaps = [v for row in board for v in row if v], 0
    for _ in t:
        for i in range(len(t) - 1):
            if t[i] > t[i + 1]:
                t[i], t[i + 1], swaps = t[i + 1], t[i], swaps + 1
    return swaps % 2 == 0


def expansions(start, h):
    if start.is_goal():
        raise Found(start)
    heap, closed = [(0, start)], set()
    while heap:
        state = heapq.heappop(heap)[1]
        if state in closed:
            continue
        closed.add(state)
        yield state
        for child in state.get_neighbors():
            if child.is_goal():
                raise Found(child)
            heapq.heappush(heap, (len(child) + h(child), child))


def a_star_search(initial_state, heuristic="manhattan"):
    count = 0
    try:
        if is_solvable(initial_state.board):
            for count, _ in enumerate(
                expansions(initial_state, HEURISTICS[heuristic]), 1
            ):
                pass
    except Found as found:
        return list(found.args[0]), count
    return None, count
