//! Beam search is breadth-first search that keeps only the nodes with the lowest h in each layer.

use board::Puzzle;
use board::state::State;

use super::Search;
use super::best_first::BestFirst;
use super::greedy::Greedy;
use super::observer::Observer;
use super::open_list::OpenList;
use super::rules::{Rules, Ties};
use crate::heuristics::any::AnyEstimator;
use crate::heuristics::number::Decimal;

/// Gives a whole layer, best first, before any of the next.
struct Layers {
    width: usize,
    ties: Ties,
    /// What is left of this layer, the best at the end.
    current: Vec<u32>,
    next: Vec<(Decimal, u32)>,
}

impl OpenList<Decimal> for Layers {
    const BYTES_EACH: usize = 24;

    fn push(&mut self, id: u32, _: Decimal, h: Decimal) {
        self.next.push((h, id));
    }

    fn pop(&mut self, mut drop: impl FnMut(u32)) -> Option<u32> {
        if self.current.is_empty() {
            self.next.sort_unstable_by_key(|&(h, id)| (h, self.ties.rank(h, id)));
            self.next.iter().skip(self.width).for_each(|&(_, id)| drop(id));
            self.next.truncate(self.width);
            self.current.extend(self.next.drain(..).rev().map(|(_, id)| id));
        }
        self.current.pop()
    }
}

/// Finds a solution in little time, or loses every way to one. It adds each board once, so one that
/// is dropped is gone for good. Among equal h it keeps the node added first.
///
/// ```
/// use eight_puzzle::{Algorithm, SolveOptions, solve};
///
/// let options = SolveOptions::default().algorithm(Algorithm::Beam).beam_width(10);
/// let solution = solve(&"8 6 7/2 5 4/3 0 1".parse()?, &options)?;
/// assert!(solution.nodes_expanded <= 10 * u64::from(solution.length) && !solution.optimal);
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn beam<S: State, O: Observer>(
    puzzle: &Puzzle,
    h: AnyEstimator,
    rules: &Rules,
) -> Box<dyn Search<O>> {
    let (width, ties) = (rules.beam_width as usize, rules.ties);
    let layers = Layers { width, ties, current: Vec::new(), next: Vec::new() };
    Box::new(BestFirst::<S, _, _, _, _>::new(puzzle, h, Greedy, layers, rules))
}
