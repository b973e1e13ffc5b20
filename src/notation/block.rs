//! Gathers rows into what may be one board.
//!
//! The first rows of a board can look like a whole smaller one: `1 2 3 4` is a 2×2, and
//! `1 2 3/4 5 0` a 3×2. So rows gather until one comes that can't belong with them. Since no tile
//! appears twice in a board, that is one that mostly repeats their tiles.

use std::collections::BTreeSet;

use super::grid::{self, Habit};
use super::row::{Cell, Row, cells};
use crate::board::Board;
use crate::error::{Cause, Result};

/// Far more than any board has, so that one too large still gets a single error.
const MAX_CELLS: usize = 100_000;

#[derive(Default)]
pub struct Block {
    /// Where it starts, or 0 while it is empty.
    pub line: usize,
    /// The width and height stated for it.
    pub size: Option<(usize, usize)>,
    /// Numbers on lines of their own: a size or a count, or else the tiles themselves.
    pub lone: Vec<Row>,
    pub rows: Vec<Row>,
    tiles: BTreeSet<usize>,
    count: usize,
}

/// Whether a row is a board by itself, with a blank that shows it.
fn is_whole(row: &Row) -> bool {
    let has_blank = row.is_unspaced() || row.numbers().any(|tile| tile == 0);
    row.len() > 8 && has_blank && grid::whole(std::slice::from_ref(row), None).is_ok()
}

impl Block {
    /// The rows that the lone numbers are, if they are tiles: one, or else as in `12` above `30`.
    pub fn column(&self) -> Option<Vec<Row>> {
        let mut lone = cells(&self.lone);
        let spelt: Vec<Row> = lone.iter().take(6).map(Cell::spelt_out).collect();
        if spelt.iter().all(|row| row.len() == 2) && grid::whole(&spelt, None).is_ok() {
            return Some(spelt);
        }
        let is_sized =
            lone.first()?.tile.and_then(|side| side.checked_pow(2)) == Some(lone.len() - 1);
        lone.drain(..usize::from(is_sized));
        (lone.len() > 3).then(|| vec![Row::of(lone)])
    }

    pub fn continues_with(&self, row: &Row, after_gap: bool) -> bool {
        let Some(width) = self.rows.first().map(Row::len) else {
            let may_end = row.len() > 1 || (after_gap && !(4..9).contains(&self.lone.len()));
            return self.lone.len() < MAX_CELLS && !(may_end && self.column().is_some());
        };
        // On a board two wide, the blank's row may have one number.
        if row.len() == 1 {
            return self.count == 2 * self.rows.len() && !self.tiles.contains(&0) && !after_gap;
        }
        let is_full = match self.size {
            _ if row.len().max(width) >= 9 && row.len().abs_diff(width) > 1 => return false,
            Some((width, height)) if self.count + 1 < width.saturating_mul(height) => return true,
            Some(_) => true,
            None => self.tiles.last().is_none_or(|&highest| self.count >= highest),
        };
        let tiles = || row.numbers().filter(|&tile| tile != 0);
        let repeats = tiles().filter(|tile| self.tiles.contains(tile)).count();
        let is_lone_short_row = self.rows.len() == 1 && width < 4;
        if is_full && !is_lone_short_row {
            // Only tiles too high for the board so far show that it goes on.
            let too_high = tiles().filter(|&tile| tile > self.count).count();
            return repeats == 0 || (!after_gap && too_high > repeats && width < 9);
        }
        repeats * 2 <= tiles().count() || (is_lone_short_row && !after_gap)
    }

    /// A first row of `3x4`, `3 4` or `100` is a size or a count if the next can't be its fellow.
    pub fn pass_heading(&mut self, next: &Row) {
        let (None, [first]) = (self.size, &self.rows[..]) else { return };
        let is_fellow = next.is_unspaced() && next.len() == first.len();
        let is_word = first.is_unspaced() && first.len() < 6 && !is_fellow;
        let number =
            Cell::new(&first.cells.iter().map(|cell| &*cell.text).collect::<String>(), 0, ' ');
        let has_gap = next.len() == 3
            && !next.is_unspaced()
            && first.opening(Row::widest_gaps([next])).is_some();
        self.size = match first.numbers().collect::<Vec<_>>()[..] {
            _ if is_word && number.tile.is_some() && (next.len() > 5 || !next.is_unspaced()) => {
                self.lone.push(Row::of([number]));
                None
            }
            [across, 0, down] if is_word && number.tile.is_none() => Some((across, down)),
            [one, other] if first.len() > 2 || (one != other && (next.len() < 3 || has_gap)) => {
                return;
            }
            [down, across] if down == across || across == next.len() => Some((across, down)),
            [across, down] if across == next.len() => Some((across, down)),
            _ => return,
        };
        (self.rows, self.tiles, self.count) = Default::default();
    }

    /// Adds a row that continues it. Returns whether no later one could.
    pub fn push(&mut self, row: Row) -> bool {
        if self.rows.is_empty() && row.len() == 1 {
            self.lone.push(row);
            return false;
        }
        let is_first = self.rows.is_empty();
        let is_top =
            |top: &mut Row| row.len() == 2 && top.opening(Row::widest_gaps([&row])).is_some();
        if let Some(top) = self.lone.pop_if(|top| is_first && is_top(top)) {
            (self.tiles, self.count, self.rows) = (top.numbers().collect(), 1, vec![top]);
        }
        if is_first
            && self.lone.len() == 1
            && self.lone[0].numbers().eq([row.len()])
            && !is_whole(&row)
        {
            self.size = Some((row.len(), row.len()));
        }
        let is_last = is_first && (row.len() > 10 || row.is_unspaced()) && is_whole(&row);
        self.tiles.extend(row.numbers());
        self.count += row.len();
        self.rows.push(row);
        is_last || self.count > MAX_CELLS
    }

    /// Whether it is a board of the stated size, or a square that is seldom the top of another.
    pub fn is_likely_whole(&self, mut habit: Habit) -> bool {
        let [Ok(board)] = self.boards(&mut habit)[..] else { return false };
        let (width, height) = (board.size().width(), board.size().height());
        // `1 2 3/4 5 6/7 8 9` is more likely the top of a taller board.
        let has_blank = self.rows.len() == 1 || !self.tiles.contains(&(width * height));
        self.size.is_some() || (width == height && width > 2 && has_blank)
    }

    pub fn boards(&self, habit: &mut Habit) -> Vec<Result<Board>> {
        let (whole, height) = (grid::whole(&self.rows, self.size), self.rows.len());
        // Rows that came together, on one line, were never counted.
        let is_one_line = height == 1 || self.count == 0;
        // `1 2 3/4 5 6` may have lost its last row, so its highest tile is no blank.
        let is_cut = self
            .rows
            .iter()
            .all(|row| row.len() > height && row.numbers().count() == self.rows[0].len())
            && !self.tiles.contains(&0)
            && self.count <= 100;
        match whole {
            _ if self.size.is_some() => vec![whole],
            Err(_) if is_one_line => grid::among(&cells(&self.rows), habit).unwrap_or(vec![whole]),
            _ if is_cut && !is_one_line => vec![Err(Cause::NoBlank { count: self.count }.into())],
            _ => vec![whole],
        }
    }
}
