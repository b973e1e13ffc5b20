//! Misplaced tiles. Each must move at least once, so it can't overestimate.

use super::tile_costs::TileCosts;
use crate::board::Board;

pub fn misplaced(goal: &Board) -> TileCosts {
    TileCosts::new(goal, |cell, home| usize::from(cell != home))
}
