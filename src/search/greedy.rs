//! Greedy search is best-first search with f = h.

use super::Search;
use super::best_first::{BestFirst, Priority};
use super::observer::Observer;
use super::open_list::LowestF;
use crate::board::Puzzle;
use crate::board::state::State;
use crate::heuristic::Estimator;

#[derive(Clone, Copy)]
struct Greedy;

impl Priority for Greedy {
    fn f(self, _: u16, h: u16) -> u16 {
        h
    }

    fn replaces(self, _: u16, _: u16) -> bool {
        false
    }

    /// It ignores g, so it proves nothing.
    fn lower_bound(self, _: u16) -> u16 {
        0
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
pub fn greedy<S: State, O: Observer>(puzzle: &Puzzle, h: impl Estimator) -> Box<dyn Search<O>> {
    Box::new(BestFirst::<S, _, _, LowestF>::new(puzzle, h, Greedy))
}
