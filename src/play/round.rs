//! One board, from its start: its moves, undo and timer.

use super::best::{Finish, Standing};
use super::daily::Moment;
use super::record::Entry;
use super::{Origin, Par};
use crate::board::{Board, Direction, Goal, MAX_MOVES};
use crate::error::{Cause, Result};

/// One board, from its start.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    start: Board,
    goal: Goal,
    target: Board,
    origin: Origin,
    board: Board,
    /// The moves made, and after them those undone.
    pub(super) moves: Vec<Direction>,
    /// For each move, whether it came in one push with the one before.
    pub(super) is_joined: Vec<bool>,
    made: usize,
    pub(super) milliseconds: u32,
    pub(super) is_helped: bool,
    /// The player's first arrival at the goal, which nothing later can change.
    pub(super) finish: Option<Finish>,
    /// What searches have found of par.
    pub(super) bounds: Option<Par>,
    /// Whether it is another tab's, and has not been opened in this one.
    pub(super) is_borrowed: bool,
    /// When the player first moved. Every tab's copy and every record of the round has the same.
    pub(super) began: Option<Moment>,
    pub(super) entry: Entry,
    /// Whether the player asked for this board again, and so knew it.
    pub(super) is_retry: bool,
}

impl Round {
    /// `target` is `goal` as a board.
    pub(super) fn towards(start: Board, goal: Goal, target: Board, origin: Origin) -> Self {
        Self {
            start,
            goal,
            target,
            origin,
            board: start,
            moves: Vec::new(),
            is_joined: Vec::new(),
            made: 0,
            milliseconds: 0,
            is_helped: false,
            finish: None,
            bounds: None,
            is_borrowed: false,
            began: None,
            entry: Entry::Written,
            is_retry: false,
        }
    }

    /// Fails if the goal is a board of another size.
    pub(super) fn new(start: Board, goal: Goal, origin: Origin) -> Result<Self> {
        Ok(Self::towards(start, goal, goal.board(start.size())?, origin))
    }

    /// The board that it began with.
    pub fn start(&self) -> Board {
        self.start
    }

    /// The board that is showing.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The goal as it was named.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The goal as a board.
    pub fn target(&self) -> Board {
        self.target
    }

    /// Where the board came from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The moves made.
    pub fn moves(&self) -> &[Direction] {
        &self.moves[..self.made]
    }

    /// How many moves were made.
    pub fn move_count(&self) -> usize {
        self.made
    }

    /// The time played.
    pub fn milliseconds(&self) -> u32 {
        self.milliseconds
    }

    /// Whether a hint or the solver was used.
    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    /// Whether the goal is showing.
    pub fn is_solved(&self) -> bool {
        self.board == self.target
    }

    /// Whether `moves` lead from the board that is showing to the goal.
    pub fn is_solved_by(&self, moves: &[Direction]) -> bool {
        self.board.after(moves).is_ok_and(|end| end == self.target)
    }

    /// Stepping off the goal and back on is no win.
    pub fn is_won(&self) -> bool {
        self.is_solved() && !self.is_free_play()
    }

    /// Whether it is still to be won.
    pub(super) fn is_open(&self) -> bool {
        !self.is_solved() && self.finish.is_none()
    }

    /// Whether there is work in it, if only to redo, that has not led to a win.
    pub(super) fn is_unfinished(&self) -> bool {
        !self.moves.is_empty() && self.is_open()
    }

    /// Whether it began on the goal, as the first screen and Reset do.
    pub(super) fn is_free_play(&self) -> bool {
        self.start == self.target
    }

    /// Whether keeping this makes `other` needless: it is `other` played further, or `other` is
    /// only another tab's copy of it from before some moves were taken back.
    pub(super) fn supersedes(&self, other: &Self) -> bool {
        (self.ends(), self.origin) == (other.ends(), other.origin)
            && (other.began.is_none() || other.began == self.began)
            && (self.moves.starts_with(&other.moves)
                || other.is_borrowed && self.milliseconds >= other.milliseconds)
    }

    pub(super) fn is_same_play(&self, other: &Self) -> bool {
        (self.ends(), self.origin, &self.moves) == (other.ends(), other.origin, &other.moves)
    }

    /// The start and the goal, which all tries at one puzzle share.
    pub(super) fn ends(&self) -> (Board, Board) {
        (self.start, self.target)
    }

    pub(super) fn play(&mut self, moves: &[Direction]) -> Result<()> {
        if self.made + moves.len() > MAX_MOVES {
            return Err(Cause::TooManyMoves { limit: MAX_MOVES }.into());
        }
        self.board = self.board.after(moves)?;
        self.moves.truncate(self.made);
        self.is_joined.truncate(self.made);
        self.moves.extend(moves);
        self.is_joined.extend((0..moves.len()).map(|index| index > 0));
        self.made = self.moves.len();
        if self.finish.is_none() {
            self.entry = if self.is_won() { Entry::Owed } else { Entry::Unwritten };
        }
        if self.is_won() && self.finish.is_none() {
            let standing = match self.category() {
                _ if self.is_helped => Standing::Helped,
                Some(_) => Standing::Unranked,
                None => Standing::Unaided,
            };
            self.finish = Some(Finish { moves: self.made, standing });
        }
        Ok(())
    }

    pub(super) fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    pub(super) fn undo(&mut self) {
        self.rewind_to(
            self.is_joined[..self.made].iter().rposition(|&joined| !joined).unwrap_or_default(),
        );
    }

    pub(super) fn redo(&mut self) {
        let count =
            1 + self.is_joined[self.made + 1..].iter().take_while(|&&joined| joined).count();
        self.board = self
            .board
            .after(&self.moves[self.made..][..count])
            .expect("these moves were made before");
        self.made += count;
    }

    pub(super) fn rewind_to(&mut self, count: usize) {
        while self.made > count {
            self.made -= 1;
            self.board =
                self.board.moved(self.moves[self.made].opposite()).expect("a move can be undone");
        }
    }
}
