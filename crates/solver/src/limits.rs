//! How long a search may take.

use std::time::Duration;

use board::{Cost, Size};
use serde::Deserialize;

use crate::recipe::Recipe;

/// How long someone watching waits for a proof before being asked to go on, which spares a phone's battery.
pub const WAIT_SECONDS: f64 = 10.0;
/// How long a search gets where no proof is in reach.
const UNPROVABLE_SECONDS: f64 = 2.0;
/// How long a search gets up to 16 cells if it may otherwise take years, as one by name may.
/// Iterative deepening needs a few seconds for the hardest 3×3.
const LONGEST_SECONDS: f64 = 60.0;
/// How long playback waits for a better solution: just longer than such a search.
pub const AUTOPLAY_SECONDS: f64 = UNPROVABLE_SECONDS + 0.2;

/// The most cells of a board whose shortest solution can always be proven.
pub const PROVABLE_CELLS: usize = 16;

/// Whether a best solution of any board of this size can be proven.
pub fn is_provable(size: Size, cost: Cost) -> bool {
    // A 2×8's tables of pushes would be six times the size of a 4×4's.
    let is_too_long = cost == Cost::Pushes && size.width().max(size.height()) >= 8;
    size.cells() <= PROVABLE_CELLS && !is_too_long
}

/// How long a search gets, by what it is for.
#[derive(Clone, Copy, Debug, Default, Deserialize, strum::EnumString)]
#[strum(serialize_all = "camelCase")]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum TimeBudget {
    /// Someone who asked for it, and is watching.
    #[default]
    Interactive,
    /// A player who wants to get on with the game.
    Hint,
    /// Someone who didn't ask, and will soon look at another board.
    Background,
    /// Someone to whom only a proven answer is of use.
    Proof,
    /// A program, with its own limit or none.
    #[serde(skip)]
    #[strum(disabled)]
    Limit(Option<Duration>),
}

impl TimeBudget {
    /// The time limit for a board of this size and this method.
    pub fn seconds(self, size: Size, recipe: &Recipe) -> f64 {
        let counts_pushes = recipe.cost() == Cost::Pushes;
        match (self, is_provable(size, recipe.cost())) {
            (Self::Limit(Some(limit)), _) => limit.as_secs_f64(),
            (Self::Limit(None), true) if recipe.names_no_method() && !counts_pushes => {
                f64::INFINITY
            }
            (Self::Limit(None), true) => LONGEST_SECONDS,
            // By then the beams have nearly always found the fewest, and only the proof is left.
            (Self::Interactive, true) if counts_pushes => UNPROVABLE_SECONDS / 2.0,
            (Self::Interactive | Self::Hint, true) | (Self::Proof, _) => WAIT_SECONDS,
            (Self::Hint, false) => UNPROVABLE_SECONDS / 2.0,
            (Self::Background, _) | (_, false) => UNPROVABLE_SECONDS,
        }
    }
}
