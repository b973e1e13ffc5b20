//! Turns bytes and characters as people save them into plain lines.

use std::io::{self, BufRead};

use crate::error::{Cause, Result};

/// The most bytes in one board, one list of moves or one line of a file.
pub const MAX_TEXT: usize = 1 << 20;

/// Splits at LF, CRLF or a lone CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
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
    text.chars().filter_map(plain).collect()
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

/// The lines of a file in UTF-8 or UTF-16, read as they are needed. An error ends them.
pub struct Lines<R> {
    input: R,
    encoding: Option<Encoding>,
    /// Bytes read to tell the encoding, the next at the end.
    unread: Vec<u8>,
    after_cr: bool,
    has_ended: bool,
    failure: Option<io::Error>,
}

impl<R: BufRead> Lines<R> {
    /// Reads nothing yet.
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: None,
            unread: Vec::new(),
            after_cr: false,
            has_ended: false,
            failure: None,
        }
    }

    fn byte(&mut self) -> Option<u8> {
        if self.unread.is_empty() && !self.has_ended {
            let byte = io::Read::bytes(&mut self.input).next().transpose();
            self.unread.extend(byte.unwrap_or_else(|failure| {
                self.failure = Some(failure);
                None
            }));
            self.has_ended = self.unread.is_empty();
        }
        self.unread.pop()
    }

    /// UTF-16 shows itself by its mark, or by the zero half of an ASCII character.
    fn detect(&mut self) -> Encoding {
        let first = self.byte();
        // Someone who only pressed Enter shouldn't have to type on.
        let second = if first == Some(b'\n') { None } else { self.byte() };
        self.unread.extend(second.into_iter().chain(first));
        match first.zip(second) {
            Some((0xff, 0xfe) | (1.., 0)) => Encoding::Utf16 { big_endian: false },
            Some((0xfe, 0xff) | (0, 1..)) => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        }
    }

    fn unit(&mut self, encoding: Encoding) -> Option<u16> {
        let first = self.byte()?;
        match encoding {
            Encoding::Utf8 => Some(first.into()),
            Encoding::Utf16 { big_endian: true } => Some(u16::from_be_bytes([first, self.byte()?])),
            Encoding::Utf16 { big_endian: false } => {
                Some(u16::from_le_bytes([first, self.byte()?]))
            }
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let encoding = self.encoding.unwrap_or_else(|| self.detect());
        self.encoding = Some(encoding);
        let mut units = Vec::with_capacity(64);
        loop {
            let unit = self.unit(encoding);
            let after_cr = std::mem::replace(&mut self.after_cr, unit == Some(13));
            match unit {
                None if self.failure.is_some() => {
                    return self.failure.take().map(|failure| {
                        Err(Cause::ReadFailed { text: failure.to_string() }.into())
                    });
                }
                None if units.is_empty() => return None,
                Some(10) if after_cr => {}
                None | Some(10 | 13) => break,
                Some(_) if units.len() == MAX_TEXT => {
                    self.has_ended = true;
                    return Some(Err(Cause::TooLong { limit: MAX_TEXT }.into()));
                }
                Some(unit) => units.push(unit),
            }
        }
        let line = match encoding {
            Encoding::Utf16 { .. } => String::from_utf16_lossy(&units),
            Encoding::Utf8 => String::from_utf8(units.iter().map(|&unit| unit as u8).collect())
                .unwrap_or_else(|not_utf8| from_code_page(not_utf8.as_bytes())),
        };
        Some(Ok(line.trim_start_matches('\u{feff}').to_owned()))
    }
}

/// Spreadsheets on Windows save in the local code page. Thai is told from Western text by its
/// runs of high bytes.
fn from_code_page(bytes: &[u8]) -> String {
    let is_thai = bytes.windows(3).any(|run| run.iter().all(|&byte| byte > 0xa0));
    let decode = |&byte: &u8| match byte {
        0xa1..=0xfb if is_thai => {
            char::from_u32(0xe00 + u32::from(byte - 0xa0)).unwrap_or('\u{fffd}')
        }
        0x80..=0x9f => '\u{fffd}',
        _ => char::from(byte),
    };
    bytes.iter().map(decode).collect()
}

/// The text of a whole file, with LF between its lines.
pub fn decode(bytes: &[u8], limit: usize) -> Result<String> {
    if bytes.len() > limit {
        return Err(Cause::TooLong { limit }.into());
    }
    Ok(Lines::new(bytes).collect::<Result<Vec<_>>>()?.join("\n"))
}
