//! Cuts a class list into rows. Every line that could be a student's becomes one.

use std::sync::Arc;

use board::Direction;
use board::message::excerpt;
use board::reading::Problem;
use board::reading::fields::{self, has_open_quote};
use board::reading::text::MAX_TEXT;
use board::reading::words::Vocabulary;

/// Longer than any board or name, in bytes.
pub const LONG_CELL: usize = 4096;

/// How a line of a path may begin, inside a quoted cell.
const STEP: Vocabulary = Vocabulary::new("step move start");

/// One row of a list.
#[derive(Clone)]
pub struct Record {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// Only the first few, if it is too long.
    pub fields: Vec<String>,
    /// Whether it is longer than [`MAX_TEXT`].
    pub is_too_long: bool,
    /// Whether an empty line stands above it.
    pub is_after_gap: bool,
}

impl Record {
    /// Its cells that aren't empty.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.trim()).filter(|cell| !cell.is_empty())
    }

    /// Its start, for a message.
    pub fn text(&self) -> String {
        excerpt(&self.cells().collect::<Vec<_>>().join(", "))
    }
}

/// The rows that have anything in them, read as they are needed.
#[derive(Clone)]
pub struct Records {
    text: Arc<String>,
    pub delimiter: char,
    offset: usize,
    line: usize,
    is_after_gap: bool,
}

/// Whether a field holds one board.
pub fn is_board(field: &str) -> bool {
    field.len() < LONG_CELL && field.contains(char::is_numeric) && field.parse::<Problem>().is_ok()
}

/// An ID like 1023 passes for a 2×2, so it is too short to count.
pub fn is_plain_board(field: &str) -> bool {
    field.len() > 4 && is_board(field)
}

impl Records {
    /// `text` has only LF at the ends of its lines.
    pub fn new(text: Arc<String>, delimiter: char) -> Self {
        let offset = text.len() - text.trim_start_matches('\u{feff}').len();
        Self { text, delimiter, offset, line: 1, is_after_gap: false }
    }

    /// The row that a quote carries over several lines, unless it would swallow other rows.
    fn quoted<'a>(&self, rest: &'a str) -> Option<(&'a str, Vec<String>)> {
        let mut lines = rest.split_inclusive('\n');
        let first = lines.next().filter(|first| has_open_quote(first))?;
        let fields = fields::fields(first, self.delimiter);
        let column = fields.iter().position(|field| is_board(field));
        let is_a_row = |line: &str| {
            // What follows the closing quote is the rest of the row that it began in.
            let opens =
                |before: &str| before.is_empty() || before.trim_end().ends_with(self.delimiter);
            let inside =
                line.split('"').next().filter(|before| has_open_quote(line) || !opens(before));
            let own = fields::fields(inside.unwrap_or(line), self.delimiter);
            let is_step = own[0].trim().parse::<Direction>().is_ok() || STEP.is_in(&own[0]);
            let is_named = own.len() == fields.len() && own[0].contains(char::is_alphabetic);
            let has_board = own.get(column.unwrap_or(1)).is_some_and(|board| is_board(board));
            own.len() >= fields.len().clamp(2, 3)
                && !is_step
                && (has_board || (is_named && own.len() > 2))
        };
        let (mut length, mut last) = (first.len(), "");
        while !has_open_quote(last) {
            last = lines.next().filter(|line| !is_a_row(line))?;
            length += last.len();
        }
        let after =
            last.replace("\"\"", "").split_once('"')?.1.trim_matches([' ', '\n']).chars().next();
        let is_closed = after.is_none_or(|next| next == self.delimiter);
        let text = Some(&rest[..length]).filter(|_| is_closed)?;
        Some((text, fields::quoted_fields(text, self.delimiter).filter(|fields| fields.len() > 1)?))
    }
}

impl Iterator for Records {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        loop {
            let rest = &self.text[self.offset..];
            let first = rest.split_inclusive('\n').next()?;
            let (text, mut fields) = self.quoted(rest).unwrap_or_else(|| {
                let end = (0..=first.len().min(MAX_TEXT)).rfind(|&at| first.is_char_boundary(at));
                let start = first[..end.unwrap_or_default()].trim_end_matches('\n');
                (first, fields::fields(start, self.delimiter))
            });
            let is_too_long = text.len() > MAX_TEXT;
            let is_empty =
                text.trim_matches(|c: char| c.is_whitespace() || "\"-:,;|".contains(c)).is_empty();
            let is_remark = text.starts_with("```")
                || (text.starts_with("# ") && fields.iter().skip(1).all(|it| it.trim().is_empty()));
            let line = self.line;
            (self.offset, self.line) =
                (self.offset + text.len(), line + text.matches('\n').count());
            if is_too_long {
                fields
                    .iter_mut()
                    .filter(|field| field.len() > LONG_CELL)
                    .for_each(|field| *field = String::new());
            }
            let is_after_gap = std::mem::replace(&mut self.is_after_gap, is_empty);
            if !is_empty && !is_remark {
                return Some(Record { line, fields, is_too_long, is_after_gap });
            }
        }
    }
}
