//! The values of h that a student's program printed, read a few lines at a time.

use board::{Board, Error, Goal, Result};
use notation::values::Values;
use search::heuristics::any::checked;
use search::heuristics::number::Decimal;

use crate::error::ClassError;
use crate::quality::place;

/// About a millisecond's work.
const LINES_AT_ONCE: usize = 200;

pub struct Given {
    /// Each board's h, by its rank.
    pub by_rank: Vec<Option<Decimal>>,
    /// How many are for boards that can't reach the goal.
    pub unsolvable: u32,
    pub is_read: bool,
    has_solvable: bool,
    goal: Board,
    reader: Values,
    text: String,
    /// Where the next line begins, its number, and that of its board's first line.
    offset: usize,
    line: usize,
    board_line: usize,
}

impl Given {
    pub fn new(text: String, name: &str, goal: Board, ranks: usize) -> Self {
        Self {
            by_rank: vec![None; ranks],
            unsolvable: 0,
            is_read: false,
            has_solvable: false,
            goal,
            reader: Values::new(name),
            text,
            offset: 0,
            line: 1,
            board_line: 1,
        }
    }

    pub fn read_on(&mut self) -> Result<()> {
        for _ in 0..LINES_AT_ONCE {
            if self.offset == self.text.len() {
                return self.end();
            }
            if !self.reader.is_within_board() {
                self.board_line = self.line;
            }
            let rest = &self.text[self.offset..];
            let (line, after) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
            let ending = if after.starts_with("\r\n") { 2 } else { after.len().min(1) };
            let value = self.reader.line(line);
            (self.offset, self.line) = (self.offset + line.len() + ending, self.line + 1);
            let taken = value.and_then(|it| it.map_or(Ok(()), |(board, h)| self.take(board, h)));
            taken.map_err(|error| self.on_line(&error))?;
        }
        Ok(())
    }

    fn take(&mut self, board: Board, h: f64) -> Result<()> {
        Goal::Board(self.goal).board(board.size())?;
        let h = checked(h, &board)?;
        match self.by_rank[place(&board)].replace(h) {
            Some(earlier) if earlier != h => {
                return Err(ClassError::TwoValues { board: board.to_string() }.into());
            }
            None if !board.reaches(&self.goal) => self.unsolvable += 1,
            _ => self.has_solvable |= board.reaches(&self.goal),
        }
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        let is_cut = self.reader.is_within_board();
        self.reader.end().map_err(|error| if is_cut { self.on_line(&error) } else { error })?;
        (self.text, self.offset, self.is_read) = (String::new(), 0, true);
        if self.has_solvable { Ok(()) } else { Err(ClassError::NoneSolvable.into()) }
    }

    fn on_line(&self, error: &Error) -> Error {
        ClassError::OnLine { line: self.board_line, cause: error.clone() }.into()
    }
}
