"""8-puzzle solved with A*, following the lecture pseudocode."""

import copy
import heapq

GOAL = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
MOVES = [("UP", -1, 0), ("DOWN", 1, 0), ("LEFT", 0, -1), ("RIGHT", 0, 1)]


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board = board
        self.parent = parent
        self.move = move
        self.depth = depth
        self.f = 0

    def get_blank_position(self):
        for i in range(3):
            for j in range(3):
                if self.board[i][j] == 0:
                    return (i, j)

    def get_neighbors(self):
        neighbors = []
        row, col = self.get_blank_position()
        for name, dr, dc in MOVES:
            r, c = row + dr, col + dc
            if 0 <= r < 3 and 0 <= c < 3:
                board = copy.deepcopy(self.board)
                board[row][col], board[r][c] = board[r][c], board[row][col]
                neighbors.append(PuzzleState(board, self, name, self.depth + 1))
        return neighbors

    def is_goal(self):
        return self.board == GOAL

    def __eq__(self, other):
        return self.board == other.board

    def __hash__(self):
        return hash(tuple(tuple(row) for row in self.board))

    def __lt__(self, other):
        return self.f < other.f


def manhattan_distance(state):
    total = 0
    for i in range(3):
        for j in range(3):
            value = state.board[i][j]
            if value != 0:
                goal_row, goal_col = divmod((value - 1) % 9, 3)
                total += abs(i - goal_row) + abs(j - goal_col)
    return total


def misplaced_tiles(state):
    count = 0
    for i in range(3):
        for j in range(3):
            if state.board[i][j] != 0 and state.board[i][j] != GOAL[i][j]:
                count += 1
    return count


def reconstruct_path(state):
    path = []
    while state.parent is not None:
        path.append(state.move)
        state = state.parent
    path.reverse()
    return path


def a_star_search(initial_state, heuristic="manhattan"):
    h = manhattan_distance if heuristic == "manhattan" else misplaced_tiles
    initial_state.f = h(initial_state)
    open_set = [initial_state]
    closed_set = set()
    nodes_expanded = 0
    while open_set:
        current = heapq.heappop(open_set)
        if current in closed_set:
            continue
        if current.is_goal():
            return reconstruct_path(current), nodes_expanded
        closed_set.add(current)
        nodes_expanded += 1
        for neighbor in current.get_neighbors():
            if neighbor in closed_set:
                continue
            neighbor.f = neighbor.depth + h(neighbor)
            heapq.heappush(open_set, neighbor)
    return None, nodes_expanded


def is_solvable(board):
    tiles = [x for row in board for x in row if x != 0]
    inversions = 0
    for i in range(len(tiles)):
        for j in range(i + 1, len(tiles)):
            if tiles[i] > tiles[j]:
                inversions += 1
    return inversions % 2 == 0


if __name__ == "__main__":
    print(a_star_search(PuzzleState([[4, 1, 3], [7, 2, 5], [0, 8, 6]])))
