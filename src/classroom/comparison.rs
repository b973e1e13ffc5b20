//! The lab sheet's comparison: A* with each of two heuristics, and what their counts show.

use serde::Serialize;

use crate::error::Result;
use crate::job::{Job, Tools};
use crate::solver::Heuristic;
use crate::solver::searching::{Headway, Query, Searched, Searching};

/// The heuristics compared, in the order of their rows.
pub const HEURISTICS: [Heuristic; 2] = [Heuristic::Manhattan, Heuristic::Misplaced];

/// Both searches, one after the other so that their times are fair.
pub struct Comparison {
    /// Once it has ended, only its result is kept, so that two searches never hold memory at once.
    first: Option<Searched>,
    running: Searching,
    second: Query,
    tools: Tools,
}

/// A comparison's result.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Compared {
    /// The heuristic of each search.
    pub heuristics: [Heuristic; 2],
    /// What each came to.
    pub searches: [Searched; 2],
    /// What that shows.
    pub analysis: Analysis,
}

/// What the counts show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the console words each")]
pub enum Analysis {
    Tie { nodes: u64 },
    Fewer { winner: Heuristic, fewer: u64, more: u64 },
    OneFinished { winner: Heuristic },
    NeitherFinished,
    Stopped,
}

impl Job for Comparison {
    /// Its heuristic is left aside.
    type Task = Query;
    type Progress = Headway;
    type Output = Compared;

    fn start(query: Query, tools: &Tools) -> Result<Self> {
        let [first, second] = HEURISTICS.map(|name| Query { heuristic: Some(name), ..query });
        let running = Searching::start(first, tools)?;
        Ok(Self { first: None, running, second, tools: tools.clone() })
    }

    fn step(&mut self) -> Result<bool> {
        let is_done = self.running.step()?;
        if is_done && self.first.is_none() {
            self.first = Some(self.running.output());
            self.running = Searching::start(self.second, &self.tools)?;
            return Ok(false);
        }
        Ok(is_done)
    }

    fn progress(&self) -> Headway {
        self.running.progress()
    }

    fn output(&self) -> Compared {
        let searches = match &self.first {
            Some(first) => [first.clone(), self.running.output()],
            None => {
                let unstarted = Searching::start(self.second, &self.tools);
                [self.running.output(), unstarted.expect("the first search could start").output()]
            }
        };
        Compared { heuristics: HEURISTICS, analysis: Analysis::of(&searches), searches }
    }
}

impl Analysis {
    fn of(searches: &[Searched; 2]) -> Self {
        let [first, second] = HEURISTICS;
        let count = |search: &Searched| search.headway.length.map(|_| search.headway.expanded);
        match searches.each_ref().map(count) {
            _ if searches.iter().any(|search| search.is_stopped) => Self::Stopped,
            [Some(nodes), Some(other)] if nodes == other => Self::Tie { nodes },
            [Some(fewer), Some(more)] if fewer < more => Self::Fewer { winner: first, fewer, more },
            [Some(more), Some(fewer)] => Self::Fewer { winner: second, fewer, more },
            [Some(_), None] => Self::OneFinished { winner: first },
            [None, Some(_)] => Self::OneFinished { winner: second },
            [None, None] => Self::NeitherFinished,
        }
    }
}
