//! A program's call of `solve` as a job, so that a worker can report on it and stop it.

use serde::{Deserialize, Serialize};

use super::recipe::Recipe;
use super::searching::Found;
use super::{SolveOptions, Solver, time_limit};
use crate::board::{Board, Goal};
use crate::error::Result;
use crate::job::{Job, Tools};

/// The arguments of `solve`, as plain values.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "`SolveOptions` describes each")]
pub struct Call {
    pub board: Board,
    pub goal: Goal,
    pub recipe: Recipe,
    pub time_limit: Option<f64>,
    pub all: bool,
    pub steps: bool,
    pub tile_moves: bool,
}

impl Call {
    /// All but the board.
    pub fn options(&self) -> Result<SolveOptions> {
        let Self { goal, recipe, all, steps, tile_moves, .. } = *self;
        let time_limit = self.time_limit.map(time_limit).transpose()?;
        Ok(SolveOptions { goal, recipe, time_limit, all, steps, tile_moves })
    }
}

/// How far a call has got, in the words of its solution.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CallProgress {
    /// The moves of the best solution so far, if there is one.
    length: Option<usize>,
    /// No solution costs less than this.
    lower_bound: u32,
    /// The nodes whose neighbours were made.
    nodes_expanded: u64,
    /// The time spent working.
    seconds: f64,
}

/// A call under way.
pub struct Solving(Solver);

impl Job for Solving {
    type Task = Call;
    type Progress = CallProgress;
    type Output = Found;

    fn start(call: Call, tools: &Tools) -> Result<Self> {
        Solver::new(&call.board, &call.options()?, &tools.tables, tools.clock).map(Self)
    }

    fn step(&mut self) -> Result<bool> {
        Ok(self.0.step())
    }

    fn progress(&self) -> CallProgress {
        CallProgress {
            length: self.0.findings.best.as_ref().map(|best| best.moves.len()),
            lower_bound: self.0.lower_bound(),
            nodes_expanded: self.0.counts().expanded,
            seconds: self.0.seconds,
        }
    }

    fn output(&self) -> Found {
        self.0.answer().into()
    }
}
