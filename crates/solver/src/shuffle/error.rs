use board::{Cause, ErrorCode};
use serde::Serialize;

/// Why the boards that were asked for can't be drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ShuffleError {
    #[error("no {size} board is {distance} moves from this goal: the farthest is {farthest}")]
    TooFar { size: String, distance: u32, farthest: u32 },
    #[error("{count} different boards were asked for, but there are only {available}")]
    TooFewBoards { count: u64, available: u64 },
    #[error(
        "{count} different boards were asked for, but walks of length {moves} end on at most {available}"
    )]
    TooFewWalks { count: u64, moves: u32, available: u64 },
    #[error("give a distance or a number of moves, not both")]
    DistanceAndMoves,
}

impl Cause for ShuffleError {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidOption
    }
}
