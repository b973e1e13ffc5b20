//! Reads the boards in a text, a line at a time.

use std::mem::take;

use super::block::Block;
use super::entries::Entries;
pub use super::entries::Entry;
use super::grid::Habit;
use super::line::{self, ENDS, Part};
use super::row::{CLOSERS, OPENERS, Row, rows};
use super::sheet::{self, BOARD_TITLES, GOAL_TITLES};
use super::text::{MAX_TEXT, is_in};
use crate::board::plain::Plain;
use crate::board::{Board, Goal, Size};
use crate::error::{Cause, Result, excerpt};

/// What a reader takes in.
pub enum Input {
    /// The next line, or why there are no more.
    Line(Result<String>),
    /// The writer has gone quiet, and may be waiting for an answer.
    Pause,
}

/// The boards in some lines of text, in order. Text with no board in it gives one error.
pub fn read(lines: impl Iterator<Item = Input>) -> impl Iterator<Item = Entry> {
    let (mut lines, mut reader) = (Some(lines), Reader::default());
    std::iter::from_fn(move || {
        while !reader.entries.has_next() {
            match lines.as_mut()?.next() {
                Some(Input::Line(Ok(text))) => reader.join(&text),
                Some(Input::Pause) => reader.pause(),
                last => {
                    reader.end(last);
                    lines = None;
                }
            }
        }
        reader.entries.next()
    })
}

/// The columns under a header that names a board's.
struct Table {
    delimiter: char,
    board: usize,
    goal: Option<usize>,
    /// Until a row has a board there, the header may be only a title.
    is_proven: bool,
}

impl Table {
    fn new(header: &str, delimiter: char) -> Option<Self> {
        let titles = Some(sheet::fields(header, delimiter)).filter(|titles| titles.len() > 1)?;
        let goal = titles.iter().position(|title| sheet::says(title, GOAL_TITLES));
        let is_board = |&at: &usize| Some(at) != goal && sheet::says(&titles[at], BOARD_TITLES);
        Some(Self { delimiter, board: (0..titles.len()).find(is_board)?, goal, is_proven: false })
    }
}

#[derive(Default)]
struct Reader {
    entries: Entries,
    line: usize,
    /// A list whose bracket is still open, and the line it began on.
    open_list: Option<(usize, String)>,
    table: Option<Table>,
    block: Block,
    is_goal: bool,
    after_gap: bool,
    has_start: bool,
    habit: Habit,
    first_title: Option<(usize, Cause)>,
    /// A first number that only a count of the boards would explain, and its line.
    announced: Option<(usize, usize)>,
    boards: usize,
}

impl Reader {
    /// Joins the lines of a list that runs over several.
    fn join(&mut self, text: &str) {
        self.line += 1;
        if self.table_row(text).is_some() {
            return;
        }
        let text = line::without_comment(text);
        if let Some((start, list)) = self.open_list.take_if(|_| text.contains(OPENERS)) {
            self.take(start, &list);
        }
        let (start, joined) = self.open_list.take().unwrap_or((self.line, String::new()));
        let is_open = text.rfind(OPENERS) > text.rfind(CLOSERS)
            || (start < self.line && !text.contains(CLOSERS));
        // A title's stray bracket opens no list.
        let last = text.trim_end().rsplit([' ', ',']).next().unwrap_or_default();
        let ends_in_a_word = last.ends_with(char::is_alphabetic) && !is_in(last, "none, null");
        if is_open && !ends_in_a_word && joined.len() < MAX_TEXT && !text.contains('/') {
            self.open_list = Some((start, joined + text.trim() + " "));
        } else {
            self.take(start, &(joined + &text));
        }
    }

    /// None for a line that is no row of the table.
    fn table_row(&mut self, text: &str) -> Option<()> {
        let table = self.table.as_mut().filter(|_| !text.starts_with('#'))?;
        let (fields, goal) = (sheet::fields(text, table.delimiter), table.goal);
        let is_row = fields.len() > 1 && fields.concat().contains(char::is_alphanumeric);
        let board =
            fields.get(table.board).filter(|board| is_row && !sheet::says(board, BOARD_TITLES))?;
        let rows = rows(board);
        table.is_proven |= rows.len() > 1 || rows.iter().any(|row| row.len() > 7);
        table.is_proven.then_some(())?;
        self.finish();
        self.add(self.line, board.parse());
        if let Some(goal) = goal.and_then(|at| fields.get(at)).filter(|goal| !goal.is_empty()) {
            self.entries.add_goal(self.line, goal.parse());
        }
        Some(())
    }

    fn take(&mut self, number: usize, text: &str) {
        // The commonest form needs none of the guesswork, which takes nearly as long as solving it.
        if let (0, Ok(board)) = (self.block.line, Board::from_plain(text.trim())) {
            return self.add(number, Ok(board));
        }
        let Some(parts) = line::parts(text) else { return };
        let after_gap = std::mem::replace(&mut self.after_gap, parts.is_empty());
        for part in parts {
            if let Part::Rows(rows) = &part {
                self.block.pass_heading(&rows[0]);
            }
            // A size or a count waits through titles for its board.
            let has_tiles = || !self.block.rows.is_empty() || self.block.column().is_some();
            let ends_block = match &part {
                Part::Rows(rows) if rows.len() == 1 => {
                    !self.block.continues_with(&rows[0], after_gap)
                }
                _ => has_tiles(),
            };
            if ends_block {
                self.finish();
            }
            if self.block.line == 0 && matches!(part, Part::Size(_) | Part::Rows(_)) {
                self.block.line = number;
            }
            match part {
                Part::Title { is_goal } => self.title(number, text, is_goal),
                Part::Goal(goal) => self.entries.add_goal(number, goal),
                Part::Size(size) => self.block.size = Some(size),
                Part::Rows(rows) if rows.len() > 1 => {
                    self.block.rows = rows;
                    self.finish();
                }
                Part::Rows(mut rows) => {
                    if self.block.push(rows.remove(0)) {
                        self.finish();
                    }
                }
            }
        }
    }

    fn title(&mut self, number: usize, text: &str, is_goal: bool) {
        let is_header = text.len() < 4096 && !text.contains([':', '=']);
        let table =
            sheet::DELIMITERS.into_iter().filter(|_| is_header).find_map(|at| Table::new(text, at));
        self.is_goal = is_goal && table.is_none() && (self.has_start || !is_in(text.trim(), ENDS));
        self.has_start |= text.len() < 99 && sheet::says(text, "start, initial, begin");
        self.table = table.or(self.table.take());
        self.first_title
            .get_or_insert_with(|| (number, Cause::NotABoard { text: excerpt(text.trim()) }));
    }

    fn finish(&mut self) {
        let mut block = take(&mut self.block);
        if let Some(rows) = block.column().filter(|_| block.rows.is_empty()) {
            (block.rows, block.lone) = (rows, Vec::new());
        }
        let has_board = !block.rows.is_empty() || block.size.is_some();
        let boards = if has_board { block.boards(&mut self.habit) } else { Vec::new() };
        // Some courses put the goal's blank last by writing -1, and judges end their input with 0.
        let is_idle =
            |row: &Row| &*row.cells[0].text == "-1" || (row.numbers().eq([0]) && !has_board);
        for number in block.lone.iter().filter(|row| !is_idle(row)).flat_map(Row::numbers) {
            let own = |size: Size| [size.width(), size.height(), size.cells(), size.cells() - 1];
            let is_own = boards.first().is_some_and(|board| {
                number == self.boards + 1 || board.iter().all(|it| own(it.size()).contains(&number))
            });
            match self.announced {
                _ if is_own => {}
                None if self.boards == 0 && number > 1 => {
                    self.announced = Some((block.line, number))
                }
                _ => self.entries.add(block.line, Err(Cause::LoneNumber { number }.into())),
            }
        }
        boards.into_iter().for_each(|board| self.add(block.line, board));
    }

    fn add(&mut self, line: usize, board: Result<Board>) {
        if take(&mut self.is_goal) {
            return self.entries.add_goal(line, board.map(Goal::Board).map_err(super::as_bad_goal));
        }
        self.boards += 1;
        self.entries.add(line, board);
    }

    fn pause(&mut self) {
        if self.block.is_likely_whole(self.habit) {
            self.finish();
        }
        self.entries.hurry();
    }

    fn end(&mut self, last: Option<Input>) {
        if let Some((start, list)) = self.open_list.take() {
            self.take(start, &list);
        }
        self.finish();
        if let Some((line, number)) = self.announced.filter(|&(_, count)| count != self.boards) {
            self.entries.add(line, Err(Cause::LoneNumber { number }.into()));
        }
        if let Some(Input::Line(Err(error))) = last {
            self.entries.add(self.line + 1, Err(error));
        }
        self.entries.end(self.first_title.take().unwrap_or((1, Cause::NoBoard)));
    }
}
