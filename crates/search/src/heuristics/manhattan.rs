//! Manhattan distance. A move takes one tile one step, so it can't overestimate.

use board::{Board, Cost};

use super::tile_sum::Offset;

/// The rows and columns between each tile and its home, summed. Every move changes it by one.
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

/// For one board, with no table to make first.
pub fn distance(board: &Board, goal: &Board, cost: Cost) -> u32 {
    let (cells, homes) = (board.cells_by_tile(), goal.cells_by_tile());
    let steps = |tile: usize| board.size().steps(cells[tile].into(), homes[tile].into()) as u32;
    (1..board.size().cells()).map(|tile| u32::from(cost.of(tile as u8)) * steps(tile)).sum()
}
