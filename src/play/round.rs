use crate::board::{Board, Direction, Goal};
use crate::error::{Cause, Result};
use crate::notation::moves::MAX_MOVES;

/// Where a round's board came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Entered, or reset.
    Set,
    /// Opened from a link.
    Link,
    /// Shuffled at the level or distance of this name.
    Shuffle(String),
    /// The puzzle of this day.
    Daily(u32),
}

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
        }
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
    pub fn origin(&self) -> &Origin {
        &self.origin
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
        self.is_solved() && self.start != self.target
    }

    /// The timer runs from the first move, even if that is undone, until the goal.
    pub fn is_timed(&self) -> bool {
        !self.moves.is_empty() && !self.is_solved()
    }

    /// The kind of game whose best this round may set. Bests are stored under it.
    pub fn category(&self) -> Option<String> {
        let size = self.start.size();
        match &self.origin {
            Origin::Set | Origin::Link => None,
            Origin::Shuffle(name) => Some(format!("{}x{}:{name}", size.width(), size.height())),
            Origin::Daily(day) => Some(format!("daily:{day}")),
        }
    }

    pub(super) fn is_unfinished(&self) -> bool {
        self.made > 0 && !self.is_solved()
    }

    /// The start and the goal, which all tries at one puzzle share.
    pub(super) fn ends(&self) -> (Board, Board) {
        (self.start, self.target)
    }

    pub(super) fn tick(&mut self, milliseconds: u32) {
        if self.is_timed() {
            self.milliseconds = self.milliseconds.saturating_add(milliseconds);
        }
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
