"""A* with a dataclass state and a table of heuristics."""

from __future__ import annotations

import heapq
from dataclasses import dataclass, field
from itertools import product

SOLVED = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
SQUARES = list(product(range(3), repeat=2))
PLACE = {SOLVED[r][c]: (r, c) for r, c in SQUARES}
NAMES = {(-1, 0): "UP", (0, 1): "RIGHT", (1, 0): "DOWN", (0, -1): "LEFT"}

HEURISTICS = {
    "manhattan": lambda b: sum(
        abs(PLACE[b[r][c]][0] - r) + abs(PLACE[b[r][c]][1] - c)
        for r, c in SQUARES
        if b[r][c] > 0
    ),
    "misplaced": lambda b: sum(b[r][c] not in (0, SOLVED[r][c]) for r, c in SQUARES),
}


@dataclass(order=True)
class PuzzleState:
    board: list[list[int]]
    parent: PuzzleState | None = field(default=None, compare=False, repr=False)
    move: str | None = field(default=None, compare=False)
    depth: int = field(default=0, compare=False)

    def __hash__(self) -> int:
        return hash(tuple(map(tuple, self.board)))

    def get_blank_position(self) -> tuple[int, int]:
        return next((r, c) for r, c in SQUARES if not self.board[r][c])

    def swapped(self, dr: int, dc: int) -> list[list[int]]:
        r, c = self.get_blank_position()
        rows = [list(row) for row in self.board]
        rows[r][c], rows[r + dr][c + dc] = rows[r + dr][c + dc], rows[r][c]
        return rows

    def get_neighbors(self) -> list[PuzzleState]:
        r, c = self.get_blank_position()
        return [
            PuzzleState(self.swapped(dr, dc), self, name, self.depth + 1)
            for (dr, dc), name in NAMES.items()
            if (r + dr, c + dc) in SQUARES
        ]

    def is_goal(self) -> bool:
        return self.board == SOLVED

    def lineage(self):
        node = self
        while node.parent is not None:
            yield node.move
            node = node.parent


def is_solvable(board: list[list[int]]) -> bool:
    values = [board[r][c] for r, c in SQUARES if board[r][c]]
    flips = [(a, b) for i, a in enumerate(values) for b in values[i + 1 :] if a > b]
    return len(flips) % 2 == 0


def a_star_search(initial_state: PuzzleState, heuristic: str = "manhattan"):
    if heuristic not in HEURISTICS:
        raise ValueError(f"unknown heuristic: {heuristic}")
    if not is_solvable(initial_state.board):
        return None, 0
    score = HEURISTICS[heuristic]
    heap = [(score(initial_state.board), initial_state)]
    explored = set()
    while heap:
        _, state = heapq.heappop(heap)
        if state in explored:
            continue
        explored.add(state)
        if state.is_goal():
            return list(state.lineage())[::-1], len(explored)
        for successor in state.get_neighbors():
            total = successor.depth + score(successor.board)
            heapq.heappush(heap, (total, successor))
    return None, len(explored)
