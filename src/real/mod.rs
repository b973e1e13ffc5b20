//! Help with a puzzle in someone's hands: their board, its goal, and the step that they are at.

mod entry;
mod guide;
mod save;

use serde::Serialize;

pub use self::entry::Entry;
pub use self::guide::{Guide, Stage};
use crate::board::advice::Position;
use crate::board::{Board, Direction, Goal};
use crate::error::Failure;

/// All that the Real puzzle place keeps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Real {
    /// The board, as far as it has been entered.
    pub entry: Entry,
    /// Its goal.
    pub goal: Goal,
    /// It outlasts a look at the entry, until another is taken up.
    guide: Option<Guide>,
    is_following: bool,
}

/// All that the Real puzzle place shows.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RealView {
    cells: entry::Cells,
    goal: Goal,
    /// Once every cell is filled, and the goal fits.
    position: Option<Position>,
    /// Why the goal doesn't fit.
    misfit: Option<Failure>,
    /// The latest guide.
    stage: Option<Stage>,
    /// Whether that is showing, rather than the entry.
    is_following: bool,
}

impl Real {
    /// Shows the entry, filled with a whole board.
    pub fn enter(&mut self, board: Board) {
        (self.entry, self.is_following) = (board.into(), false);
    }

    /// Takes up a solution for the entry, at its first step. Returns false if it isn't one.
    pub fn follow(&mut self, moves: Vec<Direction>) -> bool {
        let guide = self.entry.board().and_then(|board| Guide::new(board, self.goal, moves));
        let Some(guide) = guide else { return false };
        (self.guide, self.is_following) = (Some(guide), true);
        true
    }

    /// The latest guide.
    pub fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref()
    }

    /// Shows the guide, with this many moves made.
    pub fn seek(&mut self, position: usize) {
        if let Some(guide) = &mut self.guide {
            guide.position = position.min(guide.moves.len());
            self.is_following = true;
        }
    }

    /// "I'm lost": back to the entry, with the goal and the board as it should stand, to correct.
    pub fn lose_the_way(&mut self) {
        if let Some(guide) = &self.guide {
            (self.entry, self.goal) = (guide.board_at(guide.position).into(), guide.goal);
        }
        self.is_following = false;
    }

    /// Back to the entry with its cells empty, for another puzzle of the same size and goal.
    pub fn clear(&mut self) {
        self.entry = Entry { size: self.entry.size, ..Entry::default() };
        self.is_following = false;
    }

    /// The place as it stands.
    pub fn view(&self) -> RealView {
        RealView {
            cells: self.entry.cells(),
            goal: self.goal,
            position: self.entry.board().and_then(|board| Position::new(board, self.goal).ok()),
            misfit: self.goal.board(self.entry.size).err().as_ref().map(Failure::from),
            stage: self.guide.as_ref().map(Guide::stage),
            is_following: self.is_following,
        }
    }
}
