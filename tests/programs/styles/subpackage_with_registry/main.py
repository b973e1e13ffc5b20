from eight import PuzzleState, a_star_search, is_solvable

if __name__ == "__main__":
    start = PuzzleState([[4, 1, 3], [7, 2, 5], [0, 8, 6]])
    print(is_solvable(start.board), a_star_search(start))
