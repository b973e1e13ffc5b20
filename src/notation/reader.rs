//! Gathers lines into boards.
//!
//! The first rows of a board can look like a whole smaller one: `1 2 3 4` is a 2×2, and
//! `1 2 3/4 5 0` a 3×2. So rows gather until a line comes that can't belong with them. Since no
//! tile appears twice in a board, that is a line that mostly repeats their tiles.

use std::collections::VecDeque;

use super::assemble::Rows;
use super::line::{self, CLOSERS, Line, OPENERS, Tiles};
use super::text::{MAX_TEXT, normalise};
use crate::board::Board;
use crate::error::{Cause, Error, Result};

/// No board has so many, so what has gathered by then is reported.
const MAX_ROWS: usize = 12;

/// A board, or why some lines aren't one.
pub struct Entry {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// The board or the error.
    pub board: Result<Board>,
}

/// What a reader takes in.
pub enum Input {
    /// The next line, or why there are no more.
    Line(Result<String>),
    /// The writer has gone quiet, and may be waiting for an answer.
    Pause,
}

impl From<Result<String>> for Input {
    fn from(line: Result<String>) -> Self {
        Self::Line(line)
    }
}

/// The boards in some lines of text, in order. Text with no board in it gives one error.
pub struct Reader<Lines> {
    lines: Option<Lines>,
    line_number: usize,
    /// A list whose bracket is still open, and the line it began on.
    open_list: Option<(usize, String)>,
    gathering: Option<(usize, Rows)>,
    after_gap: bool,
    first_title: Option<Entry>,
    has_found_any: bool,
    /// The last board began with an index, so an unclear first number is one too.
    is_indexed: bool,
    ready: VecDeque<Entry>,
}

impl<Lines: Iterator<Item: Into<Input>>> Iterator for Reader<Lines> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while self.ready.is_empty() {
            match self.lines.as_mut()?.next().map(Into::into) {
                Some(Input::Line(Ok(text))) => self.join(&text),
                Some(Input::Line(Err(error))) => self.end(Some(error)),
                Some(Input::Pause) => self.pause(),
                None => self.end(None),
            }
        }
        self.ready.pop_front()
    }
}

impl<Lines> Reader<Lines> {
    /// Reads nothing yet.
    pub fn new(lines: Lines) -> Self {
        Self {
            lines: Some(lines),
            line_number: 0,
            open_list: None,
            gathering: None,
            after_gap: false,
            first_title: None,
            has_found_any: false,
            is_indexed: false,
            ready: VecDeque::new(),
        }
    }

    /// Joins the lines of a list that runs over several.
    fn join(&mut self, text: &str) {
        self.line_number += 1;
        // Straight after a slash, `#` was meant as the blank, and mustn't hide its row.
        let comment = text.match_indices('#').find(|&(place, _)| !text[..place].ends_with('/'));
        let text = normalise(comment.map_or(text, |(place, _)| &text[..place]));
        if text.contains(OPENERS) {
            self.close_list();
        }
        let (start, mut joined) =
            self.open_list.take().unwrap_or((self.line_number, String::new()));
        joined.push_str(&text);
        let is_open = text.rfind(OPENERS) > text.rfind(CLOSERS)
            || (start < self.line_number && !text.contains(CLOSERS));
        // Only a list runs on after a comma or its own bracket. A title's stray bracket doesn't.
        let last = text.trim_end();
        if is_open
            && joined.len() < MAX_TEXT
            && !last.contains('/')
            && (last.ends_with(OPENERS)
                || !last.ends_with(char::is_alphabetic)
                || last.ends_with("null"))
        {
            self.open_list = Some((start, joined + " "));
        } else {
            self.take(start, line::read(&joined));
        }
    }

    fn close_list(&mut self) {
        if let Some((start, text)) = self.open_list.take() {
            self.take(start, line::read(&text));
        }
    }

    fn take(&mut self, number: usize, line: Line) {
        let after_gap = std::mem::replace(&mut self.after_gap, matches!(line, Line::Gap));
        match line {
            Line::Gap => {}
            Line::Rule => self.after_gap = after_gap,
            Line::Title(text) => {
                if self.gathering.as_ref().is_some_and(|(_, rows)| !rows.rows.is_empty()) {
                    self.finish();
                }
                self.first_title.get_or_insert(Entry {
                    line: number,
                    board: Err(Cause::NotABoard { text }.into()),
                });
            }
            Line::Size(width, height) => self.begin(number, Some((width, height))),
            Line::Tiles(tiles) => self.take_rows(number, tiles, after_gap),
        }
    }

    fn take_rows(
        &mut self,
        number: usize,
        Tiles { size, rows, is_unspaced }: Tiles,
        after_gap: bool,
    ) {
        if let Some((_, gathered)) = &mut self.gathering {
            gathered.take_first_row_as_size(&rows[0], is_unspaced);
        }
        let belongs = |(_, gathered): &(usize, Rows)| match &rows[..] {
            _ if gathered.rows.is_empty() => true,
            [row] => gathered.continues_with(row, after_gap),
            _ => false,
        };
        if size.is_some() || !self.gathering.as_ref().is_some_and(belongs) {
            self.begin(number, size);
        }
        let stands_alone = rows.len() > 1;
        if let Some((_, gathered)) = &mut self.gathering {
            gathered.rows.extend(rows);
            (gathered.is_unspaced, gathered.is_one_line) = (is_unspaced, stands_alone);
            if stands_alone || gathered.rows.len() >= MAX_ROWS || gathered.is_certainly_whole() {
                self.finish();
            }
        }
    }

    fn begin(&mut self, number: usize, size: Option<(usize, usize)>) {
        self.finish();
        self.gathering = Some((number, Rows { size, ..Rows::default() }));
    }

    fn finish(&mut self) {
        if let Some((line, rows)) = self.gathering.take() {
            self.ready.push_back(Entry { line, board: rows.assemble(&mut self.is_indexed) });
            self.has_found_any = true;
        }
    }

    fn pause(&mut self) {
        if self.gathering.as_ref().is_some_and(|(_, rows)| rows.is_likely_whole(self.is_indexed)) {
            self.finish();
        }
    }

    fn end(&mut self, error: Option<Error>) {
        self.close_list();
        self.finish();
        self.lines = None;
        if let Some(error) = error {
            self.ready.push_back(Entry { line: self.line_number + 1, board: Err(error) });
        } else if !self.has_found_any {
            self.ready.push_back(
                self.first_title
                    .take()
                    .unwrap_or(Entry { line: 1, board: Err(Cause::NoBoard.into()) }),
            );
        }
    }
}
