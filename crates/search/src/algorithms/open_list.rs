//! Open lists. Each gives the node with the lowest f, and has its own rule for ties.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::buckets::Buckets;
use super::rules::Ties;
use crate::heuristics::number::Decimal;

pub trait OpenList<N>: Send + 'static {
    /// The most that it holds for each node, spare room included.
    const BYTES_EACH: usize = 8;

    /// Ids count up from 0.
    fn push(&mut self, id: u32, f: N, h: N);

    /// A list that gives up on some nodes tells `drop` of each.
    fn pop(&mut self, drop: impl FnMut(u32)) -> Option<u32>;
}

/// The lowest f, then the lowest h, then the node added last. No h may be above its f.
#[derive(Default)]
pub struct LowestFThenH(Buckets);

impl OpenList<u16> for LowestFThenH {
    fn push(&mut self, id: u32, f: u16, h: u16) {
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

impl OpenList<u16> for LowestF {
    fn push(&mut self, id: u32, f: u16, _: u16) {
        self.0.push(id, f.into());
    }

    fn pop(&mut self, _: impl FnMut(u32)) -> Option<u32> {
        self.0.pop()
    }
}

/// The node added first, for nodes that come in order of f. Ids count up, so it is just a range.
#[derive(Default)]
pub struct Queue(Range<u32>);

impl OpenList<u16> for Queue {
    fn push(&mut self, id: u32, _: u16, _: u16) {
        self.0.end = id + 1;
    }

    fn pop(&mut self, _: impl FnMut(u32)) -> Option<u32> {
        self.0.next()
    }
}

/// The node added last.
#[derive(Default)]
pub struct Stack(Vec<u32>);

impl<N> OpenList<N> for Stack {
    fn push(&mut self, id: u32, _: N, _: N) {
        self.0.push(id);
    }

    fn pop(&mut self, _: impl FnMut(u32)) -> Option<u32> {
        self.0.pop()
    }
}

/// The lowest f, with any rule for ties. Unlike the buckets above, it takes any numbers.
pub struct Heap {
    ties: Ties,
    entries: BinaryHeap<Reverse<(Decimal, (Decimal, i32))>>,
}

impl Heap {
    pub fn new(ties: Ties) -> Self {
        Self { ties, entries: BinaryHeap::new() }
    }
}

impl OpenList<Decimal> for Heap {
    const BYTES_EACH: usize = 24;

    fn push(&mut self, id: u32, f: Decimal, h: Decimal) {
        self.entries.push(Reverse((f, self.ties.rank(h, id))));
    }

    fn pop(&mut self, _: impl FnMut(u32)) -> Option<u32> {
        self.entries.pop().map(|Reverse((_, (_, age)))| age.unsigned_abs())
    }
}
