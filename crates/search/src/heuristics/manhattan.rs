//! Manhattan distance. A move takes one tile one step, so it can't overestimate.

use board::{Board, Cost};

use super::tile_sum::Offset;

/// The rows and columns between one tile and its home. h is the sum over all tiles, which
/// `TileCosts` works out once and then updates after each move.
///
/// ```
/// use eight_puzzle::{Heuristic, SolveOptions, solve};
///
/// let options = SolveOptions::default().heuristic(Heuristic::Manhattan);
/// assert_eq!(solve(&"8 1 3/4 0 2/7 6 5".parse()?, &options)?.nodes_expanded, 43);
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn manhattan(Offset { dx, dy }: Offset) -> usize {
    dx + dy
}

/// The whole sum for one board, outside a search. It is no bound on pushes.
pub fn distance(board: &Board, goal: &Board, cost: Cost) -> u32 {
    let (cells, homes) = (board.cells_by_tile(), goal.cells_by_tile());
    let steps = |tile: usize| board.size().steps(cells[tile].into(), homes[tile].into()) as u32;
    (1..board.size().cells()).map(|tile| u32::from(cost.of(tile as u8)) * steps(tile)).sum()
}
