//! Greedy best-first search: A*'s loop with h in place of f.

use super::astar::OpenList;
use super::buckets::Buckets;

/// The lowest h, then the node added last.
#[derive(Default)]
pub struct LowestH(Buckets);

impl OpenList for LowestH {
    const IMPROVES: bool = false;

    fn push(&mut self, id: u32, _: u16, h: u16) {
        self.0.push(id, h.into());
    }

    fn pop(&mut self) -> Option<u32> {
        self.0.pop()
    }

    /// Greedy search ignores g, so it proves nothing beyond the start's h.
    fn bound(_: u16, _: u16) -> u16 {
        0
    }
}
