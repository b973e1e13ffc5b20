//! Errors carry a code and values, so that a host can word them in any language.

mod answers;
mod course;

use serde::Serialize;

pub use self::answers::{AnswerError, answer_error};
pub use self::course::{Course, place_in_formula};

/// The result of anything that can refuse its input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something was refused. It displays as one English sentence that names the cause.
///
/// ```
/// use eight_puzzle::{Board, ErrorCode};
///
/// let error = "1 2 3/4 5 5/6 8 0".parse::<Board>().unwrap_err();
/// assert_eq!(error.code(), ErrorCode::InvalidBoard);
/// assert_eq!(error.to_string(), "tile 5 appears twice and 7 is missing");
/// ```
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<Cause>);

/// The kind of an [`Error`]. It displays as the `code` that JSON and JavaScript give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub enum ErrorCode {
    /// The input is no board.
    InvalidBoard,
    /// The input is no move or list of moves.
    InvalidMove,
    /// An option is unknown or doesn't fit the board, or a heuristic of your own failed.
    InvalidOption,
    /// The move can't be made on this board.
    BlockedMove,
    /// No moves lead from the board to the goal.
    Unsolvable,
    /// Time, memory, a beam or a depth limit ran out before there was an answer.
    Limit,
}

impl Error {
    /// The kind of this error.
    pub fn code(&self) -> ErrorCode {
        self.0.code()
    }

    pub(crate) fn cause(&self) -> &Cause {
        &self.0
    }
}

impl std::fmt::Debug for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}: {self}", self.code())
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

/// An error as plain data, with the values that the page needs to word it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Failure {
    code: ErrorCode,
    message: String,
    internal: Cause,
}

impl From<&Error> for Failure {
    fn from(error: &Error) -> Self {
        Self { code: error.code(), message: error.to_string(), internal: error.cause().clone() }
    }
}

impl From<&Failure> for Error {
    fn from(failure: &Failure) -> Self {
        failure.internal.clone().into()
    }
}

/// Everything that can go wrong. `tsc` checks that the page can word each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Cause {
    #[error("there is no board here: write one like 1 2 3/4 5 6/7 8 0")]
    NoBoard,
    #[error("'{text}' is not a board: write one like 1 2 3/4 5 6/7 8 0")]
    NotABoard { text: String },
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
    #[error("boards go from 2×2 to 10×10, not {width}×{height}")]
    BadSize { width: usize, height: usize },
    #[error("'{text}' is not a size: write the width and height, like 4x3")]
    NotASize { text: String },
    #[error("{} can't fill a board: 3×3 takes 9, with the blank", plural(*count, "tile"))]
    BadCount { count: usize },
    #[error("{count} tiles could be {one} or {other}: write the rows")]
    AmbiguousShape { count: usize, one: String, other: String },
    #[error("the first number, {first}, could be an index or a tile: write the rows")]
    AmbiguousIndex { first: usize },
    #[error("the size says {size}, but the {} after it don't fit that", plural(*count, "tile"))]
    SizeMismatch { size: String, count: usize },
    #[error("there are {count} tiles and no blank: write 0 where the gap is")]
    NoBlank { count: usize },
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
    #[error("the saved game is damaged")]
    DamagedSave,
    #[error("the game was saved by a newer version")]
    NewerSave,
    #[error("this file is not an 8-Puzzle backup: choose the .json file that Export saved")]
    NotABackup,
    #[error("this backup is damaged: its '{part}' part can't be read")]
    DamagedBackup { part: String },
    #[error("this backup is damaged: it was cut short or changed after it was saved")]
    BrokenBackup,
    #[error("this backup is from a newer version: go online and reload, then import it again")]
    NewerBackup,

    #[error("'{text}' is not a direction: use UP, DOWN, LEFT or RIGHT")]
    NotADirection { text: String },
    #[error("there are more moves than the limit of {limit}")]
    TooManyMoves { limit: usize },

    #[error("'{text}' is not a valid {option}: use {choices}")]
    UnknownChoice { option: &'static str, text: String, choices: String },
    #[error("{option} must be a number from {least} to {most}")]
    OutOfRange { option: &'static str, least: u32, most: u64 },
    #[error("the time limit must be a number of seconds, 0 or more")]
    BadTimeLimit,
    #[error("the goal can't be read: {cause}")]
    BadGoal { cause: Box<Cause> },
    #[error("the goal is {goal}, but the board is {size}")]
    GoalSize { goal: String, size: String },
    #[error("{option} works on boards of up to nine cells, not {size}")]
    OnlyNineCells { option: &'static str, size: String },
    #[error("no {size} board is {distance} moves from this goal: the farthest is {farthest}")]
    TooFar { size: String, distance: u32, farthest: u32 },
    #[error("{count} different boards were asked for, but there are only {available}")]
    TooFewBoards { count: u64, available: u64 },

    #[error("cannot move {direction} - blank is at the {edge} edge")]
    Blocked { direction: String, edge: &'static str },
    #[error("no tile can slide {direction} - blank is at the {edge} edge")]
    NoTileToSlide { direction: String, edge: &'static str },
    #[error("move {index} can't be made: {cause}")]
    IllegalMove { index: usize, cause: Box<Cause> },
    #[error("tile {tile} is not beside the blank")]
    TileNotBeside { tile: usize },
    #[error("that board is not one move from the board before")]
    NotOneMove,

    #[error("this board can't reach the goal: it has {} and the wrong parity", plural(*inversions, "inversion"))]
    Unsolvable { inversions: usize },
    #[error("this board can't reach the goal, but the moves end on the {reached} goal")]
    SolvedForAnother { reached: String },

    #[error("the search reached its memory limit after expanding {expanded} nodes")]
    OutOfMemory { expanded: u64 },
    #[error("the search ran out of time after expanding {expanded} nodes, with no solution yet")]
    OutOfTime { expanded: u64 },
    #[error("the search was stopped after expanding {expanded} nodes, with no solution yet")]
    Stopped { expanded: u64 },
    #[error("these distances would take too long to prove")]
    TooHardToProve,

    // The first screen's module never makes these, and so does without their words.
    #[cfg_attr(all(feature = "internal-game", not(feature = "wasm")), error(""), serde(skip))]
    #[cfg_attr(
        not(all(feature = "internal-game", not(feature = "wasm"))),
        error(transparent),
        serde(untagged)
    )]
    Course(Box<Course>),
    #[cfg_attr(all(feature = "internal-game", not(feature = "wasm")), error(""), serde(skip))]
    #[cfg_attr(
        not(all(feature = "internal-game", not(feature = "wasm"))),
        error(transparent),
        serde(untagged)
    )]
    Answers(Box<AnswerError>),
}

impl Cause {
    fn code(&self) -> ErrorCode {
        use Cause::*;
        match self {
            NoBoard | NotABoard { .. } | ManyBoards { .. } | NotATile { .. } => {
                ErrorCode::InvalidBoard
            }
            RaggedRow { .. } | BadSize { .. } | BadCount { .. } => ErrorCode::InvalidBoard,
            AmbiguousShape { .. } | AmbiguousIndex { .. } | SizeMismatch { .. } => {
                ErrorCode::InvalidBoard
            }
            NoBlank { .. } | ManyBlanks { .. } | TileTooHigh { .. } => ErrorCode::InvalidBoard,
            RepeatedTile { .. } | RepeatedTileNoBlank { .. } => ErrorCode::InvalidBoard,
            TooLong { .. } | ReadFailed { .. } | DamagedSave | NewerSave => ErrorCode::InvalidBoard,
            NotABackup | DamagedBackup { .. } | BrokenBackup | NewerBackup => {
                ErrorCode::InvalidBoard
            }
            BoardAndGoal | LateGoal | LoneNumber { .. } => ErrorCode::InvalidBoard,
            MayBeGoal { .. } | PairsOrEach { .. } | NoPair => ErrorCode::InvalidBoard,
            Picture | Workbook | Pdf | NotText => ErrorCode::InvalidBoard,
            NotADirection { .. } | TooManyMoves { .. } => ErrorCode::InvalidMove,
            Answers(cause) => cause.code(),
            UnknownChoice { .. } | OutOfRange { .. } | NotASize { .. } => ErrorCode::InvalidOption,
            BadGoal { .. } | GoalSize { .. } | OnlyNineCells { .. } => ErrorCode::InvalidOption,
            BadTimeLimit | TooFar { .. } | TooFewBoards { .. } | TwoGoals { .. } => {
                ErrorCode::InvalidOption
            }
            Course(cause) => cause.code(),
            IllegalMove { .. } | Blocked { .. } => ErrorCode::BlockedMove,
            NoTileToSlide { .. } | TileNotBeside { .. } | NotOneMove => ErrorCode::BlockedMove,
            Unsolvable { .. } | SolvedForAnother { .. } => ErrorCode::Unsolvable,
            OutOfMemory { .. } | OutOfTime { .. } | Stopped { .. } | TooHardToProve => {
                ErrorCode::Limit
            }
        }
    }
}

/// "1 move" or "2 moves".
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Whether a terminal would act on a character, or it would turn the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text with no such character left in it.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' => ' ',
        _ if is_unprintable(c) => '\u{fffd}',
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// The start of a user's text, safe to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// Finds the choice that `text` names, in any letter case.
pub(crate) fn choose<T: Copy + ToString>(
    option: &'static str,
    text: &str,
    choices: &[T],
) -> Result<T> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    match names.iter().position(|name| name.eq_ignore_ascii_case(&text.trim().replace('*', "star")))
    {
        Some(index) => Ok(choices[index]),
        None => {
            Err(Cause::UnknownChoice { option, text: excerpt(text), choices: names.join(", ") }
                .into())
        }
    }
}
