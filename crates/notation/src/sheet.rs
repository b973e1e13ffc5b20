//! Writes CSV that is safe to open in a spreadsheet.

use board::message::printable;
use board::reading::text::normalise;

/// The most bytes in a class list.
pub const MAX_SHEET: usize = 16 << 20;

/// The most bytes in a workbook, once it is unpacked.
pub const MAX_UNPACKED: usize = 64 << 20;

/// Whether a spreadsheet in some country reads this as a number: `-1`, `7.50`, `9,5` or `85%`.
pub fn is_number(field: &str) -> bool {
    // A plus sign before many digits is a telephone number's.
    let plus = field.strip_prefix('+').filter(|digits| digits.len() < 7);
    let digits = field.strip_prefix('-').or(plus).unwrap_or(field);
    let digits = digits.strip_suffix('%').map_or(digits, str::trim_end);
    let mut parts = digits.strip_prefix('.').unwrap_or(digits).split(['.', ',']);
    parts.all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()))
}

/// One line of CSV, parted by commas.
pub fn csv_line<Field: AsRef<str>>(fields: impl IntoIterator<Item = Field>) -> String {
    line_parted_by(',', fields)
}

/// One line of CSV. What a spreadsheet would run as a formula gets a `'` in front, inside a field
/// too, as the spreadsheet may part the line at another delimiter than ours.
pub fn line_parted_by<Field: AsRef<str>>(
    delimiter: char,
    fields: impl IntoIterator<Item = Field>,
) -> String {
    let is_formula = |part: &str| {
        normalise(part).trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@'])
    };
    let inert = |field: Field| {
        let text = printable(field.as_ref());
        let guard = |part| [if is_formula(part) { "'" } else { "" }, part];
        if is_number(&text) {
            text
        } else {
            text.split_inclusive([',', ';']).flat_map(guard).collect()
        }
    };
    let mut writer = csv::WriterBuilder::new();
    let mut writer = writer.delimiter(delimiter as u8).buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(fields.into_iter().map(inert)).expect("writing to memory can't fail");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
