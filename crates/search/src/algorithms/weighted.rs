//! Weighted A* is best-first search with f = g + W·h. With W = 1 it is A*, for any rules and any h.

use board::Puzzle;
use board::state::State;

use super::Search;
use super::best_first::{BestFirst, Priority};
use super::observer::Observer;
use super::open_list::Heap;
use super::rules::Rules;
use crate::heuristics::any::AnyEstimator;
use crate::heuristics::number::Decimal;

#[derive(Clone, Copy)]
pub struct Weighted(pub Decimal);

impl Weighted {
    /// Above 1, W·h may overestimate where h doesn't.
    pub fn is_bound(self) -> bool {
        self.0 <= Decimal::whole(1)
    }
}

impl Priority<Decimal> for Weighted {
    fn f(self, g: Decimal, h: Decimal) -> Decimal {
        g + self.0 * h
    }

    fn is_better_path(self, g: Decimal, old_g: Decimal) -> bool {
        g < old_g
    }

    fn lower_bound(self, f: Decimal) -> Decimal {
        if self.is_bound() { f } else { Decimal::default() }
    }
}

/// A weight above 1 usually finds a solution sooner, and one at most W times the shortest if h
/// never overestimates.
///
/// ```
/// use eight_puzzle::{SolveOptions, solve};
///
/// let solution = solve(&"8 6 7/2 5 4/3 0 1".parse()?, &SolveOptions::default().weight(2.0))?;
/// assert!(solution.nodes_expanded < 1000 && solution.length <= 2 * 31 && !solution.optimal);
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn weighted_astar<S: State, O: Observer>(
    puzzle: &Puzzle,
    h: AnyEstimator,
    rules: &Rules,
) -> Box<dyn Search<O>> {
    Box::new(BestFirst::<S, _, _, _, _>::new(
        puzzle,
        h,
        Weighted(rules.weight),
        Heap::new(rules.ties),
        rules,
    ))
}
