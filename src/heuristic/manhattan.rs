//! Manhattan distance. A move takes one tile one step, so it can't overestimate.

use super::tile_costs::TileCosts;
use crate::board::Board;

pub fn manhattan(goal: &Board) -> TileCosts {
    TileCosts::new(goal, |cell, home| goal.size().steps(cell, home))
}
