"""The 8-puzzle, solved by A*. Fill in each part, and then have it tested.

A board is a list of three rows, with 0 for the blank. A move is named after the way
that the blank goes: "UP", "DOWN", "LEFT" or "RIGHT". Helpers may have any name.
"""

from __future__ import annotations

GOAL = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]


class PuzzleState:
    def __init__(
        self,
        board: list[list[int]],
        parent: PuzzleState | None = None,
        move: str | None = None,
        depth: int = 0,
    ) -> None:
        self.board = board
        self.parent = parent
        self.move = move
        self.depth = depth  # This is g: the moves made from the start.

    def get_blank_position(self) -> tuple[int, int]:
        """The blank's row and column, counted from 0."""
        raise NotImplementedError("write get_blank_position")

    def get_neighbors(self) -> list[PuzzleState]:
        """A new state for each legal move. This state must stay as it is."""
        raise NotImplementedError("write get_neighbors")

    def is_goal(self) -> bool:
        raise NotImplementedError("write is_goal")

    def __eq__(self, other: object) -> bool:
        """Whether two states have the same board, however each was reached."""
        raise NotImplementedError("write __eq__")

    def __hash__(self) -> int:
        """Equal states must have equal hashes."""
        raise NotImplementedError("write __hash__")

    def __lt__(self, other: PuzzleState) -> bool:
        """For the priority queue. Ties may go any way."""
        raise NotImplementedError("write __lt__")


def manhattan(board: list[list[int]]) -> int:
    """The rows and columns from each tile to its home. The blank is no tile."""
    raise NotImplementedError("write manhattan")


def misplaced(board: list[list[int]]) -> int:
    """How many tiles are away from home. The blank is no tile."""
    raise NotImplementedError("write misplaced")


def a_star_search(
    initial_state: PuzzleState, heuristic: str = "manhattan"
) -> tuple[list[str] | None, int]:
    """The moves of a shortest solution, and how many nodes were expanded.

    `heuristic` is "manhattan" or "misplaced". With no solution, the moves are None.
    """
    raise NotImplementedError("write a_star_search")


def is_solvable(board: list[list[int]]) -> bool:
    """Whether the tiles have an even number of inversions."""
    raise NotImplementedError("write is_solvable")


if __name__ == "__main__":
    print(a_star_search(PuzzleState([[1, 0, 3], [4, 2, 6], [7, 5, 8]])))
