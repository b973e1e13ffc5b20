//! How far the count of a correct A* can vary with the way that it breaks ties.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use board::state::Packed;
use board::{Board, Goal};
use diagnosis::count::impossible;
use diagnosis::finding::{Finding, Mistake};
use diagnosis::range::Range;
use diagnosis::task::Task;
use serde::Serialize;
use solver::Heuristic;

/// The lab sheet's.
const HEURISTICS: [Heuristic; 2] = [Heuristic::Manhattan, Heuristic::Misplaced];

/// How many ranges are kept at once.
const MOST_KEPT: usize = 4096;

/// Nodes expanded by A* with one heuristic, under different rules for ties.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TieCounts {
    /// The heuristic.
    #[cfg_attr(feature = "typescript", ts(type = "HeuristicName"))]
    pub heuristic: Heuristic,
    /// Its counts.
    pub range: Range,
}

/// None if the search would be too large.
fn range(task: &Task) -> Option<Range> {
    let is_small = task.board.size().cells() <= Packed::CELLS;
    is_small.then(|| Range::new(task, &Arc::default()).ok())?
}

/// The counts for the sheet's two heuristics, leaving out any whose search would be too large.
pub fn ties(board: &Board, goal: &Goal) -> Vec<TieCounts> {
    let count = |heuristic: Heuristic| {
        let range = range(&Task::new(*board, *goal, Some(heuristic.clone())))?;
        Some(TieCounts { heuristic, range })
    };
    HEURISTICS.into_iter().filter_map(count).collect()
}

/// How many nodes a student says were expanded.
#[derive(Clone)]
pub struct Claim {
    /// With none, either of the lab sheet's will do.
    pub heuristic: Option<Heuristic>,
    /// Their count.
    pub count: u64,
}

/// A count that no correct A* gives.
#[derive(Clone, Debug)]
pub struct Miscount {
    /// The student's.
    pub count: u64,
    /// Each heuristic that it may have been for.
    pub allowed: Vec<TieCounts>,
}

impl Miscount {
    /// As `diagnose` would word it, for each heuristic.
    pub fn findings(&self, board: Board, goal: Goal) -> impl Iterator<Item = Finding> {
        self.allowed.iter().map(move |TieCounts { heuristic, range }| {
            let task = Task::new(board, goal, Some(heuristic.clone()));
            Finding {
                cause: Some(Mistake::WrongCount),
                ..impossible(&task, range, self.count, None)
            }
        })
    }
}

/// The ranges of one class's boards. Each is worked out once.
#[derive(Clone, Default)]
pub struct Ranges(Arc<Mutex<HashMap<String, Option<Range>>>>);

impl Ranges {
    fn of(&self, task: &Task) -> Option<Range> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = format!("{} {} {}", task.board, task.goal, task.heuristic);
        let known = kept().get(&key).copied();
        let found = known.unwrap_or_else(|| range(task));
        if kept().len() == MOST_KEPT {
            kept().clear();
        }
        kept().insert(key, found);
        found
    }

    /// None if the count is possible, or if the search is too large to tell.
    pub fn check(&self, board: Board, goal: Goal, claim: &Claim) -> Option<Miscount> {
        let is_meant = |it: &Heuristic| claim.heuristic.as_ref().is_none_or(|own| own == it);
        let refusal = |heuristic: Heuristic| {
            let range = self.of(&Task::new(board, goal, Some(heuristic.clone())))?;
            (!range.allows(claim.count)).then_some(TieCounts { heuristic, range })
        };
        let allowed =
            HEURISTICS.into_iter().filter(is_meant).map(refusal).collect::<Option<_>>()?;
        Some(Miscount { count: claim.count, allowed })
    }
}
