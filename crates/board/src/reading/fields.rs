//! Cuts one line of CSV into its fields.

use std::cell::RefCell;
use std::io::{Cursor, SeekFrom};

/// Any more stay together as the last.
const MAX_FIELDS: usize = 1000;

/// What may part a row's fields.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

thread_local! {
    /// One for each delimiter, as making one takes longer than marking a row.
    static READERS: RefCell<[csv::Reader<Cursor<String>>; 4]> = RefCell::new(DELIMITERS.map(|delimiter| {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(delimiter as u8).from_reader(Cursor::default())
    }));
}

/// Whether a text has a quote with no fellow.
pub fn has_open_quote(text: &str) -> bool {
    !text.matches('"').count().is_multiple_of(2)
}

/// The fields of one row, or none if its quotes don't make it one.
pub fn quoted_fields(text: &str, delimiter: char) -> Option<Vec<String>> {
    if has_open_quote(text) {
        return None;
    }
    // Typed by hand, a quoted field has a space before it, which would make its quote mere text.
    let spaces = if text.contains("\"\"") { 0 } else { MAX_FIELDS };
    let text = text.replacen(&format!("{delimiter} \""), &format!("{delimiter}\""), spaces);
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[DELIMITERS.iter().position(|&known| known == delimiter)?];
        *reader.get_mut() = Cursor::new(text);
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        let mut records = reader.records();
        let record = records.next()?.ok().filter(|record| record.len() <= MAX_FIELDS)?;
        records.next().is_none().then(|| record.iter().map(str::to_owned).collect())
    })
}

/// The fields of one line. A stray quote is passed over.
pub fn fields(line: &str, delimiter: char) -> Vec<String> {
    let quoted = line.contains('"').then(|| quoted_fields(line, delimiter)).flatten();
    quoted.unwrap_or_else(|| {
        line.splitn(MAX_FIELDS, delimiter).map(|field| field.replace('"', "")).collect()
    })
}
