//! Parts a sheet's rows into tables. A heading is looked for only among rows with no work in them,
//! and the others of those are absent students.

use std::collections::BTreeSet;
use std::ops::Range;

use board::reading::words::Vocabulary;

use super::note::Note;
use super::records::Record;
use super::titles::{KEY, header_fit, is_summary, names_key, statement};

/// More rows than this with no work in them are no heading.
const LONGEST_HEADING: usize = 100;

/// With no header, a first line with one of these is a title.
const TITLE: Vocabulary = Vocabulary::new(
    "puzzle answers week lab class assignment homework results export exported sep ปริศนา คำตอบ",
);

/// A heading, and the rows under it.
#[derive(Default)]
pub struct Table {
    /// The first line of its heading, and that line's text.
    pub line: usize,
    pub text: String,
    pub header: Vec<String>,
    /// Whether a title calls it the key.
    pub is_key: bool,
    /// How many rows are students'.
    pub rows: usize,
    /// The lines that are not, and what the teacher is told of them.
    pub passed: BTreeSet<usize>,
    pub notes: Vec<Note>,
}

impl Table {
    fn pass(&mut self, line: usize, note: Note) {
        self.passed.insert(line);
        self.notes.push(note);
    }

    /// Rows with no work in them are absent students, unless they sum up the others.
    fn add_idle(&mut self, rows: &[Record]) {
        for row in rows {
            match is_summary(row) {
                true => self.pass(row.line, Note::Summary { line: row.line, text: row.text() }),
                false => self.rows += 1,
            }
        }
    }
}

/// `is_work` says whether a cell is a board or some moves.
pub fn tables(rows: impl Iterator<Item = Record>, is_work: impl Fn(&str) -> bool) -> Vec<Table> {
    let (mut tables, mut idle) = (Vec::new(), Vec::new());
    for row in rows {
        let has_cells = row.fields.len() > 1 && statement(&row).is_none();
        let has_work =
            row.is_too_long || (has_cells && row.fields.iter().rev().any(|it| is_work(it.trim())));
        if !has_work && idle.len() < LONGEST_HEADING {
            idle.push(row);
            continue;
        }
        Idle { rows: &idle, next: Some(&row) }.add_to(&mut tables, has_work);
        idle.clear();
        // With no header and no work so far, this is no class list.
        let Some(table) = tables.last_mut() else { return tables };
        // `Key, John` is a student.
        let first = || row.cells().take(2);
        let is_name = |it: &str| it.contains(char::is_alphabetic) && !names_key(it) && !is_work(it);
        if first().any(names_key) && !first().any(is_name) {
            table.pass(row.line, Note::KeyRow { line: row.line, text: row.text() });
        } else {
            table.rows += 1;
        }
    }
    Idle { rows: &idle, next: None }.add_to(&mut tables, false);
    tables
}

/// Some rows with no work in them, and the row that follows.
struct Idle<'a> {
    rows: &'a [Record],
    next: Option<&'a Record>,
}

impl Idle<'_> {
    fn add_to(&self, tables: &mut Vec<Table>, is_before_work: bool) {
        let is_first = tables.is_empty();
        let header = self.header(is_first);
        let heading =
            if is_first { self.first_heading(header) } else { self.later_heading(header) };
        let fields = header.map(|at| self.rows[at].fields.clone());
        let is_key =
            heading.clone().any(|at| Some(at) != header && self.is_key_title(at, is_first));
        let is_new = match tables.last_mut() {
            None => is_before_work || header.is_some(),
            Some(last) => {
                last.add_idle(&self.rows[..heading.start]);
                // A header that comes again goes on with the same table.
                let is_another =
                    self.rows[heading.clone()].iter().any(|it| statement(it).is_some());
                !heading.is_empty()
                    && (is_key || is_another || Some(&last.header) != fields.as_ref())
            }
        };
        if is_new {
            let top = self.rows[heading.clone()].first();
            let (line, text) = top.map(|row| (row.line, row.text())).unwrap_or_default();
            tables.push(Table {
                line,
                text,
                header: fields.unwrap_or_default(),
                is_key,
                ..Table::default()
            });
        }
        let Some(table) = tables.last_mut() else { return };
        table.add_idle(&self.rows[heading.end..]);
        for at in heading {
            let (line, text) = (self.rows[at].line, self.rows[at].text());
            table.passed.insert(line);
            table.notes.extend((Some(at) != header).then_some(Note::Title { line, text }));
        }
    }

    /// The row with the most known titles. Among the students, one title is too little to go on.
    fn header(&self, is_first: bool) -> Option<usize> {
        let fits = self.rows.iter().enumerate().map(|(at, row)| (header_fit(row), at));
        let least = |at: usize| if is_first || self.rows[at].is_after_gap { 1 } else { 2 };
        fits.filter(|&(known, at)| known >= least(at)).max().map(|(_, at)| at)
    }

    /// All down to the header, or with none, the rows that show themselves to be titles.
    fn first_heading(&self, header: Option<usize>) -> Range<usize> {
        let is_title = |&at: &usize| {
            let mut cells = self.rows[at].cells();
            let has_title_word = cells.next().is_some_and(|cell| TITLE.is_in(cell));
            let has_tiles = cells.any(|cell| cell.matches(char::is_numeric).count() > 3);
            let is_apart =
                self.rows.get(at + 1).or(self.next).is_some_and(|next| next.is_after_gap);
            has_title_word || self.is_key_title(at, true) || (is_apart && !has_tiles)
        };
        0..header.map_or_else(|| (0..self.rows.len()).take_while(is_title).count(), |at| at + 1)
    }

    /// A header with the titles that are set apart above it, or all from a title that ends the class.
    fn later_heading(&self, header: Option<usize>) -> Range<usize> {
        let end = self.rows.len();
        let Some(header) = header else {
            let title = (0..end).find(|&at| self.next.is_some() && self.ends_class(at));
            return title.unwrap_or(end)..end;
        };
        let mut above = (0..header)
            .rev()
            .take_while(|&at| self.rows[at].cells().count() == 1 || self.ends_class(at));
        let top = above.find(|&at| self.rows[at].is_after_gap || self.ends_class(at));
        top.unwrap_or(header)..header + 1
    }

    /// Whether a title says that the rows below are a key, or have another board or goal.
    fn ends_class(&self, at: usize) -> bool {
        self.is_key_title(at, false) || statement(&self.rows[at]).is_some()
    }

    /// Below the class and set apart from it, any mention of a key will do.
    fn is_key_title(&self, at: usize, is_first: bool) -> bool {
        let (row, mut cells) = (&self.rows[at], self.rows[at].cells());
        let (first, is_alone) = (cells.next().unwrap_or_default(), cells.next().is_none());
        (is_alone && names_key(first)) || (!is_first && row.is_after_gap && KEY.is_in(first))
    }
}
