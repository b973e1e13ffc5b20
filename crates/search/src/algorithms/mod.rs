//! The searches. Each runs for a budget of nodes and returns, so any of them can be paused.
//!
//! Start with [`astar`], and then read its loop in [`best_first`].

pub mod all_shortest;
pub mod astar;
pub mod beam;
pub mod best_first;
pub mod bfs;
mod buckets;
pub mod cores;
pub mod depth_limited;
pub mod dfs;
pub mod greedy;
pub mod idastar;
mod nodes;
pub mod observer;
pub mod open_list;
pub mod precompiled;
pub mod proof;
pub mod reduction;
pub mod rules;
mod runs;
pub mod steps;
mod sweep;
pub mod trace;
pub mod ucs;
pub mod weighted;
pub mod wide_beam;

use board::Direction;

pub use self::observer::Counts;

/// The most bytes that one search may hold. A page has to stay small enough for a phone.
pub const MEMORY_CAP: usize = if cfg!(target_arch = "wasm32") { 32 << 20 } else { 512 << 20 };

pub enum Status {
    /// The budget is spent.
    Paused,
    Solved(Vec<Direction>),
    /// The search has reached [`MEMORY_CAP`].
    OutOfMemory,
    /// The node taken is no goal, and the observer allows no more to be expanded.
    OutOfNodes,
    /// No open node is left, as a beam or a depth limit has cut off every way to the goal.
    OpenListEmpty,
}

/// A search that tells an observer of type `O` what it does.
pub trait Search<O = Counts>: Send {
    /// Expands about `budget` more nodes. Every call must be given the same observer.
    fn run(&mut self, budget: u64, observer: &mut O) -> Status;

    /// No solution costs less than this, provided that the heuristic is admissible.
    fn lower_bound(&self) -> u32;
}
