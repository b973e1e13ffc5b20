//! Reads what the probe recorded. A program can write there too, so none of it is trusted to be sound.

use board::message::excerpt_within;
use board::{Board, Size};
use serde::Deserialize;
use serde_json::Value;

use crate::plan::{CALLS, Call};

/// The most bytes of a record that a host need keep. A whole one is under a megabyte.
pub const MAX_RECORD: usize = 8 << 20;

/// How the probe's run ended.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ProbeEnding"))]
pub enum Ending {
    /// By itself, whether or not it had made every call.
    Finished,
    /// The host ended it.
    OutOfTime,
}

/// The first line.
#[derive(Deserialize)]
pub struct Loaded {
    /// The lab sheet's names that the program has.
    pub parts: Vec<String>,
    /// What went wrong at the top level of its files.
    pub failures: Vec<Failure>,
}

#[derive(Clone, Deserialize)]
pub struct Failure {
    pub kind: FailureKind,
    /// The exception, or the name of a module that is missing.
    pub error: String,
    /// The innermost place in the program's own code.
    pub file: Option<String>,
    pub function: Option<String>,
    pub line: Option<u32>,
    pub code: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FailureKind {
    Error,
    Module,
    /// A file, a terminal or a window that it expects isn't there.
    Surroundings,
    /// It raised `NotImplementedError`, as the starter file does.
    Unwritten,
    Memory,
    Time,
    /// It tried to exit, or waited for input as it loaded.
    Input,
    /// A search expanded too many nodes.
    Limit,
}

/// One call's line.
#[derive(Deserialize)]
pub struct Answer {
    /// What it returned, as data and as Python shows it. None if it failed, or wasn't made.
    seen: Option<(Value, String)>,
    /// The tiles of each board that was expanded or made. A list is empty where none could be found.
    pub boards: Vec<Vec<u64>>,
    pub failure: Option<Failure>,
}

impl Answer {
    pub fn value(&self) -> Option<&Value> {
        self.seen.as_ref().map(|(value, _)| value)
    }

    /// Its failure, unless the probe only cut a long search short.
    pub fn own_failure(&self) -> Option<&Failure> {
        self.failure.as_ref().filter(|it| it.kind != FailureKind::Limit)
    }

    pub fn shown(&self) -> String {
        quoted(self.seen.as_ref().map_or("", |(_, shown)| shown))
    }
}

/// A program's text, safe and short enough for a message.
pub fn quoted(text: &str) -> String {
    excerpt_within(text, 200)
}

pub fn board_of(tiles: &[u64]) -> Option<Board> {
    let numbers: Vec<usize> = tiles.iter().map(|&tile| tile.min(99) as usize).collect();
    Board::from_numbers(Size::default(), &numbers).ok()
}

/// Tiles as a board is written, though they may be none.
pub fn written(tiles: &[u64]) -> String {
    let row = |row: &[u64]| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
    quoted(&tiles.chunks(3).map(row).collect::<Vec<_>>().join("/"))
}

pub struct Record {
    pub loaded: Option<Loaded>,
    /// As many of the plan's calls as have a line.
    pub answers: Vec<(&'static Call, Answer)>,
}

impl Record {
    pub fn read(text: &str) -> Self {
        let mut lines = text.lines();
        let loaded = lines.next().and_then(|line| serde_json::from_str(line).ok());
        let answers = lines.map_while(|line| serde_json::from_str(line).ok());
        Self { answers: CALLS.iter().zip(answers).filter(|_| loaded.is_some()).collect(), loaded }
    }
}
