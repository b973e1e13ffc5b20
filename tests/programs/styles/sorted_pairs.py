"""Neighbours come as (move, state) pairs; the open list is sorted every round."""

from operator import itemgetter

FINISH = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]


def board_to_tuple(board):
    return tuple(tuple(row) for row in board)


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board = [list(row) for row in board]
        self.parent = parent
        self.move = move
        self.depth = depth

    def get_blank_position(self):
        spots = [(r, row.index(0)) for r, row in enumerate(self.board) if 0 in row]
        return spots[0]

    def get_neighbors(self):
        r, c = self.get_blank_position()
        targets = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        pairs = []
        for action, (tr, tc) in zip(["DOWN", "UP", "RIGHT", "LEFT"], targets):
            if tr in (-1, 3) or tc in (-1, 3):
                continue
            child = PuzzleState(self.board, self, action, self.depth + 1)
            child.board[r][c] = child.board[tr][tc]
            child.board[tr][tc] = 0
            pairs.append((action, child))
        return pairs

    def is_goal(self):
        return self.board == FINISH

    def __eq__(self, other):
        return board_to_tuple(self.board) == board_to_tuple(other.board)

    def __hash__(self):
        return hash(board_to_tuple(self.board))

    def __lt__(self, other):
        return self.depth < other.depth


def locate(board):
    return {n: (r, c) for r, row in enumerate(board) for c, n in enumerate(row)}


def taxicab(state, goal=FINISH):
    have, want = locate(state.board), locate(goal)
    del have[0]
    return sum(abs(a - b) for n in have for a, b in zip(have[n], want[n]))


def out_of_place(state, goal=FINISH):
    have, want = locate(state.board), locate(goal)
    return sum(have[n] != want[n] for n in range(1, 9))


def is_solvable(board):
    seen, inversions = [], 0
    for row in board:
        for n in row:
            if n > 0:
                inversions += len([m for m in seen if m > n])
                seen.append(n)
    return inversions % 2 == 0


def a_star_search(initial_state, heuristic="manhattan"):
    if not is_solvable(initial_state.board):
        return None, 0
    measure = taxicab if heuristic.lower() == "manhattan" else out_of_place
    fringe = [(measure(initial_state), 0, initial_state)]
    g_score = {initial_state: 0}
    came_from = {}
    opened = 0
    while fringe:
        fringe.sort(key=itemgetter(0), reverse=True)
        _, g, state = fringe.pop()
        if g > g_score[state]:
            continue
        if state.is_goal():
            route = []
            while state in came_from:
                state, action = came_from[state]
                route.append(action)
            return list(reversed(route)), opened
        opened += 1
        for action, child in state.get_neighbors():
            if child in g_score and g_score[child] <= g + 1:
                continue
            g_score[child] = g + 1
            came_from[child] = (state, action)
            fringe.append((g + 1 + measure(child), g + 1, child))
    return None, opened


puzzle = PuzzleState([[1, 2, 3], [0, 4, 6], [7, 5, 8]])
try:
    while True:
        print("\n".join(str(row) for row in puzzle.board))
        command = input("UP/DOWN/LEFT/RIGHT, SOLVE or QUIT: ").upper()
        if command in ("Q", "QUIT"):
            break
        if command == "SOLVE":
            print(a_star_search(puzzle))
        else:
            puzzle = dict(puzzle.get_neighbors()).get(command, puzzle)
except (EOFError, KeyboardInterrupt):
    print("Bye")
