//! Parts a line into its labels and what follows each.

use super::row::{Cell, OPENERS, Row, SIGNS, rows};
use crate::reading::sides;
use crate::reading::words::{Vocabulary, words};

/// `start = […], goal = […]` has two.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub label: &'a str,
    pub body: &'a str,
}

impl Piece<'_> {
    /// Its rows, if it has mostly numbers, or begins with one that isn't the 8 of `8-Puzzle`.
    pub fn tiles(&self) -> Option<Vec<Row>> {
        let rows = rows(self.body);
        let cells: Vec<&Cell> = rows.iter().flat_map(|row| &row.cells).collect();
        let numbers = cells.iter().filter(|cell| cell.tile.is_some()).count();
        let has_a_year = cells.iter().any(|cell| matches!(cell.tile, Some(1900..=2999)));
        let starts_with_a_tile = match &cells[..] {
            [] => false,
            [only] => only.tile.is_some(),
            [first, next, ..] => {
                let is_kind =
                    Vocabulary::new("puzzle puzzles tile tiles boards ปริศนา").is_in(&next.text);
                first.text.parse::<u8>().is_ok() && !is_kind
            }
        };
        let is_mostly_numbers = numbers >= 2 && numbers * 2 > cells.len() && !has_a_year;
        let is_tiles = is_mostly_numbers || (starts_with_a_tile && self.label.is_empty());
        (is_tiles || numbers >= 8).then_some(rows)
    }
}

/// A label ends at `:` or `=`. Words before a whole board need neither.
pub fn pieces(line: &str) -> Vec<Piece<'_>> {
    let mut parts = line.split([':', '=']).peekable();
    let (mut pieces, mut label) = (Vec::new(), "");
    while let Some(part) = parts.next() {
        let end =
            if parts.peek().is_some() { label_start(part, label.is_empty()) } else { part.len() };
        let (body, next) = part.split_at(end);
        if !label.is_empty() {
            pieces.push(Piece { label, body });
        } else if !body.is_empty() {
            let (label, body) = body.split_at(opening_words(body));
            pieces.push(Piece { label, body });
        }
        label = if next.is_empty() { ":" } else { next };
    }
    pieces
}

fn count_cells(text: &str) -> usize {
    rows(text).iter().map(Row::len).sum()
}

/// Where in `text` one of its words begins.
pub fn start_of(word: &str, text: &str) -> usize {
    word.as_ptr().addr() - text.as_ptr().addr()
}

/// Where the label begins in the text before a colon.
fn label_start(part: &str, is_first: bool) -> usize {
    let comma = part.rfind([',', ';']).filter(|&at| part[at..].contains(char::is_alphabetic));
    let words = words(&part[comma.unwrap_or_default()..], SIGNS);
    let is_name = |index: usize| {
        words[index].text.starts_with(char::is_alphabetic)
            && (Cell::new(words[index].text).is_word() || index + 1 == words.len())
    };
    let name = (0..words.len()).find(|&index| is_name(index));
    let start = name.map_or(part.len(), |index| start_of(words[index].text, part));
    // `7:`, `4x4:` and `8-puzzle:` are labels through and through.
    let is_short = || count_cells(&part[..start]) < 2 || sides(&part[..start]).is_some();
    if is_first && comma.is_none() && is_short() { 0 } else { start }
}

/// Where the tiles begin in `Start 1 2 3 4 0 6 7 5 8` or `goal([1, 2, 3], …`.
fn opening_words(text: &str) -> usize {
    if !text.trim_start().starts_with(char::is_alphabetic) {
        return 0;
    }
    let is_name = |word: &str| word.starts_with(char::is_alphabetic) && Cell::new(word).is_word();
    let mut names = words(text, SIGNS);
    names.truncate(
        names.iter().take_while(|it| is_name(it.text) && count_cells(it.text) < 2).count(),
    );
    let end = names.last().map_or(0, |name| start_of(name.text, text) + name.text.len());
    if text[end..].starts_with(OPENERS) || count_cells(&text[end..]) > 7 { end } else { 0 }
}
