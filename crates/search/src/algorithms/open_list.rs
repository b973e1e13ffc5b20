//! Open lists. Each gives the node with the lowest f, and has its own rule for ties.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use board::state::State;

use super::buckets::Buckets;
use super::rules::Ties;
use crate::heuristics::number::Decimal;

pub trait OpenList<S, N>: Send + 'static {
    /// The most that it holds for each node, spare room included.
    fn bytes_each(&self) -> usize {
        8
    }

    /// Ids count up from 0.
    fn push(&mut self, id: u32, f: N, h: N, board: &S);

    /// A list that gives up on some nodes tells `drop` of each.
    fn pop(&mut self, drop: impl FnMut(u32)) -> Option<u32>;
}

/// The lowest f, then the lowest h, then the node added last. No h may be above its f.
#[derive(Default)]
pub struct LowestFThenH(Buckets);

impl<S> OpenList<S, u16> for LowestFThenH {
    fn push(&mut self, id: u32, f: u16, h: u16, _: &S) {
        // Numbers the pairs (f, h) in order, with no gaps.
        let f = usize::from(f);
        self.0.push(id, f * (f + 1) / 2 + usize::from(h));
    }

    fn pop(&mut self, _: impl FnMut(u32)) -> Option<u32> {
        self.0.pop()
    }
}

/// The lowest f, then the node added last.
#[derive(Default)]
pub struct LowestF(Buckets);

impl<S> OpenList<S, u16> for LowestF {
    fn push(&mut self, id: u32, f: u16, _: u16, _: &S) {
        self.0.push(id, f.into());
    }

    fn pop(&mut self, _: impl FnMut(u32)) -> Option<u32> {
        self.0.pop()
    }
}

/// The node added first, for nodes that come in order of f. Ids count up, so it is just a range.
#[derive(Default)]
pub struct Queue(Range<u32>);

impl<S> OpenList<S, u16> for Queue {
    fn push(&mut self, id: u32, _: u16, _: u16, _: &S) {
        self.0.end = id + 1;
    }

    fn pop(&mut self, _: impl FnMut(u32)) -> Option<u32> {
        self.0.next()
    }
}

/// The node added last.
#[derive(Default)]
pub struct Stack(Vec<u32>);

impl<S, N> OpenList<S, N> for Stack {
    fn push(&mut self, id: u32, _: N, _: N, _: &S) {
        self.0.push(id);
    }

    fn pop(&mut self, _: impl FnMut(u32)) -> Option<u32> {
        self.0.pop()
    }
}

/// The lowest f, with any rule for ties. Unlike the buckets above, it takes any numbers.
pub enum Heap<S: State> {
    ByRank(Ties, BinaryHeap<Reverse<(Decimal, (Decimal, i32))>>),
    /// Only this rule pays for a copy of each board.
    ByBoard(BinaryHeap<Reverse<(Decimal, S::SortKey, u32)>>),
}

impl<S: State> Heap<S> {
    pub fn new(ties: Ties) -> Self {
        match ties {
            Ties::Board => Self::ByBoard(BinaryHeap::new()),
            _ => Self::ByRank(ties, BinaryHeap::new()),
        }
    }
}

impl<S: State> OpenList<S, Decimal> for Heap<S> {
    fn bytes_each(&self) -> usize {
        match self {
            Self::ByRank(..) => 24,
            Self::ByBoard(_) => 24 + size_of::<S::SortKey>(),
        }
    }

    fn push(&mut self, id: u32, f: Decimal, h: Decimal, board: &S) {
        match self {
            Self::ByRank(ties, heap) => heap.push(Reverse((f, ties.rank(h, id)))),
            Self::ByBoard(heap) => heap.push(Reverse((f, board.sort_key(), id))),
        }
    }

    fn pop(&mut self, _: impl FnMut(u32)) -> Option<u32> {
        match self {
            Self::ByRank(_, heap) => heap.pop().map(|Reverse((_, (_, age)))| age.unsigned_abs()),
            Self::ByBoard(heap) => heap.pop().map(|Reverse((_, _, id))| id),
        }
    }
}
