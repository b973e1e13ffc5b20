//! Manhattan distance. A move takes one tile one step, so it can't overestimate.

use super::tile_costs::TileCosts;
use crate::board::Board;

/// The rows and columns between each tile and its home, summed. Every move changes it by one.
///
/// ```
/// use eight_puzzle::{Heuristic, SolveOptions, solve};
///
/// let options = SolveOptions::default().heuristic(Heuristic::Manhattan);
/// assert_eq!(solve(&"8 1 3/4 0 2/7 6 5".parse()?, &options)?.nodes_expanded, 43);
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn manhattan(goal: &Board) -> TileCosts {
    TileCosts::new(goal, |cell, home| goal.size().steps(cell, home))
}
