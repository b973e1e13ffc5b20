//! Help with a puzzle in someone's hands: their board, its goal, and the step that they are at.

mod arranging;
mod entry;
mod findings;
mod guide;
mod look;
mod numbering;
mod projection;
mod rolling;
mod save;
mod scanning;
pub mod view;
pub mod vision;

pub use self::entry::Entry;
pub use self::guide::{Guide, Stage};
use self::look::Look;
pub use self::look::Shot;
use self::scanning::Screen;
use crate::board::{Board, Direction, Goal};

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
    screen: Screen,
    look: Look,
    /// A photo to read the numbers from.
    beside: Option<Shot>,
    /// The tiles that may have been matched wrongly.
    doubtful: Vec<u8>,
    /// The cell whose piece is taken up, to be swapped.
    held: Option<usize>,
}

impl Real {
    /// Shows the entry, filled with a whole board.
    pub fn enter(&mut self, board: Board) {
        // Only a goal that fits its numbers can stay.
        if self.look != Look::Numbers
            && (self.look != Look::InOrder || board.size() != self.entry.size)
        {
            self.aim_for(Goal::Ordered);
        }
        (self.entry, self.screen, self.is_following) = (board.into(), Screen::Entry, false);
    }

    /// Takes up a solution for the entry, at its first step. Returns false if it isn't one.
    pub fn follow(&mut self, moves: Vec<Direction>) -> bool {
        let guide = self
            .entry
            .board()
            .and_then(|board| Guide::new(board, self.goal, moves, self.look.clone()));
        let Some(guide) = guide else { return false };
        self.take_up(guide);
        true
    }

    /// Changes places with the earlier guide.
    pub fn go_to_earlier(&mut self) {
        if let Some(guide) = self.earlier.take() {
            self.take_over(&guide, 0);
            self.take_up(guide);
        }
    }

    /// Keeps the guides that another tab has under way, so that saving over it loses no step. Its
    /// earlier one puts out no other puzzle.
    pub fn take_in(&mut self, other: Self) {
        for (theirs, is_latest) in [(other.guide, true), (other.earlier, false)] {
            let Some(theirs) = theirs.filter(Guide::is_under_way) else { continue };
            if self.guide.iter().chain(&self.earlier).any(|ours| ours.is_as_far_as(&theirs)) {
                continue;
            }
            if self.guide.is_none() {
                self.guide = Some(theirs);
            } else if is_latest
                || self.earlier.as_ref().is_none_or(|ours| theirs.is_as_far_as(ours))
            {
                self.earlier = Some(theirs);
            }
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

    /// One push on, or one back.
    pub fn step(&mut self, is_forward: bool) {
        if let Some(guide) = &self.guide {
            self.seek(guide.beside(is_forward));
        }
    }

    /// "I'm lost": the goal, the pictures and the board as it should stand, to correct.
    pub fn lose_the_way(&mut self) {
        if let Some(guide) = self.guide.clone() {
            self.take_over(&guide, guide.position);
        }
        self.is_following = false;
    }

    /// Makes a guide's puzzle the one being entered, as it stands after so many moves.
    fn take_over(&mut self, guide: &Guide, position: usize) {
        let board = guide.board_at(position);
        (self.goal, self.look, self.screen) = (guide.goal, guide.look.clone(), Screen::Entry);
        // A photo of how it stood is no help once it has moved.
        let has_moved = self.entry.board() != Some(board);
        if let Look::Pieces(photos) = &mut self.look {
            photos.latest.take_if(|_| has_moved);
            self.screen = Screen::Standing;
        }
        self.beside.take_if(|_| has_moved);
        (self.entry, self.doubtful, self.held) = (board.into(), Vec::new(), None);
    }

    /// Back to the entry with its cells empty, for another puzzle of the same size. Only a goal from the menu stays.
    pub fn clear(&mut self) {
        if self.look != Look::Numbers {
            self.aim_for(Goal::Ordered);
        }
        self.entry = Entry { size: self.entry.size, ..Entry::default() };
        (self.screen, self.beside, self.is_following) = (Screen::Entry, None, false);
        (self.doubtful, self.held) = (Vec::new(), None);
    }

    /// The names of the pictures that it needs.
    pub fn pictures(&self) -> Vec<u64> {
        let looks =
            self.guide.iter().chain(&self.earlier).map(|guide| &guide.look).chain([&self.look]);
        let shots = looks.filter_map(Look::photos).flat_map(|photos| photos.shots());
        let drafted = match self.screen {
            Screen::Frame { shot, .. } | Screen::Gap { shot, .. } => Some(shot),
            _ => None,
        };
        shots.chain(drafted).chain(self.beside).map(|shot| shot.picture).collect()
    }
}
