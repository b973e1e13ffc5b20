//! One game's result, and one game as a list shows it.

use board::{Board, Direction, Goal};
use saved::Id;
use serde::Serialize;

use crate::daily::Timestamp;
use crate::moves::Moves;
use crate::{Game, Par, stars};

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<'a> {
    /// The time of its first move.
    pub began: Timestamp,
    /// Otherwise it was abandoned.
    pub is_won: bool,
    /// Whether a solution had been shown.
    pub is_helped: bool,
    /// Whether it was another try at a board.
    pub is_retry: bool,
    /// The time played.
    pub milliseconds: u32,
    /// The moves of the win, or those up to the player's last.
    pub moves: Moves,
    /// The game itself.
    pub game: &'a Game,
}

impl Record<'_> {
    /// A win's stars.
    pub fn stars(&self) -> Option<u8> {
        stars(self.moves.count(), self.game.par(), self.is_helped).filter(|_| self.is_won)
    }

    /// Of the player's own moves. Each tile that slides is one.
    pub fn tiles_per_second(&self) -> Option<f64> {
        let own = self.moves.count() - self.moves.by_solver();
        (self.milliseconds > 0).then(|| 1000.0 * own as f64 / f64::from(self.milliseconds))
    }
}

/// One game, for a list.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListedGame {
    id: Id,
    began: Option<Timestamp>,
    start: Board,
    /// The board as it was left, or its start if that was the goal, which all wins share.
    board: Board,
    goal: Goal,
    /// The level that it was shuffled at.
    level: Option<String>,
    day: Option<u32>,
    is_won: bool,
    is_helped: bool,
    is_retry: bool,
    /// Whether it is only a goal, with no move made.
    is_blank: bool,
    milliseconds: u32,
    par: Option<Par>,
    stars: Option<u8>,
    tiles_per_second: Option<f64>,
    moves: Vec<Direction>,
    /// How many of those the solver or the coach made.
    by_solver: usize,
    /// How many more moves Redo has.
    undone: usize,
}

impl Game {
    /// Its record, if it has ended. A win from before games were dated has none.
    pub fn record(&self) -> Option<Record<'_>> {
        let began = self.began.filter(|_| self.has_ended())?;
        Some(Record {
            began,
            is_won: self.finish.is_some(),
            is_helped: self.finish.as_ref().map_or(self.is_helped, |win| win.is_helped),
            is_retry: self.is_retry,
            milliseconds: self.milliseconds,
            moves: self.counted_moves(),
            game: self,
        })
    }

    fn counted_moves(&self) -> Moves {
        let made = self.moves.first(self.move_count());
        self.finish.as_ref().map_or_else(|| made.first(made.players_end()), |win| win.moves.clone())
    }

    /// It, for a list.
    pub fn listed(&self) -> ListedGame {
        let (record, moves) = (self.record(), self.counted_moves());
        ListedGame {
            id: self.id,
            began: self.began,
            start: self.start(),
            board: if self.is_won() { self.start() } else { self.board() },
            goal: self.goal(),
            level: self.origin().level().map(|level| level.to_string()),
            day: self.origin().day(),
            is_won: self.finish.is_some(),
            is_helped: record.as_ref().map_or(self.is_helped, |record| record.is_helped),
            is_retry: self.is_retry,
            is_blank: self.is_free_play() && self.moves.count() == 0,
            milliseconds: self.milliseconds,
            par: self.par(),
            stars: record.as_ref().and_then(Record::stars),
            tiles_per_second: record.as_ref().and_then(Record::tiles_per_second),
            by_solver: moves.by_solver(),
            undone: self.moves.players_end().saturating_sub(self.move_count()),
            moves: moves.directions().to_vec(),
        }
    }
}
