//! The lines of a text as the readers want them: made plain, with comments set apart.

use super::boards::row::{CLOSERS, OPENERS, Row, rows};
use super::boards::{grid, piece};
use super::text::{MAX_TEXT, normalise};
use super::words::{GOAL, START};
use crate::Result;

/// A line that has more in it than spaces and strokes.
#[derive(Default)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// All of it.
    pub text: String,
    /// Whether an empty line stands above it.
    pub is_after_gap: bool,
    comment_start: usize,
}

impl Line {
    /// What comes before any comment.
    pub fn code(&self) -> &str {
        &self.text[..self.comment_start]
    }

    /// What follows `#` or `//`.
    pub fn comment(&self) -> &str {
        self.text[self.comment_start..].trim_start_matches(['#', '/'])
    }

    /// Its code and its comment, where a last `(goal)` or `<- start` is a comment too.
    pub fn with_label_behind(&self) -> (&str, &str) {
        let code = self.code();
        let (tiles, rest) = code.split_at(code.trim_end_matches(|c: char| !c.is_numeric()).len());
        let is_label = !tiles.is_empty()
            && !rest.contains([':', '='])
            && (GOAL.is_all_of(rest) || START.is_all_of(rest));
        if is_label { (tiles, rest) } else { (code, self.comment()) }
    }

    /// Whether it is written as we write a board, rightly or not.
    pub fn is_plain(&self) -> bool {
        self.text.contains('/') && self.text.bytes().all(|byte| b"0123456789 /".contains(&byte))
    }

    fn set(&mut self, text: String) {
        // The sign in `Case #1:` opens no comment.
        let is_number = |at: usize| {
            text[at + 1..].starts_with(char::is_numeric)
                && text[..at].trim_end().ends_with(char::is_alphabetic)
        };
        let hash = text.match_indices('#').map(|(at, _)| at).find(|&at| !is_number(at));
        let slashes = text.find("//").filter(|&at| !text[..at].ends_with(char::is_alphanumeric));
        self.comment_start = hash.into_iter().chain(slashes).min().unwrap_or(text.len());
        self.text = text;
    }

    fn rows(text: &str) -> Vec<Row> {
        piece::pieces(text).iter().flat_map(|piece| rows(piece.body)).collect()
    }

    /// Whether its `#` is a blank: the line is then a whole board, or a row like one beside it.
    fn has_hash_for_blank(&self, mut is_beside: impl FnMut(&dyn Fn(&str) -> bool) -> bool) -> bool {
        let could_be = self.text[self.comment_start..].starts_with('#')
            && !self.comment().contains(|c: char| c == '#' || c.is_alphabetic())
            && !self.code().split([' ', '/']).any(|word| word == "0");
        let own = if could_be { Self::rows(&self.text.replace('#', "_")) } else { Vec::new() };
        let width = |rows: &[Row]| rows.iter().map(Row::len).sum::<usize>();
        let is_alike = |other: &str| {
            let rows = Self::rows(other);
            !other.contains('#') && width(&rows) == width(&own) && !rows.iter().any(Row::has_blank)
        };
        (width(&own) > 5 && grid::board(&own, None).is_ok())
            || (own.len() == 1 && width(&own) > 1 && is_beside(&is_alike))
    }

    /// Whether it stops inside a list, which the next line may go on with.
    fn is_open(&self) -> bool {
        let code = self.code().trim_end();
        code.rfind(OPENERS) > code.rfind(CLOSERS)
            && code.ends_with(|c: char| c == ',' || c.is_numeric() || OPENERS.contains(&c))
    }
}

/// It looks at the next line only when it must, as a writer may be waiting for an answer.
pub fn lines(texts: impl Iterator<Item = Result<String>>) -> impl Iterator<Item = Result<Line>> {
    let mut is_after_gap = false;
    let mut lines = (1..)
        .zip(texts)
        .filter_map(move |(number, text)| {
            let Ok(text) = text else { return text.err().map(Err) };
            let mut text = normalise(&text);
            // Backslashes are escapes, unless they are a Windows path's.
            if text.contains('\\') && !text.contains(":\\") {
                text = text.replace("\\n", "/").replace("\\r", "").replace("\\t", "\t");
            }
            let is_stroke = |c: char| " \t,;:\"-=+|`".contains(c) || ('─'..='╿').contains(&c);
            if text.chars().all(is_stroke) {
                is_after_gap |= text.chars().all(|c| " \t,;\"".contains(c));
                return None;
            }
            let mut line = Line { number, is_after_gap, ..Line::default() };
            line.set(text);
            is_after_gap = false;
            Some(Ok(line))
        })
        .peekable();
    let mut above = String::new();
    std::iter::from_fn(move || {
        let mut line = match lines.next()? {
            Ok(line) => line,
            failure => return Some(failure),
        };
        if line.has_hash_for_blank(|is_alike| {
            is_alike(&above) || lines.peek().into_iter().flatten().any(|it| is_alike(&it.text))
        }) {
            line.set(line.text.replace('#', "_"));
        }
        let goes_on = |next: &Result<Line>| {
            next.as_ref().is_ok_and(|it| !it.code().contains([':', '[', '(', '{']))
        };
        let mut is_open = line.is_open();
        while is_open && let Some(Ok(next)) = lines.next_if(goes_on) {
            line.text.truncate(line.code().trim_end().len());
            line.text.extend([" ", next.code().trim()]);
            line.comment_start = line.text.len();
            is_open = !next.code().contains(CLOSERS) && line.text.len() < MAX_TEXT;
        }
        above.clone_from(&line.text);
        Some(Ok(line))
    })
}

/// The lines of a text that is all at hand.
pub fn of(text: &str) -> impl Iterator<Item = Line> {
    lines(super::text::lines(text).map(|line| Ok(line.to_owned()))).flatten()
}
