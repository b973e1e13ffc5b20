use board::{Cause, ErrorCode};
use serde::Serialize;

/// Why there is nothing to grade.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum GradingError {
    #[error("there is no Python here: give .py or .ipynb files, and unpack any archive first")]
    NoPrograms,
    #[error("it is no Jupyter notebook, or is damaged at line {line}")]
    BadNotebook { line: usize },
}

impl Cause for GradingError {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidData
    }
}
