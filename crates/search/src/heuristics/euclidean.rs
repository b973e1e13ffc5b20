//! Euclidean distance. No way home is shorter than the straight line, so it can't overestimate.

use super::tile_sum::Offset;

/// The straight line from each tile to its home, summed. It is never above Manhattan distance.
pub fn euclidean(Offset { dx, dy }: Offset) -> f64 {
    ((dx * dx + dy * dy) as f64).sqrt()
}
