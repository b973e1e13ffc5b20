//! Beam search is breadth-first search that keeps only the nodes with the lowest h in each layer.

use std::collections::VecDeque;

use board::Puzzle;
use board::state::State;

use super::Search;
use super::best_first::BestFirst;
use super::greedy::Greedy;
use super::observer::Observer;
use super::open_list::{Heap, OpenList};
use super::rules::Rules;
use crate::heuristics::any::AnyEstimator;
use crate::heuristics::number::Decimal;

/// Gives a whole layer, best first, before any of the next.
struct Layers<S: State> {
    width: usize,
    /// What is left of this layer.
    current: VecDeque<u32>,
    next: Heap<S>,
}

impl<S: State> OpenList<S, Decimal> for Layers<S> {
    fn bytes_each(&self) -> usize {
        self.next.bytes_each()
    }

    fn push(&mut self, id: u32, f: Decimal, h: Decimal, board: &S) {
        self.next.push(id, f, h, board);
    }

    fn pop(&mut self, drop: impl FnMut(u32)) -> Option<u32> {
        if self.current.is_empty() {
            let mut best_first = std::iter::from_fn(|| self.next.pop(|_| {}));
            self.current.extend(best_first.by_ref().take(self.width));
            best_first.for_each(drop);
        }
        self.current.pop_front()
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
    let (width, next) = (rules.beam_width as usize, Heap::new(rules.ties));
    let layers = Layers { width, current: VecDeque::new(), next };
    Box::new(BestFirst::<S, _, _, _, _>::new(puzzle, h, Greedy, layers, rules))
}
