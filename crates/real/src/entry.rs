//! A board being tapped in, one number at a time.

use board::{Board, Size};
use serde::Serialize;

/// The cells so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TypedBoard {
    pub(super) size: Size,
    /// In reading order. What doesn't fit the size stays until the next edit, so that going to
    /// another size and back loses nothing.
    pub(super) taps: Vec<Option<u8>>,
    /// The cell that was chosen for correcting.
    pub(super) chosen: Option<usize>,
}

/// An entry, for drawing.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cells {
    width: usize,
    height: usize,
    /// In reading order, with none where a number is still to come.
    tiles: Vec<Option<u8>>,
    /// Where the next number goes.
    cursor: Option<usize>,
    /// The numbers that would do nothing.
    spent: Vec<u8>,
}

impl From<Board> for TypedBoard {
    fn from(board: Board) -> Self {
        let taps = board.tiles().iter().copied().map(Some).collect();
        Self { size: board.size(), taps, chosen: None }
    }
}

impl TypedBoard {
    /// Each cell's tile, if it has one.
    pub fn tiles(&self) -> Vec<Option<u8>> {
        let cells = self.size.cells();
        let fitting =
            |cell: usize| self.taps.get(cell).copied()?.filter(|&tile| usize::from(tile) < cells);
        (0..cells).map(fitting).collect()
    }

    /// The board, once every cell is filled.
    pub fn board(&self) -> Option<Board> {
        Board::new(self.size, &self.tiles().into_iter().collect::<Option<Vec<_>>>()?).ok()
    }

    /// Puts a number in the chosen cell, or the first empty one. A number that is elsewhere changes
    /// places with the chosen cell's. The last number goes without saying.
    pub fn tap(&mut self, tile: u8) {
        let is_of_use = usize::from(tile) < self.size.cells() && !self.spent().contains(&tile);
        let Some(cell) = self.cursor().filter(|_| is_of_use) else { return };
        let mut tiles = self.tiles();
        match tiles.iter().position(|&other| other == Some(tile)) {
            Some(place) => tiles.swap(cell, place),
            None => tiles[cell] = Some(tile),
        }
        let unused: Vec<_> =
            (0..tiles.len() as u8).filter(|&n| !tiles.contains(&Some(n))).collect();
        if let [last] = unused[..] {
            tiles.iter_mut().for_each(|cell| *cell = cell.or(Some(last)));
        }
        (self.taps, self.chosen) = (tiles, None);
    }

    /// Chooses a cell to correct, or lets it go.
    pub fn choose(&mut self, cell: usize) {
        self.chosen =
            Some(cell).filter(|&cell| cell < self.size.cells() && self.chosen != Some(cell));
    }

    /// Empties the chosen cell, or else the last that is filled with another tile than `given`.
    pub fn backspace(&mut self, given: Option<u8>) {
        self.taps = self.tiles();
        let chosen = self.chosen.take().filter(|&cell| self.taps[cell].is_some());
        let last = self.taps.iter().rposition(|&tile| tile.is_some() && tile != given);
        if let Some(cell) = chosen.or(last) {
            self.taps[cell] = None;
        }
    }

    /// Keeps the numbers, in reading order.
    pub fn resize(&mut self, size: Size) {
        (self.size, self.chosen) = (size, None);
    }

    /// The entry as it stands, with these numbers on its tiles.
    pub fn cells(&self, labels: &[u8]) -> Cells {
        let label = |tile: u8| labels[usize::from(tile)];
        Cells {
            width: self.size.width(),
            height: self.size.height(),
            tiles: self.tiles().into_iter().map(|tile| tile.map(label)).collect(),
            cursor: self.cursor(),
            spent: self.spent().into_iter().map(label).collect(),
        }
    }

    fn cursor(&self) -> Option<usize> {
        self.chosen.or(self.tiles().iter().position(Option::is_none))
    }

    fn spent(&self) -> Vec<u8> {
        self.tiles().into_iter().flatten().filter(|_| self.chosen.is_none()).collect()
    }
}
