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
    /// A guide that was under way when another took its place, here or in another tab.
    earlier: Option<Guide>,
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
    /// Whether there is an earlier guide to go back to.
    has_earlier: bool,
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
        self.take_up(guide);
        true
    }

    /// Changes places with the earlier guide.
    pub fn go_to_earlier(&mut self) {
        if let Some(guide) = self.earlier.take() {
            (self.entry, self.goal) = (guide.start.into(), guide.goal);
            self.take_up(guide);
        }
    }

    /// Keeps the guide that another tab has under way, so that saving over it loses no step.
    pub fn take_in(&mut self, other: Self) {
        let Some(theirs) = other.guide.filter(Guide::is_under_way) else { return };
        match &self.guide {
            None => self.guide = Some(theirs),
            Some(ours) if ours.is_as_far_as(&theirs) => {}
            Some(_) => self.earlier = Some(theirs),
        }
    }

    /// This with the guide of another device, if that adds one and puts none out.
    pub fn with_room_for(mut self, other: Self) -> Option<Self> {
        let (before, has_room) = (self.save(), self.earlier.is_none());
        self.take_in(other);
        (has_room && self.save() != before).then_some(self)
    }

    fn take_up(&mut self, guide: Guide) {
        let displaced = self.guide.replace(guide).filter(Guide::is_under_way);
        (self.earlier, self.is_following) = (displaced.or(self.earlier.take()), true);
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
            has_earlier: self.earlier.is_some(),
        }
    }
}
