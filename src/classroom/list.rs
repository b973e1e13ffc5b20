//! A class list as rows of text. Every line that could be a student's becomes a row.

use std::sync::Arc;

use crate::error::{Cause, Result};
use crate::notation::Problem;
use crate::notation::sheet::{self, BOARD_TITLES, DELIMITERS, MAX_SHEET, says};
use crate::notation::text::MAX_TEXT;

/// How many rows are looked at to tell the delimiter, the header and the columns.
const SAMPLE: usize = 200;

/// Longer than any board or name, in bytes.
pub const LONG_CELL: usize = 4096;

/// One row of a list.
#[derive(Clone)]
pub struct Record {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// Only the first few, if it is too long.
    pub fields: Vec<String>,
    /// Whether it is longer than [`MAX_TEXT`].
    pub is_too_long: bool,
}

/// The rows that have anything in them, read as they are needed.
#[derive(Clone)]
pub struct Records {
    text: Arc<String>,
    delimiter: char,
    offset: usize,
    line: usize,
}

/// Fewer if they are huge, as the page waits for its preview.
fn sample(records: impl Iterator<Item = Record>) -> impl Iterator<Item = Record> {
    records.take(SAMPLE).scan(0, |bytes, record| {
        let is_wanted = *bytes < MAX_TEXT;
        *bytes += record.fields.iter().map(String::len).sum::<usize>();
        is_wanted.then_some(record)
    })
}

/// Whether a field holds one board.
pub fn is_board(field: &str) -> bool {
    field.len() < LONG_CELL && field.contains(char::is_numeric) && field.parse::<Problem>().is_ok()
}

fn has_open_quote(line: &str) -> bool {
    !line.matches('"').count().is_multiple_of(2)
}

impl Records {
    /// The row that a quote carries over several lines, unless it would swallow other rows.
    fn quoted<'a>(&self, rest: &'a str) -> Option<(&'a str, Vec<String>)> {
        let mut lines = rest.split_inclusive('\n');
        let first = lines.next().filter(|first| has_open_quote(first))?;
        let fields = sheet::fields(first, self.delimiter);
        let column = fields.iter().position(|field| is_board(field));
        let is_a_row = |line: &str| {
            // What follows the closing quote is the rest of the row that it began in.
            let inside = if has_open_quote(line) { line.split('"').next() } else { Some(line) };
            let own = sheet::fields(inside.unwrap_or_default(), self.delimiter);
            let board = own.get(column.unwrap_or(1)).filter(|_| own.len() > 1);
            let is_named = own.len() == fields.len() && own[0].contains(char::is_alphabetic);
            board.is_some_and(|board| {
                is_board(board) || (is_named && !board.contains(char::is_alphabetic))
            })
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
        Some((text, sheet::quoted_fields(text, self.delimiter).filter(|fields| fields.len() > 1)?))
    }
}

impl Iterator for Records {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        loop {
            let rest = &self.text[self.offset..];
            let first = rest.split_inclusive('\n').next()?;
            let (text, mut fields) = self.quoted(rest).unwrap_or_else(|| {
                let start = (0..=first.len().min(MAX_TEXT)).rfind(|&at| first.is_char_boundary(at));
                (
                    first,
                    sheet::fields(
                        first[..start.unwrap_or(0)].trim_end_matches('\n'),
                        self.delimiter,
                    ),
                )
            });
            let is_too_long = text.len() > MAX_TEXT;
            let is_empty =
                text.trim_matches(|c: char| c.is_whitespace() || "\"-:,;|".contains(c)).is_empty();
            let is_remark = text.starts_with("```")
                || (text.starts_with("# ") && !fields.iter().any(|field| is_board(field)));
            let line = self.line;
            (self.offset, self.line) =
                (self.offset + text.len(), line + text.matches('\n').count());
            if is_too_long {
                fields
                    .iter_mut()
                    .filter(|field| field.len() > LONG_CELL)
                    .for_each(|field| *field = String::new());
            }
            if !is_empty && !is_remark {
                return Some(Record { line, fields, is_too_long });
            }
        }
    }
}

/// A list, with its titles and header set apart from its rows.
#[derive(Clone)]
pub struct List {
    /// Empty if there is none.
    pub header: Vec<String>,
    /// The first rows.
    pub sample: Vec<Vec<String>>,
    pub(super) records: Records,
}

impl List {
    /// Fails if no row has a board and no header names one.
    pub fn new(mut text: String) -> Result<Self> {
        // Not its bytes, as a file in a code page grows when it is decoded.
        if text.chars().count() > MAX_SHEET {
            return Err(Cause::TooLong { limit: MAX_SHEET }.into());
        }
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        let (offset, text) =
            (text.len() - text.trim_start_matches('\u{feff}').len(), Arc::new(text));
        let parted = |delimiter| Records { text: text.clone(), delimiter, offset, line: 1 };
        let mut records =
            DELIMITERS.into_iter().rev().map(parted).max_by_key(fit).ok_or(Cause::NoClass)?;

        let top: Vec<Record> = sample(records.clone()).collect();
        let first_board = top
            .iter()
            .enumerate()
            .find_map(|(row, Record { fields, .. })| Some((row, board_in(fields)?)));
        let above = &top[..first_board.map_or(top.len(), |(row, _)| row)];
        let header = (0..above.len())
            .filter_map(|row| {
                Some((header_fit(&above[row].fields, first_board.map(|(_, at)| at))?, row))
            })
            .max();
        let (header, skipped) = match (header, first_board) {
            (Some((_, row)), _) => (above[row].fields.clone(), row + 1),
            (None, Some(_)) => {
                (Vec::new(), (0..above.len()).take_while(|&row| is_title(&top[row..])).count())
            }
            (None, None) => return Err(Cause::NoClass.into()),
        };
        records.by_ref().take(skipped).for_each(drop);
        let mut list = Self { header, sample: Vec::new(), records };
        list.sample = sample(list.rows()).map(|record| record.fields).collect();
        if list.sample.is_empty() { Err(Cause::NoClass.into()) } else { Ok(list) }
    }

    /// The students' rows. A header that comes again is none.
    pub fn rows(&self) -> impl Iterator<Item = Record> + Clone + Send + use<> {
        let header = self.header.clone();
        self.records.clone().filter(move |record| record.fields != header)
    }
}

/// The longest, as an ID like 1023 can pass for a small board.
fn board_in(fields: &[String]) -> Option<usize> {
    let boards = (0..fields.len()).filter(|&at| fields.len() > 1 && is_board(&fields[at]));
    boards.rev().max_by_key(|&at| fields[at].len().min(9))
}

/// The right delimiter sets boards apart in the most rows, and leaves least else beside them.
fn fit(records: &Records) -> (usize, bool, isize) {
    let rows: Vec<Vec<String>> =
        sample(records.clone()).take(SAMPLE / 4).map(|record| record.fields).collect();
    let boards: Vec<usize> =
        rows.iter().filter_map(|fields| Some(fields[board_in(fields)?].len())).collect();
    let has_header = rows.iter().any(|fields| header_fit(fields, None).is_some());
    (boards.len(), has_header, -(boards.iter().sum::<usize>() as isize))
}

/// How like a header a row is, given the column that boards are in.
fn header_fit(fields: &[String], column: Option<usize>) -> Option<(bool, usize)> {
    let names_board = |title: &String| says(title, BOARD_TITLES);
    let plain = fields.iter().find(|title| title.trim().eq_ignore_ascii_case("board"));
    let above = column.map_or(fields.iter().find(|title| names_board(title)), |at| fields.get(at));
    let title = plain.or(above)?;
    let is_an_excuse = says(title, "absent, missing, none, no , n/a, sick, late, ขาด, ไม่");
    let is_word = |field: &String| {
        field.contains(char::is_alphabetic) && field.matches(char::is_numeric).count() < 3
    };
    let filled: Vec<&String> = fields.iter().filter(|field| !field.trim().is_empty()).collect();
    // In another language, a header is different words that are written alike.
    let is_capital = |field: &String| field.trim_start().starts_with(char::is_uppercase);
    let is_alike = |at: usize| {
        is_capital(filled[at]) == is_capital(title) && !filled[..at].contains(&filled[at])
    };
    let is_all_words =
        filled.len() > 2 && (0..filled.len()).all(|at| is_word(filled[at]) && is_alike(at));
    let is_header =
        filled.len() > 1 && is_word(title) && !is_an_excuse && (names_board(title) || is_all_words);
    is_header.then(|| (names_board(title), filled.len()))
}

/// With no header, a line above the first board is an absent student's unless it shows otherwise.
fn is_title(rows: &[Record]) -> bool {
    const WORDS: &str = "puzzle, answers, week, lab , class, assignment, homework, results, export, sep=, ปริศนา, คำตอบ";
    let space = |row: usize| Some(rows.get(row + 1)?.line - rows[row].line);
    let has_tiles =
        rows[0].fields.iter().skip(1).any(|field| field.matches(char::is_numeric).count() > 3);
    !has_tiles && (says(&rows[0].fields[0], WORDS) || space(0) > space(1).max(Some(1)))
}
