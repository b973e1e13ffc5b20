//! A* that breaks its ties as someone's program did, so that the explorer can show that program's steps.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use board::Puzzle;
use board::state::Wide;
use search::algorithms::Search;
use search::algorithms::best_first::BestFirst;
use search::algorithms::open_list::OpenList;
use search::algorithms::rules::{Rules, Ties};
use search::algorithms::trace::Trace;
use search::algorithms::weighted::Weighted;
use search::heuristics::any::AnyEstimator;
use search::heuristics::number::Decimal;

/// The step at which the program took each node.
#[derive(Clone, Default)]
pub struct Lead(HashMap<u32, usize>);

impl Lead {
    pub fn new(nodes: &[u32]) -> Self {
        Self(nodes.iter().copied().zip(0..).collect())
    }

    /// Among nodes with the same f, the lowest is taken first.
    pub fn rank(&self, id: u32) -> usize {
        self.0.get(&id).copied().unwrap_or(usize::MAX)
    }

    /// Once it has taken the program's nodes, it goes on by the usual rules.
    pub fn search(&self, puzzle: &Puzzle, h: AnyEstimator) -> Box<dyn Search<Trace>> {
        let (rules, open) = (Rules::USUAL, Following(self.clone(), BinaryHeap::new()));
        Box::new(BestFirst::<Wide, _, _, _, _>::new(
            puzzle,
            h,
            Weighted(rules.weight),
            open,
            &rules,
        ))
    }
}

type Key = (Decimal, usize, (Decimal, i32));

struct Following(Lead, BinaryHeap<Reverse<(Key, u32)>>);

impl<S> OpenList<S, Decimal> for Following {
    fn bytes_each(&self) -> usize {
        2 * size_of::<(Key, u32)>()
    }

    fn push(&mut self, id: u32, f: Decimal, h: Decimal, _: &S) {
        self.1.push(Reverse(((f, self.0.rank(id), Ties::LowH.rank(h, id)), id)));
    }

    fn pop(&mut self, _: impl FnMut(u32)) -> Option<u32> {
        self.1.pop().map(|Reverse((_, id))| id)
    }
}
