"""8-puzzle: one bucket per f value, boards as bytes, moves as an enum."""

import functools
import operator
from collections import defaultdict
from enum import Enum
from itertools import combinations

GOAL = bytes([1, 2, 3, 4, 5, 6, 7, 8, 0])


class Move(str, Enum):
    UP = "UP"
    DOWN = "DOWN"
    LEFT = "LEFT"
    RIGHT = "RIGHT"


OFFSET = {Move.UP: -3, Move.DOWN: 3, Move.LEFT: -1, Move.RIGHT: 1}


class PuzzleState:
    __slots__ = ("depth", "move", "parent", "raw")

    def __init__(self, board, parent=None, move=None, depth=0):
        self.raw = (
            board
            if isinstance(board, bytes)
            else bytes(v for row in board for v in row)
        )
        self.parent, self.move, self.depth = parent, move, depth

    @property
    def board(self):
        return [list(self.raw[i : i + 3]) for i in (0, 3, 6)]

    def get_blank_position(self):
        return divmod(self.raw.index(0), 3)

    def get_neighbors(self):
        here = self.raw.index(0)
        for move, step in OFFSET.items():
            there = here + step
            if there in range(9) and (abs(step) == 3 or there // 3 == here // 3):
                tile = self.raw[there]
                table = bytes.maketrans(bytes([0, tile]), bytes([tile, 0]))
                yield PuzzleState(self.raw.translate(table), self, move, self.depth + 1)

    def is_goal(self):
        return self.raw == GOAL

    def __eq__(self, other):
        return isinstance(other, PuzzleState) and self.raw == other.raw

    def __hash__(self):
        return hash(self.raw)

    def __lt__(self, other):
        return self.raw < other.raw


def taxicab(s):
    return sum(
        abs(i // 3 - (v - 1) // 3) + abs(i % 3 - (v - 1) % 3)
        for i, v in enumerate(s.raw)
        if v
    )


def hamming(s):
    return sum(0 != a != b for a, b in zip(s.raw, GOAL))


def is_solvable(board):
    tiles = bytes(functools.reduce(operator.iadd, board, [])).replace(b"\0", b"")
    return not sum(a > b for a, b in combinations(tiles, 2)) & 1


def a_star_search(initial_state, heuristic="manhattan"):
    h = {"manhattan": taxicab, "misplaced": hamming}[heuristic]
    buckets = defaultdict(list)
    buckets[h(initial_state)].append(initial_state)
    best, count = {initial_state: initial_state.depth}, 0
    while buckets:
        f = min(buckets)
        state = buckets[f].pop()
        if not buckets[f]:
            del buckets[f]
        if state.depth > best.get(state, 99):
            continue
        if state.is_goal():
            path = []
            while state is not initial_state:
                path.insert(0, state.move)
                state = state.parent
            return path, count
        count += 1
        for child in state.get_neighbors():
            if child not in best or child.depth < best[child]:
                best[child] = child.depth
                buckets[child.depth + h(child)].append(child)
    return None, count
