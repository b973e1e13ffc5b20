//! A generic search is compiled by the crate that calls it. This one is compiled here, so that it
//! stays optimised for speed in a module whose other crates are optimised for size.

use board::Puzzle;
use board::state::Packed;

use super::astar::astar;
use super::{Counts, Search};
use crate::heuristics::tile_costs::TileCosts;

/// The lab sheet's A*, on up to 16 cells.
#[inline(never)]
pub fn packed_astar(puzzle: &Puzzle, h: TileCosts) -> Box<dyn Search> {
    astar::<Packed, Counts>(puzzle, h)
}
