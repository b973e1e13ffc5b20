import heapq

from puzzle import PuzzleState
from utils import flat, is_solvable

chosen = "manhattan"


def score(state):
    import heuristics

    return state.depth + getattr(heuristics, chosen)(flat(state.board))


def a_star_search(initial_state, heuristic="manhattan"):
    global chosen
    chosen = heuristic
    if not is_solvable(initial_state.board):
        return None, 0
    heap, closed = [PuzzleState(initial_state.board)], set()
    while heap:
        state = heapq.heappop(heap)
        if state.is_goal():
            moves = []
            while state.parent:
                moves.append(state.move)
                state = state.parent
            return list(reversed(moves)), len(closed)
        if state not in closed:
            closed.add(state)
            for child in set(state.get_neighbors()) - closed:
                heapq.heappush(heap, child)
