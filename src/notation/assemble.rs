//! Makes a board of gathered rows, or says what is wrong with them.

use super::line::{Cell, Row};
use crate::board::{Board, Size};
use crate::error::{Cause, Result};

/// The rows of what may be one board, and the width and height stated for it.
#[derive(Clone, Default)]
pub struct Rows {
    pub size: Option<(usize, usize)>,
    pub rows: Vec<Row>,
    pub is_unspaced: bool,
    /// Rows on one line can't have lost some of their number.
    pub is_one_line: bool,
}

fn numbers(row: &Row) -> impl Iterator<Item = usize> {
    row.iter().filter_map(|cell| if let Cell::Number(number) = cell { Some(*number) } else { None })
}

fn filled(row: &Row) -> usize {
    row.iter().filter(|&cell| *cell != Cell::Empty).count()
}

impl Rows {
    fn filled(&self) -> usize {
        self.rows.iter().map(filled).sum()
    }

    /// Whether there are as many tiles as the stated size, or the highest number, calls for.
    fn is_full(&self) -> bool {
        let tiles = || self.rows.iter().flat_map(numbers);
        match self.size {
            Some((width, height)) => {
                let blank_is_unwritten =
                    !tiles().any(|tile| tile == 0) && self.rows.concat().contains(&Cell::Empty);
                self.filled() + usize::from(blank_is_unwritten) >= width.saturating_mul(height)
            }
            None => self.filled() >= tiles().max().unwrap_or_default(),
        }
    }

    /// Whether no later line could add to it.
    pub fn is_certainly_whole(&self) -> bool {
        matches!(&self.rows[..], [row] if filled(row) > if self.is_unspaced { 5 } else { 10 })
    }

    /// Whether it is a board of the stated size, or a square that is seldom the top of another.
    pub fn is_likely_whole(&self, mut is_indexed: bool) -> bool {
        self.clone().assemble(&mut is_indexed).map(|board| board.size()).is_ok_and(|size| {
            // `1 2 3/4 5 6/7 8 9` is more likely the top of a taller board.
            let has_blank = self.rows.iter().flat_map(numbers).all(|tile| tile < size.cells());
            let is_square = size.width() == size.height() && size.width() > 2;
            self.size.is_some() || (is_square && (has_blank || self.rows.len() == 1))
        })
    }

    pub fn continues_with(&self, row: &Row, after_gap: bool) -> bool {
        let width = filled(&self.rows[0]);
        if filled(row) > 10 || (filled(row).max(width) >= 9 && filled(row).abs_diff(width) > 1) {
            return false;
        }
        if self.size.is_some() && !self.is_full() {
            return true;
        }
        let tiles = || numbers(row).filter(|&tile| tile != 0);
        let repeats = tiles()
            .filter(|&tile| self.rows.iter().flat_map(numbers).any(|earlier| earlier == tile))
            .count();
        let is_lone_short_row = self.rows.len() == 1 && width < 4;
        if self.is_full() && !is_lone_short_row {
            // Only tiles too high for the board so far show that it goes on.
            let too_high = tiles().filter(|&tile| tile > self.filled()).count();
            return repeats == 0 || (!after_gap && too_high > repeats);
        }
        repeats * 2 <= tiles().count() || (is_lone_short_row && !after_gap)
    }

    /// `3x4`, `3 4` or a spreadsheet's `3,,` is a size if the row after it can't be its fellow.
    pub fn take_first_row_as_size(&mut self, next: &Row, next_is_unspaced: bool) {
        let (None, [first]) = (self.size, &self.rows[..]) else { return };
        let width = filled(next);
        let size = match numbers(first).collect::<Vec<_>>()[..] {
            [across, 0, down] if self.is_unspaced && !(next_is_unspaced && width == 3) => {
                (across, down)
            }
            [side] if width > 2 && [side, side.saturating_mul(side)].contains(&width) => {
                (side, side)
            }
            [one, other] if filled(first) == 2 && one == other => (one, other),
            // With one empty cell and two numbers, it is the top of a board three wide.
            [one, other] if filled(first) == 2 && width > 2 && (first.len() == 2 || width > 3) => {
                match width {
                    _ if width == other => (other, one),
                    _ if width == one => (one, other),
                    _ => return,
                }
            }
            _ => return,
        };
        if Size::new(size.0, size.1).is_ok() {
            *self = Self { size: Some(size), ..Self::default() };
        }
    }

    pub fn assemble(mut self, is_indexed: &mut bool) -> Result<Board> {
        let stated = self.size.map(|(width, height)| Size::new(width, height)).transpose()?;
        for (row, cells) in self.rows.iter().enumerate() {
            if let Some(Cell::Junk(text)) = cells.iter().find(|cell| matches!(cell, Cell::Junk(_)))
            {
                return Err(Cause::NotATile { text: text.clone(), row: row + 1 }.into());
            }
        }
        self.drop_padding();
        let tiles: Vec<usize> = self
            .rows
            .iter()
            .flatten()
            .map(|cell| if let Cell::Number(tile) = cell { *tile } else { 0 })
            .collect();
        let size = match (&self.rows[..], stated) {
            ([] | [_], Some(size)) => size,
            ([] | [_], None) => return flat(&tiles, is_indexed),
            (rows, _) => {
                let expected = rows[0].len();
                // A gap left as a gap, or the top of a square board: the highest tile is no blank then.
                let widest = rows.iter().map(Vec::len).max().unwrap_or_default();
                let may_be_cut = rows.len() < widest
                    && tiles.len() == widest * rows.len()
                    && !self.is_one_line
                    && stated.is_none();
                if !tiles.contains(&0) && (may_be_cut || tiles.len() + 1 == widest * rows.len()) {
                    return Err(Cause::NoBlank { count: tiles.len() }.into());
                }
                if let Some(row) = rows.iter().position(|row| row.len() != expected) {
                    return Err(Cause::RaggedRow {
                        row: row + 1,
                        count: rows[row].len(),
                        expected,
                    }
                    .into());
                }
                Size::new(expected, rows.len())?
            }
        };
        match stated {
            Some(stated) if stated != size => {
                Err(Cause::SizeMismatch { size: stated.to_string(), count: tiles.len() }.into())
            }
            _ => board(size, &tiles),
        }
    }

    /// Drops the empty cells at the ends of rows that can't be the blank.
    fn drop_padding(&mut self) {
        let count = self.filled();
        let leading = |row: &Row| row.iter().take_while(|&cell| *cell == Cell::Empty).count();
        let trailing =
            |row: &Row| row.iter().rev().take_while(|&cell| *cell == Cell::Empty).count();
        let has_inner_gap =
            self.rows.iter().any(|row| leading(row) + filled(row) + trailing(row) < row.len());
        // Tiles that fill a board by themselves have the highest number as their blank.
        let fills_a_board = match &self.rows[..] {
            [_] => {
                self.size.map_or(count.isqrt().pow(2), |(width, height)| width * height) == count
            }
            rows => rows.windows(2).all(|pair| filled(&pair[0]) == filled(&pair[1])),
        };
        let has_blank = has_inner_gap
            || fills_a_board
            || self.rows.iter().flat_map(numbers).any(|tile| tile == 0);
        let margin = if self.rows.len() > 1 {
            self.rows.iter().map(leading).min().unwrap_or_default()
        } else {
            0
        };
        let width = if self.rows.len() > 1 {
            self.rows.iter().map(filled).max().unwrap_or_default()
        } else {
            count + 1
        };
        for row in &mut self.rows {
            row.drain(..if has_blank { leading(row) } else { margin });
            let keep = if has_blank { 0 } else { width };
            row.truncate((row.len() - trailing(row)).max(keep));
        }
    }
}

/// With no other blank, the highest number is one.
fn board(size: Size, tiles: &[usize]) -> Result<Board> {
    let blank = if tiles.contains(&0) { 0 } else { size.cells() };
    Board::from_numbers(
        size,
        &tiles.iter().map(|&tile| if tile == blank { 0 } else { tile }).collect::<Vec<_>>(),
    )
}

fn square(tiles: &[usize]) -> Option<Result<Board>> {
    let side = tiles.len().isqrt();
    let size = Size::new(side, side).ok().filter(|size| size.cells() == tiles.len())?;
    Some(board(size, tiles))
}

/// A board on one line is square, and may have an index in front.
fn flat(tiles: &[usize], is_indexed: &mut bool) -> Result<Board> {
    let count = tiles.len();
    if let Some(board) = square(tiles) {
        return board;
    }
    let shapes: Vec<Size> = (2..=10)
        .filter(|width| count.is_multiple_of(*width))
        .filter_map(|width| Size::new(width, count / width).ok())
        .collect();
    if let [first, rest @ ..] = tiles
        && let Some(indexed) = square(rest)
            .filter(|board| count > 9 && (*is_indexed || board.is_ok() || shapes.is_empty()))
    {
        let is_a_tile = shapes.first().is_some_and(|&size| board(size, tiles).is_ok())
            || square(&tiles[..count - 1]).is_some_and(|board| board.is_ok());
        if !*is_indexed && is_a_tile {
            return Err(Cause::AmbiguousIndex { first: *first }.into());
        }
        *is_indexed = true;
        return indexed;
    }
    let lacks_only_the_blank =
        !tiles.contains(&0) && count > 3 && (count + 1).isqrt().pow(2) == count + 1;
    Err(match shapes[..] {
        _ if lacks_only_the_blank => Cause::NoBlank { count },
        [] => Cause::BadCount { count },
        [..] => {
            let one = shapes[(shapes.len() - 1) / 2];
            Cause::AmbiguousShape {
                count,
                one: one.to_string(),
                other: one.transposed().to_string(),
            }
        }
    }
    .into())
}
