//! What can be wrong with a board, a goal or a move.

use serde::Serialize;

use crate::message::plural;
use crate::{Cause, Error, ErrorCode};

/// Each message documents its variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum BoardError {
    #[error("'{text}' is not a board: write one like 1 2 3/4 5 6/7 8 0")]
    NotABoard { text: String },
    #[error("boards go from 2×2 to 10×10, not {width}×{height}")]
    BadSize { width: usize, height: usize },
    #[error("the size says {size}, but the {} after it don't fit that", plural(*count, "tile"))]
    SizeMismatch { size: String, count: usize },
    #[error("there is more than one blank, and {missing} is missing")]
    ManyBlanks { missing: usize },
    #[error("tile {tile} appears twice and {missing} is missing")]
    RepeatedTile { tile: usize, missing: usize },
    #[error("tile {tile} appears twice and there is no blank")]
    RepeatedTileNoBlank { tile: usize },
    #[error("tile {tile} in row {row} is too high: a {size} board has 1 to {highest}")]
    TileTooHigh {
        tile: usize,
        row: usize,
        size: String,
        highest: usize,
        /// The width and the numbers as they were read, for a reader that knows another numbering.
        #[serde(skip)]
        read: (usize, Vec<usize>),
    },
    #[error("'{text}' is not a direction: use UP, DOWN, LEFT or RIGHT")]
    NotADirection { text: String },
    #[error("there are more moves than the limit of {limit}")]
    TooManyMoves { limit: usize },
    #[error("the goal is {goal}, but the board is {size}")]
    GoalSize { goal: String, size: String },
    #[error("cannot move {direction} - blank is at the {edge} edge")]
    Blocked { direction: String, edge: &'static str },
    #[error("no tile can slide {direction} - blank is at the {edge} edge")]
    NoTileToSlide { direction: String, edge: &'static str },
    #[error("move {index} can't be made: {cause}")]
    IllegalMove { index: usize, cause: Error },
    #[error("tile {tile} is not beside the blank")]
    TileNotBeside { tile: usize },
    #[error("that board is not one move from the board before")]
    NotOneMove,
    #[error("this board can't reach the goal: it has {} and the wrong parity", plural(*inversions, "inversion"))]
    Unsolvable { inversions: usize },
}

impl Cause for BoardError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::NotABoard { .. }
            | Self::BadSize { .. }
            | Self::SizeMismatch { .. }
            | Self::ManyBlanks { .. }
            | Self::RepeatedTile { .. }
            | Self::RepeatedTileNoBlank { .. }
            | Self::TileTooHigh { .. } => ErrorCode::InvalidBoard,
            Self::NotADirection { .. } | Self::TooManyMoves { .. } => ErrorCode::InvalidMove,
            Self::GoalSize { .. } => ErrorCode::InvalidOption,
            Self::Blocked { .. }
            | Self::NoTileToSlide { .. }
            | Self::IllegalMove { .. }
            | Self::TileNotBeside { .. }
            | Self::NotOneMove => ErrorCode::BlockedMove,
            Self::Unsolvable { .. } => ErrorCode::Unsolvable,
        }
    }
}
