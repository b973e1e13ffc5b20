class Estimate:
    known = {}  # noqa: RUF012

    def __init_subclass__(cls):
        Estimate.known[cls.__name__.lower()] = cls()

    def __call__(self, node):
        return sum(
            self.tile(r, c, *divmod((v - 1) % 9, 3))
            for r, row in enumerate(node.board)
            for c, v in enumerate(row)
            if v != 0
        )


class Manhattan(Estimate):
    def tile(self, r, c, y, x):
        return abs(r - y) + abs(c - x)


class Misplaced(Estimate):
    def tile(self, r, c, y, x):
        return (r, c) != (y, x)
