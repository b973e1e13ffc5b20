//! Breadth-first search: A*'s loop with a queue.

use std::ops::Range;

use super::astar::OpenList;

/// The node added first. Ids count up, so the queue is just a range of them.
#[derive(Default)]
pub struct FirstIn(Range<u32>);

impl OpenList for FirstIn {
    const IMPROVES: bool = false;

    fn push(&mut self, id: u32, _: u16, _: u16) {
        self.0.end = id + 1;
    }

    fn pop(&mut self) -> Option<u32> {
        self.0.next()
    }

    fn bound(g: u16, _: u16) -> u16 {
        g
    }
}
