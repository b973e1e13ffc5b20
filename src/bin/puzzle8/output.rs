//! What is printed, and the exit status that goes with it.

use std::io::Write;

use board::message::{is_unprintable, printable};
use clap::builder::styling::{AnsiColor, Style};
use eight_puzzle::{Error, ErrorCode};
use serde::Serialize;

use crate::args::FormatFlags;
use crate::input::Place;

// `anstream` strips these unless it is writing to a terminal that wants colour.
pub const STRONG: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const QUIET: Style = Style::new().dimmed();

/// The exit status. The highest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success,
    Unsolved,
    Unreadable,
}

impl Status {
    pub fn of<T>(result: &Result<T, Error>) -> Self {
        match result.as_ref().map_err(Error::code) {
            Ok(_) => Self::Success,
            Err(ErrorCode::Unsolvable | ErrorCode::Limit) => Self::Unsolved,
            Err(_) => Self::Unreadable,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    People,
    Json,
    Csv,
}

impl From<&FormatFlags> for Format {
    fn from(flags: &FormatFlags) -> Self {
        match flags {
            _ if flags.json => Self::Json,
            _ if flags.rest.is_csv() => Self::Csv,
            _ => Self::People,
        }
    }
}

/// What to print for one board: text for standard output, or a complaint for standard error.
pub struct Printed {
    pub text: Result<String, String>,
    /// For standard output, even before a complaint.
    pub preface: String,
    pub status: Status,
    /// The error that the text has in place of an answer.
    pub error: Option<String>,
}

impl Printed {
    pub fn new<T>(text: Result<String, String>, answer: &Result<T, Error>, place: &Place) -> Self {
        let error = answer.as_ref().err().map(|error| format!("{place}: {error}"));
        Self { text, preface: String::new(), status: Status::of(answer), error }
    }
}

/// Excel needs a byte-order mark to read Thai, but that gets in the way of some programs.
pub fn needs_mark(text: &str) -> bool {
    text.contains(|c: char| !c.is_ascii() && !"×…→↑↓←".contains(c))
}

pub fn complain(message: &str) {
    tell(BAD, "error", message);
}

pub fn note(message: &str) {
    tell(STRONG, "note", message);
}

fn tell(style: Style, kind: &str, message: &str) {
    // With either stream gone, there is nowhere left to say so.
    let _ = crate::stdout::flush();
    let _ = writeln!(anstream::stderr(), "{style}{kind}:{style:#} {}", printable(message));
}

/// With an escape for each character that a terminal would act on, or that turns text around.
pub fn json_line(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("answers hold only plain data");
    escaped(json, |c| is_unprintable(c) || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')) + "\n"
}

/// Writes these characters as `\u0e01`.
pub fn escaped(text: String, is_escaped: impl Fn(char) -> bool) -> String {
    let write = |c: char| if is_escaped(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    // None of them is printable ASCII, and that is much the quicker test.
    let is_plain =
        text.bytes().fold(true, |is_plain, byte| is_plain & (b' '..=b'~').contains(&byte));
    if !is_plain && text.contains(&is_escaped) { text.chars().map(write).collect() } else { text }
}

/// An answer's own fields, or an `error` object.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Json<'a, T> {
    Answer(&'a T),
    Failure { error: JsonError },
}

#[derive(Serialize)]
pub struct JsonError {
    code: ErrorCode,
    message: String,
    #[serde(flatten)]
    place: Place,
}

impl<'a, T> Json<'a, T> {
    pub fn new(result: &'a Result<T, Error>, place: &Place) -> Self {
        match result {
            Ok(answer) => Self::Answer(answer),
            Err(error) => Self::Failure {
                error: JsonError {
                    code: error.code(),
                    message: error.to_string(),
                    place: place.clone(),
                },
            },
        }
    }
}

/// Rows as lines, with the first column to the left and the others to the right.
pub fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let cell = |(column, text): (usize, &String)| match column {
        0 => format!("{text:0$}", width(0)),
        _ => format!("{text:>0$}", width(column)),
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ")).collect()
}
