//! Breadth-first search is best-first search with f = g.

use board::Puzzle;
use board::state::State;

use super::Search;
use super::best_first::{BestFirst, Priority};
use super::observer::Observer;
use super::open_list::Queue;
use super::rules::Rules;
use crate::heuristics::tile_costs::TileCosts;

#[derive(Clone, Copy)]
struct BreadthFirst;

impl Priority<u16> for BreadthFirst {
    fn f(self, g: u16, _: u16) -> u16 {
        g
    }

    /// The first way to a board is a shortest one.
    fn is_better_path(self, _: u16, _: u16) -> bool {
        false
    }

    fn lower_bound(self, f: u16) -> u16 {
        f
    }
}

/// Finds a shortest solution with no heuristic, by expanding every board that is fewer moves from
/// the start. Among equal g it takes the node added first.
///
/// ```
/// use eight_puzzle::{Algorithm, SolveOptions, solve};
///
/// let options = SolveOptions::default().algorithm(Algorithm::Bfs);
/// let solution = solve(&"7 2 4/5 0 6/8 3 1".parse()?, &options)?;
/// assert_eq!((solution.length, solution.optimal, solution.heuristic), (20, true, None));
/// assert!(solution.nodes_expanded > 40_000);
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn bfs<S: State, O: Observer>(puzzle: &Puzzle) -> Box<dyn Search<O>> {
    let h = TileCosts::zero(&puzzle.goal);
    Box::new(BestFirst::<S, _, _, _, _>::new(
        puzzle,
        h,
        BreadthFirst,
        Queue::default(),
        &Rules::USUAL,
    ))
}
