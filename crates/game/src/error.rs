use board::{Cause, ErrorCode};
use serde::Serialize;

/// What the game refuses, besides a move that its board blocks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum GameError {
    #[error("these distances would take too long to prove")]
    TooHardToProve,
}

impl Cause for GameError {
    fn code(&self) -> ErrorCode {
        ErrorCode::Limit
    }
}
