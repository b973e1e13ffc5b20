//! Uniform-cost search is best-first search with f = g, which is A* with h = 0.

use board::Puzzle;
use board::state::State;

use super::Search;
use super::observer::Observer;
use super::rules::Rules;
use super::weighted::weighted_astar;
use crate::heuristics::any::AnyEstimator;

/// Finds a cheapest solution with no heuristic. Among equal g it takes the node added first, so
/// where every move costs 1 it is breadth-first search.
///
/// ```
/// use eight_puzzle::{Algorithm, Cost, SolveOptions, solve};
///
/// let options = SolveOptions::default().algorithm(Algorithm::Ucs).cost(Cost::Tile);
/// let solution = solve(&"2 3 6/1 0 7/4 8 5".parse()?, &options)?;
/// assert_eq!((solution.cost, solution.length, solution.optimal), (63, 12, true));
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn ucs<S: State, O: Observer>(puzzle: &Puzzle, rules: &Rules) -> Box<dyn Search<O>> {
    weighted_astar::<S, O>(puzzle, AnyEstimator::zero(&puzzle.goal), rules)
}
