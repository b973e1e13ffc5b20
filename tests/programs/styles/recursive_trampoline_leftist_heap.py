"""Functional style: an immutable leftist heap and a tail-recursive search."""

from functools import partial, reduce

GOAL = ((1, 2, 3), (4, 5, 6), (7, 8, 0))
DIRS = (("LEFT", 0, -1), ("UP", -1, 0), ("RIGHT", 0, 1), ("DOWN", 1, 0))
flat = lambda b: [v for row in b for v in row]
rank = lambda t: t[0] if t else 0
manhattan = lambda s: sum(
    abs(a - b)
    for i, v in enumerate(flat(s.board))
    if v
    for a, b in zip(divmod(i, 3), divmod(v - 1, 3))
)
misplaced = lambda s: sum(v != i for i, v in enumerate(flat(s.board), 1) if v != 0)
inversions = lambda t: sum(x < t[0] for x in t) + inversions(t[1:]) if t else 0
is_solvable = lambda board: inversions(list(filter(None, flat(board)))) % 2 == 0


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        vars(self).update(
            board=tuple(map(tuple, board)), parent=parent, move=move, depth=depth
        )

    def get_blank_position(self):
        return divmod(flat(self.board).index(0), 3)

    def get_neighbors(self):
        r, c = self.get_blank_position()
        swap = lambda t: [[{0: t, t: 0}.get(v, v) for v in row] for row in self.board]
        return tuple(
            PuzzleState(swap(self.board[r + y][c + x]), self, m, self.depth + 1)
            for m, y, x in DIRS
            if 0 <= r + y < 3 and 0 <= c + x < 3
        )

    is_goal = lambda self: self.board == GOAL
    __eq__ = lambda self, other: self.board == getattr(other, "board", None)
    __hash__ = lambda self: hash(self.board)
    __lt__ = lambda self, other: self.depth > other.depth


def merge(a, b):
    if not a or not b:
        return a or b
    if b[1] < a[1]:
        return merge(b, a)
    short, tall = sorted((a[2], merge(a[3], b)), key=rank)
    return rank(short) + 1, a[1], tall, short


def route(s):
    return [] if s.parent is None else route(s.parent) + [s.move]


def step(heap, closed, h):
    if not heap:
        return None, len(closed)
    s, rest = heap[1][1], merge(heap[2], heap[3])
    if s.is_goal():
        return route(s), len(closed)
    if s in closed:
        return partial(step, rest, closed, h)
    closed.add(s)
    leaves = [
        (1, (n.depth + h(n), n), None, None)
        for n in s.get_neighbors()
        if n not in closed
    ]
    return partial(step, reduce(merge, leaves, rest), closed, h)


def a_star_search(initial_state, heuristic="manhattan"):
    result = step((1, (0, initial_state), None, None), set(), globals()[heuristic])
    while callable(result):
        result = result()
    return result
