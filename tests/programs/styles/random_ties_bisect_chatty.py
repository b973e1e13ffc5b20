"""Ties are settled by a dice roll, so two runs may give different shortest paths."""

import bisect
import copy
import random
import sys

dice = random.SystemRandom()
TARGET = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
CELLS = [(r, c) for r in range(3) for c in range(3)]


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board = board
        self.parent = parent
        self.move = move
        self.depth = depth

    def get_blank_position(self):
        return next((r, c) for r, c in CELLS if self.board[r][c] == 0)

    def get_neighbors(self):
        r, c = self.get_blank_position()
        ways = [
            ("UP", r - 1, c),
            ("DOWN", r + 1, c),
            ("LEFT", r, c - 1),
            ("RIGHT", r, c + 1),
        ]
        dice.shuffle(ways)
        result = []
        for name, y, x in ways:
            if (y, x) in CELLS:
                b = copy.deepcopy(self.board)
                b[r][c], b[y][x] = b[y][x], b[r][c]
                result.append(PuzzleState(b, self, name, self.depth + 1))
        return result

    def is_goal(self):
        return self.board == TARGET

    def __eq__(self, other):
        return self.board == other.board

    def __hash__(self):
        return hash(str(self.board))

    def __lt__(self, other):
        return dice.random() < 0.5


def h1(board):
    return len([1 for r, c in CELLS if board[r][c] not in (0, TARGET[r][c])])


def h2(board):
    total = 0
    for r, c in CELLS:
        if board[r][c] != 0:
            y, x = CELLS[board[r][c] - 1]
            total += abs(r - y) + abs(c - x)
    return total


def is_solvable(board):
    t = [v for row in board for v in row if v > 0]
    n = sum(1 for i, a in enumerate(t) for b in t[i:] if a > b)
    print("inversions =", n)
    return n % 2 == 0


def a_star_search(initial_state, heuristic="manhattan"):
    if not is_solvable(initial_state.board):
        print("⚠️ แก้ไม่ได้", file=sys.stderr)
        return None, 0
    h = h2 if heuristic == "manhattan" else h1
    line, done, looked = [(0, 0.0, initial_state)], set(), 0
    while line:
        now = line.pop()[-1]
        if now in done:
            continue
        done.add(now)
        looked += 1  # the goal counts too
        print("#%d g=%d %s" % (looked, now.depth, now.board))  # noqa: UP031
        if now.is_goal():
            moves = []
            while now.parent is not None:
                moves.append(now.move)
                now = now.parent
            return moves[::-1], looked
        for n in now.get_neighbors():
            if n not in done:
                bisect.insort(line, (-(n.depth + h(n.board)), dice.random(), n))
    return None, looked
