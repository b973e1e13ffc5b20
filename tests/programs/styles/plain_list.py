# 8 puzzle. The open list is an ordinary list and min() picks from it.
goalBoard = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board = board
        self.parent = parent
        self.move = move
        self.depth = depth
        self.h = 0

    def get_blank_position(self):
        for y in range(3):
            if 0 in self.board[y]:
                return y, self.board[y].index(0)

    def slide(self, y2, x2, word):
        y, x = self.get_blank_position()
        b = [self.board[0][:], self.board[1][:], self.board[2][:]]
        b[y][x] = b[y2][x2]
        b[y2][x2] = 0
        return PuzzleState(b, self, word, self.depth + 1)

    def get_neighbors(self):
        y, x = self.get_blank_position()
        out = []
        if x < 2:
            out.append(self.slide(y, x + 1, "Right"))
        if x > 0:
            out.append(self.slide(y, x - 1, "Left"))
        if y < 2:
            out.append(self.slide(y + 1, x, "Down"))
        if y > 0:
            out.append(self.slide(y - 1, x, "Up"))
        return out

    def is_goal(self):
        return self.board == goalBoard

    def calcDistance(self):
        d = 0
        line = self.board[0] + self.board[1] + self.board[2]
        for n in range(1, 9):
            at = line.index(n)
            d = d + abs(at // 3 - (n - 1) // 3) + abs(at % 3 - (n - 1) % 3)
        return d

    def calcWrong(self):
        w = 0
        for k in range(8):
            if self.board[k // 3][k % 3] != k + 1:
                w = w + 1
        return w

    def __eq__(self, other):
        return other is not None and self.board == other.board

    def __hash__(self):
        return hash(str(self.board))

    def __lt__(self, other):
        return self.depth + self.h < other.depth + other.h


def a_star_search(initial_state, heuristic="manhattan"):
    openList = [initial_state]
    waiting = {initial_state: initial_state}
    done = set()
    while len(openList) > 0:
        i = min(range(len(openList)), key=openList.__getitem__)
        now = openList.pop(i)
        del waiting[now]
        if now.is_goal():
            answer = []
            while now.parent is not None:
                answer.insert(0, now.move)
                now = now.parent
            return answer, len(done)
        done.add(now)
        for nxt in now.get_neighbors():
            if nxt in done:
                continue
            if nxt in waiting:
                old = waiting[nxt]
                if nxt.depth < old.depth:
                    old.depth = nxt.depth
                    old.parent = now
                    old.move = nxt.move
                continue
            if heuristic == "manhattan":
                nxt.h = nxt.calcDistance()
            else:
                nxt.h = nxt.calcWrong()
            openList.insert(0, nxt)
            waiting[nxt] = nxt
    return None, len(done)


def is_solvable(board):
    nums = board[0] + board[1] + board[2]
    nums.remove(0)
    inv = 0
    while nums:
        first = nums.pop(0)
        for later in nums:
            if later < first:
                inv = inv + 1
    return inv % 2 == 0
