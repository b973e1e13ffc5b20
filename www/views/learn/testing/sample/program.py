"""What the sample class's programs are made from. Each student's edits are in class.json."""

from __future__ import annotations

import heapq
from itertools import combinations

MOVES = {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}


class PuzzleState:
    def __init__(
        self,
        board: list[list[int]],
        parent: PuzzleState | None = None,
        move: str = "",
        depth: int = 0,
    ) -> None:
        self.board, self.parent, self.move, self.depth = board, parent, move, depth
        self.tiles = tuple(tile for row in board for tile in row)

    def get_blank_position(self) -> tuple[int, int]:
        return divmod(self.tiles.index(0), 3)

    def get_neighbors(self) -> list[PuzzleState]:
        row, column = self.get_blank_position()
        states = []
        for move, (down, right) in MOVES.items():
            r, c = row + down, column + right
            if 0 <= r < 3 and 0 <= c < 3:
                board = [list(tiles) for tiles in self.board]
                board[row][column], board[r][c] = board[r][c], 0
                states.append(PuzzleState(board, self, move, self.depth + 1))
        return states

    def is_goal(self) -> bool:
        return self.tiles == (1, 2, 3, 4, 5, 6, 7, 8, 0)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PuzzleState) and self.tiles == other.tiles

    def __hash__(self) -> int:
        return hash(self.tiles)

    def __lt__(self, other: PuzzleState) -> bool:
        return self.depth > other.depth


def estimate(state: PuzzleState, heuristic: str) -> int:
    homes = [(cell, (tile - 1) % 9) for cell, tile in enumerate(state.tiles) if tile]
    if heuristic == "misplaced":
        return sum(cell != home for cell, home in homes)
    return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in homes)


def a_star_search(
    initial_state: PuzzleState, heuristic: str = "manhattan"
) -> tuple[list[str] | None, int]:
    waiting, best, count = [(0, initial_state)], {initial_state: 0}, 0
    while waiting:
        state = heapq.heappop(waiting)[1]
        if state.is_goal():
            path = []
            while state.parent:
                path.append(state.move)
                state = state.parent
            return path[::-1], count
        if state.depth > best[state]:
            continue
        count += 1
        for child in state.get_neighbors():
            if child not in best or child.depth < best[child]:
                best[child] = child.depth
                f = child.depth + estimate(child, heuristic)
                heapq.heappush(waiting, (f, child))
    return None, count


def is_solvable(board: list[list[int]]) -> bool:
    tiles = [tile for row in board for tile in row if tile != 0]
    return sum(a > b for a, b in combinations(tiles, 2)) % 2 == 0
