"""Every popped entry is expanded, even if its board was expanded before."""

import functools
import heapq
import operator
import unittest

END = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
STEPS = {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        assert sorted(functools.reduce(operator.iadd, board, [])) == list(range(9)), (
            "not a board"
        )
        self.board, self.parent, self.move, self.depth = board, parent, move, depth

    def get_blank_position(self):
        return divmod(functools.reduce(operator.iadd, self.board, []).index(0), 3)

    def get_neighbors(self):
        r, c = self.get_blank_position()
        states = []
        for name, (dr, dc) in STEPS.items():
            try:
                if r + dr < 0 or c + dc < 0:
                    raise IndexError
                b = [row.copy() for row in self.board]
                b[r][c], b[r + dr][c + dc] = b[r + dr][c + dc], 0
            except IndexError:
                continue
            states.append(PuzzleState(b, self, name, self.depth + 1))
        return states

    def is_goal(self):
        return self.board == END

    def __eq__(self, other):
        return self.board == other.board

    def __hash__(self):
        return hash(tuple(map(tuple, self.board)))

    def __lt__(self, other):
        return False


def manhattan(board, goal=END):
    a, b = (
        functools.reduce(operator.iadd, board, []),
        functools.reduce(operator.iadd, goal, []),
    )
    return sum(
        abs(i // 3 - b.index(v) // 3) + abs(i % 3 - b.index(v) % 3)
        for i, v in enumerate(a)
        if v
    )


def misplaced(board, goal=END):
    return sum(
        x != y
        for x, y in zip(
            functools.reduce(operator.iadd, board, []),
            functools.reduce(operator.iadd, goal, []),
        )
        if x
    )


def is_solvable(board):
    t = [v for v in functools.reduce(operator.iadd, board, []) if v]
    return sum(a > b for i, a in enumerate(t) for b in t[i:]) % 2 == 0


def a_star_search(initial_state, heuristic="manhattan"):
    h = {"manhattan": manhattan, "misplaced": misplaced}[heuristic.lower()]
    if not is_solvable(initial_state.board):
        return None, 0
    heap, closed, popped = [(0, initial_state)], set(), 0
    while heap:
        state = heapq.heappop(heap)[1]
        popped += 1
        if state.is_goal():
            chain = [state]
            while chain[-1].parent:
                chain.append(chain[-1].parent)
            return [s.move for s in reversed(chain[:-1])], popped
        closed.add(state)
        for n in state.get_neighbors():
            if n not in closed:
                heapq.heappush(heap, (n.depth + h(n.board), n))


class Checks(unittest.TestCase):
    def test_one_move(self):
        self.assertEqual(
            a_star_search(PuzzleState([[1, 2, 3], [4, 5, 6], [7, 0, 8]]))[0], ["RIGHT"]
        )

    def test_unsolvable(self):
        self.assertFalse(is_solvable([[2, 1, 3], [4, 5, 6], [7, 8, 0]]))


unittest.main(module=__name__, argv=["puzzle"], verbosity=2)
