//! Help with a puzzle in someone's hands: their board, its goal, and the step that they are at.
//!
//! ```
//! use board::Direction::{Down, Right};
//!
//! let mut puzzle = real::Real::default();
//! puzzle.enter("1 2 3/4 0 6/7 5 8".parse()?);
//! assert!(!puzzle.follow(vec![Right]));
//! assert!(puzzle.follow(vec![Down, Right]));
//! # Ok::<(), board::Error>(())
//! ```

mod arranging;
mod entry;
mod look;
mod numbering;
mod reading;
mod save;
mod scanning;
pub mod undo;
pub mod view;
mod walkthrough;

use board::{Board, Direction, Goal};
use vision::GridDoubt;

use self::arranging::Layout;
pub use self::entry::TypedBoard;
pub use self::look::FramedPhoto;
use self::look::Look;
use self::reading::Doubt;
pub use self::scanning::Screen;
pub use self::walkthrough::{Stage, Walkthrough};

/// One real puzzle, from its first number or photo to its last push.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Real {
    /// The board, as far as it has been entered.
    pub entry: TypedBoard,
    /// Its goal.
    pub goal: Goal,
    /// The goal that it had, while it has one that was only advised for the board as it is entered.
    goal_before_advice: Option<Goal>,
    /// It outlasts "I'm lost", until the corrected board has its own.
    walkthrough: Option<Walkthrough>,
    is_following: bool,
    screen: Screen,
    /// The screen that the grid was opened from, unless its picture is new.
    before_grid: Option<Screen>,
    /// Why the grid of a new photo is showing.
    grid_doubt: Option<GridDoubt>,
    look: Look,
    /// The photo that the numbers are from.
    beside: Option<FramedPhoto>,
    /// What is left to check, if the numbers were read from that photo and not typed.
    doubts: Option<Vec<Doubt>>,
    /// The pieces of a picture that may be in the wrong places.
    doubtful_pieces: Vec<u8>,
    /// A guessed picture, and then what it would be if it is wrapped round.
    shifts: Vec<Board>,
    /// The picture as it was left with the blank's home in each other cell that was tried.
    set_aside: Vec<Layout>,
    /// The cell whose piece is taken up, to be swapped.
    held: Option<usize>,
    /// Whether a change has made it another puzzle, which mustn't be stored over the one before.
    is_another: bool,
}

impl Real {
    /// Shows the entry, filled with a whole board.
    pub fn enter(&mut self, board: Board) {
        self.drop_advice();
        if board.size() != self.entry.size {
            self.leave_steps();
        }
        // Only a goal that fits its numbers can stay.
        if self.look != Look::Numbers
            && (self.look != Look::InOrder || board.size() != self.entry.size)
        {
            self.aim_for(Goal::Ordered);
        }
        self.forget_reading();
        (self.entry, self.screen, self.is_following) = (board.into(), Screen::Entry, false);
    }

    /// Takes up a solution for the entry, at its first step. Returns false if it isn't one.
    pub fn follow(&mut self, moves: Vec<Direction>) -> bool {
        let walkthrough = self
            .entry
            .board()
            .and_then(|board| Walkthrough::new(board, self.goal, moves, self.look.clone()));
        let Some(walkthrough) = walkthrough else { return false };
        (self.walkthrough, self.is_following, self.goal_before_advice) =
            (Some(walkthrough), true, None);
        true
    }

    /// Its steps, once it has some.
    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        self.walkthrough.as_ref()
    }

    /// Shows the walkthrough, with this many moves made.
    pub fn seek(&mut self, position: usize) {
        if let Some(walkthrough) = &mut self.walkthrough {
            walkthrough.position = position.min(walkthrough.moves.len());
            self.is_following = true;
        }
    }

    /// One push on, or one back.
    pub fn step(&mut self, is_forward: bool) {
        if let Some(walkthrough) = &self.walkthrough {
            self.seek(walkthrough.beside(is_forward));
        }
    }

    /// "I'm lost": the goal, the pictures and the board as it should stand, to correct.
    pub fn lose_the_way(&mut self) {
        let Some(walkthrough) = &self.walkthrough else { return };
        let board = walkthrough.board_at(walkthrough.position);
        (self.goal, self.look, self.screen) =
            (walkthrough.goal, walkthrough.look.clone(), Screen::Entry);
        // A photo of how it stood is no help once it has moved.
        let has_moved = self.entry.board() != Some(board);
        if let Look::Pieces(photos) = &mut self.look {
            photos.latest.take_if(|_| has_moved);
            self.screen = Screen::Standing;
        }
        self.beside.take_if(|_| has_moved);
        self.doubts.take_if(|_| has_moved);
        (self.entry, self.doubtful_pieces, self.held) = (board.into(), Vec::new(), None);
        (self.is_following, self.goal_before_advice) = (false, None);
    }

    /// Becomes another puzzle, with nothing of this one but its size.
    pub fn start_another(&mut self) {
        self.empty();
        self.is_another = true;
    }

    /// Whether it has become another puzzle since this was last asked.
    pub fn take_is_another(&mut self) -> bool {
        std::mem::take(&mut self.is_another)
    }

    /// Whether there is anything in it to keep.
    pub fn has_work(&self) -> bool {
        self.walkthrough.is_some()
            || self.screen != Screen::Entry
            || self.entry.taps.iter().any(Option::is_some)
    }

    /// Whether it is `other`, or has gone on from where that is.
    pub fn is_as_far_as(&self, other: &Self) -> bool {
        let Some(theirs) = &other.walkthrough else {
            let (ours, theirs) = (self.entry.tiles(), other.entry.tiles());
            let has_tiles =
                ours.iter().zip(&theirs).all(|(ours, its)| its.is_none() || ours == its);
            let has_pictures = other.pictures().iter().all(|name| self.pictures().contains(name));
            let is_alike = (self.entry.size, self.goal) == (other.entry.size, other.goal);
            return is_alike && has_tiles && has_pictures && self.has_work();
        };
        let is_corrected = !other.is_following && other.entry != self.entry;
        self.walkthrough.as_ref().is_some_and(|ours| ours.is_as_far_as(theirs)) && !is_corrected
    }

    fn empty(&mut self) {
        let entry = TypedBoard { size: self.entry.size, ..TypedBoard::default() };
        *self = Self { entry, is_another: self.is_another, ..Self::default() };
    }

    /// For a change that no correction of this puzzle could be. The steps stay with the puzzle that they are of.
    fn leave_steps(&mut self) {
        self.is_another |= self.walkthrough.take().is_some();
        self.is_following = false;
    }

    /// The names of the pictures that it needs.
    pub fn pictures(&self) -> Vec<u64> {
        let looks =
            self.walkthrough.iter().map(|walkthrough| &walkthrough.look).chain([&self.look]);
        let shots = looks.filter_map(Look::photos).flat_map(|photos| photos.shots());
        let drafted =
            [self.screen].into_iter().chain(self.screen_before_grid()).filter_map(|screen| {
                match screen {
                    Screen::Frame { shot, .. } | Screen::Blank { shot, .. } => Some(shot),
                    _ => None,
                }
            });
        shots.chain(drafted).chain(self.beside).map(|shot| shot.picture).collect()
    }
}
