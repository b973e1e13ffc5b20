"""A solver object built on queue.PriorityQueue that reports its progress."""

import time
from queue import PriorityQueue


class PuzzleState:
    GOAL_TEXT = "123456780"
    DIRECTIONS = (("DOWN", 1, 0), ("RIGHT", 0, 1), ("UP", -1, 0), ("LEFT", 0, -1))

    def __init__(self, board, parent=None, move=None, depth=0):
        self.board = board
        self.parent = parent
        self.move = move
        self.depth = depth

    def text(self):
        return "".join(str(tile) for row in self.board for tile in row)

    def get_blank_position(self):
        return divmod(self.text().index("0"), 3)

    def get_neighbors(self):
        row, col = self.get_blank_position()
        children = []
        for direction, down, across in self.DIRECTIONS:
            to_row, to_col = row + down, col + across
            if min(to_row, to_col) < 0 or max(to_row, to_col) > 2:
                continue
            new = [line.copy() for line in self.board]
            new[row][col], new[to_row][to_col] = new[to_row][to_col], new[row][col]
            children.append(PuzzleState(new, self, direction, self.depth + 1))
        return children

    def is_goal(self):
        return self.text() == self.GOAL_TEXT

    def __eq__(self, other):
        return self.text() == other.text()

    def __hash__(self):
        return int(self.text())

    def __lt__(self, other):
        return self.text() < other.text()


class Heuristics:
    @staticmethod
    def city_block(state):
        steps = 0
        for here, digit in enumerate(state.text()):
            if digit == "0":
                continue
            there = PuzzleState.GOAL_TEXT.index(digit)
            steps += abs(here // 3 - there // 3) + abs(here % 3 - there % 3)
        return steps

    @staticmethod
    def hamming(state):
        pairs = zip(state.text(), PuzzleState.GOAL_TEXT)
        return len([a for a, b in pairs if a != b and a != "0"])


class Solver:
    def __init__(self, guess):
        self.guess = guess
        self.queue = PriorityQueue()
        self.cost = {}
        self.expanded = 0

    def offer(self, state):
        if state in self.cost and self.cost[state] <= state.depth:
            return
        self.cost[state] = state.depth
        h = self.guess(state)
        self.queue.put((state.depth + h, h, state))

    def run(self, start):
        self.offer(start)
        while not self.queue.empty():
            f, h, state = self.queue.get()
            if state.depth != self.cost[state]:
                continue
            if state.is_goal():
                return state
            self.expanded += 1
            if self.expanded % 100 == 1:
                print(f"... {self.expanded} nodes so far, f={f}, h={h}")
            for child in state.get_neighbors():
                self.offer(child)
        return None


def is_solvable(board):
    digits = PuzzleState(board).text().replace("0", "")
    total = sum(b < a for i, a in enumerate(digits) for b in digits[i:])
    return total % 2 == 0


def a_star_search(initial_state, heuristic="manhattan"):
    if not is_solvable(initial_state.board):
        print("WARNING: This puzzle configuration is NOT solvable!")
        return None, 0
    print("Searching with", heuristic, "heuristic...")
    began = time.time()
    guess = Heuristics.hamming if heuristic == "misplaced" else Heuristics.city_block
    solver = Solver(guess)
    state = solver.run(initial_state)
    moves = []
    while state is not initial_state:
        moves = [state.move] + moves
        state = state.parent
    print(" → ".join(moves), f"({time.time() - began:.3f} seconds)")
    return moves, solver.expanded
