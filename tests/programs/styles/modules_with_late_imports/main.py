import astar
import puzzle


def a_star_search(text):
    """Menu action: solve a board typed as nine digits."""
    board = [[int(ch) for ch in text[i : i + 3]] for i in (0, 3, 6)]
    print(
        "Path: %s\nNodes expanded: %d" % astar.a_star_search(puzzle.PuzzleState(board))  # noqa: UP031
    )


for line in iter(lambda: input("Board, or Q: ").strip().upper(), "Q"):
    if sorted(line) == list("012345678"):
        a_star_search(line)
