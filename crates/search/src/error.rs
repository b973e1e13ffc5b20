use board::{Cause, ErrorCode};
use serde::Serialize;

/// Why a search can't start, or why its heuristic failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum SearchError {
    #[error("{option} works on boards of up to nine cells, not {size}")]
    OnlyNineCells { option: &'static str, size: String },
    #[error("'{text}' is not an order: give U, D, L and R once each, like UDLR")]
    NotAnOrder { text: String },
    #[error("h is {value} on {board}, but it must never be negative")]
    NegativeValue { value: String, board: String },
    #[error("h is no finite number on {board}: look for a division by 0, or a negative's root")]
    NoValue { board: String },
    #[error("h is above the limit of {most} on {board}")]
    VastValue { most: u32, board: String },
    #[error("the heuristic failed on {board}: {text}")]
    FunctionFailed { board: String, text: String },
}

impl Cause for SearchError {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidOption
    }
}
