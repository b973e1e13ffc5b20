//! A win, and what it counts for.

use serde::Serialize;

use crate::moves::Moves;

/// What a win counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Standing {
    /// It was the player's own.
    Unaided,
    /// A solution had been shown.
    Helped,
    /// The game had been won before, and was taken back and played another way.
    Replayed,
}

/// A game's first arrival at its goal.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Finish {
    pub moves: Moves,
    pub is_helped: bool,
    /// For a daily puzzle that was won in time for the streak, the player's time zone then.
    pub zone: Option<i32>,
}

/// The result that is showing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Win {
    /// What it counts for.
    pub standing: Standing,
    /// How many moves were wasted, if par is proven. Only then can it be reviewed.
    pub over_par: Option<usize>,
    /// From one to three, once something is known of par.
    pub stars: Option<u8>,
}
