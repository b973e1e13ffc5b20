from utils import GOAL_STATE, copy_board, flatten

DELTAS = {"UP": (-1, 0), "DOWN": (1, 0), "RIGHT": (0, 1), "LEFT": (0, -1)}


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board, self.parent, self.move, self.depth = board, parent, move, depth
        self.h = 0

    def get_blank_position(self):
        return divmod(flatten(self.board).index(0), 3)

    def apply(self, move):
        r, c = self.get_blank_position()
        nr, nc = r + DELTAS[move][0], c + DELTAS[move][1]
        if not (0 <= nr <= 2 and 0 <= nc <= 2):
            return None
        board = copy_board(self.board)
        board[r][c], board[nr][nc] = board[nr][nc], board[r][c]
        return PuzzleState(board, self, move, self.depth + 1)

    def get_neighbors(self):
        return [state for state in map(self.apply, DELTAS) if state is not None]

    def is_goal(self):
        return self.board == GOAL_STATE

    def __eq__(self, other):
        return isinstance(other, PuzzleState) and self.board == other.board

    def __hash__(self):
        return hash(tuple(flatten(self.board)))

    def __lt__(self, other):
        return (self.depth + self.h, self.h) < (other.depth + other.h, other.h)
