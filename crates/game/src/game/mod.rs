//! One try at a board: its moves, undo and timer.

mod merge;
mod par;
mod save;
mod stuck;

use board::{Board, BoardError, Direction, Goal, MAX_MOVES, Result};
use saved::Id;

pub use self::par::Par;
pub use self::save::SavedGame;
use crate::Origin;
use crate::daily::Timestamp;
use crate::moves::{Mover, Moves};
use crate::win::Finish;

/// One try at a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) id: Id,
    /// The first game of its board, if this is a copy of that or another try at it.
    pub(crate) parent: Option<Id>,
    start: Board,
    goal: Goal,
    goal_board: Board,
    origin: Origin,
    board: Board,
    /// The moves made, and after them those undone.
    pub(crate) moves: Moves,
    made: usize,
    pub(crate) milliseconds: u32,
    pub(crate) is_helped: bool,
    /// The player's first arrival at the goal, which nothing later can change.
    pub(crate) finish: Option<Finish>,
    pub(crate) is_abandoned: bool,
    /// What searches have found of par.
    pub(crate) bounds: Option<Par>,
    /// When the player first moved.
    pub(crate) began: Option<Timestamp>,
    /// Whether the player had had this board before, and so knew it.
    pub(crate) is_retry: bool,
    /// Whether the player has made a move on purpose, in this tab.
    pub(crate) is_tried_here: bool,
    /// Whether it waits to be saved.
    pub(crate) is_changed: bool,
    /// Whether another tab has played on or removed it, so that this is only what is showing.
    pub(crate) is_behind: bool,
}

impl Game {
    /// `goal_board` is `goal` as a board.
    pub(crate) fn with_id(
        id: Id,
        start: Board,
        goal: Goal,
        goal_board: Board,
        origin: Origin,
    ) -> Self {
        Self {
            id,
            parent: None,
            start,
            goal,
            goal_board,
            origin,
            board: start,
            moves: Moves::default(),
            made: 0,
            milliseconds: 0,
            is_helped: false,
            finish: None,
            is_abandoned: false,
            bounds: None,
            began: None,
            is_retry: false,
            is_tried_here: false,
            is_changed: false,
            is_behind: false,
        }
    }

    /// Fails if the goal is a board of another size.
    pub(crate) fn new(start: Board, goal: Goal, origin: Origin) -> Result<Self> {
        let game = Self::with_id(Id::fresh(), start, goal, goal.board(start.size())?, origin);
        Ok(Self { is_changed: true, ..game })
    }

    /// A new game on this one's goal.
    pub(crate) fn on_its_goal(&self) -> Self {
        Self::new(self.goal_board, self.goal, Origin::Set).expect("the goal fits")
    }

    /// A new try at this one's board.
    pub(crate) fn again(&self) -> Self {
        let fresh = Self::new(self.start, self.goal, self.origin).expect("the goal fits");
        let (parent, is_helped) = (Some(self.original()), self.is_helped);
        Self { parent, is_helped, bounds: self.bounds, is_retry: true, ..fresh }
    }

    /// The same moves under another id. The result stays with this one.
    pub(crate) fn copy(&self, id: Id) -> Self {
        Self {
            id,
            parent: Some(self.original()),
            is_retry: self.is_retry || self.has_ended(),
            finish: None,
            is_abandoned: false,
            is_behind: false,
            ..self.clone()
        }
    }

    /// What tells it from all other games.
    pub fn id(&self) -> Id {
        self.id
    }

    fn original(&self) -> Id {
        self.parent.unwrap_or(self.id)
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
    pub fn goal_board(&self) -> Board {
        self.goal_board
    }

    /// Where the board came from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The moves made.
    pub fn moves(&self) -> &[Direction] {
        &self.moves.directions()[..self.made]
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
        self.board == self.goal_board
    }

    /// Whether `moves` lead from the board that is showing to the goal.
    pub fn is_solved_by(&self, moves: &[Direction]) -> bool {
        self.board.after(moves).is_ok_and(|end| end == self.goal_board)
    }

    /// Stepping off the goal and back on is no win.
    pub fn is_won(&self) -> bool {
        self.is_solved() && !self.is_free_play()
    }

    pub(crate) fn is_still_to_win(&self) -> bool {
        !self.is_solved() && self.finish.is_none()
    }

    /// Whether it was won or abandoned, and so is a record.
    pub(crate) fn has_ended(&self) -> bool {
        self.finish.is_some() || self.is_abandoned
    }

    /// Whether the player has made any of its moves, if only ones to redo.
    pub(crate) fn has_players_moves(&self) -> bool {
        self.moves.players_end() > 0
    }

    /// Whether there is work in it, if only to redo, that has not led to a win.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.has_players_moves() && self.is_still_to_win()
    }

    /// Whether it began on the goal, as the first screen and Reset do.
    pub(crate) fn is_free_play(&self) -> bool {
        self.start == self.goal_board
    }

    /// Whether the player knows this board from `other`. Shuffle may deal a board twice by chance.
    pub(crate) fn is_another_try_at(&self, other: &Self) -> bool {
        self.ends() == other.ends()
            && (self.origin.level().is_none() || self.original() == other.original())
    }

    /// The start and the goal, which all tries at one puzzle share.
    pub(crate) fn ends(&self) -> (Board, Board) {
        (self.start, self.goal_board)
    }

    /// Why these moves can't be made, if they can't.
    pub(crate) fn check(&self, moves: &[Direction]) -> Result<()> {
        if self.made + moves.len() > MAX_MOVES {
            return Err(BoardError::TooManyMoves { limit: MAX_MOVES }.into());
        }
        self.board.after(moves).map(drop)
    }

    /// Makes moves that have been checked.
    pub(crate) fn play(&mut self, moves: &[Direction], mover: Mover) {
        self.moves.truncate(self.made);
        self.moves.push(moves, mover);
        self.go_to(self.moves.count());
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.made < self.moves.count()
    }

    pub(crate) fn undo(&mut self) {
        self.go_to(self.moves.push_before(self.made));
    }

    pub(crate) fn redo(&mut self) {
        self.go_to(self.moves.push_after(self.made));
    }

    /// Undoes or redoes moves, until so many are made.
    pub(crate) fn go_to(&mut self, count: usize) {
        while self.made != count {
            let is_back = count < self.made;
            let direction = self.moves.directions()[self.made - usize::from(is_back)];
            let way = if is_back { direction.opposite() } else { direction };
            self.board = self.board.moved(way).expect("these moves were checked");
            self.made = if is_back { self.made - 1 } else { self.made + 1 };
        }
    }
}
