//! Reads the boards in a text, a line at a time. `docs/formats.md` lists the forms.

mod block;
mod goals;
pub mod grid;
pub mod piece;
pub mod row;

use std::mem::take;

use self::block::Block;
use self::goals::{Caption, Found, Goals, as_goal};
use self::piece::{Piece, pieces};
use self::row::Row;
use super::fields::{DELIMITERS, fields};
use super::lines::{Line, lines};
use super::sides;
use super::words::{END, GOAL, letters, names_board};
use crate::message::excerpt;
use crate::plain::Plain;
use crate::reading::error::TextError;
use crate::{Board, BoardError, Error, Goal, Result, Size};

/// A board, or why some lines aren't one.
pub struct ListedBoard {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// The board or the error.
    pub board: Result<Board>,
    /// The goal that the text gives it.
    pub goal: Option<Goal>,
}

/// What the boards of a text are, where it doesn't say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// Every board is a problem.
    Each,
    /// Each second board is the goal of the one before.
    Pairs,
}

/// How a text is to be read.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// With none, a text whose boards may be goals is refused.
    pub listing: Option<Listing>,
    /// Whether the writer may be waiting, so that a line of plain text can't wait for a goal.
    pub is_live: bool,
}

/// The boards in some lines, in order. An error among the lines is their last. A text with no
/// board in it gives one error.
pub fn read(
    texts: impl Iterator<Item = Result<String>>,
    reading: Reading,
) -> impl Iterator<Item = ListedBoard> {
    let mut reader = Reader { goals: Goals::new(reading), ..Reader::default() };
    let mut lines = Some(lines(texts));
    std::iter::from_fn(move || {
        loop {
            if let Some(entry) = reader.goals.next() {
                return Some(entry);
            }
            match lines.as_mut().filter(|_| !reader.goals.is_refused)?.next() {
                Some(Ok(line)) => reader.line(&line),
                last => {
                    reader.end(last.transpose().map(drop));
                    lines = None;
                }
            }
        }
    })
}

#[derive(Default)]
struct Reader {
    goals: Goals,
    block: Block,
    /// Where the block starts.
    block_line: Option<usize>,
    /// What is said of the block, and of the next.
    caption: Caption,
    next_caption: Caption,
    has_start: bool,
    /// Under a header: the delimiter, the column of boards, and any column of goals.
    table: Option<(char, usize, Option<usize>)>,
    layout: grid::Layout,
    /// A first number that only a count of the boards would explain, and its line.
    count: Option<(usize, usize)>,
    boards: usize,
    last_line: usize,
    first_title: Option<(usize, Error)>,
}

impl Reader {
    fn line(&mut self, line: &Line) {
        self.last_line = line.number;
        let code = line.code().trim();
        if code.is_empty() {
            self.next_caption.add_comment(line.comment());
            if self.next_caption.is_goal {
                self.end_board();
            }
        } else if self.block_line.is_none()
            && let Ok(board) = Board::from_plain(code)
        {
            // The commonest form needs none of the work below, which takes as long as solving it.
            self.caption = take(&mut self.next_caption);
            self.caption.add_comment(line.comment());
            self.caption.is_plain = line.is_plain();
            self.add(line.number, Ok(board));
        } else if self.table_row(line).is_none() {
            self.pieces(line);
        }
    }

    fn pieces(&mut self, line: &Line) {
        let (code, comment) = line.with_label_behind();
        let mut pieces = pieces(code);
        // A goal is for the board on its own line, whichever of them comes first.
        pieces.sort_by_cached_key(|piece| self.names_goal(piece.label));
        let tiles: Vec<_> = pieces.iter().map(Piece::tiles).collect();
        let is_title = tiles.iter().all(Option::is_none);
        let (is_plain, comment) = (line.is_plain(), excerpt(comment));
        if is_title {
            self.header(line);
        }
        for (Piece { label, body }, rows) in pieces.iter().zip(tiles) {
            let name = body.trim_matches(|c: char| !c.is_alphanumeric());
            let is_name = !name.is_empty() && !name.contains(char::is_numeric);
            // `4x3` could be a row with a blank in it, so the block decides on that later.
            if let Some(size) = sides(name).filter(|&(one, other)| {
                one == other || (one.max(other) > 9 && !name.contains([' ', '\t']))
            }) {
                self.end_board();
                self.block_line.get_or_insert(line.number);
                self.block.size = Some(size);
            } else if let Some(rows) = rows {
                let is_over = self.rows(line, label, rows, pieces.len() > 1);
                self.caption.add_comment(&comment);
                self.caption.is_plain = is_plain;
                if is_over {
                    self.finish();
                }
            } else if is_name && GOAL.is_all_of(label) {
                self.end_board();
                self.goals.add_goal(line.number, name.parse());
            } else if is_title {
                self.end_board();
                self.next_caption = self.caption_of(&[*label, body].concat());
            }
        }
    }

    /// A line with no tiles may be a table's header.
    fn header(&mut self, line: &Line) {
        self.table = DELIMITERS
            .into_iter()
            .find_map(|delimiter| {
                let titles = Some(fields(&line.text, delimiter)).filter(|it| it.len() > 1)?;
                let goal = titles.iter().position(|title| GOAL.is_all_of(title));
                Some((delimiter, titles.iter().position(|title| names_board(title))?, goal))
            })
            .or(self.table);
        let cause =
            || (line.number, BoardError::NotABoard { text: excerpt(line.text.trim()) }.into());
        self.first_title.get_or_insert_with(cause);
    }

    /// None for a line that is no row of a table.
    fn table_row(&mut self, line: &Line) -> Option<()> {
        let (delimiter, column, goal) = self.table?;
        let fields = fields(&line.text, delimiter);
        let board: Result<Board> = fields.get(column).filter(|_| fields.len() > 1)?.parse();
        // Until a row has a board there, the header may be only a title.
        let is_header = names_board(&fields[column]);
        (!is_header && (self.boards > 0 && self.block_line.is_none() || fields[column].len() > 7))
            .then_some(())?;
        self.finish();
        let cells = board.as_ref().map_or(usize::MAX, |board| board.size().cells());
        self.caption = Caption { tag: "board".into(), ..Caption::default() };
        self.add(line.number, board);
        match goal.map(|goal| fields.get(goal).filter(|goal| !goal.trim().is_empty())) {
            Some(goal) => {
                goal.into_iter().for_each(|goal| self.goals.add_goal(line.number, goal.parse()))
            }
            // A board in a column that isn't titled as the goals' may yet be one.
            None => {
                let others = fields
                    .iter()
                    .enumerate()
                    .filter(|(at, it)| *at != column && it.len() >= cells.max(7));
                others
                    .flat_map(|(_, other)| other.parse())
                    .for_each(|other| self.add(line.number, Ok(other)));
            }
        }
        Some(())
    }

    /// Adds them to the block. Returns whether no later row could join it.
    fn rows(&mut self, line: &Line, label: &str, mut rows: Vec<Row>, has_company: bool) -> bool {
        let caption = self.caption_of(label);
        let is_whole = rows.len() > 1 || rows[0].len() > 7;
        // The label of one row, like `Row 2:`, says nothing of the board.
        let is_labelled = !label.is_empty() && (is_whole || caption.is_goal || caption.is_start());
        self.block.pass_heading(&rows[0]);
        if is_labelled || rows.len() > 1 || !self.block.continues_with(&rows[0], line.is_after_gap)
        {
            self.end_board();
        }
        let above = take(&mut self.next_caption);
        if !above.tag.is_empty() && !self.block.has_tiles() {
            self.caption = above;
        }
        if is_labelled {
            let is_goal = caption.is_goal || (self.caption.is_goal && !caption.is_start());
            self.caption = Caption { is_goal, ..caption };
        }
        self.block_line.get_or_insert(line.number);
        self.block.size = label.split(' ').find_map(sides).or(self.block.size);
        let is_over = if rows.len() > 1 {
            self.block.rows = rows;
            true
        } else {
            self.block.push(rows.remove(0))
        };
        is_over || (is_whole && is_labelled && has_company)
    }

    /// `End` or `Final` alone may as well close a board or name an exam, unless a start came first.
    fn names_goal(&self, label: &str) -> bool {
        let is_end = END.is_all_of(label) && (self.has_start || !END.has(&letters(label)));
        is_end || GOAL.is_all_of(label)
    }

    fn caption_of(&self, label: &str) -> Caption {
        let is_goal = self.names_goal(label);
        Caption { label: label.into(), tag: label.into(), is_goal, is_plain: false }
    }

    /// A size or a count still waits for its board.
    fn end_board(&mut self) {
        if self.block.has_tiles() {
            self.finish();
        }
    }

    fn finish(&mut self) {
        let Some(line) = self.block_line.take() else { return };
        let mut block = take(&mut self.block);
        let boards = block.boards(&mut self.layout);
        // Some courses put the goal's blank last by writing -1, and judges end their input with 0.
        let is_idle =
            |row: &&Row| &*row.cells[0].text == "-1" || (row.has_blank() && boards.is_empty());
        let numbers: Vec<usize> =
            block.lone.iter().filter(|row| !is_idle(row)).flat_map(Row::numbers).collect();
        let size = boards.first().map(|board| board.as_ref().map(Board::size));
        let is_size = |rest: &[usize]| {
            size.as_ref().is_some_and(|size| size.iter().all(|&it| states(rest, it)))
        };
        match numbers[..] {
            _ if numbers.is_empty() || is_size(&numbers) => {}
            [number, ref rest @ ..] if is_size(rest) && number == self.boards + 1 => {
                self.caption.tag = number.to_string();
            }
            [count, ref rest @ ..] if is_size(rest) && self.boards == 0 && count > 1 => {
                self.count = Some((line, count));
            }
            // It may say something of the goal, so a board under it gets no answer.
            [.., number] => return self.add(line, Err(TextError::LoneNumber { number }.into())),
            [] => {}
        }
        let cells: usize = block.rows.iter().flat_map(Row::numbers).count();
        let has_figures = matches!(boards[..], [Ok(board)] if cells > board.size().cells());
        if has_figures || self.count.is_some() {
            self.caption.tag = self.boards.to_string();
        }
        boards.into_iter().for_each(|board| self.add(line, board));
    }

    fn add(&mut self, line: usize, board: Result<Board>) {
        let caption = take(&mut self.caption);
        self.has_start |= caption.is_start();
        if caption.is_goal {
            return self.goals.add_goal(line, as_goal(board));
        }
        self.boards += 1;
        self.goals.add(Found { entry: ListedBoard { line, board, goal: None }, caption });
    }

    fn end(&mut self, ending: Result<()>) {
        self.finish();
        if let Err(error) = ending {
            self.goals.add(Found::new(self.last_line + 1, Err(error)));
        } else if let Some((line, number)) = self.count.filter(|&(_, count)| count != self.boards) {
            self.goals.refuse(line, TextError::LoneNumber { number }.into());
        }
        self.goals.end(self.first_title.take().unwrap_or((1, TextError::NoBoard.into())));
    }
}

/// Whether some numbers say no more than this size does.
fn states(numbers: &[usize], size: Size) -> bool {
    let (width, height, cells) = (size.width(), size.height(), size.cells());
    match *numbers {
        [] => true,
        [number] => [width, height, cells, cells - 1].contains(&number),
        _ => numbers == [width, height] || numbers == [height, width],
    }
}
