"""Compact version: nine numbers in a row, one letter per move."""

import heapq as hq

END = (1, 2, 3, 4, 5, 6, 7, 8, 0)
DIST = [
    [abs(i // 3 - END.index(t) // 3) + abs(i % 3 - END.index(t) % 3) for i in range(9)]
    for t in range(9)
]


def flat(b):
    return tuple(b) if len(b) == 9 else (*b[0], *b[1], *b[2])


def md(t):
    return sum(DIST[v][i] for i, v in enumerate(t) if v)


def mt(t):
    return sum(1 for v, e in zip(t, END) if v and v != e)


class PuzzleState:
    __slots__ = ("depth", "move", "parent", "t")

    def __init__(self, board, parent=None, move=None, depth=0):
        self.t = flat(board)
        self.parent = parent
        self.move = move
        self.depth = depth

    @property
    def board(self):
        return [list(self.t[i : i + 3]) for i in (0, 3, 6)]

    def get_blank_position(self):
        return divmod(self.t.index(0), 3)

    def get_neighbors(self):
        z = self.t.index(0)
        for m, d, ok in (
            ("L", -1, z % 3 > 0),
            ("R", 1, z % 3 < 2),
            ("U", -3, z > 2),
            ("D", 3, z < 6),
        ):
            if ok:
                a = list(self.t)
                a[z], a[z + d] = a[z + d], 0
                yield PuzzleState(a, self, m, self.depth + 1)

    def is_goal(self):
        return self.t == END

    def __eq__(self, other):
        return self.t == other.t

    def __hash__(self):
        return hash(self.t)

    def __lt__(self, other):
        return self.t < other.t


def is_solvable(board):
    a = [v for v in flat(board) if v]
    return not sum(a[j] > v for i, v in enumerate(a) for j in range(i)) & 1


def a_star_search(initial_state, heuristic="manhattan"):
    h = mt if heuristic == "misplaced" else md
    q, g, n, tick = [(0, 0, initial_state)], {initial_state.t: 0}, 0, 0
    while q:
        s = hq.heappop(q)[2]
        if g[s.t] < s.depth:
            continue
        if s.is_goal():
            p = []
            while s.move:
                p.append(s.move)
                s = s.parent
            return p[::-1], n
        n += 1
        for k in s.get_neighbors():
            if k.t not in g or k.depth < g[k.t]:
                g[k.t] = k.depth
                tick -= 1  # newest first among equal f
                hq.heappush(q, (k.depth + h(k.t), tick, k))
    return None, n
