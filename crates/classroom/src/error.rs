use board::message::plural;
use board::{Cause, Error, ErrorCode};
use serde::Serialize;

/// Why some work, or a whole class, can't be marked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ClassError {
    #[error("this board can't reach the goal, but the moves end on the {reached} goal")]
    SolvedForAnother { reached: String },
    #[error("line {line}: {cause}")]
    OnLine { line: usize, cause: Error },
    #[error("{board} was given another h before")]
    TwoValues { board: String },
    #[error("no board here can reach the goal: check which goal they are for")]
    NoneSolvable,
    #[error("this file is a program: give what it prints")]
    Program,
    #[error("this file is named like a sample or a key, and not like an answer")]
    Handout,
    #[error("this folder has no files")]
    EmptyFolder,
    #[error("the moves could be in any of the columns {columns}")]
    WhichMoves { columns: String },
    #[error("the board could be in any of the columns {columns}")]
    WhichBoard { columns: String },
    #[error("the only moves are in column {columns}, which may be the answer key")]
    OnlyKey { columns: String },
    #[error("the answers have no boards with them: give the board that they are for")]
    NoBoards,
    #[error("line {line} of the list gives another board than the one asked for")]
    OtherBoard { line: usize },
    #[error("this row ends after {}, before its moves", plural(*count, "column"))]
    MissingColumns { count: usize },
    #[error("this row runs into other columns: put a cell with commas in quotes")]
    ExtraColumns,
}

impl Cause for ClassError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::OnLine { cause, .. } => cause.code(),
            Self::TwoValues { .. }
            | Self::WhichMoves { .. }
            | Self::WhichBoard { .. }
            | Self::OnlyKey { .. }
            | Self::NoBoards => ErrorCode::InvalidData,
            // Each of these stands for one student's moves, which can't be read.
            Self::Program
            | Self::Handout
            | Self::EmptyFolder
            | Self::OtherBoard { .. }
            | Self::MissingColumns { .. }
            | Self::ExtraColumns => ErrorCode::InvalidMove,
            Self::SolvedForAnother { .. } | Self::NoneSolvable => ErrorCode::Unsolvable,
        }
    }
}
