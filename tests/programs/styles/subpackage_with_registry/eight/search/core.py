import heapq
from collections import deque

from ..model import is_solvable
from .estimates import Estimate


class AStar:
    expanded = 0

    def __call__(self, initial_state, heuristic="manhattan"):
        h = Estimate.known[heuristic]
        self.expanded = 0
        entries, heap = (
            {},
            [[0, initial_state, True]] if is_solvable(initial_state.board) else [],
        )
        entries[initial_state] = [0, initial_state, True]
        while heap:
            _, node, alive = heapq.heappop(heap)
            if not alive:
                continue
            if node.is_goal():
                path = deque()
                while node is not initial_state:
                    path.appendleft(node.move)
                    node = node.parent
                return list(path), self.expanded
            self.expanded += 1
            for child in node.get_neighbors():
                old = entries.get(child)
                if old:
                    if old[1].depth <= child.depth:
                        continue
                    old[2] = False
                entries[child] = [child.depth + h(child), child, True]
                heapq.heappush(heap, entries[child])
        return None, self.expanded
