from .model import Node as PuzzleState  # noqa: F401
from .model import is_solvable  # noqa: F401
from .search import a_star_search  # noqa: F401
