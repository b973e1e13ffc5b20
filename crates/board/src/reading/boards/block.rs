//! Gathers rows into what may be one board.
//!
//! The first rows of a board can look like a whole smaller one: `1 2 3 4` is a 2×2, and
//! `1 2 3/4 5 0` a 3×2. So rows gather until one comes that can't belong with them. Since no tile
//! appears twice in a board, that is one that mostly repeats their tiles.

use std::collections::BTreeSet;

use super::grid::{self, Layout};
use super::row::{Cell, Row};
use crate::reading::error::TextError;
use crate::reading::sides;
use crate::{Board, Result, Size};

/// Far more than any board has, so that one too large still gets a single error.
const MAX_CELLS: usize = 100_000;

#[derive(Default)]
pub struct Block {
    /// The width and height stated for it.
    pub size: Option<(usize, usize)>,
    /// Numbers on lines of their own: a size or a count, or else the tiles themselves.
    pub lone: Vec<Row>,
    pub rows: Vec<Row>,
    tiles: BTreeSet<usize>,
    count: usize,
}

impl Block {
    /// Whether it has more than a size or a count.
    pub fn has_tiles(&self) -> bool {
        !self.rows.is_empty() || self.lone.len() > 3
    }

    /// A first row of `3x4`, `3 4` or `100` is a size or a count if the next can't be its fellow.
    pub fn pass_heading(&mut self, next: &Row) {
        let (None, [first]) = (self.size, &self.rows[..]) else { return };
        let word: String = first.cells.iter().map(|cell| &*cell.text).collect();
        let is_word = first.is_unspaced() && first.len() < 6;
        let is_fellow = next.is_unspaced() && next.len() == first.len();
        let has_gap = next.len() == 3 && !next.is_unspaced() && first.opening([next]).is_some();
        match (sides(&word), &first.numbers().collect::<Vec<_>>()[..]) {
            _ if is_word && is_fellow => return,
            (None, _) if is_word && word.parse::<usize>().is_ok() && next.len() > 1 => {
                self.lone.push(Row::of([Cell::new(&word)]));
            }
            (Some(size), _) if is_word => self.size = Some(size),
            (_, &[one, other]) if first.len() == 2 && one == other => self.size = Some((one, one)),
            (_, &[one, other]) if first.len() == 2 && next.len() > 2 && !has_gap => {
                // Some write the height first.
                let sizes = [(other, one), (one, other)];
                self.size = sizes.into_iter().find(|&(width, _)| width == next.len());
                if self.size.is_none() {
                    return;
                }
            }
            _ => return,
        }
        (self.rows, self.tiles, self.count) = Default::default();
    }

    pub fn continues_with(&self, row: &Row, is_after_gap: bool) -> bool {
        let Some(width) = self.rows.first().map(Row::len) else {
            let is_column_over = row.len() > 1 || (is_after_gap && self.lone.len() > 8);
            return self.lone.len() < MAX_CELLS && !(is_column_over && self.has_tiles());
        };
        // On a board two wide, the blank's row may have one number.
        if row.len() == 1 {
            return self.count == 2 * self.rows.len() && !self.tiles.contains(&0) && !is_after_gap;
        }
        let is_full = match self.size {
            _ if row.len().max(width) >= 9 && row.len().abs_diff(width) > 1 => return false,
            Some((width, height)) if self.count + 1 < width.saturating_mul(height) => return true,
            Some(_) => true,
            None => self.tiles.last().is_none_or(|&highest| self.count >= highest),
        };
        let tiles = || row.numbers().filter(|&tile| tile != 0);
        let repeats = tiles().filter(|tile| self.tiles.contains(tile)).count();
        let is_one_short_row = self.rows.len() == 1 && width < 4;
        if is_full && !is_one_short_row {
            // Only tiles too high for the board so far show that it goes on.
            let too_high = tiles().filter(|&tile| tile > self.count).count();
            return repeats == 0 || (!is_after_gap && too_high > repeats && width < 9);
        }
        repeats * 2 <= tiles().count() || (is_one_short_row && !is_after_gap)
    }

    /// Adds a row that continues it. Returns whether no later one could.
    pub fn push(&mut self, row: Row) -> bool {
        let is_first = self.rows.is_empty();
        if is_first && row.len() == 1 {
            self.lone.push(row);
            return false;
        }
        let is_top = |top: &mut Row| is_first && row.len() == 2 && top.opening([&row]).is_some();
        if let Some(top) = self.lone.pop_if(is_top) {
            (self.tiles, self.count, self.rows) = (top.numbers().collect(), 1, vec![top]);
        }
        let is_board = is_first
            && row.len() > 8
            && (row.has_blank() || row.is_unspaced())
            && grid::board(std::slice::from_ref(&row), None).is_ok();
        if let ([side], true) = (&self.lone[..], is_first && !is_board)
            && side.numbers().eq([row.len()])
        {
            self.size = Some((row.len(), row.len()));
        }
        // Nine cells with spaces may be the top row of a board that wide.
        let is_last = is_board && (row.len() > 10 || row.is_unspaced());
        self.tiles.extend(row.numbers());
        self.count += row.len();
        self.rows.push(row);
        is_last || self.count > MAX_CELLS
    }

    /// Its boards. Only one line can hold several, or figures beside a board.
    pub fn boards(&mut self, last: &mut Layout) -> Vec<Result<Board>> {
        if self.rows.is_empty() && self.has_tiles() {
            let squared = self.lone[0].numbers().map(|side| side.saturating_mul(side));
            let is_sized = squared.eq([self.lone.len() - 1]);
            let column = self.lone.drain(usize::from(is_sized)..).flat_map(|row| row.cells);
            self.rows = vec![Row::of(column)];
        }
        // Rows that came together, on one line, were never counted.
        let is_one_line = self.rows.len() == 1 || self.count == 0;
        // `1 2 3/4 5 6` may have lost its last row, so its highest tile is no blank.
        let is_cut =
            |row: &Row| row.len() > self.rows.len() && row.len() * self.rows.len() == self.count;
        match (self.size, grid::board(&self.rows, None)) {
            (Some((width, height)), _) => {
                vec![Size::new(width, height).and_then(|size| grid::board(&self.rows, Some(size)))]
            }
            _ if self.rows.is_empty() => Vec::new(),
            (_, Err(error)) if is_one_line => {
                grid::among(&self.rows, last).unwrap_or(vec![Err(error)])
            }
            (_, Ok(_))
                if !is_one_line && self.rows.iter().all(|row| is_cut(row) && !row.has_blank()) =>
            {
                vec![Err(TextError::NoBlank { count: self.count }.into())]
            }
            (_, board) => vec![board],
        }
    }
}
