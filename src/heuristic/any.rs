//! Any heuristic behind one type, for work that is not worth compiling once for each.

use super::{Estimator, Term};
use crate::board::state::{Packed, Slide, State, Wide};
use crate::board::{Board, Direction, Size};

/// Runs the very estimator that searches use, on the kind of state that they use for its size.
pub struct AnyEstimator {
    size: Size,
    estimator: Box<dyn OnBoards>,
}

impl AnyEstimator {
    pub(crate) fn new(size: Size, estimator: impl Estimator) -> Self {
        Self { size, estimator: Box::new(estimator) }
    }

    /// A board's h, worked out from nothing.
    pub fn h(&self, board: &Board) -> u16 {
        self.estimator.estimate_board(board)
    }

    /// The h of the board that a move leads to, worked out from this board's `h` as a search does.
    pub fn h_after(&self, board: &Board, h: u16, direction: Direction) -> Option<u16> {
        let after = board.moved(direction).ok()?;
        let (from, to) = (after.blank(), board.blank());
        let slide = Slide { tile: board.tiles()[from], from: from as u8, to: to as u8, direction };
        Some(self.estimator.update_board(h, slide, &after))
    }

    fn board(&self, state: &impl State) -> Board {
        Board::from_fn(self.size, |cell| state.tile(cell as u8))
    }
}

impl Estimator for AnyEstimator {
    fn estimate(&self, state: &impl State) -> u16 {
        self.h(&self.board(state))
    }

    fn update(&self, before: u16, slide: Slide, after: &impl State) -> u16 {
        self.estimator.update_board(before, slide, &self.board(after))
    }

    fn explain(&self, board: &Board) -> Vec<Term> {
        self.estimator.explain_board(board)
    }
}

/// An [`Estimator`] without its generics, which `dyn` can't hold.
trait OnBoards: Send {
    fn estimate_board(&self, board: &Board) -> u16;
    fn update_board(&self, before: u16, slide: Slide, after: &Board) -> u16;
    fn explain_board(&self, board: &Board) -> Vec<Term>;
}

impl<H: Estimator> OnBoards for H {
    fn estimate_board(&self, board: &Board) -> u16 {
        match board.size().cells() {
            ..=Packed::CELLS => self.estimate(&Packed::pack(board)),
            _ => self.estimate(&<Wide>::pack(board)),
        }
    }

    fn update_board(&self, before: u16, slide: Slide, after: &Board) -> u16 {
        match after.size().cells() {
            ..=Packed::CELLS => self.update(before, slide, &Packed::pack(after)),
            _ => self.update(before, slide, &<Wide>::pack(after)),
        }
    }

    fn explain_board(&self, board: &Board) -> Vec<Term> {
        self.explain(board)
    }
}
