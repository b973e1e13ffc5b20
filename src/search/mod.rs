//! The searches. Each runs for a budget of nodes and returns, so any of them can be paused.

pub mod astar;
pub mod beam;
pub mod bfs;
mod buckets;
pub mod greedy;
pub mod idastar;
mod nodes;
pub mod reduction;
pub mod sweep;
pub mod trace;

use std::str::FromStr;

use serde::Serialize;

use self::trace::Trace;
use crate::board::Direction;
use crate::error::{Error, choose};

/// The most bytes that one search may hold. A page has to stay small enough for a phone.
pub const MEMORY_CAP: usize = if cfg!(target_arch = "wasm32") { 32 << 20 } else { 512 << 20 };

/// A search that can be asked for by name. It parses from, and displays as, that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// `astar`: lowest g + h first. Finds a shortest solution.
    AStar,
    /// `idastar`: depth-first under a rising bound on g + h. Shortest, in little memory.
    IdaStar,
    /// `greedy`: lowest h first. Quick, and seldom shortest.
    Greedy,
    /// `bfs`: lowest g first, with no heuristic. Shortest, and slow.
    Bfs,
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choose("algorithm", text, &[Self::AStar, Self::IdaStar, Self::Greedy, Self::Bfs])
    }
}

pub enum Status {
    /// The budget is spent.
    Paused,
    Solved(Vec<Direction>),
    /// The search has no room to go on.
    Exhausted,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Nodes whose neighbours were made.
    pub expanded: u64,
    /// Entries added, the start included.
    pub generated: u64,
    /// The most nodes that waited at once. For IDA*, the longest path held.
    pub peak_open: u64,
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

pub trait Search: Send {
    /// Takes about `budget` more nodes. A trace, if given, must be given from the first call on.
    fn run(&mut self, budget: u64, trace: Option<&mut Trace>) -> Status;

    fn counts(&self) -> Counts;

    /// No solution is shorter than this.
    fn lower_bound(&self) -> u32;
}
