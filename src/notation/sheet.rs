//! CSV: class lists in, and tables out that are safe to open in a spreadsheet.

use super::text::normalise;
use crate::board::Board;
use crate::error::{Cause, Result};

/// The most bytes in a class list.
pub const MAX_SHEET: usize = 16 << 20;

/// One student's row.
pub struct Answer {
    /// Where the row starts, counted from 1.
    pub line: usize,
    /// As written.
    pub name: String,
    /// The board and the moves as written, unless the row is too short.
    pub work: Result<(String, String)>,
}

impl Answer {
    /// The row's board.
    pub fn board(&self) -> Result<Board> {
        self.work.as_ref().map_err(Clone::clone)?.0.parse()
    }

    /// The row's moves as written.
    pub fn moves(&self) -> &str {
        self.work.as_ref().map_or("", |(_, moves)| moves)
    }
}

/// Where the name, the board and the moves are.
#[derive(Clone, Copy)]
struct Columns {
    name: Option<usize>,
    board: usize,
    moves: usize,
    /// How many the header has. A longer row had moves with unquoted commas.
    count: usize,
}

impl Columns {
    fn from_header(fields: &[String]) -> Option<Self> {
        let titles: Vec<String> =
            fields.iter().map(|field| normalise(field).trim().to_lowercase()).collect();
        let is_a_figure = |title: &str| {
            ["number", "count", "length", "size", "#", "no.", "จำนวน"]
                .iter()
                .any(|word| title.contains(word))
        };
        let find = |words: &[&str]| {
            words.iter().find_map(|word| {
                titles.iter().position(|title| title.contains(word) && !is_a_figure(title))
            })
        };
        let board = find(&["board", "puzzle", "start", "กระดาน", "โจทย์"])?;
        let moves = find(&["moves", "solution", "answer", "path", "move", "การเดิน", "คำตอบ"])
            .filter(|&moves| moves != board)?;
        let other = (0..titles.len())
            .find(|&column| column != board && column != moves && !titles[column].is_empty());
        Some(Self {
            name: find(&["name", "ชื่อ", "student"]).or(other),
            board,
            moves,
            count: titles.len(),
        })
    }

    /// With no header: the name, the board and the moves, after any empty columns.
    fn from_row(fields: &[String]) -> Option<Self> {
        let board = 1 + fields.iter().skip(1).position(|field| field.parse::<Board>().is_ok())?;
        Some(Self { name: Some(board - 1), board, moves: board + 1, count: board + 2 })
    }

    fn answer(self, line: usize, fields: &[String]) -> Answer {
        let name =
            self.name.and_then(|name| fields.get(name)).map_or("", |name| name.trim()).to_owned();
        let end = if self.moves + 1 == self.count { fields.len() } else { self.moves + 1 };
        let moves = fields
            .get(self.moves..end)
            .filter(|moves| !moves.is_empty())
            .map(|moves| moves.join(" "));
        let work = fields
            .get(self.board)
            .cloned()
            .zip(moves)
            .ok_or(Cause::MissingColumns { count: fields.len() }.into());
        let spills = fields.iter().skip(self.count.max(end)).any(|field| !field.trim().is_empty());
        Answer { line, name, work: if spills { Err(Cause::ExtraColumns.into()) } else { work } }
    }
}

/// The rows that have anything in them, each with its line.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().flatten().map(|record| {
        // The reader's own line count stops before the empty lines that it skipped.
        let (line, byte) = record
            .position()
            .map_or((1, 0), |position| (position.line() as usize, position.byte() as usize));
        let skipped = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        (line + skipped, record.iter().map(str::to_owned).collect::<Vec<_>>())
    });
    rows.filter(|(_, fields)| {
        !["# ", "```"].iter().any(|mark| fields[0].starts_with(mark))
            && fields.iter().any(|field| !field.trim().is_empty())
    })
}

/// Reads rows of name, board and moves, parted by commas, semicolons or tabs, with or without a header.
pub fn read_class(text: &str) -> Result<Vec<Answer>> {
    if text.len() > MAX_SHEET {
        return Err(Cause::TooLong { limit: MAX_SHEET }.into());
    }
    // Typed by hand, a quoted field has a space before it, which would make its quote mere text.
    let text = &text.replace(", \"", ",\"").replace("; \"", ";\"");
    let layout = |delimiter| {
        records(text, delimiter).take(50).enumerate().find_map(|(index, (_, fields))| {
            match Columns::from_row(&fields) {
                Some(columns) => Some((index, delimiter, columns, false)),
                None => {
                    Columns::from_header(&fields).map(|columns| (index, delimiter, columns, true))
                }
            }
        })
    };
    let (index, delimiter, columns, has_header) = b"\t;,"
        .iter()
        .copied()
        .filter_map(layout)
        .min_by_key(|layout| layout.0)
        .ok_or(Cause::NoClass)?;
    let header = records(text, delimiter).nth(index).map(|(_, fields)| fields);
    // Above the first good row, a line with nothing in the board's column is a title.
    let is_answer = |(row, (_, fields)): &(usize, (usize, Vec<String>))| match has_header {
        true => *row > index && Some(fields) != header.as_ref(),
        false => {
            *row >= index
                || fields.get(columns.board).is_some_and(|board| board.contains(char::is_numeric))
        }
    };
    let rows = records(text, delimiter).enumerate().filter(is_answer);
    let answers: Vec<_> = rows.map(|(_, (line, fields))| columns.answer(line, &fields)).collect();
    if answers.is_empty() { Err(Cause::NoClass.into()) } else { Ok(answers) }
}

/// One line of CSV. A field that a spreadsheet would run as a formula gets a `'` in front.
pub fn csv_line<Field: AsRef<str>>(fields: impl IntoIterator<Item = Field>) -> String {
    let inert = |field: Field| {
        let text = crate::error::printable(field.as_ref());
        if normalise(&text).trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{text}")
        } else {
            text
        }
    };
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(fields.into_iter().map(inert)).expect("writing to memory can't fail");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
