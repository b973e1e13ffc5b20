"""Immutable boards, a table of cheapest known costs, first-in first-out ties."""

from heapq import heappop, heappush
from itertools import chain, combinations, count
from math import inf

TARGET = ((1, 2, 3), (4, 5, 6), (7, 8, 0))
HOME = {v: (r, c) for r, line in enumerate(TARGET) for c, v in enumerate(line)}
STEPS = {"LEFT": (0, -1), "UP": (-1, 0), "RIGHT": (0, 1), "DOWN": (1, 0)}


def cells(board):
    return [(r, c, v) for r, line in enumerate(board) for c, v in enumerate(line)]


def h1(board):
    return sum(HOME[v] != (r, c) for r, c, v in cells(board) if v)


def h2(board):
    tiles = [cell for cell in cells(board) if cell[2]]
    return sum(abs(r - HOME[v][0]) + abs(c - HOME[v][1]) for r, c, v in tiles)


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board = tuple(map(tuple, board))
        self.parent, self.move, self.depth = parent, move, depth

    def get_blank_position(self):
        return next((r, c) for r, c, v in cells(self.board) if v == 0)

    def get_neighbors(self):
        r, c = self.get_blank_position()
        result = []
        for label, (dr, dc) in STEPS.items():
            nr, nc = r + dr, c + dc
            if nr not in range(3) or nc not in range(3):
                continue
            grid = list(map(list, self.board))
            grid[r][c], grid[nr][nc] = grid[nr][nc], 0
            result.append(PuzzleState(grid, self, label, self.depth + 1))
        return result

    def is_goal(self):
        return self.board == TARGET

    def __eq__(self, other):
        return isinstance(other, PuzzleState) and self.board == other.board

    def __hash__(self):
        return hash(self.board)

    def __lt__(self, other):
        return self.depth < other.depth


def moves_to(node):
    return [] if node.parent is None else moves_to(node.parent) + [node.move]


def is_solvable(board):
    order = filter(None, chain.from_iterable(board))
    return sum(a > b for a, b in combinations(order, 2)) % 2 == 0


def a_star_search(initial_state, heuristic="manhattan"):
    estimate = {"misplaced": h1, "manhattan": h2}[heuristic]
    ticket = count()
    frontier = [(estimate(initial_state.board), next(ticket), initial_state)]
    best = {initial_state: 0}
    expanded = 0
    while frontier:
        node = heappop(frontier)[-1]
        if node.depth > best[node]:
            continue
        expanded += 1
        if node.is_goal():
            return moves_to(node), expanded
        for child in node.get_neighbors():
            if child.depth < best.get(child, inf):
                best[child] = child.depth
                priority = child.depth + estimate(child.board)
                heappush(frontier, (priority, next(ticket), child))
    return None, expanded
