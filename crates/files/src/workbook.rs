//! The sheets of an `.xlsx` or `.ods` workbook, each as the CSV that it would be saved as.

use std::io::{self, BufReader, Cursor, Read};

use board::reading::error::TextError;
use board::reading::text::LINE_IN_CELL;
use board::{Error, Result};
use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use notation::error::ListError;
use notation::sheet::{MAX_SHEET, MAX_UNPACKED};
use quick_xml::events::{BytesStart, Event};
use serde::Serialize;

use crate::error::WorkbookError;

/// What an empty cell among others adds to a workbook's unpacked size.
const CELL_BYTES: f64 = 32.0;

type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// One sheet that has something in it.
#[derive(Serialize)]
pub struct Sheet {
    /// As on its tab.
    pub name: String,
    /// A line for each of its rows.
    pub text: String,
}

/// Whether a file begins as a workbook does.
pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn unreadable<Why>(_: Why) -> Error {
    WorkbookError::BadWorkbook.into()
}

/// In their order, but with hidden ones last.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let is_ods = archive.index_for_name("content.xml").is_some();
    if unpacked_size(&mut archive)? > MAX_UNPACKED as u64
        || (is_ods && spread_size(&mut archive)? > MAX_UNPACKED as u64)
    {
        return Err(WorkbookError::LargeWorkbook { limit: MAX_UNPACKED }.into());
    }
    if is_ods {
        read(Ods::new(Cursor::new(bytes)).map_err(unreadable)?, |book, name, csv| {
            let range = book.worksheet_range(name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            let mut cells = range.used_cells();
            cells.try_for_each(|(y, x, value)| csv.put((top + y as u32, left + x as u32), value))
        })
    } else {
        // Cell by cell, as a whole range takes memory for every empty cell in it.
        read(Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?, |book, name, csv| {
            let mut cells = book.worksheet_cells_reader(name).map_err(unreadable)?;
            while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                csv.put(cell.get_position(), &cell.get_value().clone().into())?;
            }
            Ok(())
        })
    }
}

fn read<'a, Book: Reader<Cursor<&'a [u8]>>>(
    mut book: Book,
    fill: impl Fn(&mut Book, &str, &mut Csv) -> Result<()>,
) -> Result<Vec<Sheet>> {
    let mut tabs = book.sheets_metadata().to_vec();
    tabs.retain(|tab| tab.typ == SheetType::WorkSheet);
    tabs.sort_by_key(|tab| tab.visible != SheetVisible::Visible);
    let (mut sheets, mut room) = (Vec::new(), MAX_SHEET);
    for tab in tabs {
        let mut csv = Csv { room, ..Csv::default() };
        fill(&mut book, &tab.name, &mut csv)?;
        let text = csv.finish()?;
        room -= text.len();
        sheets.extend((!text.is_empty()).then_some(Sheet { name: tab.name, text }));
    }
    if sheets.is_empty() { Err(ListError::NoClass.into()) } else { Ok(sheets) }
}

/// By unpacking it, as the sizes that it states may be false. It stops just past the limit.
fn unpacked_size(archive: &mut Archive) -> Result<u64> {
    (0..archive.len()).try_fold(0, |size, index| {
        let room = (MAX_UNPACKED as u64 + 1).saturating_sub(size);
        let mut part = archive.by_index(index).map_err(unreadable)?.take(room);
        Ok(size + io::copy(&mut part, &mut io::sink()).map_err(unreadable)?)
    })
}

/// An `.ods` file says how often each row and cell is repeated, and calamine writes them all out.
fn spread_size(archive: &mut Archive) -> Result<u64> {
    let content = BufReader::new(archive.by_name("content.xml").map_err(unreadable)?);
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(content), Vec::new());
    let (mut earlier_sheets, mut sheet) = (0.0, Spread::default());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => earlier_sheets += std::mem::take(&mut sheet).bytes(),
                "table:table-row" => sheet.begin_row(count(&tag, "table:number-rows-repeated")),
                "table:table-cell" | "table:covered-table-cell" => sheet.begin_cell(&tag),
                // A run of spaces is a count too.
                _ => sheet.add_text(count(&tag, "text:c")),
            },
            Event::Text(text) => sheet.add_text(text.trim().len() as f64),
            Event::Eof => return Ok((earlier_sheets + sheet.bytes()) as u64),
            _ => {}
        }
    }
}

fn count(tag: &BytesStart, attribute: &str) -> f64 {
    let count = tag.try_get_attribute(attribute).ok().flatten();
    count.and_then(|count| count.value.parse::<u64>().ok()).unwrap_or(1) as f64
}

/// How large one sheet is with its repeats written out. Floats don't overflow.
#[derive(Default)]
struct Spread {
    /// How often the present row is repeated, and its present cell.
    repeats: (f64, f64),
    /// The row and the column where that cell ends, and the last of each with a value.
    end: (f64, f64),
    used: (f64, f64),
    text: f64,
}

impl Spread {
    fn begin_row(&mut self, repeats: f64) {
        (self.repeats.0, self.end) = (repeats, (self.end.0 + repeats, 0.0));
    }

    fn begin_cell(&mut self, tag: &BytesStart) {
        self.repeats.1 = count(tag, "table:number-columns-repeated");
        self.end.1 += self.repeats.1;
        if tag.contains("office:") || tag.contains("table:formula") {
            self.used = (self.end.0, self.used.1.max(self.end.1));
            self.add_text(tag.len() as f64);
        }
    }

    fn add_text(&mut self, length: f64) {
        self.text += length * self.repeats.0 * self.repeats.1;
    }

    fn bytes(&self) -> f64 {
        self.text + self.used.0 * self.used.1 * CELL_BYTES
    }
}

/// Takes cells in reading order.
#[derive(Default)]
struct Csv {
    rows: Vec<(u32, Vec<String>)>,
    width: usize,
    room: usize,
    used: usize,
}

impl Csv {
    fn put(&mut self, (y, x): (u32, u32), value: &Data) -> Result<()> {
        let text = match value {
            Data::Empty => return Ok(()),
            Data::DateTime(time) if time.is_datetime() => {
                let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
                let text = format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
                text.trim_end_matches(" 00:00:00").to_owned()
            }
            value => value
                .to_string()
                .replace("\r\n", "\n")
                .replace(['\n', '\r'], &LINE_IN_CELL.to_string()),
        };
        if self.rows.last().is_none_or(|(last, _)| *last != y) {
            self.rows.push((y, Vec::new()));
        }
        (self.width, self.used) = (self.width.max(x as usize + 1), self.used + text.len());
        // Each empty cell takes a delimiter in the CSV, and more until that is written.
        if self.used + self.rows.len().saturating_mul(self.width).saturating_mul(4) + y as usize
            > self.room
        {
            return Err(TextError::TooLong { limit: MAX_SHEET }.into());
        }
        let (_, row) = self.rows.last_mut().expect("one was added");
        row.resize(row.len().max(x as usize + 1), String::new());
        row[x as usize] = text;
        Ok(())
    }

    fn finish(self) -> Result<String> {
        let (mut bytes, mut next) = (Vec::new(), 0);
        for (y, mut row) in self.rows {
            bytes.resize(bytes.len() + y.saturating_sub(next) as usize, b'\n');
            row.resize(self.width, String::new());
            let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(&mut bytes);
            writer.write_record(row).map_err(unreadable)?;
            next = y + 1;
        }
        let text = String::from_utf8(bytes).map_err(unreadable)?;
        if text.len() > self.room {
            Err(TextError::TooLong { limit: MAX_SHEET }.into())
        } else {
            Ok(text)
        }
    }
}
