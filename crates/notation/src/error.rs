use board::{Cause, ErrorCode};
use serde::Serialize;

/// Why a student's answer can't be read as moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum AnswerError {
    #[error("line {line} of the answer: {cause}")]
    InAnswer { line: usize, cause: Box<AnswerError> },
    #[error("'{text}' is not a move: use U, D, L, R, their words or tile numbers")]
    NotAMove { text: String },
    #[error("'{text}' has no moves that can be read: use U, D, L, R, their words or tile numbers")]
    NoMoves { text: String },
    #[error(
        "'{text}' is part of a sentence, so it may not be a move: give the moves by themselves"
    )]
    MoveInSentence { text: String },
    #[error("with '{text}' beside them, these moves may not be the answer: give that by itself")]
    MovesInDoubt { text: String },
    #[error(
        "a number here could be a tile, a count or neither: give only directions, or only tiles"
    )]
    UnclearNumbers,
    #[error("these moves differ from those on line {other}: give one answer")]
    TwoAnswers { other: usize },
    #[error(
        "this is labelled as the answer, but the moves that were found are elsewhere: give one answer"
    )]
    OwnAnswerDiffers,
    #[error("this says that there is no solution, but there are moves too")]
    MovesAndNoSolution,
    #[error("these directions are not the moves that the boards show")]
    ListAgainstPath,
    #[error("these numbers are not a whole board of the puzzle's size, with its blank")]
    HoleInPath,
    #[error("this board is not the start, or one move from it")]
    OtherStart,
    #[error("there are several runs in this output, and another begins here: give one")]
    SeveralRuns,
    #[error(
        "the path ends one move short of this board, which is labelled as the goal and so is no step"
    )]
    GoalMayBeStep,
}

impl Cause for AnswerError {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidMove
    }
}

/// Why a list of a class's answers, or of a heuristic's values, can't be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ListError {
    #[error("a board must be followed by its h, like 1 2 3/4 5 6/7 0 8 h=1")]
    NoH,
    #[error("more than one number here could be h: print only one, or label it h=")]
    WhichH,
    #[error("no row has a name, a board and moves")]
    NoClass,
}

impl Cause for ListError {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidData
    }
}
