use board::{Cause, ErrorCode};
use serde::Serialize;

/// Why stored work can't be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum SavedError {
    #[error("the saved game is damaged")]
    DamagedSave,
    #[error("the game was saved by a newer version")]
    NewerSave,
}

impl Cause for SavedError {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidData
    }
}
