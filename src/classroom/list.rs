//! A class list as rows of text. Every line that could be a student's becomes a row.

use std::sync::Arc;

use crate::board::{Direction, Goal};
use crate::error::{Cause, Result};
use crate::notation::sheet::{
    self, BOARD_TITLES, DELIMITERS, GOAL_TITLES, MAX_SHEET, has_open_quote, says,
};
use crate::notation::text::{MAX_TEXT, is_in};
use crate::notation::{Problem, is_goal_label};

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
    /// The line that states the goal.
    passed_over: Option<usize>,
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

impl Records {
    /// The row that a quote carries over several lines, unless it would swallow other rows.
    fn quoted<'a>(&self, rest: &'a str) -> Option<(&'a str, Vec<String>)> {
        let mut lines = rest.split_inclusive('\n');
        let first = lines.next().filter(|first| has_open_quote(first))?;
        let fields = sheet::fields(first, self.delimiter);
        let column = fields.iter().position(|field| is_board(field));
        let is_a_row = |line: &str| {
            // What follows the closing quote is the rest of the row that it began in.
            let opens =
                |before: &str| before.is_empty() || before.trim_end().ends_with(self.delimiter);
            let inside =
                line.split('"').next().filter(|before| has_open_quote(line) || !opens(before));
            let own = sheet::fields(inside.unwrap_or(line), self.delimiter);
            let is_step =
                own[0].trim().parse::<Direction>().is_ok() || says(&own[0], "step, move, start");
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
                let end = (0..=first.len().min(MAX_TEXT)).rfind(|&at| first.is_char_boundary(at));
                let start = first[..end.unwrap_or_default()].trim_end_matches('\n');
                (first, sheet::fields(start, self.delimiter))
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
            if !is_empty && !is_remark && self.passed_over != Some(line) {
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
    /// What a title such as `Goal: spiral` gives, or nothing.
    pub goal: String,
    /// The first rows.
    pub sample: Vec<Vec<String>>,
    records: Records,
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
        let parted = |delimiter| Records {
            text: text.clone(),
            delimiter,
            offset,
            line: 1,
            passed_over: None,
        };
        let mut records =
            DELIMITERS.into_iter().rev().map(parted).max_by_key(fit).ok_or(Cause::NoClass)?;

        let mut top: Vec<Record> = sample(records.clone()).collect();
        let stated = top.iter().take(5).position(|record| stated_goal(record).is_some());
        let stated = stated.map(|row| top.remove(row));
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
        records.passed_over = stated.as_ref().map(|record| record.line);
        records.by_ref().take(skipped).for_each(drop);
        let goal = stated.as_ref().and_then(stated_goal).unwrap_or_default();
        let mut list = Self { header, goal, sample: Vec::new(), records };
        list.sample = sample(list.rows()).map(|record| record.fields).collect();
        if list.sample.is_empty() { Err(Cause::NoClass.into()) } else { Ok(list) }
    }

    /// The students' rows. A header that comes again is none.
    pub fn rows(&self) -> impl Iterator<Item = Record> + Clone + Send + use<> {
        let header = self.header.clone();
        self.records.clone().filter(move |record| record.fields != header)
    }
}

/// The text of the goal, if a row is only that and its label.
fn stated_goal(Record { fields, .. }: &Record) -> Option<String> {
    let row = fields.join(",");
    let (label, goal) = row.split_once([':', '=', ','])?;
    let goal = goal.trim_matches([' ', ',']);
    (says(label, GOAL_TITLES) && is_goal_label(label) && goal.parse::<Goal>().is_ok())
        .then(|| goal.to_owned())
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

/// How many of a row's cells name a role, if it could be the header over boards in this column.
fn header_fit(fields: &[String], column: Option<usize>) -> Option<usize> {
    const ROLES: &str = "name, student, id, state, input, problem, grid, moves, solution, answer, path, \
        output, result, nom, grille, coups, tablero, movimientos, brett, züge, ชื่อ, การเดิน, คำตอบ";
    let names_board = |title: &String| says(title, BOARD_TITLES);
    let is_role = |title: &&String| names_board(title) || has_word(title, ROLES);
    let plain = fields.iter().find(|title| title.trim().eq_ignore_ascii_case("board"));
    let title = plain
        .or(column.map_or(fields.iter().find(|title| names_board(title)), |at| fields.get(at)))?;
    let is_a_title =
        title.contains(char::is_alphabetic) && !says(title, "absent, missing, no , ขาด, ไม่");
    let roles = fields.iter().filter(is_role).count() + usize::from(names_board(title));
    (is_a_title && fields.len() > 1 && roles > 1).then_some(roles)
}

/// Whether a cell has one of some words, whole: `Alice Weeks` has no `week`. Thai has no spaces.
fn has_word(cell: &str, words: &str) -> bool {
    let is_thai = |word: &&str| !word.starts_with(|c: char| c.is_ascii());
    cell.split(|c: char| !c.is_alphabetic()).any(|word| is_in(word, words))
        || words.split(", ").filter(is_thai).any(|word| cell.contains(word))
}

/// With no header, a line above the first board is an absent student's unless it shows otherwise.
fn is_title(rows: &[Record]) -> bool {
    const WORDS: &str = "puzzle, answers, week, lab, class, assignment, homework, results, export, exported, sep, ปริศนา, คำตอบ";
    let space = |row: usize| Some(rows.get(row + 1)?.line - rows[row].line);
    let (first, rest) = (&rows[0].fields[0], &rows[0].fields[1..]);
    let has_tiles = rest.iter().any(|field| field.matches(char::is_numeric).count() > 3);
    !has_tiles && (has_word(first, WORDS) || space(0) > space(1).max(Some(1)))
}
