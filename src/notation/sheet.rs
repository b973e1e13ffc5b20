//! CSV: rows in, with none lost, and tables out that are safe to open in a spreadsheet.

use super::text::normalise;
use crate::error::printable;

/// The most bytes in a class list.
pub const MAX_SHEET: usize = 16 << 20;

/// Any more stay together as the last.
const MAX_FIELDS: usize = 1000;

/// What may part a row's fields.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// What the title of a column of boards may say.
pub const BOARD_TITLES: &str = "board, puzzle, start, initial, กระดาน, โจทย์";

/// What the title of a column of goals may say.
pub const GOAL_TITLES: &str = "goal, target, เป้าหมาย";

/// Whether a title has one of some words in it, and isn't that of a number.
pub fn says(title: &str, words: &str) -> bool {
    let title = normalise(title).to_lowercase();
    let has = |words: &str| words.split(", ").any(|word| title.contains(word));
    has(words) && !has("number, count, length, size, #, no., จำนวน")
}

/// The fields of one row, or none if its quotes don't make it one.
pub fn quoted_fields(text: &str, delimiter: char) -> Option<Vec<String>> {
    // Typed by hand, a quoted field has a space before it, which would make its quote mere text.
    let is_typed = !text.contains("\"\"");
    let text = text.replacen(
        &format!("{delimiter} \""),
        &format!("{delimiter}\""),
        if is_typed { MAX_FIELDS } else { 0 },
    );
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8).buffer_capacity(256);
    let mut records = builder.from_reader(text.as_bytes()).into_records();
    let record = records.next()?.ok().filter(|record| record.len() <= MAX_FIELDS)?;
    let fields = record.iter().map(str::to_owned).collect();
    (records.next().is_none() && text.matches('"').count().is_multiple_of(2)).then_some(fields)
}

/// The fields of one line. A stray quote is passed over.
pub fn fields(line: &str, delimiter: char) -> Vec<String> {
    let quoted = line.contains('"').then(|| quoted_fields(line, delimiter)).flatten();
    quoted.unwrap_or_else(|| {
        line.splitn(MAX_FIELDS, delimiter).map(|field| field.replace('"', "")).collect()
    })
}

/// One line of CSV. A field that a spreadsheet would run as a formula gets a `'` in front.
pub fn csv_line<Field: AsRef<str>>(fields: impl IntoIterator<Item = Field>) -> String {
    let inert = |field: Field| {
        let text = printable(field.as_ref());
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
