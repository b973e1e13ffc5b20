import utils


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board, self.parent, self.move, self.depth = board, parent, move, depth

    def get_blank_position(self):
        return divmod(utils.flat(self.board).index(0), 3)

    def get_neighbors(self):
        return [
            PuzzleState(b, self, m, self.depth + 1)
            for m, b in utils.slides(self.board, *self.get_blank_position())
        ]

    def is_goal(self):
        return utils.flat(self.board) == utils.GOAL

    def __eq__(self, other):
        return self.board == other.board

    def __hash__(self):
        return hash(utils.flat(self.board))

    def __lt__(self, other):
        import astar  # here because astar imports this module

        return astar.score(self) < astar.score(other)
