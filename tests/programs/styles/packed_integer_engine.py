"""PuzzleState is for the game; Engine searches on integers, four bits a cell."""

from heapq import heappop as take
from heapq import heappush as give


def pack(board):
    return sum(v << 4 * i for i, v in enumerate(v for row in board for v in row))


def unpack(code):
    return [code >> 4 * i & 15 for i in range(9)]


GOAL = 0x087654321
DIST = [
    [
        abs(i // 3 - (v - 1) // 3) + abs(i % 3 - (v - 1) % 3) if v else 0
        for i in range(9)
    ]
    for v in range(9)
]


def slides(code):
    z = unpack(code).index(0)
    for name, to, legal in (
        ("UP", z - 3, z > 2),
        ("DOWN", z + 3, z < 6),
        ("LEFT", z - 1, z % 3 > 0),
        ("RIGHT", z + 1, z % 3 < 2),
    ):
        if legal:
            tile = code >> 4 * to & 15
            yield name, code ^ tile << 4 * to ^ tile << 4 * z


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board, self.parent, self.move, self.depth = board, parent, move, depth

    def get_blank_position(self):
        return divmod(unpack(pack(self.board)).index(0), 3)

    def get_neighbors(self):
        return [
            PuzzleState(
                [unpack(c)[i : i + 3] for i in (0, 3, 6)], self, m, self.depth + 1
            )
            for m, c in slides(pack(self.board))
        ]

    def is_goal(self):
        return pack(self.board) == GOAL

    def __eq__(self, other):
        return pack(self.board) == pack(other.board)

    def __hash__(self):
        return pack(self.board)

    def __lt__(self, other):
        return self.depth < other.depth


def manhattan(code):
    return sum(DIST[v][i] for i, v in enumerate(unpack(code)))


def misplaced(code):
    return sum(DIST[v][i] > 0 for i, v in enumerate(unpack(code)))


class Engine:
    def __init__(self, h):
        self.h, self.expanded = h, 0

    def __call__(self, start):
        heap, routes = [(self.h(start), 0, start)], {start: ()}
        while heap:
            _, minus_g, code = take(heap)
            route = routes[code]
            if -minus_g > len(route):
                continue
            if code == GOAL:
                return list(route)
            self.expanded += 1
            g = len(route) + 1
            for name, nxt in slides(code):
                if nxt not in routes or g < len(routes[nxt]):
                    routes[nxt] = route + (name,)
                    give(heap, (g + self.h(nxt), -g, nxt))


def a_star_search(initial_state, heuristic="manhattan"):
    engine = Engine(manhattan if heuristic == "manhattan" else misplaced)
    return engine(pack(initial_state.board)), engine.expanded


def is_solvable(board):
    seen = odd = 0
    for v in unpack(pack(board)):
        if v > 0:
            odd ^= bin(seen >> v).count("1") & 1
            seen |= 1 << v
    return not odd
