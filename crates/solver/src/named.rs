//! Runs just the method that was asked for, so the counts are anyone's to repeat.

use std::sync::Arc;

use board::{Puzzle, Result};
use search::algorithms::observer::Observer;
use search::algorithms::rules::Rules;
use search::algorithms::{Counts, Search, Status};
use search::heuristics::any::AnyEstimator;
use search::heuristics::tile_costs::TileCosts;
use search::tables::store::Tables;

use crate::catalogue::Algorithm;
use crate::error::SolverError;
use crate::preparing::{Preparation, Ready, at_once, compiled, prepare};
use crate::recipe::Recipe;
use crate::strategy::{Allowance, Findings, Progress, Strategy};
use crate::{Heuristic, starting};

pub struct Named<O = Counts> {
    puzzle: Puzzle,
    algorithm: Algorithm,

    heuristic: Option<Heuristic>,
    pub rules: Rules,
    stage: Stage<O>,
    /// A copy of the search's heuristic, if that could fail.
    watched: Option<AnyEstimator>,
}

enum Stage<O> {
    Preparing(Preparation),
    Searching(Box<dyn Search<O>>),
}

impl<O: Observer> Named<O> {
    pub fn new(puzzle: Puzzle, recipe: &Recipe, tables: &Arc<Tables>) -> Result<Self> {
        let (rules, heuristic) = (recipe.rules()?, recipe.heuristic_used().cloned());
        let preparation = match &heuristic {
            Some(heuristic) => prepare(heuristic, &puzzle.goal, recipe.cost(), tables)?,
            None => at_once(compiled(TileCosts::zero(&puzzle.goal))),
        };
        let (algorithm, stage) = (recipe.info().algorithm, Stage::Preparing(preparation));
        // Only now, as its own tables are spared once it has asked for them.
        if !puzzle.size().is_small() && !matches!(algorithm, Algorithm::IdaStar | Algorithm::Iddfs)
        {
            tables.make_room_for_an_open_list();
        }
        Ok(Self { puzzle, algorithm, heuristic, rules, stage, watched: None })
    }

    /// Builds what the heuristic still lacks, or searches.
    pub fn advance(&mut self, budget: u64, observer: &mut O) -> Result<Status> {
        if let Some(ready) = self.prepare(budget) {
            self.start(ready);
        }
        self.search(budget, observer)
    }

    fn prepare(&mut self, budget: u64) -> Option<Ready> {
        let Stage::Preparing(prepare) = &mut self.stage else { return None };
        prepare(budget)
    }

    fn start(&mut self, ready: Ready) {
        let h = ready.into_any(self.puzzle.size());
        self.take_over(starting::any(self.algorithm, &self.puzzle, h.clone(), &self.rules), h);
    }

    /// Goes on with a search of the caller's own making, which `h` guides.
    pub fn take_over(&mut self, search: Box<dyn Search<O>>, h: AnyEstimator) {
        (self.stage, self.watched) = (Stage::Searching(search), Some(h));
    }

    fn search(&mut self, budget: u64, observer: &mut O) -> Result<Status> {
        let Stage::Searching(search) = &mut self.stage else { return Ok(Status::Paused) };
        let status = search.run(budget, observer);
        self.watched.as_ref().map_or(Ok(()), AnyEstimator::check).map(|()| status)
    }

    /// Notes how a turn ended.
    pub(crate) fn report(&self, status: Status, findings: &mut Findings) -> Result<Progress> {
        if let Stage::Searching(search) = &self.stage {
            findings.lower_bound = search.lower_bound();
        }
        if let Status::OpenListEmpty = status {
            return Err(self.dead_end(findings.counts.expanded).into());
        }
        findings.record(status, self.algorithm, self.heuristic.as_ref())
    }

    /// Why the search has no open node left.
    pub fn dead_end(&self, expanded: u64) -> SolverError {
        match self.rules.depth_limit {
            Some(limit) => SolverError::TooDeep { limit, expanded },
            None => SolverError::BeamLost { width: self.rules.beam_width, expanded },
        }
    }
}

impl Strategy for Named {
    fn run(
        &mut self,
        Allowance { budget, .. }: Allowance,
        findings: &mut Findings,
    ) -> Result<Progress> {
        match self.prepare(budget) {
            Some(Ready::Compiled(h)) if starting::is_usual(self.algorithm, &self.rules) => {
                self.stage = Stage::Searching(h.search(self.algorithm, &self.puzzle));
            }
            Some(ready) => self.start(ready),
            None => {}
        }
        let status = self.search(budget, &mut findings.counts)?;
        self.report(status, findings)
    }
}
