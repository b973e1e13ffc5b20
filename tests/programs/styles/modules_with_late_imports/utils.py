GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def flat(board):
    return tuple(v for row in board for v in row)


def slides(board, r, c):
    for name, y, x in (
        ("UP", r - 1, c),
        ("DOWN", r + 1, c),
        ("LEFT", r, c - 1),
        ("RIGHT", r, c + 1),
    ):
        if 0 <= y < 3 and 0 <= x < 3:
            new = [list(row) for row in board]
            new[r][c], new[y][x] = new[y][x], 0
            yield name, new


def is_solvable(board):
    t = [v for v in flat(board) if v]
    return sum(a > b for i, a in enumerate(t) for b in t[i:]) % 2 == 0
