# แลป 2 เกม 8-Puzzle ค้นหาด้วย A*
import heapq
import random

goal = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
thit = {"UP": (-1, 0), "LEFT": (0, -1), "DOWN": (1, 0), "RIGHT": (0, 1)}
keys = {"W": "UP", "U": "UP", "S": "DOWN", "A": "LEFT", "L": "LEFT", "R": "RIGHT"}


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board = board
        self.parent = parent
        self.move = move
        self.depth = depth

    def get_blank_position(self):
        # หาตำแหน่งช่องว่าง
        for k in range(9):
            if self.board[k // 3][k % 3] == 0:
                return k // 3, k % 3

    def get_neighbors(self):
        x, y = self.get_blank_position()
        ans = []
        for m, d in thit.items():
            nx, ny = x + d[0], y + d[1]
            if nx >= 0 and nx <= 2 and ny >= 0 and ny <= 2:
                mai = [r[:] for r in self.board]  # คัดลอกกระดาน
                mai[x][y], mai[nx][ny] = mai[nx][ny], mai[x][y]
                ans.append(PuzzleState(mai, self, m, self.depth + 1))
        return ans

    def is_goal(self):
        return self.board == goal

    def __eq__(self, other):
        return self.board == other.board

    def __hash__(self):
        return hash(repr(self.board))

    def __lt__(self, other):
        return self.depth > other.depth  # f เท่ากันให้ตัวที่ลึกกว่าออกก่อน


def raya_thang(b):
    # ระยะทางแมนฮัตตัน
    s = 0
    for i in range(3):
        for j in range(3):
            if b[i][j] == 0:
                continue
            s += abs(i - (b[i][j] - 1) // 3) + abs(j - (b[i][j] - 1) % 3)
    return s


def phit_thi(b):
    # จำนวนตัวที่อยู่ผิดที่
    return sum(0 != b[i][j] != goal[i][j] for i in range(3) for j in range(3))


def is_solvable(board):
    a = [n for r in board for n in r]
    inv = 0
    for i in range(9):
        for j in range(i + 1, 9):
            if a[j] != 0 and a[i] > a[j]:
                inv += 1
    return inv % 2 == 0


def a_star_search(initial_state, heuristic="manhattan"):
    hf = raya_thang
    if heuristic == "misplaced":
        hf = phit_thi
    pq = [(hf(initial_state.board), initial_state, [])]
    visited = set()
    nub = 0
    while pq:
        _, cur, path = heapq.heappop(pq)
        if cur in visited:
            continue
        visited.add(cur)
        nub += 1
        if cur.is_goal():
            return path, nub
        for nb in cur.get_neighbors():
            if nb not in visited:
                f = len(path) + 1 + hf(nb.board)
                heapq.heappush(pq, (f, nb, path + [nb.move]))
    return [], nub  # ไม่มีคำตอบ


# เริ่มเกม
game = PuzzleState(goal)
while True:
    for line in game.board:
        print(*line)
    cmd = input("Enter command: ").strip().upper()
    if cmd in ("Q", "QUIT"):
        break
    if cmd == "SOLVE":
        print("คำตอบ:", a_star_search(PuzzleState(game.board)))
    elif cmd == "RESET":
        game = PuzzleState(goal)
    elif cmd == "SHUFFLE":
        for _ in range(40):
            game = random.choice(game.get_neighbors())
    else:
        want = "DOWN" if cmd == "D" else keys.get(cmd)
        found = [s for s in game.get_neighbors() if s.move == want]
        if found:
            game = found[0]
        else:
            print("เลื่อนไม่ได้")
