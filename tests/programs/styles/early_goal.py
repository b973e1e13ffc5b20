"""A* that stops as soon as it generates the goal.

This is still optimal: a board next to the goal has h = 1 under both
heuristics, so its f is already the full length of the solution.
"""

import heapq

SIZE = 3
OFFSETS = {"RIGHT": (0, 1), "DOWN": (1, 0), "LEFT": (0, -1), "UP": (-1, 0)}


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board = board
        self.parent = parent
        self.move = move
        self.depth = depth
        self.key = tuple(tile for row in board for tile in row)

    def get_blank_position(self):
        index = self.key.index(0)
        return index // SIZE, index % SIZE

    def get_neighbors(self):
        row, col = self.get_blank_position()
        states = []
        for move, offset in OFFSETS.items():
            new_row = row + offset[0]
            new_col = col + offset[1]
            if 0 <= new_row < SIZE and 0 <= new_col < SIZE:
                tiles = list(self.key)
                target = new_row * SIZE + new_col
                tiles[row * SIZE + col] = tiles[target]
                tiles[target] = 0
                board = [tiles[0:3], tiles[3:6], tiles[6:9]]
                states.append(PuzzleState(board, self, move, self.depth + 1))
        return states

    def is_goal(self):
        return self.key == (1, 2, 3, 4, 5, 6, 7, 8, 0)

    def __eq__(self, other):
        return self.key == other.key

    def __hash__(self):
        return hash(self.key)

    def __lt__(self, other):
        return self.depth < other.depth


def is_solvable(board):
    # Each swap of a bubble sort removes exactly one inversion.
    tiles = [tile for row in board for tile in row if tile]
    swaps = 0
    for end in range(len(tiles) - 1, 0, -1):
        for i in range(end):
            if tiles[i] > tiles[i + 1]:
                tiles[i], tiles[i + 1] = tiles[i + 1], tiles[i]
                swaps += 1
    return swaps % 2 == 0


def a_star_search(initial_state, heuristic="manhattan"):
    if initial_state.is_goal():
        return [], 0
    heap = [(0, initial_state)]
    closed = set()
    stats = {"expanded": 0, "generated": 0}
    while heap:
        node = heapq.heappop(heap)[1]
        if node in closed:
            continue
        closed.add(node)
        stats["expanded"] += 1
        for child in node.get_neighbors():
            stats["generated"] += 1
            if child.is_goal():
                moves = [child.move]
                while node.parent:
                    moves.append(node.move)
                    node = node.parent
                return moves[::-1], stats["expanded"]
            if child in closed:
                continue
            h = 0
            for index, tile in enumerate(child.key):
                if tile == 0:
                    continue
                home = (tile - 1) % 9
                if heuristic == "manhattan":
                    h += abs(index // SIZE - home // SIZE)
                    h += abs(index % SIZE - home % SIZE)
                elif index != home:
                    h += 1
            heapq.heappush(heap, (child.depth + h, child))
    return None, stats["expanded"]
