//! Greedy search is best-first search with f = h.

use board::Puzzle;
use board::state::State;

use super::Search;
use super::best_first::{BestFirst, Priority};
use super::observer::Observer;
use super::open_list::OpenList;
use super::rules::Rules;
use crate::heuristics::Estimator;
use crate::heuristics::number::Number;

#[derive(Clone, Copy)]
pub struct Greedy;

impl<N: Number> Priority<N> for Greedy {
    fn f(self, _: N, h: N) -> N {
        h
    }

    fn is_better_path(self, _: N, _: N) -> bool {
        false
    }
}

/// Finds a solution quickly, and seldom a shortest one. It adds each board once, and among equal h
/// takes the node added last.
///
/// ```
/// use eight_puzzle::{Algorithm, SolveOptions, solve};
///
/// let options = SolveOptions::default().algorithm(Algorithm::Greedy);
/// let solution = solve(&"8 6 7/2 5 4/3 0 1".parse()?, &options)?;
/// assert!(solution.length > 31 && !solution.optimal);
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn greedy<S: State, O: Observer, N: Number>(
    puzzle: &Puzzle,
    h: impl Estimator<N>,
    open: impl OpenList<S, N>,
    rules: &Rules,
) -> Box<dyn Search<O>> {
    Box::new(BestFirst::<S, _, _, _, _>::new(puzzle, h, Greedy, open, rules))
}
