use serde::Serialize;

use crate::message::plural;
use crate::{Cause, Error, ErrorCode};

/// Why a text or a file gives no board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum TextError {
    #[error("there is no board here: write one like 1 2 3/4 5 6/7 8 0")]
    NoBoard,
    #[error("there is more than one board here: a second starts on line {line}")]
    ManyBoards { line: usize },
    #[error("there is a goal here as well as a board: give the goal separately")]
    BoardAndGoal,
    #[error("this goal comes too late for the boards before it: put it first")]
    LateGoal,
    #[error(
        "the board on line {line} could be a goal, or a problem of its own: put 'Goal:' before it if it is the goal"
    )]
    MayBeGoal { line: usize, boards: Vec<String> },
    #[error(
        "the board on line {line} could be a goal, or a problem of its own: use --pairs if each second board is the goal of the one before, or --each if every board is a problem"
    )]
    PairsOrEach { line: usize, boards: Vec<String> },
    #[error("this board has no second one to be its goal")]
    NoPair,
    #[error("the text has its own goal, {own}, but the goal asked for is {asked}")]
    TwoGoals { own: String, asked: String },
    #[error("the lone number {number} is not a board's size, or a count of its tiles or of boards")]
    LoneNumber { number: usize },
    #[error("'{text}' in row {row} is not a tile: use numbers, and 0 for the blank")]
    NotATile { text: String, row: usize },
    #[error("row {row} has {}, row 1 has {expected}", plural(*count, "tile"))]
    RaggedRow { row: usize, count: usize, expected: usize },
    #[error("'{text}' is not a size: write the width and height, like 4x3")]
    NotASize { text: String },
    #[error("{} can't fill a board: 3×3 takes 9, with the blank", plural(*count, "tile"))]
    BadCount { count: usize },
    #[error("{count} tiles could be {one} or {other}: write the rows")]
    AmbiguousShape { count: usize, one: String, other: String },
    #[error("the first number, {first}, could be an index or a tile: write the rows")]
    AmbiguousIndex { first: usize },
    #[error("there are {count} tiles and no blank: write 0 where the blank is")]
    NoBlank { count: usize },
    #[error("the text is longer than the limit of {limit} bytes")]
    TooLong { limit: usize },
    #[error("the rest of the file can't be read: {text}")]
    ReadFailed { text: String },
    #[error("this file is a picture, not text: type its numbers in")]
    Picture,
    #[error(
        "this file is a workbook, a document or an archive, not text: save it as text, or unpack it"
    )]
    Workbook,
    #[error("this file is a PDF, not text: copy the text out of it")]
    Pdf,
    #[error("this file is not text: save it as text or CSV, in UTF-8")]
    NotText,
    #[error("the goal can't be read: {cause}")]
    BadGoal { cause: Error },
}

impl Cause for TextError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::NotASize { .. } | Self::BadGoal { .. } | Self::TwoGoals { .. } => {
                ErrorCode::InvalidOption
            }
            _ => ErrorCode::InvalidBoard,
        }
    }
}
