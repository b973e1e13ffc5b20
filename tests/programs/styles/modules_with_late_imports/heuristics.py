from utils import *


def manhattan(tiles):
    return sum(
        abs(i // 3 - GOAL.index(v) // 3) + abs(i % 3 - GOAL.index(v) % 3)
        for i, v in enumerate(tiles)
        if v
    )


def misplaced(tiles):
    return sum(a != b for a, b in zip(tiles, GOAL) if a != 0)
