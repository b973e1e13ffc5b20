//! What a program was asked to do.

use std::sync::Arc;

use board::{Board, Cost, Goal, Puzzle, Result};
use search::heuristics::any::AnyEstimator;
use search::tables::store::Tables;
use serde::{Deserialize, Serialize};
use solver::Heuristic;
use solver::preparing::estimator;

/// One search by A*.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "DiagnosisTask"))]
pub struct Task {
    pub board: Board,
    pub goal: Goal,
    pub heuristic: Heuristic,
}

impl Task {
    /// The heuristic is by default Manhattan distance.
    pub fn new(board: Board, goal: Goal, heuristic: Option<Heuristic>) -> Self {
        Self { board, goal, heuristic: heuristic.unwrap_or(Heuristic::Manhattan) }
    }

    /// Fails if the board can't reach the goal.
    pub fn puzzle(&self) -> Result<Puzzle> {
        Puzzle::new(self.board, &self.goal)
    }

    pub fn estimator(&self, tables: &Arc<Tables>) -> Result<AnyEstimator> {
        estimator(&self.heuristic, &self.goal.board(self.board.size())?, Cost::Moves, tables)
    }

    /// The same with the lab sheet's other heuristic.
    pub fn with_other_heuristic(&self) -> Self {
        let is_manhattan = self.heuristic == Heuristic::Manhattan;
        let heuristic = if is_manhattan { Heuristic::Misplaced } else { Heuristic::Manhattan };
        Self { heuristic, ..*self }
    }
}
