from utils import flatten


def manhattan(state):
    places = [(i, (t - 1) % 9) for i, t in enumerate(flatten(state.board)) if t]
    return sum(abs(i // 3 - g // 3) + abs(i % 3 - g % 3) for i, g in places)


def misplaced(state):
    return sum(t not in (0, i) for i, t in enumerate(flatten(state.board), 1))
