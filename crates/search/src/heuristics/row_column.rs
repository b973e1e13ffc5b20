//! Tiles out of their row, plus tiles out of their column. A move mends only one of the two, for
//! one tile, so it can't overestimate.

use super::tile_sum::Offset;

/// It lies between misplaced tiles and Manhattan distance.
pub fn row_column(Offset { dx, dy }: Offset) -> usize {
    usize::from(dx > 0) + usize::from(dy > 0)
}
