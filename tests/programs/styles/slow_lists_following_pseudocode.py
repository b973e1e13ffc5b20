# Follows the pseudocode with plain lists. No heap and no set.
import copy

goal = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]


def find(board, number):
    for r in range(3):
        for c in range(3):
            if board[r][c] == number:
                return (r, c)


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board = board
        self.parent = parent
        self.move = move
        self.depth = depth
        self.g = depth
        self.f = 0

    def get_blank_position(self):
        return find(self.board, 0)

    def slide(self, name, r2, c2):
        r, c = self.get_blank_position()
        new = copy.deepcopy(self.board)
        new[r][c] = new[r2][c2]
        new[r2][c2] = 0
        return PuzzleState(new, self, name, self.depth + 1)

    def get_neighbors(self):
        r, c = self.get_blank_position()
        answer = []
        if r != 0:
            answer.append(self.slide("UP", r - 1, c))
        if r != 2:
            answer.append(self.slide("DOWN", r + 1, c))
        if c != 0:
            answer.append(self.slide("LEFT", r, c - 1))
        if c != 2:
            answer.append(self.slide("RIGHT", r, c + 1))
        return answer

    def is_goal(self):
        return self.board == goal

    def __eq__(self, other):
        return other is not None and self.board == other.board

    def __hash__(self):
        return hash(tuple(self.board[0]))  # the top row is enough for a legal hash

    def __lt__(self, other):
        return self.f <= other.f


def Manhatton(state):
    total = 0
    for number in range(1, 9):
        a, b = find(state.board, number), find(goal, number)
        total += abs(a[0] - b[0]) + abs(a[1] - b[1])
    return total


def MissPlace(state):
    return len(
        [n for n in [1, 2, 3, 4, 5, 6, 7, 8] if find(state.board, n) != find(goal, n)]
    )


def is_solvable(board):
    line = [n for row in board for n in row if n != 0]
    count = 0
    for i in range(len(line)):
        for j in range(i + 1, len(line)):
            if line[i] > line[j]:
                count += 1
    return count % 2 == 0


def a_star_search(initial_state, heuristic="manhattan"):
    if is_solvable(initial_state.board) == False:
        return None, 0
    h = Manhatton if heuristic == "manhattan" else MissPlace
    open_set = [initial_state]
    closed_set = []
    while len(open_set) > 0:
        current = min(open_set)
        open_set.remove(current)
        if current.is_goal():
            path = []
            while current.parent != None:
                path.append(current.move)
                current = current.parent
            path.reverse()
            return path, len(closed_set)
        closed_set.append(current)
        for neighbor in current.get_neighbors():
            if neighbor in closed_set:
                continue
            g_score = current.g + 1
            f_score = g_score + h(neighbor)
            move = neighbor.move
            if neighbor in open_set:
                neighbor = open_set[open_set.index(neighbor)]
            if neighbor not in open_set or g_score < neighbor.g:
                neighbor.g = neighbor.depth = g_score
                neighbor.f = f_score
                neighbor.parent, neighbor.move = current, move
                if neighbor not in open_set:
                    open_set.append(neighbor)
    return None, len(closed_set)
