//! Finds the class in a sheet: its delimiter, its header and its rows.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use board::reading::Problem;
use board::reading::error::TextError;
use board::reading::fields::DELIMITERS;
use board::reading::text::MAX_TEXT;
use board::{Goal, Result, Size};
use notation::error::ListError;
use notation::moves::Task;
use notation::sheet::MAX_SHEET;

use super::note::Note;
use super::records::{LONG_CELL, Record, Records, is_plain_board};
use super::tables::{Table, tables};
use super::titles::{KEY, Statement, has_names, header_fit, statement};
use crate::error::ClassError;

/// How many cells of each column are looked at.
const SAMPLE: usize = 100;

/// A class, set apart from the rest of its sheet.
#[derive(Clone)]
pub struct List {
    /// Empty if there is none.
    pub header: Vec<String>,
    /// For rows with none of their own.
    pub board: Option<Problem>,
    /// What a title such as `Goal: spiral` gives, for those too.
    pub goal: Option<Goal>,
    /// Whether a title above it calls it the key.
    pub is_key: bool,
    /// The first rows, and any later ones that fill a column which those leave empty.
    pub sample: Vec<Vec<String>>,
    /// What is not marked.
    pub notes: Vec<Note>,
    /// How many rows are.
    pub count: usize,
    /// What parts its cells, and so those of its marks.
    pub delimiter: char,
    records: Records,
    /// The lines of its table, and those among them that are no student's.
    lines: Range<usize>,
    passed: Arc<BTreeSet<usize>>,
}

impl List {
    /// Fails if it has no header, and no row with a board or moves.
    pub fn new(mut text: String, board: Option<Problem>) -> Result<Self> {
        // Not its bytes, as a file in a code page grows when it is decoded.
        if text.chars().count() > MAX_SHEET {
            return Err(TextError::TooLong { limit: MAX_SHEET }.into());
        }
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        let text = Arc::new(text);
        let readings = DELIMITERS.into_iter().rev().map(|it| Records::new(text.clone(), it));
        let records = readings.max_by_key(|records| fit(records, board)).expect("there are some");
        let Stated { board, goal, lines: stated } = Stated::above(&records, board)?;

        let rows = records.clone().filter(|row| !stated.contains(&row.line));
        let mut tables = tables(rows, |cell| is_work(cell, board));
        let doubts = |table: &Table| (table.is_key, !has_names(&table.header));
        let filled = (0..tables.len()).filter(|&at| tables[at].rows > 0);
        let best = filled.min_by_key(|&at| doubts(&tables[at])).ok_or(ListError::NoClass)?;
        let end = tables.get(best + 1).map_or(usize::MAX, |next| next.line);
        let Table { line, header, is_key, rows, mut passed, mut notes, .. } = tables.remove(best);
        notes.extend(tables.into_iter().map(|Table { line, text, rows, .. }| Note::OtherTable {
            line,
            text,
            rows,
        }));
        passed.extend(stated);
        let list = Self {
            header,
            board,
            goal,
            is_key,
            sample: Vec::new(),
            notes,
            count: rows,
            // A Markdown table is no file that a spreadsheet opens.
            delimiter: if records.delimiter == '|' { ',' } else { records.delimiter },
            records,
            lines: line..end,
            passed: Arc::new(passed),
        };
        Ok(Self { sample: sample(list.rows()), ..list })
    }

    /// The students' rows.
    pub fn rows(&self) -> impl Iterator<Item = Record> + Send + use<> {
        let (Range { start, end }, passed) = (self.lines.clone(), self.passed.clone());
        let rows = self.records.clone().take_while(move |row| row.line < end);
        rows.filter(move |row| row.line >= start && !passed.contains(&row.line))
    }
}

/// Which of a workbook's sheets, each a name and a text, is likeliest to be the class.
pub fn likeliest_sheet<'a>(
    sheets: impl Iterator<Item = (&'a str, &'a str)>,
    board: Option<Problem>,
) -> usize {
    let doubts = |(name, text): (&str, &str)| match List::new(text.to_owned(), board) {
        Ok(list) => (false, list.is_key || KEY.is_in(name), !has_names(&list.header)),
        Err(_) => (true, true, true),
    };
    sheets.map(doubts).enumerate().min_by_key(|&(_, doubts)| doubts).map_or(0, |(at, _)| at)
}

/// What titles such as `Goal: spiral` and `Board: 1 0 3/4 2 6/7 5 8` say, and their lines.
struct Stated {
    board: Option<Problem>,
    goal: Option<Goal>,
    lines: Vec<usize>,
}

impl Stated {
    fn above(records: &Records, board: Option<Problem>) -> Result<Self> {
        let mut stated = Self { board, goal: None, lines: Vec::new() };
        for row in records.clone().take(SAMPLE) {
            match statement(&row) {
                Some(Statement::Goal(goal)) => stated.goal = Some(goal?),
                Some(Statement::Board(own)) if board.is_some_and(|it| it.board != own.board) => {
                    return Err(ClassError::OtherBoard { line: row.line }.into());
                }
                Some(Statement::Board(own)) => stated.board = board.or(Some(own)),
                None if row.cells().any(|cell| is_work(cell, stated.board)) => break,
                None => continue,
            }
            stated.lines.push(row.line);
        }
        Ok(stated)
    }
}

/// Fewer if they are huge, as the page waits for its preview.
fn sample(rows: impl Iterator<Item = Record>) -> Vec<Vec<String>> {
    let (mut sample, mut filled, mut bytes) = (Vec::new(), Vec::<usize>::new(), 0);
    for Record { fields, .. } in rows {
        filled.resize(filled.len().max(fields.len()), 0);
        let mut is_wanted = sample.len() < SAMPLE;
        for (_, count) in fields.iter().zip(&mut filled).filter(|(it, _)| !it.trim().is_empty()) {
            (is_wanted, *count) = (is_wanted || *count < SAMPLE, *count + 1);
        }
        if is_wanted && bytes < 2 * MAX_TEXT {
            bytes += fields.iter().map(String::len).sum::<usize>();
            sample.push(fields);
        }
    }
    sample
}

/// Whether a cell is more moves than a name or a figure would be by chance.
fn is_moves(cell: &str, board: Option<Problem>) -> bool {
    let is_numbers = !cell.contains(char::is_alphabetic);
    let (start, least) = match board {
        Some(problem) => (problem.board, if is_numbers { 3 } else { 2 }),
        None if cell.contains(char::is_numeric) => return false,
        // Directions read the same on any board.
        None => (Goal::Ordered.board(Size::default()).expect("it fits any size"), 3),
    };
    let moves = Task { start, goal: start, tile_moves: false }.read(cell);
    moves.is_ok_and(|moves| moves.is_some_and(|moves| moves.len() >= least))
}

/// Whether a cell is a board or some moves, and so no title or name.
fn is_work(cell: &str, board: Option<Problem>) -> bool {
    cell.len() > LONG_CELL || is_plain_board(cell) || is_moves(cell, board)
}

/// The right delimiter makes a header, sets work apart in the most rows, and leaves least beside it.
fn fit(records: &Records, board: Option<Problem>) -> (bool, usize, isize) {
    let rows = records.clone().take(SAMPLE / 2).take_while(|row| !row.is_too_long);
    let rows: Vec<Record> = rows.filter(|row| row.fields.len() > 1).collect();
    let work = |row: &Record| {
        let moves = || row.cells().find(|cell| board.is_some() && is_moves(cell, board));
        row.cells().find(|cell| is_plain_board(cell)).or_else(moves).map(str::len)
    };
    let lengths: Vec<usize> = rows.iter().filter_map(work).collect();
    let has_header = rows.iter().any(|row| header_fit(row) > 1);
    (has_header, lengths.len(), -(lengths.iter().sum::<usize>() as isize))
}
