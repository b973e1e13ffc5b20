//! Runs A* in each of the ways that people write it, to see what each would return and count.

use board::{Direction, Puzzle};
use search::algorithms::rules::Order;
use search::heuristics::number::Decimal;
use serde::Serialize;
use strum::VariantArray;

use crate::graph::{Estimates, Graph, Id};
use crate::model::{Model, Update};

/// The choices that a correct A* is free to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub order: Order,
    pub ties: TieBreak,
    pub duplicates: Duplicates,
}

/// Which node is taken among those with the lowest f.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum TieBreak {
    #[strum(to_string = "the lowest h, then the node added last")]
    LowH,
    #[strum(to_string = "the node added first")]
    Fifo,
    #[strum(to_string = "whichever Python's heapq gives when only f is compared")]
    Heapq,
    #[strum(to_string = "the node added last")]
    Lifo,
    #[strum(to_string = "the board whose tiles come first in order")]
    Board,
    #[strum(to_string = "the lowest h, then the node added first")]
    LowHFifo,
    #[strum(to_string = "the lowest h, then whichever Python's heapq gives")]
    LowHHeapq,
    #[strum(to_string = "the lowest h, then the board whose tiles come first")]
    LowHBoard,
    #[strum(to_string = "the lowest g, then the node added first")]
    LowGFifo,
    #[strum(to_string = "the lowest g, then the board whose tiles come first")]
    LowGBoard,
}

/// When a board that is open is added again, and what becomes of the entry that comes out second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Duplicates {
    #[strum(to_string = "only with a lower g")]
    Better,
    #[strum(to_string = "whenever it is reached")]
    Always,
    #[strum(to_string = "only with a lower g, and both entries are expanded")]
    BetterExpanded,
    #[strum(to_string = "whenever it is reached, and every entry is expanded")]
    AlwaysExpanded,
}

impl Style {
    /// The rules of `docs/algorithms.md`.
    pub const OURS: Self =
        Self { order: Order(Direction::ALL), ties: TieBreak::LowH, duplicates: Duplicates::Better };

    /// Every move order and tie-break, the usual order first.
    pub fn each(duplicates: Duplicates) -> impl Iterator<Item = Self> {
        let picks = (0..256).map(|code| [6, 4, 2, 0].map(|at| Direction::ALL[code >> at & 3]));
        let is_order = |order: &[Direction; 4]| Direction::ALL.iter().all(|it| order.contains(it));
        picks.filter(is_order).flat_map(move |order| {
            TieBreak::VARIANTS.iter().map(move |&ties| Self {
                order: Order(order),
                ties,
                duplicates,
            })
        })
    }
}

/// What one search came to.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// Of its solution, unless it reached its limit first.
    pub length: Option<u32>,
    /// The boards, in order.
    pub expanded: Vec<Id>,
    /// How many of those it took to make the goal.
    pub until_goal_made: Option<u64>,
    /// Outdated entries that it took and passed over.
    pub skipped: u64,
    /// Entries added, the start included.
    pub added: u64,
    /// Neighbours made.
    pub made: u64,
}

#[derive(Clone, Copy)]
struct Entry {
    f: Decimal,
    g: u32,
    id: Id,
    age: u64,
}

/// Searches of one board with one heuristic.
pub struct Simulation {
    pub puzzle: Puzzle,
    pub graph: Graph,
    pub h: Estimates,
}

impl Simulation {
    pub fn new(puzzle: Puzzle, h: Estimates) -> Self {
        Self { puzzle, graph: Graph::new(puzzle.size()), h }
    }

    /// Gives up once it has expanded more than `limit` nodes.
    pub fn run(&mut self, model: Model, style: Style, limit: usize) -> Outcome {
        use Duplicates::*;
        let Self { puzzle, graph, h } = self;
        let (start, goal) = (graph.id(&puzzle.start), graph.id(&puzzle.goal));
        let adds_always = matches!(style.duplicates, Always | AlwaysExpanded);
        let expands_again = matches!(style.duplicates, BetterExpanded | AlwaysExpanded);
        let mut outcome = Outcome { added: 1, ..Outcome::default() };
        // Each board's best g, and whether it is closed.
        let mut known = vec![(u32::MAX, false); graph.count()];
        let mut open = vec![Entry { f: model.f(0, h.of(graph, start)), g: 0, id: start, age: 0 }];
        while let Some(Entry { g, id, .. }) = style.ties.pop(&mut open, graph) {
            if id == goal || outcome.expanded.len() > limit {
                outcome.length = (id == goal).then_some(g);
                break;
            } else if std::mem::replace(&mut known[id].1, true) && !expands_again {
                outcome.skipped += 1;
                continue;
            }
            outcome.expanded.push(id);
            for next in graph.neighbours(id, style.order.0) {
                known.resize(graph.count(), (u32::MAX, false));
                let (old_g, is_closed) = known[next];
                let is_wanted = match model.update {
                    Update::Made => adds_always || g + 1 < old_g,
                    _ => old_g == u32::MAX,
                };
                outcome.made += 1;
                if next == goal {
                    outcome.until_goal_made.get_or_insert(outcome.expanded.len() as u64);
                }
                if is_wanted && !is_closed {
                    let (f, age) = (model.f(g + 1, h.of(graph, next)), outcome.added);
                    style.ties.push(&mut open, Entry { f, g: g + 1, id: next, age }, graph);
                    (known[next].0, outcome.added) = (old_g.min(g + 1), age + 1);
                }
            }
        }
        outcome
    }
}

/// A binary heap that moves its entries just as Python's does, since that settles the ties of a
/// program which compares only f.
impl TieBreak {
    fn is_before(self, one: &Entry, other: &Entry, graph: &Graph) -> bool {
        let (by_g, by_age) = (one.g.cmp(&other.g), one.age.cmp(&other.age));
        let by_board = || graph.tiles(one.id).cmp(graph.tiles(other.id)).then(by_age);
        // Among equal f, the lowest h is the highest g.
        let tie = || match self {
            Self::LowH => by_g.then(by_age).reverse(),
            Self::Fifo => by_age,
            Self::Heapq => std::cmp::Ordering::Equal,
            Self::Lifo => by_age.reverse(),
            Self::Board => by_board(),
            Self::LowHFifo => by_g.reverse().then(by_age),
            Self::LowHHeapq => by_g.reverse(),
            Self::LowHBoard => by_g.reverse().then_with(by_board),
            Self::LowGFifo => by_g.then(by_age),
            Self::LowGBoard => by_g.then_with(by_board),
        };
        one.f.cmp(&other.f).then_with(tie).is_lt()
    }

    fn push(self, heap: &mut Vec<Entry>, entry: Entry, graph: &Graph) {
        heap.push(entry);
        self.raise(heap.len() - 1, heap, graph);
    }

    fn raise(self, mut at: usize, heap: &mut [Entry], graph: &Graph) {
        while at > 0 && self.is_before(&heap[at], &heap[(at - 1) / 2], graph) {
            heap.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
    }

    /// The last entry takes the first's place, sinks to the bottom, and rises again as far as it must.
    fn pop(self, heap: &mut Vec<Entry>, graph: &Graph) -> Option<Entry> {
        let first = (!heap.is_empty()).then(|| heap.swap_remove(0))?;
        let mut at = 0;
        while let Some(left) = heap.get(2 * at + 1) {
            let goes_right =
                heap.get(2 * at + 2).is_some_and(|it| !self.is_before(left, it, graph));
            let child = 2 * at + 1 + usize::from(goes_right);
            heap.swap(at, child);
            at = child;
        }
        self.raise(at, heap, graph);
        Some(first)
    }
}
