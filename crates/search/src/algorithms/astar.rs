//! A* is best-first search with f = g + h: the moves made, plus an estimate of the moves left.
//!
//! This file gives f. The loop, line by line beside the lab sheet's pseudocode, is `search` in
//! `best_first.rs`. With a weight, a cost, other ties or a
//! fraction in h, the same loop is given its f by `weighted.rs`.

use board::Puzzle;
use board::state::State;

use super::Search;
use super::best_first::{BestFirst, Priority};
use super::observer::Observer;
use super::open_list::LowestFThenH;
use super::rules::Rules;
use crate::heuristics::Estimator;

#[derive(Clone, Copy)]
pub struct AStar;

impl Priority<u16> for AStar {
    fn f(self, g: u16, h: u16) -> u16 {
        g + h
    }

    fn is_better_path(self, g: u16, old_g: u16) -> bool {
        g < old_g
    }

    /// Some node of a shortest solution is always open, and its f is at most that length.
    fn lower_bound(self, f: u16) -> u16 {
        f
    }
}

/// Finds a shortest solution if the heuristic never overestimates. It keeps every board that it
/// meets, so memory is its limit. Among equal f it takes the lowest h, then the node added last.
///
/// ```
/// use eight_puzzle::{Algorithm, SolveOptions, solve};
///
/// let options = SolveOptions::default().algorithm(Algorithm::AStar);
/// let solution = solve(&"7 2 4/5 0 6/8 3 1".parse()?, &options)?;
/// assert_eq!((solution.length, solution.optimal, solution.nodes_expanded), (20, true, 99));
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn astar<S: State, O: Observer>(puzzle: &Puzzle, h: impl Estimator) -> Box<dyn Search<O>> {
    Box::new(BestFirst::<S, _, _, _, _>::new(
        puzzle,
        h,
        AStar,
        LowestFThenH::default(),
        &Rules::USUAL,
    ))
}
