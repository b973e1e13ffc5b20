//! Reads one line: is it tiles, a size, or something to pass over?

use super::sides;
use crate::error::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A tile, or 0 for any way of writing the blank.
    Number(usize),
    /// Nothing between two delimiters: the blank, or a spreadsheet's padding.
    Empty,
    Junk(String),
}

pub type Row = Vec<Cell>;

#[derive(Debug)]
pub enum Line {
    /// Empty, or only a comment.
    Gap,
    /// A table's border.
    Rule,
    Title(String),
    Size(usize, usize),
    Tiles(Tiles),
}

#[derive(Debug)]
pub struct Tiles {
    /// The width and height in front of them.
    pub size: Option<(usize, usize)>,
    /// Never empty.
    pub rows: Vec<Row>,
    /// Whether each character is a tile.
    pub is_unspaced: bool,
}

pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];
const DELIMITERS: [char; 4] = ['|', ';', '\t', ','];

/// `text` is normalised, and has no comment.
pub fn read(text: &str) -> Line {
    if let Some(rows) = plain_rows(text) {
        return Line::Tiles(Tiles { size: None, rows, is_unspaced: false });
    }
    if text.chars().all(|c| " \"'".contains(c) || DELIMITERS.contains(&c) || is_row_break(c)) {
        return Line::Gap;
    }
    if is_rule(text) {
        return Line::Rule;
    }
    if let Some((width, height)) = size_line(text) {
        return Line::Size(width, height);
    }
    let (label, body) = split_label(text);
    let size = label.and_then(|label| label.split(' ').find_map(sides));
    let (rows, is_unspaced) = rows(&without_calls(body));
    let cells = || rows.iter().flatten().filter(|&cell| *cell != Cell::Empty);
    let numbers = cells().filter(|cell| matches!(cell, Cell::Number(..=100))).count();
    let is_board = match label {
        Some(label) if label.contains(char::is_alphabetic) && size.is_none() => {
            let has_a_date = cells().any(|cell| matches!(cell, Cell::Number(1900..=2999)));
            numbers >= 2
                && !has_a_date
                && (body.trim_start().starts_with(OPENERS) || numbers * 2 > cells().count())
        }
        _ => starts_like_a_board(body) || (numbers >= 2 && numbers * 2 > cells().count()),
    };
    if is_board && !rows.is_empty() {
        Line::Tiles(Tiles { size, rows, is_unspaced })
    } else {
        Line::Title(excerpt(text.trim()))
    }
}

/// A small board's plain text. It needs none of the guesswork, which takes nearly as long as solving it.
fn plain_rows(text: &str) -> Option<Vec<Row>> {
    let tile = |word: &[u8]| match *word {
        [ones @ b'0'..=b'9'] => Some(Cell::Number((ones - b'0').into())),
        _ => None,
    };
    let row = |row: &[u8]| row.split(|&byte| byte == b' ').map(tile).collect();
    let rows: Vec<Row> =
        text.trim_end().as_bytes().split(|&byte| byte == b'/').map(row).collect::<Option<_>>()?;
    (rows.len() > 1 && rows[0].len() > 1).then_some(rows)
}

fn is_row_break(c: char) -> bool {
    c == '/' || OPENERS.contains(&c) || CLOSERS.contains(&c)
}

fn is_rule(text: &str) -> bool {
    let is_stroke = |c: char| "-=+".contains(c) || ('─'..='╿').contains(&c);
    text.contains(is_stroke) && text.chars().all(|c| is_stroke(c) || " |:\t".contains(c))
}

/// `4` or `4x4` alone. `4x3` could be a row with a blank in it, so the reader decides on that later.
fn size_line(text: &str) -> Option<(usize, usize)> {
    if let Ok(side @ 2..=10) = text.trim_matches([' ', '"']).parse() {
        return Some((side, side));
    }
    let text = text.trim_matches(|c| " :\"".contains(c) || DELIMITERS.contains(&c));
    sides(text).filter(|&(width, height)| {
        width == height || width.max(height) >= 10 && !text.contains([' ', '\t'])
    })
}

/// Splits off `board =`, `4x4:`, `Puzzle 7:` or a list's `12.` or `12)`.
fn split_label(text: &str) -> (Option<&str>, &str) {
    let before_brackets = text.split(['[', '(']).next().unwrap_or_default();
    let end = text.find("= {").or(before_brackets.rfind('=')).or(before_brackets.find(':'));
    // Tiles with a note after them are no label.
    let is_label = |label: &str| {
        label.trim().parse::<u16>().is_ok()
            || sides(label).is_some()
            || !starts_like_a_board(label)
            || (label.len() <= 5 && label.starts_with(char::is_alphabetic))
    };
    if let Some(end) = end.filter(|&end| is_label(&text[..end])) {
        return (Some(&text[..end]), &text[end + 1..]);
    }
    match text.trim_start().split_once([' ', '\t']) {
        Some((first, rest))
            if is_list_number(first) && !rest.contains(['.', ')']) && rest.trim().len() >= 7 =>
        {
            (Some(first), rest)
        }
        _ => (None, text),
    }
}

fn is_list_number(word: &str) -> bool {
    word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Drops the names in `np.array([…], dtype=int)` and `vec![…]`.
fn without_calls(text: &str) -> String {
    let text = text.split("dtype").next().unwrap_or_default();
    let mut plain = String::new();
    for piece in text.split_inclusive(OPENERS) {
        let name = piece.strip_suffix(OPENERS).map(|rest| {
            rest.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "._!".contains(c))
        });
        match name.filter(|kept| piece[kept.len()..].starts_with(char::is_alphabetic)) {
            Some(kept) => plain.extend([kept, "("]),
            None => plain.push_str(piece),
        }
    }
    plain
}

/// A number or a blank first, unless it only says what kind of puzzle follows.
fn starts_like_a_board(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let mut words = text.split(|c| !is_word_part(c) || c == '-').filter(|word| !word.is_empty());
    let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let is_a_word = second.len() > 1
        && second.starts_with(char::is_alphabetic)
        && cell(second) != Cell::Number(0);
    let names_the_kind = ["puzzle", "tile", "board", "ปริศนา"]
        .iter()
        .any(|noun| second.starts_with(noun) || first.contains(noun));
    if first.starts_with(|c: char| c.is_ascii_digit()) {
        return !(names_the_kind || (is_a_word && sides(first).is_some()));
    }
    // Any one character may be meant as the blank of unspaced tiles.
    let digits = first.chars().skip(1).filter(char::is_ascii_digit).count();
    digits + 1 == first.chars().count()
        && (first.starts_with(is_blank_mark) || digits >= 2)
        && !is_a_word
}

fn is_word_part(c: char) -> bool {
    !(" \"'`".contains(c) || DELIMITERS.contains(&c) || is_row_break(c))
}

fn is_blank_mark(c: char) -> bool {
    "_.xX*".contains(c)
}

/// The rows, and whether they were written with no spaces.
fn rows(text: &str) -> (Vec<Row>, bool) {
    let mut parts: Vec<Vec<Word>> = text
        .split(is_row_break)
        .map(words)
        .filter(|words| words.iter().any(|word| !word.text.is_empty()))
        .collect();
    // A list of calls, as NumPy prints one, is a single row.
    if parts.len() > 1 && parts.iter().all(|words| words.len() == 1) && !text.contains('/') {
        parts = vec![parts.concat()];
    }
    if let Some(rows) = unspaced(&parts) {
        return (rows, true);
    }
    if let [words] = &parts[..]
        && let Some(width) = row_width(words)
    {
        parts = words.chunks(width).map(<[Word]>::to_vec).collect();
    }
    let mut rows: Vec<Row> =
        parts.iter().map(|words| words.iter().map(|word| cell(word.text)).collect()).collect();
    // Editors trim the tab that a spreadsheet writes before an empty last cell.
    if let [row] = &mut rows[..]
        && text.trim().contains('\t')
    {
        row.push(Cell::Empty);
    }
    (rows, false)
}

#[derive(Clone)]
struct Word<'a> {
    /// Empty for an empty cell.
    text: &'a str,
    /// What parts it from the word before.
    separator: char,
}

/// The words between two row breaks.
fn words(text: &str) -> Vec<Word<'_>> {
    let trimmed = text.trim_matches([' ', '\t']);
    // The bars round a table's row enclose no empty cells.
    let text =
        trimmed.strip_prefix('|').map_or(text, |rest| rest.strip_suffix('|').unwrap_or(rest));
    // A tab beside other delimiters is only spacing.
    let is_delimiter =
        |c: char| DELIMITERS.contains(&c) && (c != '\t' || !text.contains(['|', ';', ',']));
    let mut words = Vec::new();
    let mut separator = ' ';
    for field in
        text.split_inclusive(is_delimiter).chain(text.ends_with(is_delimiter).then_some(""))
    {
        let count = words.len();
        for word in field.split(|c| !is_word_part(c)).filter(|&word| !["", "-"].contains(&word)) {
            // A dash between tiles parts them. One in front is a minus sign.
            let is_dashed = !word.starts_with('-');
            for text in word.split(|c| c == '-' && is_dashed).filter(|text| !text.is_empty()) {
                words.push(Word { text, separator });
                separator = '-';
            }
            separator = ' ';
        }
        if words.len() == count {
            words.push(Word { text: "", separator });
        }
        separator = field.chars().next_back().unwrap_or(' ');
    }
    words
}

/// The width of `1 2 3; 4 5 6; 7 8 0`, where a second kind of separator comes at even steps.
fn row_width(words: &[Word]) -> Option<usize> {
    let inner = words.get(1)?.separator;
    let width = (2..words.len()).find(|&index| words[index].separator != inner)?;
    let is_even =
        (1..words.len()).all(|index| (words[index].separator != inner) == (index % width == 0));
    (is_even && words.len().is_multiple_of(width) && !words[width].text.is_empty()).then_some(width)
}

/// Rows written with no spaces, as in `123456780` or `123 456 780`, perhaps after an index.
fn unspaced(parts: &[Vec<Word>]) -> Option<Vec<Row>> {
    let mut texts: Vec<&str> =
        parts.iter().flatten().map(|word| word.text).filter(|text| !text.is_empty()).collect();
    if matches!(texts[..], [index, board] if index.len() < 9 && board.len() == 9 && index.parse::<u32>().is_ok())
    {
        texts.remove(0);
    }
    let shortest = texts.iter().map(|text| text.len()).min().filter(|&length| length > 1)?;
    let is_tiles = |text: &&str| {
        text.chars().all(|c| c.is_ascii_digit() || is_blank_mark(c)) && !is_decimal(text)
    };
    let rows: Vec<Row> =
        texts.iter().map(|text| text.split_inclusive(|_| true).map(cell).collect()).collect();
    let cells = rows.concat();
    let is_unspaced = match shortest {
        // `10 11 12` is a row, and `12 30` can only be a board.
        2 => {
            let has = |tile| cells.contains(&Cell::Number(tile));
            let has_no_gap = texts.len() == parts.iter().map(Vec::len).sum::<usize>();
            let is_a_board = has_no_gap
                && cells.len() >= 4
                && (1..cells.len()).all(has)
                && (has(0) || has(cells.len()));
            is_a_board || (parts.iter().all(|words| words.len() == 1) && texts != ["10"])
        }
        _ => true,
    };
    (is_unspaced && texts.iter().all(is_tiles)).then_some(rows)
}

/// `7.` or `7.0`, as arrays of floats print.
fn is_decimal(text: &str) -> bool {
    text.split_once('.').is_some_and(|(whole, zeros)| {
        (1..=2).contains(&whole.len())
            && whole.parse::<u8>().is_ok()
            && zeros.bytes().all(|digit| digit == b'0')
            && (whole.len() == 1 || !zeros.is_empty() || whole >= "10")
    })
}

/// The digits of a whole number, which may be written as `12.0`, or as NumPy saves it: `1.200e+01`.
fn whole_digits(text: &str) -> Option<String> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (fraction, places) = (
        fraction.trim_end_matches('0'),
        exponent.parse::<usize>().ok().filter(|&places| places <= 2)?,
    );
    (whole.starts_with(|c: char| c.is_ascii_digit()) && fraction.len() <= places)
        .then(|| [whole, fraction, &"00"[..places - fraction.len()]].concat())
}

fn cell(text: &str) -> Cell {
    let is_blank =
        text.chars().all(|c| c == '_') || (text.len() == 1 && text.starts_with(is_blank_mark));
    match whole_digits(text).and_then(|digits| digits.parse::<u32>().ok()) {
        Some(number) => Cell::Number(number as usize),
        None if text.is_empty() => Cell::Empty,
        _ if is_blank
            || ["-1", "none", "null", "nil", "nan", "blank", "b", "□", "ว่าง"]
                .iter()
                .any(|word| text.eq_ignore_ascii_case(word)) =>
        {
            Cell::Number(0)
        }
        _ => Cell::Junk(excerpt(text)),
    }
}
