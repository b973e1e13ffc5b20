from __future__ import annotations

import functools
import heapq
import logging
import operator
import time
from dataclasses import dataclass, field
from typing import List, NamedTuple, Optional  # noqa: F401

logging.basicConfig(level=logging.INFO)


class Position(NamedTuple):
    row: int
    col: int


class Outcome(NamedTuple):
    solution_path: list[str] | None
    nodes_expanded: int
    seconds: float
    nodes_generated: int


@dataclass(frozen=True)
class PuzzleState:
    board: list[list[int]]
    parent: PuzzleState | None = field(default=None, compare=False, repr=False)
    move: str | None = field(default=None, compare=False)
    depth: int = field(default=0, compare=False)

    def get_blank_position(self) -> Position:
        return Position(
            *divmod(functools.reduce(operator.iadd, self.board, []).index(0), 3)
        )

    def get_neighbors(self) -> list[PuzzleState]:
        r, c = self.get_blank_position()
        targets = {
            "RIGHT": (r, c + 1),
            "DOWN": (r + 1, c),
            "LEFT": (r, c - 1),
            "UP": (r - 1, c),
        }
        return [
            PuzzleState(
                [
                    [0 if v == self.board[y][x] else v or self.board[y][x] for v in row]
                    for row in self.board
                ],
                self,
                name,
                self.depth + 1,
            )
            for name, (y, x) in targets.items()
            if y in range(3) and x in range(3)
        ]

    def is_goal(self) -> bool:
        return self.tiles_wrong == 0

    @property
    def tiles_wrong(self) -> int:
        return sum(
            v not in (0, i + 1)
            for i, v in enumerate(functools.reduce(operator.iadd, self.board, []))
        )

    @property
    def total_distance(self) -> float:
        return float(
            sum(
                abs(r - (v - 1) // 3) + abs(c - (v - 1) % 3)
                for r, row in enumerate(self.board)
                for c, v in enumerate(row)
                if v
            )
        )

    def __hash__(self) -> int:
        return hash(tuple(functools.reduce(operator.iadd, self.board, [])))

    def __lt__(self, other: PuzzleState) -> bool:
        return self.depth > other.depth


def is_solvable(board) -> bool:
    t = [v for v in functools.reduce(operator.iadd, board, []) if v]
    return sum(t[j] < t[i] for i in range(len(t)) for j in range(i, len(t))) % 2 == 0


def a_star_search(initial_state: PuzzleState, heuristic: str = "manhattan") -> Outcome:
    attr = {"manhattan": "total_distance", "misplaced": "tiles_wrong"}[heuristic]
    began, expanded, generated = time.time(), 0, 0
    heap = [(0, initial_state)] if is_solvable(initial_state.board) else []
    best = {initial_state: 0}
    while heap:
        if (node := heapq.heappop(heap)[1]).is_goal():
            path = []
            while node.parent:
                path[:0], node = [node.move], node.parent
            logging.info("solved in %d moves", len(path))  # noqa: LOG015
            return Outcome(path, expanded, time.time() - began, generated)
        expanded += 1
        for child in node.get_neighbors():
            generated += 1
            if best.get(child, 1000) > child.depth:
                best[child] = child.depth
                heapq.heappush(heap, (child.depth + getattr(child, attr), child))
    return Outcome(None, expanded, time.time() - began, generated)


demo = PuzzleState([[4, 1, 3], [7, 2, 5], [0, 8, 6]])
for kind in ("manhattan", "misplaced"):
    print(kind, a_star_search(demo, kind))
