use std::fmt;

use crate::{BoardError, Direction, Result};

/// A board's width and height, each from 2 to 10. The default is 3×3.
///
/// It parses from `4x3`, width first, and displays as `4×3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The most cells of a small board.
    #[doc(hidden)]
    pub const SMALL_CELLS: usize = 9;

    #[doc(hidden)]
    pub const SIDES: std::ops::RangeInclusive<usize> = 2..=10;

    /// Refuses a side outside 2 to 10.
    pub fn new(width: usize, height: usize) -> Result<Self> {
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            return Err(BoardError::BadSize { width, height }.into());
        }
        Ok(Self { width: width as u8, height: height as u8 })
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// The number of cells, the blank's included.
    #[inline]
    pub fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// Whether a table of every board is small enough to make at once.
    #[doc(hidden)]
    #[inline]
    pub fn is_small(self) -> bool {
        self.cells() <= Self::SMALL_CELLS
    }

    #[doc(hidden)]
    pub fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// A cell's row and column.
    #[doc(hidden)]
    #[inline]
    pub fn position(self, cell: usize) -> (usize, usize) {
        ((cell as u8 / self.width).into(), (cell as u8 % self.width).into())
    }

    #[doc(hidden)]
    #[inline]
    pub fn cell(self, row: usize, column: usize) -> usize {
        row * self.width() + column
    }

    #[doc(hidden)]
    #[inline]
    pub fn beside(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, column) = self.position(cell);
        match direction {
            Direction::Up => (row > 0).then(|| cell - self.width()),
            Direction::Down => (row + 1 < self.height()).then(|| cell + self.width()),
            Direction::Left => (column > 0).then(|| cell - 1),
            Direction::Right => (column + 1 < self.width()).then(|| cell + 1),
        }
    }

    /// How many rows and how many columns part two cells.
    #[doc(hidden)]
    #[inline]
    pub fn offset(self, one: usize, other: usize) -> (usize, usize) {
        let (one, other) = (self.position(one), self.position(other));
        (one.0.abs_diff(other.0), one.1.abs_diff(other.1))
    }

    /// How many steps part two cells.
    #[doc(hidden)]
    #[inline]
    pub fn steps(self, one: usize, other: usize) -> usize {
        let (rows, columns) = self.offset(one, other);
        rows + columns
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { width: 3, height: 3 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl serde::Serialize for Size {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
