//! The searches that `SOLVE`, `COMPARE` and `HINT` ask their host to run.

use board::{Board, Direction, Goal, Result};
use serde::{Deserialize, Serialize};
use solver::comparison::Comparison;
use solver::job::{Job, Tools};
use solver::limits::TimeBudget;
use solver::search_job::{SearchJob, SearchTask};

use super::{comparison, screens};

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) enum SearchCommand {
    Solve,
    Compare,
    Hint,
}

/// Which search to run.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SearchRequest {
    pub(super) board: Board,
    pub(super) goal: Goal,
    pub(super) command: SearchCommand,
    /// How long it may take, unless it is for a hint.
    #[serde(skip)]
    pub time_budget: TimeBudget,
}

/// What to hand back to the console.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum SearchReport {
    Screen(String),
    Solution { screen: String, moves: Vec<Direction> },
    Route { moves: Vec<Direction>, least: usize },
}

/// A request being carried out.
pub enum ConsoleSearch {
    Solve(Box<SearchJob>),
    Compare(Box<Comparison>),
    Hint(Box<SearchJob>),
}

impl Job for ConsoleSearch {
    type Task = SearchRequest;
    type Progress = ();
    type Output = SearchReport;

    fn start(request: SearchRequest, tools: &Tools) -> Result<Self> {
        let task = |time_budget| SearchTask::new(request.board, request.goal, time_budget);
        Ok(match request.command {
            SearchCommand::Solve => {
                Self::Solve(SearchJob::start(task(request.time_budget), tools)?.into())
            }
            SearchCommand::Compare => {
                Self::Compare(Comparison::start(task(request.time_budget), tools)?.into())
            }
            SearchCommand::Hint => {
                Self::Hint(SearchJob::start(task(TimeBudget::Hint), tools)?.into())
            }
        })
    }

    fn step(&mut self) -> Result<bool> {
        match self {
            Self::Solve(search) | Self::Hint(search) => search.step(),
            Self::Compare(comparison) => comparison.step(),
        }
    }

    fn progress(&self) {}

    fn output(&self) -> SearchReport {
        let report = match self {
            Self::Compare(both) => Ok(SearchReport::Screen(comparison::screen(&both.output()))),
            Self::Solve(search) => search.output().answer().map(|found| SearchReport::Solution {
                screen: screens::solution(&found),
                moves: found.moves,
            }),
            Self::Hint(search) => search.output().answer().map(|found| SearchReport::Route {
                least: found.lower_bound as usize,
                moves: found.moves,
            }),
        };
        report.unwrap_or_else(|error| SearchReport::Screen(screens::error(&error.to_string())))
    }

    fn may_stop(&self) -> bool {
        !matches!(self, Self::Solve(search) | Self::Hint(search) if !search.may_stop())
    }
}
