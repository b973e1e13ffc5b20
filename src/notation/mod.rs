//! Boards and move lists, to and from text. `docs/formats.md` lists the forms that are read.

mod assemble;
pub mod draw;
mod line;
mod move_words;
pub mod moves;
pub mod reader;
pub mod sheet;
pub mod text;

use std::str::FromStr;

use self::reader::Reader;
use self::text::{MAX_TEXT, normalise};
use crate::board::{Board, Direction, Goal, Size};
use crate::error::{Cause, Error, Result, excerpt};

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > MAX_TEXT {
            return Err(Cause::TooLong { limit: MAX_TEXT }.into());
        }
        let mut entries = Reader::new(text::lines(text).map(|line| Ok(line.to_owned())));
        let board = entries.next().ok_or(Cause::NoBoard)?.board?;
        match entries.next() {
            None => Ok(board),
            Some(second) => {
                Err(second.board.err().unwrap_or(Cause::ManyBoards { line: second.line }.into()))
            }
        }
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        if let Some(goal) = Self::NAMED.into_iter().find(|goal| goal.to_string() == name) {
            return Ok(goal);
        }
        text.parse().map(Self::Board).map_err(|error| match error.cause() {
            Cause::NoBoard | Cause::NotABoard { .. } => {
                let choices = "ordered, blank-first, spiral, 1 2 3/8 0 4/7 6 5".to_owned();
                Cause::UnknownChoice { option: "goal", text: excerpt(text), choices }.into()
            }
            cause => Cause::BadGoal { cause: Box::new(cause.clone()) }.into(),
        })
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = normalise(text);
        let (width, height) = sides(&plain)
            .or(plain.trim().parse().ok().map(|side| (side, side)))
            .ok_or_else(|| Cause::NotASize { text: excerpt(text) })?;
        Self::new(width, height)
    }
}

/// The two numbers of `4x3`.
fn sides(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.split_once(['x', 'X'])?;
    width.trim().parse().ok().zip(height.trim().parse().ok())
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match moves::leading_direction(&normalise(text).trim().to_ascii_uppercase()) {
            Some((direction, "")) => Ok(direction),
            _ => Err(Cause::NotADirection { text: excerpt(text) }.into()),
        }
    }
}
