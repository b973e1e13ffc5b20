"""The open and closed lists are one table in an in-memory database."""

import functools
import json
import operator
import sqlite3
from contextlib import closing

FINISH = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]


class PuzzleState:
    def __init__(self, board, parent=None, move=None, depth=0):
        self.board, self.parent, self.move, self.depth = board, parent, move, depth

    def __repr__(self):
        return json.dumps(self.board)

    def get_blank_position(self):
        return next((r, row.index(0)) for r, row in enumerate(self.board) if 0 in row)

    def get_neighbors(self):
        r, c = self.get_blank_position()
        result = []
        for name, y, x in [
            ("UP", r - 1, c),
            ("LEFT", r, c - 1),
            ("DOWN", r + 1, c),
            ("RIGHT", r, c + 1),
        ]:
            if -1 < y < 3 and -1 < x < 3:
                b = json.loads(repr(self))
                b[r][c], b[y][x] = b[y][x], b[r][c]
                result.append(PuzzleState(b, self, name, self.depth + 1))
        return result

    def is_goal(self):
        return self.board == FINISH

    def __eq__(self, other):
        return repr(self) == repr(other)

    def __hash__(self):
        return hash(repr(self))

    def __lt__(self, other):
        return repr(self) < repr(other)


class Heuristics:
    @staticmethod
    def manhattan(b):
        return sum(
            abs(r - (v - 1) // 3) + abs(c - (v - 1) % 3)
            for r in range(3)
            for c, v in enumerate(b[r])
            if v
        )

    @staticmethod
    def misplaced(b):
        return sum(
            v != FINISH[r][c] for r in range(3) for c, v in enumerate(b[r]) if v > 0
        )


def is_solvable(board):
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("create table t(i, v)")
        db.executemany(
            "insert into t values(?, ?)",
            enumerate(functools.reduce(operator.iadd, board, [])),
        )
        (n,) = db.execute(
            "select count(*) from t a, t b where a.i < b.i and a.v > b.v and b.v > 0"
        ).fetchone()
    return n % 2 == 0


def a_star_search(initial_state, heuristic="manhattan"):
    if not is_solvable(initial_state.board):
        return None, 0
    h = getattr(Heuristics, heuristic)
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(
            "create table n(b primary key, g, h, path, done); create index o on n(done, g + h, h);"
        )
        db.execute(
            "insert into n values(?, 0, ?, '', 0)",
            (repr(initial_state), h(initial_state.board)),
        )
        while True:
            b, g, path = db.execute(
                "select b, g, path from n where done = 0 order by g + h, h limit 1"
            ).fetchone()
            state = PuzzleState(json.loads(b), depth=g)
            if state.is_goal():
                return path.split(), db.execute(
                    "select count(*) from n where done"
                ).fetchone()[0]
            db.execute("update n set done = 1 where b = ?", (b,))
            for n in state.get_neighbors():
                old = db.execute("select g from n where b = ?", (repr(n),)).fetchone()
                if old is None or n.depth < old[0]:
                    db.execute(
                        "replace into n values(?, ?, ?, ?, 0)",
                        (repr(n), n.depth, h(n.board), path + " " + n.move),
                    )
