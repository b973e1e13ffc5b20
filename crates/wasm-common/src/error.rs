use board::{Cause, ErrorCode};
use serde::Serialize;

/// What can be wrong with a JavaScript program's call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum CallError {
    #[error("reading the board failed: {text}")]
    BoardThrew { text: String },
    #[error("reading the options failed: {text}")]
    OptionsThrew { text: String },
    #[error("the options must be a plain object, not '{text}'")]
    NotOptions { text: String },
    #[error("a function can't be sent to a worker: give the heuristic as a formula, or call solve")]
    FunctionInWorker,
    #[error("a getter or a heuristic calls the solver again without end")]
    CallsItself,
}

impl Cause for CallError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::BoardThrew { .. } => ErrorCode::InvalidBoard,
            Self::OptionsThrew { .. }
            | Self::NotOptions { .. }
            | Self::FunctionInWorker
            | Self::CallsItself => ErrorCode::InvalidOption,
        }
    }
}
