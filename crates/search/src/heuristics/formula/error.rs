use board::{Cause, ErrorCode};
use serde::Serialize;

/// What can be wrong with the text of a formula.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum FormulaError {
    #[error("at character {at} of the heuristic, {cause}")]
    BadFormula { at: usize, cause: Box<FormulaError> },
    #[error("a formula can have up to {limit} characters")]
    LongFormula { limit: usize },
    #[error("it is nested more than {limit} deep")]
    DeepFormula { limit: usize },
    #[error("a number or a name is missing")]
    ShortFormula,
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("'{text}' is out of place")]
    OutOfPlace { text: String },
    #[error("a sign such as + or * is missing before '{text}'")]
    NoOperator { text: String },
    #[error("'{text}' is unknown: use {choices}")]
    UnknownName { text: String, choices: String },
    #[error("{text} belongs to one tile: put it inside sum(…)")]
    OnlyInSum { text: String },
    #[error("{text} is for the whole board: put it outside sum(…)")]
    NotInSum { text: String },
    #[error("{text} needs brackets: write {text}(…)")]
    NeedsBrackets { text: String },
    #[error("{text} needs two or more values: write {text}(a, b)")]
    NeedsTwo { text: String },
}

impl Cause for FormulaError {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidOption
    }
}
