//! What is on a puzzle's pieces. Whatever that is, the solver sees tiles numbered from 1.

use board::{Board, Size};
use serde::{Deserialize, Serialize};
use vision::findings::{Grid, Likeness};

/// A stored picture, and the board in it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FramedPhoto {
    /// The name that the host keeps the picture under.
    pub picture: u64,
    /// Where the board is.
    pub grid: Grid,
}

/// What is on the pieces.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Look {
    /// Numbers, with a goal that was chosen or typed.
    #[default]
    Numbers,
    /// Numbers that end in order, round a blank whose home was chosen.
    InOrder,
    /// The same, but each is that of its home cell, so that the blank's is missing.
    ByHome,
    /// Parts of a picture.
    Pieces(Box<Photos>),
}

/// A puzzle that is known from a photo. Its tiles are numbered in order as they stand there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Photos {
    pub(super) puzzle: FramedPhoto,
    pub(super) blank: usize,
    pub(super) likeness: Likeness,
    pub(super) finished: Option<FramedPhoto>,
    /// Taken after losing the way.
    pub(super) latest: Option<FramedPhoto>,
}

/// The tiles in order, round a blank in this cell.
pub fn in_order(size: Size, blank: usize) -> Board {
    Board::from_fn(size, |cell| if cell == blank { 0 } else { cell as u8 + u8::from(cell < blank) })
}

impl FramedPhoto {
    pub(super) fn has_same_pieces(&self, other: &Self) -> bool {
        self.picture == other.picture && self.grid.is_near(&other.grid)
    }

    pub(super) fn size(&self) -> Option<Size> {
        Size::new(self.grid.width, self.grid.height).ok()
    }
}

impl Photos {
    /// The board in the photo.
    pub(super) fn seen(&self) -> Board {
        in_order(self.puzzle.size().expect("a shot's size was checked"), self.blank)
    }

    /// The pairs of tiles that are most alike.
    pub(super) fn alike(&self) -> Vec<[u8; 2]> {
        self.likeness.pairs.iter().map(|pair| pair.map(|cell| self.seen().tiles()[cell])).collect()
    }

    pub(super) fn shots(&self) -> impl Iterator<Item = FramedPhoto> {
        [Some(self.puzzle), self.finished, self.latest].into_iter().flatten()
    }

    /// Whether these could be of a board of this size.
    pub(super) fn suit(&self, size: Size) -> bool {
        let is_piece = |&cell: &usize| cell < size.cells() && cell != self.blank;
        self.shots().all(|shot| shot.size() == Some(size) && shot.grid.is_sound())
            && self.blank < size.cells()
            && !self.likeness.pairs.is_empty()
            && self
                .likeness
                .pairs
                .iter()
                .all(|pair| pair[0] != pair[1] && pair.iter().all(is_piece))
    }
}

impl Look {
    pub(super) fn photos(&self) -> Option<&Photos> {
        if let Self::Pieces(photos) = self { Some(photos) } else { None }
    }

    /// The number on each tile of a board with this goal, the blank's 0 first.
    pub(super) fn labels(&self, goal_board: &Board) -> Vec<u8> {
        let is_past_blank =
            |tile: u8| *self == Self::ByHome && usize::from(tile) > goal_board.blank();
        (0..goal_board.size().cells() as u8)
            .map(|tile| tile + u8::from(is_past_blank(tile)))
            .collect()
    }
}
