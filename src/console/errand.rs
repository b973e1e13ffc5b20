//! The searches that `SOLVE`, `COMPARE` and `HINT` ask their host to run.

use serde::{Deserialize, Serialize};

use super::{comparison, screens};
use crate::board::{Board, Direction, Goal};
use crate::classroom::comparison::Comparison;
use crate::error::Result;
use crate::job::{Job, Tools};
use crate::solver::limits::Patience;
use crate::solver::searching::{Query, Searching};

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Wish {
    Solve,
    Compare,
    Hint,
}

/// Which search to run.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Request {
    pub(super) board: Board,
    pub(super) goal: Goal,
    pub(super) wish: Wish,
    /// How long it may take, unless it is for a hint.
    #[serde(skip)]
    pub patience: Patience,
}

/// What to hand back to the console.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "only the console looks inside")]
pub enum Findings {
    Screen(String),
    Solution { screen: String, moves: Vec<Direction> },
    Route { moves: Vec<Direction>, least: usize },
}

/// A request being carried out.
#[allow(missing_docs, reason = "named after their commands")]
pub enum Errand {
    Solve(Box<Searching>),
    Compare(Box<Comparison>),
    Hint(Box<Searching>),
}

impl Job for Errand {
    type Task = Request;
    type Progress = ();
    type Output = Findings;

    fn start(request: Request, tools: &Tools) -> Result<Self> {
        let query = |patience| Query::new(request.board, request.goal, patience);
        Ok(match request.wish {
            Wish::Solve => Self::Solve(Searching::start(query(request.patience), tools)?.into()),
            Wish::Compare => {
                Self::Compare(Comparison::start(query(request.patience), tools)?.into())
            }
            Wish::Hint => Self::Hint(Searching::start(query(Patience::Hint), tools)?.into()),
        })
    }

    fn step(&mut self) -> Result<bool> {
        match self {
            Self::Solve(search) | Self::Hint(search) => search.step(),
            Self::Compare(comparison) => comparison.step(),
        }
    }

    fn progress(&self) {}

    fn output(&self) -> Findings {
        let findings = match self {
            Self::Compare(both) => Ok(Findings::Screen(comparison::screen(&both.output()))),
            Self::Solve(search) => search.output().answer().map(|found| Findings::Solution {
                screen: screens::solution(&found),
                moves: found.moves,
            }),
            Self::Hint(search) => search.output().answer().map(|found| Findings::Route {
                least: found.lower_bound as usize,
                moves: found.moves,
            }),
        };
        findings.unwrap_or_else(|error| Findings::Screen(screens::error(&error.to_string())))
    }

    fn may_stop(&self) -> bool {
        !matches!(self, Self::Solve(search) | Self::Hint(search) if !search.may_stop())
    }
}
