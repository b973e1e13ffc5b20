import heapq

import heuristics
from utils import is_solvable


def a_star_search(initial_state, heuristic="manhattan"):
    if not is_solvable(initial_state.board):
        return None, 0
    h_func = getattr(heuristics, heuristic)
    open_heap, closed, g_values = [initial_state], set(), {initial_state: 0}
    while open_heap:
        current = heapq.heappop(open_heap)
        if current.is_goal():
            path = []
            while current.parent is not None:
                path.insert(0, current.move)
                current = current.parent
            return path, len(closed)
        if current in closed:
            continue
        closed.add(current)
        for neighbor in current.get_neighbors():
            if neighbor not in g_values or neighbor.depth < g_values[neighbor]:
                g_values[neighbor] = neighbor.depth
                neighbor.h = h_func(neighbor)
                heapq.heappush(open_heap, neighbor)
    return None, len(closed)
