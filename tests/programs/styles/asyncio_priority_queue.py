"""The search is a coroutine so that a user interface can stay responsive."""

import asyncio
import itertools


class PuzzleState:
    GOAL = "123456780"

    def __init__(self, board, parent=None, move=None, depth=0):
        self.board, self.parent, self.move, self.depth = board, parent, move, depth

    def __str__(self):
        return "".join(str(v) for row in self.board for v in row)

    def get_blank_position(self):
        return divmod(str(self).find("0"), 3)

    def get_neighbors(self):
        r, c = self.get_blank_position()
        out = []
        for name, ok, y, x in (
            ("up", r > 0, r - 1, c),
            ("down", r < 2, r + 1, c),
            ("left", c > 0, r, c - 1),
            ("right", c < 2, r, c + 1),
        ):
            if ok:
                grid = [row[:] for row in self.board]
                grid[r][c], grid[y][x] = grid[y][x], 0
                out.append(type(self)(grid, self, name.upper(), self.depth + 1))
        return out

    def is_goal(self):
        return str(self) == self.GOAL

    def __eq__(self, other):
        return str(self) == str(other)

    def __hash__(self):
        return int(str(self))

    def __lt__(self, other):
        return self.depth < other.depth

    def city_block(self):
        pairs = [(str(self).find(t), self.GOAL.find(t)) for t in "12345678"]
        return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in pairs)

    def out_of_place(self):
        return sum(a != b and a != "0" for a, b in zip(str(self), self.GOAL))


def is_solvable(board):
    text = str(PuzzleState(board)).replace("0", "")
    return sum(a > b for a, b in itertools.combinations(text, 2)) % 2 == 0


async def successors(state):
    for child in state.get_neighbors():
        yield child
    await asyncio.sleep(0)


async def solve(start, estimate):
    todo, ticket = asyncio.PriorityQueue(), itertools.count()
    await todo.put((0, 0, start, []))
    cost, expanded = {start: 0}, 0
    while not todo.empty():
        _, _, state, path = await todo.get()
        if state.is_goal():
            return path, expanded
        expanded += 1
        async for child in successors(state):
            g = len(path) + 1
            if g < cost.get(child, float("inf")):
                cost[child] = g
                await todo.put(
                    (g + estimate(child), -next(ticket), child, path + [child.move])
                )
    return None, expanded


def a_star_search(initial_state, heuristic="manhattan"):
    if not is_solvable(initial_state.board):
        return None, 0
    estimate = (
        PuzzleState.out_of_place if heuristic == "misplaced" else PuzzleState.city_block
    )
    return asyncio.run(solve(initial_state, estimate))
