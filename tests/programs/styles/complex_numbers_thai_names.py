# ตำแหน่งเก็บเป็นจำนวนเชิงซ้อน: แถว + หลัก*j
import sys

if hasattr(sys.stdout, "reconfigure"):
    sys.stdout.reconfigure(encoding="utf-8")

ทิศ = {"UP": -1, "DOWN": 1, "LEFT": -1j, "RIGHT": 1j}
บ้าน = {(3 * r + c + 1) % 9: complex(r, c) for r in range(3) for c in range(3)}
ช่อง = set(บ้าน.values())


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.ที่ = {
            v: complex(r, c) for r, row in enumerate(board) for c, v in enumerate(row)
        }
        self.parent, self.move, self.depth = parent, move, depth

    @property
    def board(self):
        ใคร = {z: v for v, z in self.ที่.items()}
        return [[ใคร[complex(r, c)] for c in range(3)] for r in range(3)]

    def get_blank_position(self):
        return int(self.ที่[0].real), int(self.ที่[0].imag)

    def get_neighbors(self):
        ผล = []
        for ชื่อ, d in ทิศ.items():
            z = self.ที่[0] + d
            if z in ช่อง:
                ลูก = object.__new__(PuzzleState)
                ลูก.ที่ = dict(self.ที่)
                v = next(k for k in ลูก.ที่ if ลูก.ที่[k] == z)
                ลูก.ที่[v], ลูก.ที่[0] = ลูก.ที่[0], z
                ลูก.parent, ลูก.move, ลูก.depth = self, ชื่อ, self.depth + 1
                ผล.append(ลูก)
        return ผล

    def is_goal(self):
        return self.ที่ == บ้าน

    def __eq__(self, other):
        return self.ที่ == other.ที่

    def __hash__(self):
        return hash(frozenset(self.ที่.items()))

    def __lt__(self, other):
        return self.depth < other.depth


def ระยะทาง(s):
    return sum(
        abs((z - บ้าน[v]).real) + abs((z - บ้าน[v]).imag) for v, z in s.ที่.items() if v
    )


def ผิดที่(s):
    return sum(s.ที่[v] != บ้าน[v] for v in range(1, 9))


def is_solvable(board):
    t = [v for row in board for v in row if v]
    return (-1) ** sum(a > b for i, a in enumerate(t) for b in t[i:]) == 1


def a_star_search(initial_state, heuristic="manhattan"):
    h = ระยะทาง if heuristic.startswith("man") else ผิดที่
    รอ = (
        {initial_state: (0, 0, initial_state)}
        if is_solvable(initial_state.board)
        else {}
    )
    ปิด = set()
    while รอ:
        s = min(รอ.values(), key=lambda e: e[:2])[2]
        del รอ[s]
        if s.is_goal():
            ทาง = []
            while s.parent:
                ทาง.append(s.move)
                s = s.parent
            return ทาง[::-1], len(ปิด)
        ปิด.add(s)
        for n in s.get_neighbors():
            if n not in ปิด and (n not in รอ or n.depth < รอ[n][2].depth):
                รอ[n] = (n.depth + h(n), -n.depth, n)
    return None, 0


assert PuzzleState([[1, 2, 3], [4, 5, 6], [7, 8, 0]]).is_goal()
print("พร้อมใช้งาน ✓")
