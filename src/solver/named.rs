//! Runs just the algorithm and heuristic that were asked for, so the counts are anyone's to repeat.

use std::sync::Arc;

use super::catalogue::{Algorithm, Heuristic, Preparation, Prepared, at_once};
use super::{Best, Findings, Method, Progress, Strategy};
use crate::board::Puzzle;
use crate::error::Result;
use crate::heuristic::pattern_db::store::Tables;
use crate::heuristic::tile_costs::TileCosts;
use crate::search::trace::Trace;
use crate::search::{Counts, Search, Status};

pub struct Named<O = Counts> {
    puzzle: Puzzle,
    algorithm: Algorithm,
    heuristic: Option<Heuristic>,
    stage: Stage<O>,
}

enum Stage<O> {
    Preparing(Preparation, Start<O>),
    Searching(Box<dyn Search<O>>),
}

type Start<O> = fn(Box<dyn Prepared>, Algorithm, &Puzzle) -> Box<dyn Search<O>>;

impl Named {
    pub fn new(
        puzzle: Puzzle,
        algorithm: Algorithm,
        heuristic: Heuristic,
        tables: &Arc<Tables>,
    ) -> Result<Self> {
        Self::starting_with(Prepared::guide, puzzle, algorithm, heuristic, tables)
    }
}

impl Named<Trace> {
    /// The same search, recorded. Recordings are short, so one compiled copy serves all heuristics.
    pub fn traced(
        puzzle: Puzzle,
        algorithm: Algorithm,
        heuristic: Heuristic,
        tables: &Arc<Tables>,
    ) -> Result<Self> {
        let start: Start<Trace> =
            |prepared, algorithm, puzzle| algorithm.start(puzzle, prepared.into_any(puzzle.size()));
        Self::starting_with(start, puzzle, algorithm, heuristic, tables)
    }
}

impl<O> Named<O> {
    fn starting_with(
        start: Start<O>,
        puzzle: Puzzle,
        algorithm: Algorithm,
        heuristic: Heuristic,
        tables: &Arc<Tables>,
    ) -> Result<Self> {
        let entry = algorithm.entry();
        entry.sizes.check(entry.name, puzzle.size())?;
        let heuristic = entry.takes_heuristic.then_some(heuristic);
        let preparation = match heuristic {
            Some(heuristic) => heuristic.prepare(&puzzle.goal, tables)?,
            None => at_once(TileCosts::zero(&puzzle.goal)),
        };
        Ok(Self { puzzle, algorithm, heuristic, stage: Stage::Preparing(preparation, start) })
    }

    /// Builds what the heuristic still lacks, or searches.
    pub fn advance(&mut self, budget: u64, observer: &mut O) -> Status {
        if let Stage::Preparing(prepare, start) = &mut self.stage
            && let Some(prepared) = prepare(budget)
        {
            self.stage = Stage::Searching(start(prepared, self.algorithm, &self.puzzle));
        }
        match &mut self.stage {
            Stage::Preparing(..) => Status::Paused,
            Stage::Searching(search) => search.run(budget, observer),
        }
    }
}

impl Strategy for Named {
    fn run(&mut self, budget: u64, findings: &mut Findings) -> Progress {
        let status = self.advance(budget, &mut findings.counts);
        if let Stage::Searching(search) = &self.stage
            && self.heuristic.is_none_or(|heuristic| heuristic.entry().is_admissible)
        {
            findings.lower_bound = search.lower_bound();
        }
        match status {
            Status::Paused => Progress::Going,
            Status::Exhausted => Progress::OutOfMemory,
            Status::Solved(moves) => {
                let (algorithm, heuristic) = (Method::Search(self.algorithm), self.heuristic);
                findings.best = Some(Best { moves, algorithm, heuristic });
                Progress::Finished
            }
        }
    }
}
