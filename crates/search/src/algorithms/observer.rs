//! A search only says what it does. An observer counts that, or records it as a `Trace`.
//!
//! Searches are compiled for each kind of observer, so an event that it ignores costs nothing.

use board::Direction;

use crate::heuristics::number::Number;

/// A node's numbers. Its f is whatever the search orders or bounds its nodes by.
#[derive(Clone, Copy)]
pub struct Score<N> {
    pub g: N,
    pub h: N,
    pub f: N,
}

/// Nodes are numbered from 0 as they are made. An observer that keeps none may call them all 0.
pub trait Observer: 'static {
    /// One more node, with this g, counts as generated.
    fn generated(&mut self, g: impl Number);

    /// A node was taken, with `held` nodes open or on the path, itself among them.
    fn took(&mut self, id: u32, held: u64);

    /// Whether the search must end, rather than expand the node taken.
    fn is_at_limit(&self) -> bool {
        false
    }

    /// The node taken is neither the goal nor at a depth limit, so its neighbours come next.
    fn expanded(&mut self);

    /// A beam gave up on an open node.
    fn dropped(&mut self, _id: u32) {}

    /// A search with an open list generated its start.
    fn began<N: Number>(&mut self, score: Score<N>) {
        self.generated(score.g);
    }

    /// An iterative search made its start anew. Returns its id.
    fn began_round<N: Number>(&mut self, _score: Score<N>, _bound: N) -> u32 {
        0
    }

    /// A neighbour was made, perhaps in place of a longer way to its board. Returns its id.
    fn made<N: Number>(
        &mut self,
        _parent: u32,
        _by: Direction,
        _score: Score<N>,
        _replaces: Option<u32>,
    ) -> u32 {
        0
    }

    /// A neighbour was made and put in the open list, which counts as generating it.
    fn added<N: Number>(
        &mut self,
        parent: u32,
        by: Direction,
        score: Score<N>,
        replaces: Option<u32>,
    ) {
        self.made(parent, by, score, replaces);
        self.generated(score.g);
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
    /// The greatest g of any node generated.
    pub max_depth: u32,
    /// Nodes taken, the goal included and outdated entries left out.
    pub taken: u64,
    /// The most nodes that may be expanded.
    pub limit: Option<u64>,
}

impl Counts {
    /// Takes in the work of another core.
    pub fn add(&mut self, other: &Self) {
        self.expanded += other.expanded;
        self.generated += other.generated;
        self.taken += other.taken;
        self.reach(other.peak_open as usize, other.max_depth as usize);
    }

    /// For a search that counts a layer at a time.
    pub(super) fn reach(&mut self, waiting: usize, depth: usize) {
        self.peak_open = self.peak_open.max(waiting as u64);
        self.max_depth = self.max_depth.max(depth as u32);
    }
}

impl Observer for Counts {
    fn generated(&mut self, g: impl Number) {
        self.generated += 1;
        self.max_depth = self.max_depth.max(g.rounded_up());
    }

    fn took(&mut self, _: u32, held: u64) {
        self.taken += 1;
        self.peak_open = self.peak_open.max(held);
    }

    #[inline]
    fn is_at_limit(&self) -> bool {
        self.limit.is_some_and(|limit| self.expanded >= limit)
    }

    fn expanded(&mut self) {
        self.expanded += 1;
    }
}
