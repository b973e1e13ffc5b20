//! Open lists. Each gives the node with the lowest f, and has its own rule for ties.

use std::ops::Range;

use super::buckets::Buckets;

pub trait OpenList: Default + Send + 'static {
    /// Ids count up from 0.
    fn push(&mut self, id: u32, f: u16, h: u16);
    fn pop(&mut self) -> Option<u32>;
}

/// The lowest f, then the lowest h, then the node added last. No h may be above its f.
#[derive(Default)]
pub struct LowestFThenH(Buckets);

impl OpenList for LowestFThenH {
    fn push(&mut self, id: u32, f: u16, h: u16) {
        // Numbers the pairs (f, h) in order, with no gaps.
        let f = usize::from(f);
        self.0.push(id, f * (f + 1) / 2 + usize::from(h));
    }

    fn pop(&mut self) -> Option<u32> {
        self.0.pop()
    }
}

/// The lowest f, then the node added last.
#[derive(Default)]
pub struct LowestF(Buckets);

impl OpenList for LowestF {
    fn push(&mut self, id: u32, f: u16, _: u16) {
        self.0.push(id, f.into());
    }

    fn pop(&mut self) -> Option<u32> {
        self.0.pop()
    }
}

/// The node added first, for nodes that come in order of f. Ids count up, so it is just a range.
#[derive(Default)]
pub struct Queue(Range<u32>);

impl OpenList for Queue {
    fn push(&mut self, id: u32, _: u16, _: u16) {
        self.0.end = id + 1;
    }

    fn pop(&mut self) -> Option<u32> {
        self.0.next()
    }
}
