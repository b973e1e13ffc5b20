//! A program's call of `solve` as a job, so that a worker can report on it and stop it.

use board::{Board, Error, Failure, Goal, Result};
use serde::{Deserialize, Serialize};

use crate::job::{Job, Tools};
use crate::recipe::Recipe;
use crate::{Solution, SolveOptions, Solver, TakenNode, time_limit, trace_so_far};

/// The arguments of `solve`, as plain values.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SolveCall {
    pub board: Board,
    pub goal: Goal,
    pub recipe: Recipe,
    pub time_limit: Option<f64>,
    pub max_nodes: Option<u64>,
    pub all: bool,
    pub steps: bool,
    pub trace: bool,
    pub tile_moves: bool,
}

impl SolveCall {
    /// All but the board.
    pub fn options(&self) -> Result<SolveOptions> {
        let Self { goal, recipe, max_nodes, all, steps, trace, tile_moves, .. } = self.clone();
        let time_limit = self.time_limit.map(time_limit).transpose()?;
        Ok(SolveOptions { goal, recipe, time_limit, max_nodes, all, steps, trace, tile_moves })
    }
}

/// How far a call has got, in the words of its solution.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SolveProgress {
    /// The moves of the best solution so far, if there is one.
    length: Option<usize>,
    /// What that costs.
    cost: Option<u32>,
    /// No solution costs less than this.
    lower_bound: u32,
    /// The nodes whose neighbours were made.
    nodes_expanded: u64,
    /// The time spent working.
    seconds: f64,
}

/// What a call came to.
#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum SolveAnswer {
    Solved { solution: Box<Solution> },
    Failed { failure: SolveFailure },
}

/// The fields of the error that a call throws.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SolveFailure {
    #[serde(flatten)]
    failure: Failure,
    /// With `trace`: the nodes taken before a limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    trace: Option<Vec<TakenNode>>,
}

impl From<&Error> for SolveFailure {
    fn from(error: &Error) -> Self {
        Self { failure: error.into(), trace: trace_so_far(error).map(<[_]>::to_vec) }
    }
}

/// A call under way.
pub struct ApiJob(Solver);

impl Job for ApiJob {
    type Task = SolveCall;
    type Progress = SolveProgress;
    type Output = SolveAnswer;

    fn start(call: SolveCall, tools: &Tools) -> Result<Self> {
        Solver::new(&call.board, &call.options()?, &tools.tables, tools.clock).map(Self)
    }

    fn step(&mut self) -> Result<bool> {
        Ok(self.0.step())
    }

    fn progress(&self) -> SolveProgress {
        SolveProgress {
            length: self.0.findings.best.as_ref().map(|best| best.moves.len()),
            cost: self.0.best_cost(),
            lower_bound: self.0.lower_bound(),
            nodes_expanded: self.0.counts().expanded,
            seconds: self.0.seconds,
        }
    }

    fn output(&self) -> SolveAnswer {
        match self.0.answer() {
            Ok(solution) => SolveAnswer::Solved { solution: solution.into() },
            Err(error) => SolveAnswer::Failed { failure: (&error).into() },
        }
    }
}
