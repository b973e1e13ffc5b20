//! What can go wrong with a method that someone chose, a heuristic that they wrote, or a program's call.

use serde::Serialize;

use super::{Cause, Error, ErrorCode};

/// To the page, these are causes like any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Course {
    #[error("{option} works on 3×3 boards, not {size}")]
    OnlyThreeByThree { option: &'static str, size: String },
    #[error("all works on boards of up to 16 cells, not {size}")]
    TooLargeToCount { size: String },
    #[error("{option} has no meaning for {algorithm}: it is for {users}")]
    NoUse { option: &'static str, algorithm: String, users: String },
    #[error("'{text}' is not an order: give U, D, L and R once each, like UDLR")]
    NotAnOrder { text: String },
    #[error("all needs a proof, which this algorithm, weight or heuristic can't give")]
    AllNeedsProof,

    #[error("at character {at} of the heuristic, {cause}")]
    BadFormula { at: usize, cause: Box<Course> },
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
    #[error("h is {value} on {board}, but it must never be negative")]
    NegativeValue { value: String, board: String },
    #[error("h is no finite number on {board}: look for a division by 0, or a negative's root")]
    NoValue { board: String },
    #[error("h is above the limit of {most} on {board}")]
    VastValue { most: u32, board: String },
    #[error("the heuristic failed on {board}: {text}")]
    FunctionFailed { board: String, text: String },
    #[error("line {line}: {cause}")]
    OnLine { line: usize, cause: Box<Cause> },
    #[error("a board must be followed by its h, like 1 2 3/4 5 6/7 0 8 h=1")]
    NoH,
    #[error("more than one number here could be h: print only one, or label it h=")]
    WhichH,
    #[error("{board} was given another h before")]
    TwoValues { board: String },
    #[error("no board here can reach the goal: check which goal they are for")]
    NoneSolvable,

    #[error(
        "a beam of {width} lost every way to the goal after expanding {expanded} nodes: widen it"
    )]
    BeamLost { width: u32, expanded: u64 },
    #[error("no solution lies within the depth limit of {limit}: {expanded} nodes were expanded")]
    TooDeep { limit: u32, expanded: u64 },
    #[error("the search ended before it had counted all the shortest solutions")]
    Uncounted,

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

impl Course {
    pub(super) fn code(&self) -> ErrorCode {
        match self {
            Self::OnLine { cause, .. } => cause.code(),
            Self::BoardThrew { .. } => ErrorCode::InvalidBoard,
            Self::NoneSolvable => ErrorCode::Unsolvable,
            Self::BeamLost { .. } | Self::TooDeep { .. } | Self::Uncounted => ErrorCode::Limit,
            _ => ErrorCode::InvalidOption,
        }
    }
}

impl From<Course> for Error {
    fn from(cause: Course) -> Self {
        Cause::Course(Box::new(cause)).into()
    }
}

/// The place from 1 of the character in a formula that this error is about.
pub fn place_in_formula(error: &Error) -> Option<usize> {
    let Cause::Course(cause) = error.cause() else { return None };
    if let Course::BadFormula { at, .. } = **cause { Some(at) } else { None }
}
