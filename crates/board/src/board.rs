//! A validated board, its moves and its parity.

use std::fmt;

use crate::{BoardError, Direction, Goal, Result, Size, state};

/// The most cells that a board has.
pub const MAX_CELLS: usize = 100;

/// The most moves in a list, or in a game.
pub const MAX_MOVES: usize = 100_000;

/// An arrangement of numbered tiles and one blank, which is tile 0. Every `Board` is valid.
///
/// It parses from most ways of writing a board, and displays as plain text.
///
/// ```
/// use eight_puzzle::{Board, Direction};
///
/// let board: Board = "[[1, 2, 3], [4, 5, 6], [7, 8, None]]".parse()?;
/// assert_eq!(board.moved(Direction::Up)?.to_string(), "1 2 3/4 5 0/7 8 6");
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Board {
    pub(crate) size: Size,
    tiles: [u8; MAX_CELLS],
    blank: u8,
}

impl Board {
    /// Makes a board from its tiles in reading order, each number from 0 up exactly once.
    pub fn new(size: Size, tiles: &[u8]) -> Result<Self> {
        Self::from_numbers(size, &tiles.iter().map(|&tile| tile.into()).collect::<Vec<_>>())
    }

    #[doc(hidden)]
    pub fn from_numbers(size: Size, numbers: &[usize]) -> Result<Self> {
        let cells = size.cells();
        if numbers.len() != cells {
            return Err(
                BoardError::SizeMismatch { size: size.to_string(), count: numbers.len() }.into()
            );
        }
        let mut counts = [0; MAX_CELLS];
        for (cell, &tile) in numbers.iter().enumerate() {
            if tile >= cells {
                let row = size.position(cell).0 + 1;
                return Err(BoardError::TileTooHigh {
                    tile,
                    row,
                    size: size.to_string(),
                    highest: cells - 1,
                    read: (size.width(), numbers.to_vec()),
                }
                .into());
            }
            counts[tile] += 1;
        }
        let repeated = counts.iter().position(|&count| count > 1);
        match repeated.zip(counts.iter().position(|&count| count == 0)) {
            None => Ok(Self::from_fn(size, |cell| numbers[cell] as u8)),
            Some((0, missing)) => Err(BoardError::ManyBlanks { missing }.into()),
            Some((tile, 0)) => Err(BoardError::RepeatedTileNoBlank { tile }.into()),
            Some((tile, missing)) => Err(BoardError::RepeatedTile { tile, missing }.into()),
        }
    }

    /// For callers that know `tile_at` to give each tile once.
    #[doc(hidden)]
    pub fn from_fn(size: Size, tile_at: impl Fn(usize) -> u8) -> Self {
        let mut board = Self { size, tiles: [0; MAX_CELLS], blank: 0 };
        for cell in 0..size.cells() {
            board.tiles[cell] = tile_at(cell);
            if board.tiles[cell] == 0 {
                board.blank = cell as u8;
            }
        }
        board
    }

    /// From tiles that may be followed by zeros.
    #[inline]
    pub(crate) fn from_padded(size: Size, tiles: &[u8], blank: u8) -> Self {
        let mut board = Self { size, tiles: [0; MAX_CELLS], blank };
        board.tiles[..tiles.len()].copy_from_slice(tiles);
        board
    }

    /// The tiles, and then zeros.
    #[inline]
    pub(crate) fn padded_tiles(&self) -> &[u8; MAX_CELLS] {
        &self.tiles
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles in reading order.
    #[inline]
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.size.cells()]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.tiles().chunks(self.size.width())
    }

    /// The blank's row and column, counted from 0.
    pub fn blank_position(&self) -> (usize, usize) {
        self.size.position(self.blank())
    }

    /// The board after the blank moves one cell, or an error at the edge.
    pub fn moved(&self, direction: Direction) -> Result<Self> {
        let cell = self.size.beside(self.blank(), direction).ok_or_else(|| {
            BoardError::Blocked { direction: direction.to_string(), edge: direction.edge() }
        })?;
        Ok(self.swapped(self.blank(), cell))
    }

    /// The boards one move away, in the order up, down, left, right.
    pub fn neighbours(&self) -> impl Iterator<Item = (Direction, Self)> {
        Direction::ALL.into_iter().filter_map(|direction| {
            let cell = self.size.beside(self.blank(), direction)?;
            Some((direction, self.swapped(self.blank(), cell)))
        })
    }

    /// Whether this board is the goal.
    pub fn is_goal(&self, goal: &Goal) -> bool {
        goal.board(self.size).is_ok_and(|goal| goal == *self)
    }

    /// How many pairs of tiles stand in descending order, read row by row without the blank.
    pub fn inversions(&self) -> usize {
        let mut seen = 0u128;
        let higher_before = |&tile: &u8| {
            seen |= 1 << tile;
            if tile == 0 { 0 } else { (seen >> tile).count_ones() as usize - 1 }
        };
        self.tiles().iter().map(higher_before).sum()
    }

    /// Whether some moves lead to the goal. No moves lead to a goal of another size.
    ///
    /// ```
    /// use eight_puzzle::{Board, Goal};
    ///
    /// let board: Board = "2 8 3/1 6 4/7 0 5".parse()?;
    /// assert!(!board.is_solvable(&Goal::Ordered));
    /// assert!(board.is_solvable(&Goal::Spiral));
    /// # Ok::<(), eight_puzzle::Error>(())
    /// ```
    pub fn is_solvable(&self, goal: &Goal) -> bool {
        goal.board(self.size).is_ok_and(|goal| self.reaches(&goal))
    }

    #[doc(hidden)]
    pub fn reaches(&self, other: &Self) -> bool {
        self.parity_sum() % 2 == other.parity_sum() % 2
    }

    /// No move changes whether this is odd. A vertical move carries a tile past `width - 1`
    /// others, so on even widths the blank's row has to make up the difference.
    pub(crate) fn parity_sum(&self) -> usize {
        let blank_row =
            if self.size.width().is_multiple_of(2) { self.blank_position().0 + 1 } else { 0 };
        self.inversions() + blank_row
    }

    #[doc(hidden)]
    #[inline]
    pub fn blank(&self) -> usize {
        self.blank.into()
    }

    /// The cell of each tile, indexed by the tile.
    #[doc(hidden)]
    pub fn cells_by_tile(&self) -> [u8; MAX_CELLS] {
        let mut cells = [0; MAX_CELLS];
        for (cell, &tile) in self.tiles().iter().enumerate() {
            cells[usize::from(tile)] = cell as u8;
        }
        cells
    }

    /// The tile that slides when the blank moves this way.
    #[inline]
    pub(crate) fn tile_towards(&self, direction: Direction) -> Option<u8> {
        self.size.beside(self.blank(), direction).map(|cell| self.tiles[cell])
    }

    /// The way from the blank to `tile`, and the tiles on that way up to it, if the two are in line.
    #[doc(hidden)]
    pub fn line_to(&self, tile: u8) -> Option<(Direction, Vec<u8>)> {
        Direction::ALL.into_iter().find_map(|direction| {
            let cells = std::iter::successors(Some(self.blank()), |&cell| {
                self.size.beside(cell, direction)
            });
            let mut tiles: Vec<u8> = cells.skip(1).map(|cell| self.tiles[cell]).collect();
            tiles.truncate(tiles.iter().position(|&other| other == tile)? + 1);
            Some((direction, tiles))
        })
    }

    /// The move as its tile makes it, and the board that it leads to.
    #[doc(hidden)]
    #[inline]
    pub fn slide(&self, direction: Direction) -> Option<(state::Slide, Self)> {
        let (to, from) = (self.blank(), self.size.beside(self.blank(), direction)?);
        let slide =
            state::Slide { tile: self.tiles[from], from: from as u8, to: to as u8, direction };
        Some((slide, self.swapped(from, to)))
    }

    /// The board after all of `moves`.
    #[doc(hidden)]
    pub fn after(&self, moves: &[Direction]) -> Result<Self> {
        moves.iter().try_fold(*self, |board, &direction| board.moved(direction))
    }

    #[doc(hidden)]
    #[inline]
    pub fn swapped(mut self, one: usize, other: usize) -> Self {
        self.tiles.swap(one, other);
        if let Some(cell) = [one, other].into_iter().find(|&cell| self.tiles[cell] == 0) {
            self.blank = cell as u8;
        }
        self
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// A start and a goal that it is known to reach.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    /// Where the search begins.
    pub start: Board,
    /// Where it must end.
    pub goal: Board,
}

impl Puzzle {
    /// Refuses an unsolvable board by its parity alone.
    pub fn new(start: Board, goal: &Goal) -> Result<Self> {
        let goal = goal.board(start.size)?;
        if !start.reaches(&goal) {
            return Err(BoardError::Unsolvable { inversions: start.inversions() }.into());
        }
        Ok(Self { start, goal })
    }

    /// The size of both boards.
    #[inline]
    pub fn size(&self) -> Size {
        self.start.size
    }
}
