//! Text as people save it, made plain.

use crate::Result;
use crate::reading::error::TextError;

/// The most bytes in one board, one list of moves or one line of a file.
pub const MAX_TEXT: usize = 1 << 20;

/// Stands for a line's end inside a workbook's cell, so that each of its rows stays one line.
pub const LINE_IN_CELL: char = '\u{2028}';

/// Splits at LF, CRLF or a lone CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n')
        .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split(['\r', LINE_IN_CELL]))
}

/// Replaces look-alikes with their ASCII forms, and drops what can't be seen.
pub fn normalise(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.to_owned();
    }
    let shifted =
        |c: char, from: char, to: char| char::from((c as u32 - from as u32 + to as u32) as u8);
    let plain = |c: char| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}' => None,
        '\t' => Some(c),
        '๐'..='๙' => Some(shifted(c, '๐', '0')),
        '！'..='～' => Some(shifted(c, '！', '!')),
        '│' | '┃' | '║' => Some('|'),
        '‐'..='―' | '−' => Some('-'),
        '‘'..='‟' => Some('"'),
        '⬆' => Some('↑'),
        '⬇' => Some('↓'),
        '⬅' => Some('←'),
        '➡' => Some('→'),
        '×' => Some('x'),
        '、' => Some(','),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    // A terminal's colours run from an escape and a bracket to the next letter.
    let mut parts = text.split("\u{1b}[");
    let first = parts.next();
    let rest = parts.filter_map(|part| Some(part.split_once(char::is_alphabetic)?.1));
    first.into_iter().chain(rest).flat_map(str::chars).filter_map(plain).collect()
}

/// Refuses a picture, a workbook or the like by name, from its first bytes, and a file too long.
pub fn admit_file(bytes: &[u8], length: usize, limit: usize) -> Result<()> {
    let picture: [&[u8]; 5] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*"];
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    let holds = |mark: &[u8]| bytes.windows(mark.len()).take(32).any(|window| window == mark);
    // Text never has these, unless it is UTF-16, which begins with its mark.
    let controls = bytes.iter().take(1024).filter(|byte| matches!(byte, 1..=7 | 14..=25)).count();
    Err(match () {
        _ if starts(&picture)
            || holds(b"ftyp")
            || holds(b"WEBPVP8")
            || (starts(&[b"BM"]) && holds(&[0; 4])) =>
        {
            TextError::Picture
        }
        _ if starts(&[b"PK\x03\x04", b"\xd0\xcf\x11\xe0"]) => TextError::Workbook,
        _ if starts(&[b"%PDF"]) => TextError::Pdf,
        _ if controls > 1 && !starts(&[b"\xff\xfe", b"\xfe\xff"]) => TextError::NotText,
        _ if length > limit => TextError::TooLong { limit },
        _ => return Ok(()),
    }
    .into())
}
