//! The coach: it solves as people do, and says as much of that as it is asked for.

mod advice;
mod stages;
mod way;

use board::Board;
use board::layout::Step;
use serde::Serialize;

pub use self::advice::{Advice, Pattern};

/// How much the coach says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Detail {
    /// Only which tiles are finished.
    Quiet,
    /// The aim alone.
    #[default]
    Aim,
    /// The blank's way too.
    How,
    /// The very move.
    Move,
}

/// Follows a player from board to board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coach {
    advice: Option<Advice>,
    /// What each new aim begins with, so that the player tries it first.
    least: Detail,
    detail: Detail,
    broken: Option<u8>,
    is_showing: bool,
}

/// All that the coach has to say and to mark.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Coaching {
    /// What to do.
    pub advice: Advice,
    /// Its first move.
    pub step: Step,
    /// How much of it was asked for.
    pub detail: Detail,
    /// A finished tile that the player has moved.
    pub broken: Option<u8>,
    /// Whether the host should make that move for the player.
    pub is_showing: bool,
}

impl Coach {
    /// One that never says less than this.
    pub fn giving(least: Detail) -> Self {
        Self { least, detail: least, ..Self::default() }
    }

    /// What it says unasked.
    pub fn least(&self) -> Detail {
        self.least
    }

    /// Takes up the advice for the board as it now stands. `is_move` is false for an undo, which
    /// breaks nothing.
    pub fn follow(&mut self, advice: Option<Advice>, is_move: bool) {
        let before = std::mem::replace(&mut self.advice, advice);
        match (before, &self.advice) {
            (Some(before), Some(now)) if before.board == now.board => {}
            (Some(before), Some(now)) if before.aim == now.aim => {
                self.is_showing &= before.taken() == now.board;
            }
            (before, now) => {
                let both = before.zip(now.as_ref()).filter(|_| is_move);
                let moved = both.and_then(|(before, now)| before.broken_by_push_to(&now.board));
                (self.detail, self.broken, self.is_showing) = (self.least, moved, false);
            }
        }
    }

    /// Says more, for as long as this aim lasts.
    pub fn ask(&mut self) {
        self.detail = match self.detail {
            Detail::Quiet => Detail::Aim,
            Detail::Aim => Detail::How,
            Detail::How | Detail::Move => Detail::Move,
        };
        self.broken = None;
    }

    /// Begins or ends a showing of this one aim. Any move but the advised one ends it too.
    pub fn set_showing(&mut self, is_showing: bool) {
        self.is_showing = is_showing && self.advice.is_some();
        self.broken.take_if(|_| is_showing);
    }

    /// None if there is nothing to do.
    pub fn view(&self) -> Option<Coaching> {
        let Self { detail, broken, is_showing, .. } = *self;
        let advice = self.advice.clone()?;
        let step = Step::on(&advice.board, advice.next());
        Some(Coaching { advice, step, detail, broken, is_showing })
    }
}

/// The advice before each move, for a player who always takes it.
pub fn all_advice(board: &Board, goal: &Board) -> impl Iterator<Item = Advice> {
    std::iter::successors(Advice::on(board, goal), |advice| Advice::on(&advice.taken(), goal))
}
