//! The searches that `SOLVE` and `COMPARE` ask their host to run.

use serde::{Deserialize, Serialize};

use super::{comparison, screens};
use crate::board::{Board, Direction, Goal};
use crate::classroom::comparison::Comparison;
use crate::error::Result;
use crate::job::{Job, Tools};
use crate::solver::limits::Patience;
use crate::solver::searching::{Query, Searching};

/// Which search to run.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Request {
    pub(super) board: Board,
    pub(super) goal: Goal,
    pub(super) is_comparison: bool,
    /// How long it may take.
    #[serde(skip)]
    pub patience: Patience,
}

/// What to hand back to the console.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Findings {
    pub(super) screen: String,
    pub(super) solution: Option<Vec<Direction>>,
}

/// A request being carried out.
#[allow(missing_docs, reason = "named after their commands")]
pub enum Errand {
    Solve(Box<Searching>),
    Compare(Box<Comparison>),
}

impl Job for Errand {
    type Task = Request;
    type Progress = ();
    type Output = Findings;

    fn start(request: Request, tools: &Tools) -> Result<Self> {
        let query = Query::new(request.board, request.goal, request.patience);
        Ok(match request.is_comparison {
            false => Self::Solve(Searching::start(query, tools)?.into()),
            true => Self::Compare(Comparison::start(query, tools)?.into()),
        })
    }

    fn step(&mut self) -> Result<bool> {
        match self {
            Self::Solve(search) => search.step(),
            Self::Compare(comparison) => comparison.step(),
        }
    }

    fn progress(&self) {}

    fn output(&self) -> Findings {
        let (screen, solution) = match self {
            Self::Compare(both) => (comparison::screen(&both.output()), None),
            Self::Solve(search) => match search.output().answer() {
                Ok(found) => (screens::solution(&found), Some(found.moves)),
                Err(error) => (screens::error(&error.to_string()), None),
            },
        };
        Findings { screen, solution }
    }

    fn may_stop(&self) -> bool {
        !matches!(self, Self::Solve(search) if !search.may_stop())
    }
}
