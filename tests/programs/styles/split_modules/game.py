from astar import a_star_search
from puzzle import DELTAS, PuzzleState
from utils import GOAL_STATE


def play():
    state = PuzzleState(GOAL_STATE)
    while (command := input("Enter command: ").upper()) not in ("Q", "QUIT"):
        if command == "SOLVE":
            print(a_star_search(PuzzleState(state.board)))
        elif command in DELTAS:
            state = state.apply(command) or state
        print(*state.board, sep="\n")
