//! A search only says what it does. An observer counts that, or records it as a `Trace`.
//!
//! Searches are compiled for each kind of observer, so an event that it ignores costs nothing.

use crate::board::Direction;

/// Given the g and h of nodes 0, 1, 2…, lists their ids as an open list would give them back.
pub trait OpenOrder: Fn(&[(u16, u16)]) -> Vec<u32> + Send + 'static {}

impl<F: Fn(&[(u16, u16)]) -> Vec<u32> + Send + 'static> OpenOrder for F {}

/// Nodes are numbered from 0 as they are made. An observer that keeps none may call them all 0.
pub trait Observer: Default + 'static {
    /// One more node counts as generated.
    fn generated(&mut self);

    /// A node was taken, with `held` nodes open or on the path, itself among them.
    fn took(&mut self, id: u32, held: u64);

    /// The node taken is not the goal, so its neighbours come next.
    fn expanded(&mut self);

    /// A search with an open list generated its start.
    fn began(&mut self, _h: u16, _order: impl OpenOrder) {
        self.generated();
    }

    /// A depth-first search made its start anew. Returns its id.
    fn began_round(&mut self, _h: u16, _bound: u16) -> u32 {
        0
    }

    /// A neighbour was made, perhaps in place of a longer way to its board. Returns its id.
    fn made(&mut self, _parent: u32, _by: Direction, _h: u16, _replaces: Option<u32>) -> u32 {
        0
    }

    /// A neighbour was made and put in the open list, which counts as generating it.
    fn added(&mut self, parent: u32, by: Direction, h: u16, replaces: Option<u32>) {
        self.made(parent, by, h, replaces);
        self.generated();
    }
}

/// The observer that only counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Nodes whose neighbours were made.
    pub expanded: u64,
    /// Entries added, the start included.
    pub generated: u64,
    /// The most nodes that waited at once. For IDA*, the longest path held.
    pub peak_open: u64,
}

impl Observer for Counts {
    fn generated(&mut self) {
        self.generated += 1;
    }

    fn took(&mut self, _: u32, held: u64) {
        self.peak_open = self.peak_open.max(held);
    }

    fn expanded(&mut self) {
        self.expanded += 1;
    }
}

impl std::ops::Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            expanded: self.expanded + other.expanded,
            generated: self.generated + other.generated,
            peak_open: self.peak_open.max(other.peak_open),
        }
    }
}
