import heapq
import random

GOAL = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
OPEN, CLOSED, MODE, COUNT = [], set(), "manhattan", 0


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board, self.parent, self.move, self.depth = board, parent, move, depth
        self.h = man(board) if MODE == "manhattan" else mis(board)

    def get_blank_position(self):
        for i in range(3):
            if 0 in self.board[i]:
                return i, self.board[i].index(0)

    def get_neighbors(self):
        global COUNT
        COUNT += 1
        i, j = self.get_blank_position()
        ans = []
        for m, a, b in [
            ("UP", -1, 0),
            ("DOWN", 1, 0),
            ("LEFT", 0, -1),
            ("RIGHT", 0, 1),
        ]:
            if 0 <= i + a <= 2 and 0 <= j + b <= 2:
                B = self.board  # swap, take a copy, swap back
                B[i][j], B[i + a][j + b] = B[i + a][j + b], 0
                ans.append(PuzzleState([list(r) for r in B], self, m, self.depth + 1))
                B[i + a][j + b], B[i][j] = B[i][j], 0
        return ans

    def is_goal(self):
        return self.h == 0

    def __eq__(self, other):
        return self.board == other.board

    def __hash__(self):
        return hash(repr(self.board))

    def __lt__(self, other):
        return self.depth + self.h < other.depth + other.h


def a_star_search(initial_state, heuristic="manhattan"):
    global MODE, COUNT
    MODE = heuristic
    COUNT = 0
    CLOSED.clear()
    OPEN[:] = (
        [PuzzleState(initial_state.board)] if is_solvable(initial_state.board) else []
    )
    while OPEN:
        s = heapq.heappop(OPEN)
        if s.is_goal():
            p = []
            while s.parent:
                p, s = [s.move] + p, s.parent
            return p, COUNT
        if s not in CLOSED:
            CLOSED.add(s)
            for n in s.get_neighbors():
                heapq.heappush(OPEN, n)
    return None, COUNT


def man(b):
    return sum(
        abs(i - (b[i][j] - 1) // 3) + abs(j - (b[i][j] - 1) % 3)
        for i in range(3)
        for j in range(3)
        if b[i][j]
    )


def mis(b):
    return sum(
        b[i][j] != GOAL[i][j] for i in range(3) for j in range(3) if b[i][j] != 0
    )


def is_solvable(board):
    t = board[0] + board[1] + board[2]
    t.remove(0)
    return sum(t[i] > t[j] for j in range(len(t)) for i in range(j)) % 2 == 0


KEYS = {
    "W": "UP",
    "U": "UP",
    "S": "DOWN",
    "A": "LEFT",
    "L": "LEFT",
    "D": "RIGHT",
    "R": "RIGHT",
}
game = PuzzleState([r[:] for r in GOAL])
while True:
    print(*game.board, "Moves: %d" % game.depth, sep="\n")  # noqa: UP031
    cmd = input("Enter command: ").strip().upper()
    if cmd in ("Q", "QUIT"):
        print("Bye")
        raise SystemExit
    elif cmd in KEYS:
        game = {n.move: n for n in game.get_neighbors()}.get(KEYS[cmd], game)
    elif cmd == "SHUFFLE":
        for _ in range(40):
            game = PuzzleState(random.choice(game.get_neighbors()).board)
    elif cmd == "RESET":
        game = PuzzleState([r[:] for r in GOAL])
    elif cmd == "SOLVE":
        print("Path: %s  Nodes expanded: %d" % a_star_search(game))  # noqa: UP031
    else:
        print("Invalid command:", cmd)
