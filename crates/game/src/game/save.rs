//! A game as it is stored. Its moves are replayed as they are read, so a loaded game is as valid as a
//! played one. `docs/storage.md` has the fields.

use board::{Board, Goal, MAX_MOVES, Result};
use saved::error::SavedError;
use saved::{Fields, Id, VERSION, is_default, number, plain};
use serde::Serialize;

use crate::daily::{Timestamp, read_timestamp};
use crate::moves::Moves;
use crate::win::Finish;
use crate::{Game, Origin, Par};

/// One game's entry. The host leaves out what is false or null.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SavedGame {
    version: u32,
    id: Id,
    parent: Option<Id>,
    start: Board,
    goal: Goal,
    origin: String,
    began: Option<Timestamp>,
    milliseconds: u32,
    moves: String,
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(optional, as = "Option<usize>"))]
    undone: usize,
    is_helped: bool,
    is_retry: bool,
    is_abandoned: bool,
    won_with: Option<String>,
    is_helped_win: bool,
    zone: Option<i32>,
    par_least: Option<usize>,
    par_most: Option<usize>,
}

fn length(text: &str) -> Option<usize> {
    number(text).filter(|&length| length <= MAX_MOVES)
}

fn moves(text: &str) -> Option<Moves> {
    Moves::read(text).filter(|moves| moves.count() <= MAX_MOVES)
}

impl Game {
    /// Its entry.
    pub fn save(&self) -> SavedGame {
        let finish = self.finish.as_ref();
        SavedGame {
            version: VERSION,
            id: self.id,
            parent: self.parent,
            start: self.start(),
            goal: self.goal(),
            origin: self.origin().to_string(),
            began: self.began,
            milliseconds: self.milliseconds,
            moves: self.moves.to_string(),
            undone: self.moves.count() - self.move_count(),
            is_helped: self.is_helped,
            is_retry: self.is_retry,
            is_abandoned: self.is_abandoned,
            won_with: finish.map(|finish| finish.moves.to_string()),
            is_helped_win: finish.is_some_and(|finish| finish.is_helped),
            zone: finish.and_then(|finish| finish.zone),
            par_least: self.bounds.map(|par| par.least),
            par_most: self.bounds.map(|par| par.most),
        }
    }

    /// Reads its entry whole, or not at all.
    pub fn read(entry: &dyn Fields) -> Result<Self> {
        entry.check_version()?;
        let (start, goal): (Board, Goal) =
            (entry.required("start", plain)?, entry.required("goal", plain)?);
        let goal_board = goal.board(start.size()).map_err(|_| SavedError::DamagedSave)?;
        let (id, origin) = (entry.required("id", plain)?, entry.required("origin", Origin::read)?);
        let mut game = Self::with_id(id, start, goal, goal_board, origin);
        game.parent = entry.optional("parent", plain)?;
        game.began = entry.optional("began", read_timestamp)?;
        game.milliseconds = entry.number("milliseconds")?;
        game.is_helped = entry.flag("isHelped")?;
        game.is_retry = entry.flag("isRetry")?;
        game.is_abandoned = entry.flag("isAbandoned")?;
        let bounds = entry.optional("parLeast", length)?.zip(entry.optional("parMost", length)?);
        game.bounds = bounds.map(|(least, most)| Par { least, most });

        game.moves = entry.required("moves", moves)?;
        let undone = entry.optional("undone", length)?.unwrap_or(0);
        let made = game.moves.count().checked_sub(undone).ok_or(SavedError::DamagedSave)?;
        let mut is_sound = start.after(game.moves.directions()).is_ok();
        if let Some(moves) = entry.optional("wonWith", moves)? {
            is_sound &= start != goal_board && game.is_solved_by(moves.directions());
            let (is_helped, zone) = (entry.flag("isHelpedWin")?, entry.optional("zone", number)?);
            game.finish = Some(Finish { moves, is_helped, zone });
        }
        if !is_sound {
            return Err(SavedError::DamagedSave.into());
        }
        game.go_to(made);
        Ok(game)
    }
}
