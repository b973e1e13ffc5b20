//! Cuts text into rows of cells, and measures the gaps between them.

use crate::reading::words::{Vocabulary, Word, words};

pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];
/// What parts the cells of a board.
pub const SIGNS: &str = ",;|&-→<>/\\()[]{}\"'`";
const BLANKS: Vocabulary = Vocabulary::new(". * x b -1 none null nil nan blank empty □ ว่าง");

/// How wide a comma or the like counts in a gap. A space counts one.
const DELIMITER: usize = 8;

#[derive(Clone, Debug)]
pub struct Cell {
    pub text: Box<str>,
    /// Its number, or 0 for a blank.
    pub tile: Option<usize>,
    /// The width of what parts it from the cell before. An unwritten blank shows as a wide gap.
    gap: usize,
    delimiter: Option<char>,
}

impl Cell {
    pub fn new(text: &str) -> Self {
        let whole =
            text.parse().ok().filter(|it: &f64| it.fract() == 0.0 && (0.0..1e9).contains(it));
        // Arrays of floats print `12.` or `1.2e+01`, but in `1e2` the letter may be the blank.
        let is_number = !text.contains(['e', 'E']) || text.contains('.');
        let is_blank = || text.chars().all(|c| c == '_') || BLANKS.has(text);
        let tile = whole.filter(|_| is_number).map(|it| it as usize).or(is_blank().then_some(0));
        Self { text: text.into(), tile, gap: 0, delimiter: None }
    }

    fn of(Word { text, before, after }: Word) -> Self {
        // The `i` of `<i>` could stand for the blank, which the whole tag can't.
        if before.ends_with('<') && after.starts_with('>') && Self::new(text).tile.is_none() {
            return Self::new(&format!("<{text}>"));
        }
        let before = before.rsplit(is_break).next().unwrap_or_default();
        let minus = before.strip_suffix('-').filter(|rest| !rest.contains('-'));
        let minus = minus.filter(|_| text.starts_with(char::is_numeric));
        let cell = if minus.is_some() { Self::new(&format!("-{text}")) } else { Self::new(text) };
        let before = minus.unwrap_or(before);
        Self { gap: width(before), delimiter: before.chars().rfind(is_delimiter), ..cell }
    }

    /// Whether it can't even stand for the blank, as any one character can.
    pub fn is_word(&self) -> bool {
        self.tile.is_none() && self.text.chars().nth(1).is_some()
    }
}

fn is_break(c: char) -> bool {
    "/\\()[]{}".contains(c)
}

fn is_delimiter(c: &char) -> bool {
    ",;|&\t-→".contains(*c)
}

fn width(gap: &str) -> usize {
    gap.matches(' ').count() + DELIMITER * gap.chars().filter(is_delimiter).count()
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub cells: Vec<Cell>,
    /// The gap after the last cell.
    end: usize,
}

impl Row {
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), end: 0 }
    }

    #[expect(clippy::len_without_is_empty, reason = "a row always has a cell")]
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().filter_map(|cell| cell.tile)
    }

    pub fn has_blank(&self) -> bool {
        self.cells.iter().any(|cell| cell.tile.is_none_or(|tile| tile == 0))
    }

    /// Whether it was one word, such as `123`.
    pub fn is_unspaced(&self) -> bool {
        self.cells.get(1).is_some_and(|cell| cell.gap == 0)
    }

    /// Where the blank was left out: at the one gap that is wider than any in the `full` rows.
    pub fn opening<'a>(&self, full: impl IntoIterator<Item = &'a Self>) -> Option<usize> {
        let [mut front, mut between, mut end] = [0; 3];
        for row in full {
            // Beside tiles of two digits the others are padded, and lines often end with a space.
            let padding = usize::from(row.numbers().any(|tile| tile > 9));
            front = front.max(row.cells[0].gap + padding);
            between = row.cells[1..].iter().fold(between, |most, it| most.max(it.gap + padding));
            end = end.max(row.end + 1);
        }
        self.widest_gap([front, between, end])
    }

    /// The same in a row that has no others to compare it with.
    pub fn own_opening(&self) -> Option<usize> {
        let between = self.cells.iter().skip(1).map(|cell| cell.gap + 1).min()?;
        (self.widest_gap([usize::MAX, between, usize::MAX]))
            .or_else(|| self.widest_gap([DELIMITER - 1, usize::MAX, DELIMITER - 1]))
    }

    fn widest_gap(&self, [front, between, end]: [usize; 3]) -> Option<usize> {
        let usual = [front].into_iter().chain(std::iter::repeat(between));
        let gaps = self.cells.iter().map(|cell| cell.gap).zip(usual).chain([(self.end, end)]);
        let excess: Vec<usize> = gaps.map(|(gap, usual)| gap.saturating_sub(usual)).collect();
        let most = excess.iter().max().filter(|&&most| most > 0)?;
        let place = excess.iter().position(|excess| excess == most)?;
        (!excess[place + 1..].contains(most)).then_some(place)
    }

    /// Editors trim the tab that a spreadsheet writes before an empty last cell.
    pub fn has_tabs(&self) -> bool {
        self.cells.iter().any(|cell| cell.delimiter == Some('\t'))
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
}

/// The rows of a text with no labels in it. Slashes and brackets part them.
pub fn rows(text: &str) -> Vec<Row> {
    let mut words = words(text, SIGNS);
    // The names of calls and of LaTeX's commands, and the full stop of Prolog.
    words.retain(|Word { text, before, after }| {
        let is_name = after.starts_with(OPENERS) || before.ends_with('\\');
        !(is_name && text.starts_with(char::is_alphabetic)
            || *text == "." && before.ends_with(CLOSERS))
    });
    let is_alone = |word: &Word| [word.before, word.after].iter().any(|gap| gap.contains('/'));
    let is_all_unspaced = words.iter().map(|word| word.text.len()).sum::<usize>() <= 10
        && words
            .iter()
            .all(|it| is_digits(it.text) && it.text.len() + usize::from(is_alone(it)) > 2);
    let (mut rows, mut is_open) = (Vec::<Row>::new(), false);
    for (index, mut word) in words.iter().copied().enumerate() {
        // Beside a whole board's tiles, a long number is rather a count of nodes.
        let is_board = (6..=10).contains(&word.text.len()) && is_digits(word.text);
        if is_all_unspaced || (is_board && (words.len() < 9 || is_distinct(word.text))) {
            rows.push(Row::of(word.text.split_inclusive(|_| true).map(Cell::new)));
            is_open = false;
            continue;
        }
        if !is_open || word.before.contains(is_break) {
            rows.push(Row::default());
        }
        // Between two cells, a dash by itself is no minus sign.
        if index > 0 && word.before == "-" {
            word.before = "|";
        }
        let row = rows.last_mut().expect("one was begun");
        row.cells.push(Cell::of(word));
        (row.end, is_open) = (width(word.after.split(is_break).next().unwrap_or_default()), true);
    }
    // A list of calls, as NumPy prints one, is a single row.
    if rows.len() > 1 && rows.iter().all(|row| row.len() == 1) && !text.contains('/') {
        return vec![Row::of(rows.into_iter().flat_map(|row| row.cells))];
    }
    if rows.len() == 1 { rows.remove(0).parted() } else { rows }
}

fn is_distinct(text: &str) -> bool {
    text.char_indices().all(|(at, c)| !text[..at].contains(c))
}

/// Digits and at most one other character, which isn't the point of `7.0` or `0.25`.
fn is_digits(word: &str) -> bool {
    let is_fraction = word.split_once('.').is_some_and(|(whole, fraction)| {
        whole == "0" || (whole.len() <= 2 && fraction.bytes().all(|digit| digit == b'0'))
    });
    !is_fraction && word.chars().filter(|c| !c.is_ascii_digit()).count() <= 1
}
