//! Reads boards as people write them. `docs/formats.md` lists the forms that are read.

pub mod boards;
pub mod directions;
pub mod error;
pub mod fields;
pub mod lines;
pub mod text;
pub mod words;

use std::str::FromStr;

use serde::Serialize;

use self::boards::{ListedBoard, Reading};
use self::text::{MAX_TEXT, normalise};
use crate::message::excerpt;
use crate::option::OptionError;
use crate::plain::Plain;
use crate::reading::error::TextError;
use crate::{Board, BoardError, Direction, Error, Goal, Result, Size};

/// One board as someone wrote it down, with its goal if they wrote that too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Problem {
    /// The start.
    pub board: Board,
    /// A board that was labelled as the goal, or a goal's name.
    pub goal: Option<Goal>,
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Ok(board) = Board::from_plain(text) {
            return Ok(Self { board, goal: None });
        }
        let mut entries = entries(text)?;
        let ListedBoard { board, goal, .. } = entries.next().ok_or(TextError::NoBoard)?;
        let second = entries.next();
        // Only the terminal has flags to answer that question with.
        if let Some(TextError::PairsOrEach { line, boards }) =
            board.as_ref().err().and_then(Error::cause_as)
        {
            let question = TextError::MayBeGoal { line: *line, boards: boards.clone() };
            return Err(second.and_then(|it| it.board.err()).unwrap_or(question.into()));
        }
        match (board?, second) {
            (board, None) => Ok(Self { board, goal }),
            // Where only one is wanted, even a list of two may be a start and its goal.
            (first, Some(ListedBoard { line, board: Ok(second), goal: None }))
                if first.size() == second.size() && entries.next().is_none() =>
            {
                Err(TextError::MayBeGoal {
                    line,
                    boards: vec![first.to_string(), second.to_string()],
                }
                .into())
            }
            (_, Some(ListedBoard { line, board, .. })) => {
                Err(board.err().unwrap_or(TextError::ManyBoards { line }.into()))
            }
        }
    }
}

fn entries(text: &str) -> Result<impl Iterator<Item = ListedBoard>> {
    if text.len() > MAX_TEXT {
        return Err(TextError::TooLong { limit: MAX_TEXT }.into());
    }
    Ok(boards::read(text::lines(text).map(|line| Ok(line.into())), Reading::default()))
}

/// The number of a tile that a program holds as a string, or 0 for a blank's mark.
pub fn tile(text: &str) -> Option<usize> {
    let cell = boards::row::Cell::new(text.trim());
    cell.tile.or((!cell.is_word()).then_some(0))
}

/// A lone board whose pieces have the numbers of their home cells, as in `1 2 3/4 5 6/_ 8 9`. Gives
/// it numbered as usual, and the blank's home, which is the cell of the missing number.
pub fn numbered_by_home(text: &str) -> Option<(Board, usize)> {
    let entries: Vec<ListedBoard> = entries(text).ok()?.take(2).collect();
    let [ListedBoard { board: Err(error), goal: None, .. }] = &entries[..] else { return None };
    let BoardError::TileTooHigh { read: (width, numbers), .. } = error.cause_as()? else {
        return None;
    };
    without_skip(Size::new(*width, numbers.len() / width).ok()?, numbers)
}

/// The board with these numbers, and the cell whose number they skip. That is the last if they skip none.
pub fn without_skip(size: Size, numbers: &[usize]) -> Option<(Board, usize)> {
    let missing = (1..=numbers.len()).find(|number| !numbers.contains(number))?;
    let tiles: Vec<usize> = numbers.iter().map(|&it| it - usize::from(it > missing)).collect();
    Some((Board::from_numbers(size, &tiles).ok()?, missing - 1))
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.parse()? {
            Problem { board, goal: None } => Ok(board),
            _ => Err(TextError::BoardAndGoal.into()),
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
        let Problem { board, goal } = text.parse().map_err(|error: Error| {
            let is_no_board = matches!(error.cause_as(), Some(TextError::NoBoard))
                || matches!(error.cause_as(), Some(BoardError::NotABoard { .. }));
            if !is_no_board {
                return as_bad_goal(error);
            }
            let choices = "ordered, blank-first, spiral, 1 2 3/8 0 4/7 6 5".to_owned();
            OptionError::UnknownChoice { option: "goal", text: excerpt(text), choices }.into()
        })?;
        Ok(goal.unwrap_or(Self::Board(board)))
    }
}

/// Says that what couldn't be read was the goal.
fn as_bad_goal(error: Error) -> Error {
    match error.cause_as() {
        Some(TextError::BadGoal { .. }) => error,
        _ => TextError::BadGoal { cause: error }.into(),
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = normalise(text);
        let (width, height) = sides(&plain)
            .or(plain.trim().parse().ok().map(|side| (side, side)))
            .ok_or_else(|| TextError::NotASize { text: excerpt(text) })?;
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
        match directions::leading_direction(&normalise(text).trim().to_ascii_uppercase()) {
            Some((direction, "")) => Ok(direction),
            _ => Err(BoardError::NotADirection { text: excerpt(text) }.into()),
        }
    }
}
