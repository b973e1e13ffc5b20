from itertools import chain, combinations


class Node:
    DELTAS = (("UP", -1, 0), ("RIGHT", 0, 1), ("DOWN", 1, 0), ("LEFT", 0, -1))

    def __init__(self, board, parent=None, move=None, depth=0):
        self.board, self.parent, self.move, self.depth = board, parent, move, depth

    def get_blank_position(self):
        return divmod(list(chain(*self.board)).index(0), 3)

    def get_neighbors(self):
        r, c = self.get_blank_position()
        out = []
        for name, dr, dc in self.DELTAS:
            if 0 <= r + dr < 3 and 0 <= c + dc < 3:
                b = [row[:] for row in self.board]
                b[r][c], b[r + dr][c + dc] = b[r + dr][c + dc], 0
                out.append(Node(b, self, name, self.depth + 1))
        return out

    def is_goal(self):
        return list(chain(*self.board)) == [*range(1, 9), 0]

    def __eq__(self, other):
        return isinstance(other, Node) and self.board == other.board

    def __hash__(self):
        return hash(tuple(chain(*self.board)))

    def __lt__(self, other):
        return self.depth > other.depth


def is_solvable(board):
    return sum(a > b for a, b in combinations(filter(None, chain(*board)), 2)) % 2 == 0
