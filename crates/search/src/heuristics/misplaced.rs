//! Misplaced tiles. Each must move at least once, so it can't overestimate.

use super::tile_sum::Offset;

/// The number of tiles away from home. It is never above Manhattan distance, so it guides less.
///
/// ```
/// use eight_puzzle::{Heuristic, SolveOptions, solve};
///
/// let options = SolveOptions::default().heuristic(Heuristic::Misplaced);
/// assert_eq!(solve(&"8 1 3/4 0 2/7 6 5".parse()?, &options)?.nodes_expanded, 206);
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn misplaced(Offset { dx, dy }: Offset) -> usize {
    usize::from(dx + dy > 0)
}
