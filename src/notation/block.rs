//! Gathers rows into what may be one board.
//!
//! The first rows of a board can look like a whole smaller one: `1 2 3 4` is a 2×2, and
//! `1 2 3/4 5 0` a 3×2. So rows gather until one comes that can't belong with them. Since no tile
//! appears twice in a board, that is one that mostly repeats their tiles.

use std::collections::BTreeSet;

use super::grid;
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
            return self.count == 2 * self.rows.len() && !self.tiles.contains(&0);
        }
        let is_full = match self.size {
            _ if self.heading(row).is_some() => return true,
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
    fn heading(&self, next: &Row) -> Option<Self> {
        let (None, [first]) = (self.size, &self.rows[..]) else { return None };
        let (mut lone, is_number) = (self.lone.clone(), first.is_unspaced() && first.len() < 6);
        let text: String = first.cells.iter().map(|cell| &*cell.text).collect();
        let has_gap = next.len() == 3 && first.opening(Row::widest_gaps([next])).is_some();
        let size = match first.numbers().collect::<Vec<_>>()[..] {
            _ if is_number
                && (next.is_unspaced() && next.len() < 6 || next.len() < first.len() - 1) =>
            {
                None?
            }
            _ if is_number && text.parse::<u32>().is_ok() => {
                lone.push(Row::of([Cell::new(&text, 0, ' ')]));
                None
            }
            [across, 0, down] if is_number => Some((across, down)),
            [one, other] if first.len() == 2 && one == other => Some((one, other)),
            [one, other] if first.len() == 2 && next.len() > 2 && !has_gap => {
                Some([(other, one), (one, other)].into_iter().find(|size| size.0 == next.len())?)
            }
            _ => None?,
        };
        Some(Self { line: self.line, size, lone, ..Self::default() })
    }

    /// Adds a row that continues it. Returns whether no later one could.
    pub fn push(&mut self, row: Row) -> bool {
        if let Some(heading) = self.heading(&row) {
            *self = heading;
        }
        if self.rows.is_empty() && row.len() == 1 {
            self.lone.push(row);
            return false;
        }
        let is_first = self.rows.is_empty();
        let is_top =
            |top: &mut Row| row.len() == 2 && top.opening(Row::widest_gaps([&row])).is_some();
        self.rows.extend(self.lone.pop_if(|top| is_first && is_top(top)));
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
    pub fn is_likely_whole(&self, mut habit: (usize, usize)) -> bool {
        let [Ok(board)] = self.boards(&mut habit)[..] else { return false };
        let (width, height) = (board.size().width(), board.size().height());
        // `1 2 3/4 5 6/7 8 9` is more likely the top of a taller board.
        let has_blank = self.rows.len() == 1 || !self.tiles.contains(&(width * height));
        self.size.is_some() || (width == height && width > 2 && has_blank)
    }

    pub fn boards(&self, habit: &mut (usize, usize)) -> Vec<Result<Board>> {
        let (whole, height) = (grid::whole(&self.rows, self.size), self.rows.len());
        // Rows that came together, on one line, were never counted.
        let is_one_line = height == 1 || self.count == 0;
        let is_flat = self.rows.iter().all(|row| row.len() > height);
        let has_blank = cells(&self.rows).iter().any(|cell| cell.tile.is_none_or(|tile| tile == 0));
        match whole {
            Err(_) if is_one_line && self.size.is_none() => grid::among(&cells(&self.rows), habit),
            // `1 2 3/4 5 6` may have lost its last row, so its highest tile is no blank.
            _ if !is_one_line
                && self.size.is_none()
                && is_flat
                && !has_blank
                && self.count.is_multiple_of(height)
                && self.count <= 100 =>
            {
                Some(vec![Err(Cause::NoBlank { count: self.count }.into())])
            }
            _ => None,
        }
        .unwrap_or(vec![whole])
    }
}
