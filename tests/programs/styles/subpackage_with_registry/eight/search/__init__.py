from .core import AStar

a_star_search = AStar()
