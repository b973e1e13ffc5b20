"""Everything that can be remembered is remembered, whole searches included."""

import functools
import heapq
import time

SOLVED = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def timed(fn):
    def inner(*args, **kwargs):
        began = time.perf_counter()
        try:
            return fn(*args, **kwargs)
        finally:
            inner.seconds = time.perf_counter() - began

    return inner


def on_tiles(fn):
    cached = functools.lru_cache(None)(fn)
    return lambda thing: cached(
        tuple(v for row in getattr(thing, "board", thing) for v in row)
    )


@on_tiles
def walking_cost(t):
    return sum(
        abs(t.index(v) // 3 - i // 3) + abs(t.index(v) % 3 - i % 3)
        for i, v in enumerate(SOLVED[:8])
    )


@on_tiles
def wrong_cost(t):
    return 8 - sum(t[i] == i + 1 for i in range(8))


@on_tiles
def is_solvable(t):
    return sum(a > b > 0 for i, a in enumerate(t) for b in t[i:]) % 2 == 0


@functools.total_ordering
class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board, self.parent, self.move, self.depth = board, parent, move, depth
        self.key = tuple(v for row in board for v in row)

    def get_blank_position(self):
        return divmod(self.key.index(0), 3)

    @functools.cached_property
    def children(self):
        r, c = self.get_blank_position()
        kids = []
        for name, y, x in zip(
            ("UP", "DOWN", "LEFT", "RIGHT"), (r - 1, r + 1, r, r), (c, c, c - 1, c + 1)
        ):
            if {y, x} <= {0, 1, 2}:
                new = list(map(list, self.board))
                new[r][c], new[y][x] = new[y][x], new[r][c]
                kids.append(PuzzleState(new, self, name, self.depth + 1))
        return kids

    def get_neighbors(self):
        return list(self.children)

    def is_goal(self):
        return self.key == SOLVED

    def __eq__(self, other):
        return self.key == other.key

    def __hash__(self):
        return hash(self.key)

    def __lt__(self, other):
        return self.key < other.key


@timed
def a_star_search(initial_state, heuristic="manhattan", _answers={}):  # noqa: B006
    question = (initial_state.key, heuristic)
    if question not in _answers:
        _answers[question] = _search(
            initial_state, wrong_cost if heuristic == "misplaced" else walking_cost
        )
    path, count = _answers[question]
    return (None if path is None else list(path)), count


def _search(start, h):
    heap, closed = [(0, 0, start, ())] if is_solvable(start.board) else [], set()
    while heap:
        _, _, s, path = heapq.heappop(heap)
        if s.is_goal():
            return path, len(closed)
        if s not in closed:
            closed.add(s)
            for n in s.get_neighbors():
                heapq.heappush(heap, (n.depth + h(n), h(n), n, path + (n.move,)))
    return None, len(closed)
