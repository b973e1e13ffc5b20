//! Depth-first search is best-first search with a stack for its open list.

use board::Puzzle;
use board::state::State;

use super::Search;
use super::best_first::{BestFirst, Priority};
use super::observer::Observer;
use super::open_list::Stack;
use super::rules::Rules;
use crate::heuristics::any::AnyEstimator;
use crate::heuristics::number::Decimal;

#[derive(Clone, Copy)]
struct DepthFirst;

impl Priority<Decimal> for DepthFirst {
    /// All tie, and the stack gives the newest.
    fn f(self, _: Decimal, _: Decimal) -> Decimal {
        Decimal::default()
    }

    fn is_better_path(self, _: Decimal, _: Decimal) -> bool {
        false
    }
}

/// Finds a solution, often thousands of moves long. It adds each board once, and adds neighbours
/// in reverse, so that the first in the order is taken first.
///
/// ```
/// use eight_puzzle::{Algorithm, Goal, SolveOptions, solve};
///
/// let options = SolveOptions::default().algorithm(Algorithm::Dfs).goal(Goal::BlankFirst);
/// assert_eq!(solve(&"6 1 8/4 0 2/7 3 5".parse()?, &options)?.length, 46_142);
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn dfs<S: State, O: Observer>(puzzle: &Puzzle, rules: &Rules) -> Box<dyn Search<O>> {
    let (h, mut rules) = (AnyEstimator::zero(&puzzle.goal), *rules);
    rules.order.0.reverse();
    Box::new(BestFirst::<S, _, _, _, _>::new(puzzle, h, DepthFirst, Stack::default(), &rules))
}
