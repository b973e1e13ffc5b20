//! Cuts text into rows of cells, and measures the gaps between them.

use std::sync::Arc;

use super::text::is_in;

pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];
const BLANKS: &str = "., *, x, b, -1, none, null, nil, nan, blank, empty, □, ว่าง";

/// How wide a comma or the like counts in a gap. A space counts one.
const DELIMITER: usize = 8;

#[derive(Clone, Debug)]
pub struct Cell {
    pub text: Arc<str>,
    /// Its number, or 0 for a blank.
    pub tile: Option<usize>,
    /// The width of what parts it from the cell before. An unwritten blank shows as a wide one.
    pub gap: usize,
    delimiter: char,
}

impl Cell {
    pub fn new(text: &str, gap: usize, delimiter: char) -> Self {
        let is_blank = || text.chars().all(|c| c == '_') || is_in(text, BLANKS);
        let tile = whole_number(text).or_else(|| is_blank().then_some(0));
        Self { text: text.into(), tile, gap, delimiter }
    }

    /// Each of its characters as a tile.
    pub fn spelt_out(&self) -> Row {
        Row::of(self.text.split_inclusive(|_| true).map(|text| Self::new(text, 0, ' ')))
    }

    pub fn starts_a_row(&self) -> bool {
        self.delimiter == '/'
    }

    /// Whether it can't even stand for the blank, as any one character can.
    pub fn is_word(&self) -> bool {
        self.tile.is_none() && self.text.chars().nth(1).is_some()
    }
}

/// `12`, or as arrays of floats print it: `12.` or `1.200e+01`.
fn whole_number(text: &str) -> Option<usize> {
    let (mantissa, places) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = "00".get(..places.parse::<usize>().ok()?.checked_sub(fraction.len())?)?;
    let number: u32 = [whole, fraction, zeros].concat().parse().ok()?;
    whole.starts_with(|c: char| c.is_ascii_digit()).then_some(number as usize)
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub cells: Vec<Cell>,
    /// The gap after the last cell.
    end: usize,
}

impl Row {
    fn new(mut text: &str) -> Self {
        let weight = |c: char| match c {
            '"' | '\'' | '`' => Some(0),
            ' ' => Some(1),
            _ => ",;|\t-→".contains(c).then_some(DELIMITER),
        };
        let (mut row, mut delimiter) = (Self::default(), ' ');
        while let Some(first) = text.chars().next() {
            let rest = &text[first.len_utf8()..];
            let is_minus = first == '-'
                && (row.end > 0 || row.cells.is_empty())
                && delimiter != '-'
                && rest.starts_with(char::is_numeric);
            match weight(first).filter(|_| !is_minus) {
                Some(weight) => {
                    delimiter = if weight == DELIMITER { first } else { delimiter };
                    (row.end, text) = (row.end + weight, rest);
                }
                None => {
                    let after = rest.trim_start_matches(|c| weight(c).is_none());
                    let word = &text[..text.len() - after.len()];
                    row.cells.push(Cell::new(word, row.end, delimiter));
                    (row.end, delimiter, text) = (0, ' ', after);
                }
            }
        }
        row
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().filter_map(|cell| cell.tile)
    }

    pub fn is_unspaced(&self) -> bool {
        self.cells.get(1).is_some_and(|cell| cell.gap == 0)
    }

    /// The gap before each cell, and the one at the end.
    fn gaps(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().map(|cell| cell.gap).chain([self.end])
    }

    /// The widest gaps in some rows: in front, between cells, and at the end.
    pub fn widest_gaps<'a>(rows: impl IntoIterator<Item = &'a Self>) -> [usize; 3] {
        rows.into_iter().fold([0; 3], |[front, between, end], row| {
            // Beside tiles of two digits the others are padded, and lines often end with a space.
            let padding = usize::from(row.numbers().any(|tile| tile > 9));
            let inner = row.cells[1..].iter().map(|cell| cell.gap + padding);
            [
                front.max(row.cells[0].gap + padding),
                inner.fold(between, usize::max),
                end.max(row.end + 1),
            ]
        })
    }

    /// Where the blank was left out: at the one gap that most exceeds what is usual.
    pub fn opening(&self, [front, between, end]: [usize; 3]) -> Option<usize> {
        let usual = |place| match place {
            0 => front,
            _ if place == self.len() => end,
            _ => between,
        };
        let excess: Vec<usize> =
            self.gaps().enumerate().map(|(place, gap)| gap.saturating_sub(usual(place))).collect();
        let most = excess.iter().max().filter(|&&most| most > 0)?;
        let place = excess.iter().position(|excess| excess == most)?;
        (!excess[place + 1..].contains(most)).then_some(place)
    }

    /// The same in a row with no others to compare it with.
    pub fn own_opening(&self) -> Option<usize> {
        let between = self.cells.iter().skip(1).map(|cell| cell.gap + 1).min()?;
        (self.opening([usize::MAX, between, usize::MAX]))
            .or_else(|| self.opening([DELIMITER - 1, usize::MAX, DELIMITER - 1]))
    }

    /// Editors trim the tab that a spreadsheet writes before an empty last cell.
    pub fn trimmed_end(&self) -> Option<usize> {
        self.cells.iter().any(|cell| cell.delimiter == '\t').then_some(self.len())
    }

    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), end: 0 }
    }

    pub fn insert_blank(&mut self, place: usize) {
        self.cells.insert(place, Cell::new("0", 1, ' '));
    }

    /// Parts `1 2 3; 4 5 6; 7 8 0`, where a second kind of delimiter comes at even steps.
    fn parted(self) -> Vec<Self> {
        let differs = |index: usize| self.cells[index].delimiter != self.cells[1].delimiter;
        let width = (2..self.len()).find(|&index| differs(index)).filter(|&width| {
            self.len().is_multiple_of(width)
                && (1..self.len()).all(|index| differs(index) == (index % width == 0))
        });
        let row = |cells: &[Cell]| Self::of(cells.to_vec());
        width.map(|width| self.cells.chunks(width).map(row).collect()).unwrap_or_else(|| vec![self])
    }

    /// Makes a row of its own of each word whose characters are tiles.
    fn spelt_out(self, is_tiles: impl Fn(&str) -> bool) -> Vec<Self> {
        let is_spelt = |cell: &Cell| is_tiles(&cell.text);
        let row = |cells: &[Cell]| match cells {
            [word] if is_spelt(word) => word.spelt_out(),
            _ => Self { cells: cells.to_vec(), end: self.end },
        };
        self.cells.chunk_by(|one, next| !is_spelt(one) && !is_spelt(next)).map(row).collect()
    }
}

/// The cells of some rows, run together.
pub fn cells(rows: &[Row]) -> Vec<Cell> {
    let mark = |(place, cell): (usize, &Cell)| Cell {
        delimiter: if place == 0 { '/' } else { ' ' },
        ..cell.clone()
    };
    rows.iter().flat_map(|row| row.cells.iter().enumerate().map(mark)).collect()
}

/// The rows of a text with no labels in it. Slashes and brackets part them.
pub fn rows(text: &str) -> Vec<Row> {
    let is_break = |c| c == '/' || OPENERS.contains(&c) || CLOSERS.contains(&c);
    let row = |part: &str| {
        // Such as the `np.array` of `np.array([…])`.
        let is_name = |c: char| c.is_ascii_alphanumeric() || "._!".contains(c);
        let call = part.strip_suffix(OPENERS).map(|rest| rest.trim_end_matches(is_name));
        let call = call.filter(|kept| part[kept.len()..].starts_with(char::is_alphabetic));
        Row::new(call.unwrap_or(part.trim_end_matches(is_break)))
    };
    let sentence = text.trim_end().strip_suffix('.').filter(|rest| rest.ends_with(CLOSERS));
    let mut rows: Vec<Row> = sentence.unwrap_or(text).split_inclusive(is_break).map(row).collect();
    rows.retain(|row| row.len() > 0);

    let words: Vec<&str> = rows.iter().flat_map(|row| &row.cells).map(|cell| &*cell.text).collect();
    let digits = words.concat();
    let is_distinct = |text: &str| text.char_indices().all(|(at, c)| !text[..at].contains(c));
    // `10 11 12` is a row, and `12 30` can only be a board, unless it has a gap for a blank.
    let is_a_board = || {
        let is_tight = |row: &Row| {
            row.cells[0].gap + row.end < 2
                && row.gaps().all(|gap| gap % DELIMITER < 2 && gap < 2 * DELIMITER)
        };
        let has = |tile| digits.contains(char::from(b'0' + tile));
        words.len() > 1
            && is_distinct(&digits)
            && (1..digits.len() as u8).all(has)
            && rows.iter().all(is_tight)
    };
    let is_all_unspaced = digits.len() <= 10
        && words.iter().all(|word| word.len() > 1 && is_digits(word))
        && (words.iter().all(|word| word.len() > 2) || is_a_board());
    // Beside a whole board's tiles, a long number is more likely a count of nodes.
    let has_few = words.len() < 9;
    let is_tiles = |word: &str| {
        is_all_unspaced
            || ((6..=10).contains(&word.len()) && is_digits(word) && (has_few || is_distinct(word)))
    };
    let mut rows: Vec<Row> = rows.into_iter().flat_map(|row| row.spelt_out(is_tiles)).collect();
    // A list of calls, as NumPy prints one, is a single row.
    if rows.len() > 1 && rows.iter().all(|row| row.len() == 1) && !text.contains('/') {
        return vec![Row::of(rows.into_iter().flat_map(|row| row.cells))];
    }
    if rows.len() == 1 { rows.remove(0).parted() } else { rows }
}

/// Digits and at most one other character, which isn't the point of `7.0` or `0.25`.
fn is_digits(word: &str) -> bool {
    let is_fraction = word.split_once('.').is_some_and(|(whole, _)| {
        whole == "0" || (whole.len() <= 2 && whole_number(word).is_some())
    });
    !is_fraction && word.chars().filter(|c| !c.is_ascii_digit()).count() <= 1
}
