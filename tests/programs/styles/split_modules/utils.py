GOAL_STATE = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]


def flatten(board):
    return [tile for row in board for tile in row]


def copy_board(board):
    return [row[:] for row in board]


def is_solvable(board):
    tiles = [tile for tile in flatten(board) if tile != 0]
    return sum(a > b for i, a in enumerate(tiles) for b in tiles[i + 1 :]) % 2 == 0
