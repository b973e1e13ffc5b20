//! Par: the length of a shortest solution from the start, or the range that it lies in.

use board::state::{Packed, State};
use search::heuristics::exact::Exact;
use serde::Serialize;

use crate::Game;

/// Bounds on the shortest length. Par is proven when they meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Par {
    /// No solution is shorter.
    pub least: usize,
    /// There is a solution this long.
    pub most: usize,
}

impl Par {
    /// What two searches show together.
    fn within(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }
}

impl Game {
    /// Par, as far as it is known. Small boards need no search, and a win is itself a bound.
    pub fn par(&self) -> Option<Par> {
        if !self.has_par() {
            return None;
        }
        if let Ok(table) = Exact::shared(&self.goal_board(), "par") {
            let distance = table.distance(&Packed::pack(&self.start())).into();
            return Some(Par { least: distance, most: distance });
        }
        let Par { least, most } = self.bounds?;
        let most = if self.is_solved() { most.min(self.move_count()) } else { most };
        let most = self.finish.as_ref().map_or(most, |win| most.min(win.moves.count()));
        Some(Par { least: least.min(most), most })
    }

    /// Whether a search from the start could tell more.
    pub fn needs_par(&self) -> bool {
        self.has_par() && self.par().is_none_or(|par| par.least < par.most)
    }

    pub(crate) fn narrow(&mut self, found: Option<Par>) {
        self.bounds = found.map(|found| self.bounds.unwrap_or(found).within(found)).or(self.bounds);
    }

    fn has_par(&self) -> bool {
        !self.is_free_play() && self.start().reaches(&self.goal_board())
    }
}
