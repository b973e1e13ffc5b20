//! One search as a job, for someone who watches it.

use board::{Board, Error, Failure, Goal, Result};
use serde::{Deserialize, Serialize};

use crate::error::SolverError;
use crate::glimpse::{ExpandedNode, first_expanded};
use crate::job::{Job, Tools};
use crate::limits::{TimeBudget, WAIT_SECONDS};
use crate::recipe::Recipe;
use crate::{Solution, SolveOptions, Solver};

/// What to search for, and how.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SearchTask {
    /// The start.
    pub board: Board,
    /// The end.
    pub goal: Goal,
    /// The method.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Recipe>", optional))]
    pub recipe: Recipe,
    /// How long it may take.
    pub time_budget: TimeBudget,
    /// The most nodes to expand.
    #[serde(skip)]
    pub max_nodes: Option<u64>,
}

/// How a search stands.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SearchProgress {
    /// The length of the best solution so far.
    pub length: Option<usize>,
    /// What that costs.
    pub cost: Option<u32>,
    /// No solution costs less than this.
    pub lower_bound: u32,
    /// Nodes whose neighbours were made.
    pub expanded: u64,
    /// Entries added.
    pub generated: u64,
    /// Nodes taken from the open list.
    pub taken: u64,
    /// The most nodes that waited at once.
    pub peak_open: u64,
    /// The greatest g of any node added.
    pub max_depth: u32,
    /// The time spent working.
    pub seconds: f64,
}

/// What a search has come to.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SearchResult {
    /// The best solution, or why there is none.
    #[serde(flatten)]
    pub found: Found,
    /// The work done.
    pub progress: SearchProgress,
    /// The effective branching factor.
    pub branching: Option<f64>,
    /// Whether it was stopped with no solution, rather than reaching a limit.
    pub is_stopped: bool,
    /// Whether more time could find more.
    pub can_go_on: bool,
    /// How the search began, if it is the lab sheet's A* on a small board.
    pub first_expanded: Vec<ExpandedNode>,
}

/// A search's answer as plain data.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Found {
    Solution { solution: Box<Solution> },
    Nothing { failure: Failure },
}

impl From<Result<Solution>> for Found {
    fn from(answer: Result<Solution>) -> Self {
        match answer {
            Ok(solution) => Self::Solution { solution: solution.into() },
            Err(error) => Self::Nothing { failure: (&error).into() },
        }
    }
}

/// A search under way.
pub struct SearchJob {
    task: SearchTask,
    solver: Solver,
    tools: Tools,
    /// The time of a search too quick for the clock, from running it many times.
    mean_seconds: Option<f64>,
}

impl Job for SearchJob {
    type Task = SearchTask;
    type Progress = SearchProgress;
    type Output = SearchResult;

    fn start(task: SearchTask, tools: &Tools) -> Result<Self> {
        let solver = task.solver(tools)?;
        Ok(Self { task, solver, tools: tools.clone(), mean_seconds: None })
    }

    fn step(&mut self) -> Result<bool> {
        let is_done = self.solver.step();
        let is_too_quick = self.solver.seconds < self.tools.measurable_seconds;
        let is_solved = self.solver.findings.best.is_some();
        if is_done && is_solved && is_too_quick && self.task.board.size().is_small() {
            self.mean_seconds = Some(self.time_by_repeating()?);
        }
        Ok(is_done)
    }

    fn progress(&self) -> SearchProgress {
        let counts = self.solver.counts();
        SearchProgress {
            length: self.solver.findings.best.as_ref().map(|best| best.moves.len()),
            cost: self.solver.best_cost(),
            lower_bound: self.solver.lower_bound(),
            expanded: counts.expanded,
            generated: counts.generated,
            taken: counts.taken,
            peak_open: counts.peak_open,
            max_depth: counts.max_depth,
            seconds: self.mean_seconds.unwrap_or(self.solver.seconds),
        }
    }

    fn output(&self) -> SearchResult {
        let (answer, progress) = (self.solver.answer(), self.progress());
        let length = answer.as_ref().map_or(0, |solution| solution.length);
        SearchResult {
            progress,
            branching: effective_branching(progress.generated, length),
            is_stopped: matches!(
                answer.as_ref().err().and_then(Error::cause_as),
                Some(SolverError::Stopped { .. })
            ),
            can_go_on: self.solver.strategy.is_some(),
            first_expanded: first_expanded(&self.solver.puzzle, &self.task.recipe),
            found: answer
                .map(|found| Solution {
                    seconds: self.mean_seconds.unwrap_or(found.seconds),
                    ..found
                })
                .into(),
        }
    }

    fn go_on(&mut self) {
        self.solver.time_limit = self.solver.seconds + WAIT_SECONDS;
    }

    fn may_stop(&self) -> bool {
        self.solver.may_stop()
    }
}

impl SearchJob {
    fn time_by_repeating(&self) -> Result<f64> {
        let Tools { clock, measurable_seconds, .. } = self.tools;
        let untimed = Tools { clock: || 0.0, ..self.tools.clone() };
        let (started, mut runs) = (clock(), 0.0);
        while runs == 0.0 || clock() - started < measurable_seconds {
            let mut solver = self.task.solver(&untimed)?;
            while !solver.step() {}
            runs += 1.0;
        }
        Ok((clock() - started) / runs)
    }
}

impl SearchTask {
    /// By the default method.
    pub fn new(board: Board, goal: Goal, time_budget: TimeBudget) -> Self {
        Self { board, goal, recipe: Recipe::default(), time_budget, max_nodes: None }
    }

    /// A solver that has searched nothing yet.
    pub fn solver(&self, tools: &Tools) -> Result<Solver> {
        let Self { board, goal, recipe, time_budget, max_nodes } = self.clone();
        let options = SolveOptions::default().goal(goal).recipe(recipe).max_nodes(max_nodes);
        let mut solver =
            Solver::with_methods(tools.methods, &board, &options, &tools.tables, tools.clock)?;
        solver.time_limit = time_budget.seconds(board.size(), &self.recipe);
        solver.has_default_limit = matches!(time_budget, TimeBudget::Limit(None));
        Ok(solver.sharing(tools.cores))
    }
}

impl SearchResult {
    /// The solution, or why there is none.
    pub fn answer(&self) -> Result<Solution> {
        match &self.found {
            Found::Solution { solution } => Ok(Solution::clone(solution)),
            Found::Nothing { failure } => Err(failure.into()),
        }
    }
}

/// The branching factor b of an even tree as deep as the solution, with as many nodes:
/// `generated = 1 + b + b² + … + b^length`.
pub fn effective_branching(generated: u64, length: u32) -> Option<f64> {
    let nodes = |b: f64| (0..length).fold(1.0, |sum, _| sum * b + 1.0);
    let halve = |(low, high): (f64, f64), _| {
        let middle = low.midpoint(high);
        if nodes(middle) < generated as f64 { (middle, high) } else { (low, middle) }
    };
    (length > 0).then(|| (0..60).fold((1.0, generated as f64), halve).1)
}
