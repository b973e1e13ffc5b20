//! Marks an answer against the solver's own.

use std::time::Duration;

use board::{Board, Cost, Direction, Failure, Goal, Result};
use serde::{Deserialize, Serialize};
use solver::job::{Job, Tools};

use crate::best::{Search, Searches};
use crate::check::{Grade, Verdict};
use crate::class::answers::Answer;
use crate::remarks::Remark;
use crate::ties::{Claim, TieCounts, ties};

/// What answers are marked against.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rules {
    /// Where the moves must end, unless an answer has a goal of its own.
    pub goal: Goal,
    /// Whether directions are the tile's, not the blank's.
    pub tile_moves: bool,
    /// What a move costs.
    pub cost: Cost,
    /// How long each board is searched. With none, a verdict is the same on every machine.
    #[serde(skip)]
    pub time_limit: Option<Duration>,
}

/// One answer, with its moves as they were written.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Attempt {
    board: Board,
    moves: String,
    rules: Rules,
    #[serde(skip)]
    claims: Vec<Claim>,
    #[serde(skip)]
    searches: Searches,
}

impl Attempt {
    /// Fails if the answer has no board, or no text for its moves.
    pub fn new(answer: &Answer, rules: Rules, searches: &Searches) -> Result<Self> {
        let (moves, board) = (answer.moves.clone()?, answer.problem.clone()?.board);
        let rules = Rules { goal: answer.goal_or(rules.goal), ..rules };
        Ok(Self { board, moves, rules, claims: answer.claims.clone(), searches: searches.clone() })
    }
}

/// Marks one answer.
pub struct Grading {
    verdict: Verdict,
    /// None for a board with no solution.
    search: Option<Search>,
}

impl Job for Grading {
    type Task = Attempt;
    type Progress = ();
    type Output = Verdict;

    fn start(attempt: Attempt, tools: &Tools) -> Result<Self> {
        let Attempt { board, moves, rules, claims, searches } = attempt;
        let mut verdict = Verdict::new(&board, &moves, &rules)?;
        let miscount = |claim| searches.1.check(board, rules.goal, claim);
        verdict.miscount = claims.iter().filter(|_| rules.cost == Cost::Moves).find_map(miscount);
        verdict.findings =
            verdict.miscount.iter().flat_map(|it| it.findings(board, rules.goal)).collect();
        let search = || searches.of(&board, &rules, tools);
        Ok(Self { verdict, search: board.is_solvable(&rules.goal).then(search).transpose()? })
    }

    fn step(&mut self) -> Result<bool> {
        Ok(self.search.as_ref().is_none_or(Search::step))
    }

    fn progress(&self) {}

    fn output(&self) -> Verdict {
        let best = self.search.iter().map(Search::best);
        best.fold(self.verdict.clone(), Verdict::against)
    }
}

/// A verdict as plain data.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mark {
    verdict: Option<Verdict>,
    grade: Option<Grade>,
    /// What to say about it. With no verdict, there is nothing but the failure.
    remarks: Vec<Remark>,
    /// Why there is no verdict, or why its illegal move is illegal.
    failure: Option<Failure>,
}

impl Mark {
    pub(super) fn new(verdict: Result<Verdict>) -> Self {
        let error = match &verdict {
            Ok(verdict) => verdict.illegal_move.as_ref().map(|illegal| &illegal.error),
            Err(error) => Some(error),
        };
        let (failure, verdict) = (error.map(Failure::from), verdict.ok());
        let remarks = verdict.as_ref().map(Verdict::remarks).unwrap_or_default();
        Self { grade: verdict.as_ref().map(Verdict::grade), remarks, verdict, failure }
    }
}

/// Marks a student's own answer, and counts the nodes that a correct A* may expand on its board.
pub struct Checking {
    grading: Grading,
    goal: Goal,
    ties: Vec<TieCounts>,
}

/// What a student is told.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CheckResult {
    mark: Mark,
    /// The legal moves, as the blank's directions.
    played: Vec<Direction>,
    ties: Vec<TieCounts>,
}

impl Job for Checking {
    type Task = Attempt;
    type Progress = ();
    type Output = CheckResult;

    fn start(attempt: Attempt, tools: &Tools) -> Result<Self> {
        let goal = attempt.rules.goal;
        Ok(Self { grading: Grading::start(attempt, tools)?, goal, ties: Vec::new() })
    }

    fn step(&mut self) -> Result<bool> {
        let is_marked = self.grading.step()?;
        if is_marked && self.grading.search.is_some() {
            self.ties = ties(&self.grading.verdict.board, &self.goal);
        }
        Ok(is_marked)
    }

    fn progress(&self) {}

    fn output(&self) -> CheckResult {
        let played = self.grading.verdict.played.clone();
        CheckResult { mark: Mark::new(Ok(self.grading.output())), played, ties: self.ties.clone() }
    }
}
