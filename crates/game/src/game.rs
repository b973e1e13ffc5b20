//! One try at a board: its moves, undo and timer.

use board::{Board, BoardError, Direction, Goal, MAX_MOVES, Result};
use saved::Id;

use crate::daily::Timestamp;
use crate::moves::{Mover, Moves};
use crate::win::Finish;
use crate::{Origin, Par};

/// One try at a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) id: Id,
    /// The first game of its board, if this is a copy of that or another try at it.
    pub(super) parent: Option<Id>,
    start: Board,
    goal: Goal,
    target: Board,
    origin: Origin,
    board: Board,
    /// The moves made, and after them those undone.
    pub(super) moves: Moves,
    made: usize,
    pub(super) milliseconds: u32,
    pub(super) is_helped: bool,
    /// The player's first arrival at the goal, which nothing later can change.
    pub(super) finish: Option<Finish>,
    pub(super) is_abandoned: bool,
    /// What searches have found of par.
    pub(super) bounds: Option<Par>,
    /// When the player first moved.
    pub(super) began: Option<Timestamp>,
    /// Whether the player had had this board before, and so knew it.
    pub(super) is_retry: bool,
    /// Whether the player has made a move on purpose, in this tab.
    pub(super) is_tried_here: bool,
    /// Whether it waits to be saved.
    pub(super) is_changed: bool,
    /// Whether another tab has played on or removed it, so that this is only what is showing.
    pub(super) is_behind: bool,
}

impl Game {
    /// `target` is `goal` as a board.
    pub(super) fn with_id(id: Id, start: Board, goal: Goal, target: Board, origin: Origin) -> Self {
        Self {
            id,
            parent: None,
            start,
            goal,
            target,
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
    pub(super) fn new(start: Board, goal: Goal, origin: Origin) -> Result<Self> {
        let game = Self::with_id(Id::fresh(), start, goal, goal.board(start.size())?, origin);
        Ok(Self { is_changed: true, ..game })
    }

    /// A new game on this one's goal.
    pub(super) fn on_its_goal(&self) -> Self {
        Self::new(self.target, self.goal, Origin::Set).expect("the goal fits")
    }

    /// A new try at this one's board.
    pub(super) fn again(&self) -> Self {
        let fresh = Self::new(self.start, self.goal, self.origin).expect("the goal fits");
        let (parent, is_helped) = (Some(self.original()), self.is_helped);
        Self { parent, is_helped, bounds: self.bounds, is_retry: true, ..fresh }
    }

    /// The same moves under another id. The result stays with this one.
    pub(super) fn copy(&self, id: Id) -> Self {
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
    pub fn target(&self) -> Board {
        self.target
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

    /// Whether it was won or abandoned, and so is a record.
    pub(super) fn has_ended(&self) -> bool {
        self.finish.is_some() || self.is_abandoned
    }

    /// Whether the player has made any of its moves, if only ones to redo.
    pub(super) fn has_players_moves(&self) -> bool {
        self.moves.players_end() > 0
    }

    /// Whether there is work in it, if only to redo, that has not led to a win.
    pub(super) fn is_unfinished(&self) -> bool {
        self.has_players_moves() && self.is_open()
    }

    /// Whether it began on the goal, as the first screen and Reset do.
    pub(super) fn is_free_play(&self) -> bool {
        self.start == self.target
    }

    /// Whether the player knows this board from `other`. Shuffle may deal a board twice by chance.
    pub(super) fn is_another_try_at(&self, other: &Self) -> bool {
        self.ends() == other.ends()
            && (self.origin.level().is_none() || self.original() == other.original())
    }

    /// The start and the goal, which all tries at one puzzle share.
    pub(super) fn ends(&self) -> (Board, Board) {
        (self.start, self.target)
    }

    /// Why these moves can't be made, if they can't.
    pub(super) fn check(&self, moves: &[Direction]) -> Result<()> {
        if self.made + moves.len() > MAX_MOVES {
            return Err(BoardError::TooManyMoves { limit: MAX_MOVES }.into());
        }
        self.board.after(moves).map(drop)
    }

    /// Makes moves that have been checked.
    pub(super) fn play(&mut self, moves: &[Direction], mover: Mover) {
        self.moves.truncate(self.made);
        self.moves.push(moves, mover);
        self.go_to(self.moves.count());
    }

    pub(super) fn can_redo(&self) -> bool {
        self.made < self.moves.count()
    }

    pub(super) fn undo(&mut self) {
        self.go_to(self.moves.push_before(self.made));
    }

    pub(super) fn redo(&mut self) {
        self.go_to(self.moves.push_after(self.made));
    }

    /// Undoes or redoes moves, until so many are made.
    pub(super) fn go_to(&mut self, count: usize) {
        while self.made != count {
            let is_back = count < self.made;
            let direction = self.moves.directions()[self.made - usize::from(is_back)];
            let way = if is_back { direction.opposite() } else { direction };
            self.board = self.board.moved(way).expect("these moves were checked");
            self.made = if is_back { self.made - 1 } else { self.made + 1 };
        }
    }
}
