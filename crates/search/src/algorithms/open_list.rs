//! Open lists. Each gives the node with the lowest f, and has its own rule for ties.

use std::collections::BinaryHeap;
use std::ops::Range;

use board::state::State;

use super::buckets::{BLOCK, Buckets};
use super::rules::Ties;
use super::runs::{Ranked, Runs};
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
        // Numbers the pairs (f, h) in order: a block for each low f, and then with no gaps.
        let f = usize::from(f);
        let first = if f < BLOCK { f * BLOCK } else { f * (f + 1) / 2 + BLOCK * BLOCK };
        self.0.push(id, first + usize::from(h));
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
    ByRank(Box<Runs>),
    /// Only this rule pays for a copy of each board.
    ByBoard(BinaryHeap<Ranked<S::SortKey>>),
}

impl<S: State> Heap<S> {
    pub fn new(ties: Ties) -> Self {
        match ties {
            Ties::Board => Self::ByBoard(BinaryHeap::new()),
            _ => Self::ByRank(Runs::new(ties).into()),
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

    #[inline(always)]
    fn push(&mut self, id: u32, f: Decimal, h: Decimal, board: &S) {
        match self {
            Self::ByRank(runs) => runs.push(id, f, h),
            Self::ByBoard(heap) => heap.push(Ranked { f, tie: board.sort_key(), age: id as i32 }),
        }
    }

    #[inline(always)]
    fn pop(&mut self, _: impl FnMut(u32)) -> Option<u32> {
        match self {
            Self::ByRank(runs) => runs.pop(),
            Self::ByBoard(heap) => heap.pop().map(|first| first.age as u32),
        }
    }
}
