//! Runs just the method that was asked for, so the counts are anyone's to repeat.

use std::sync::Arc;

use super::catalogue::Algorithm;
use super::guide::Guide;
use super::preparing::{Preparation, Ready, at_once, compiled, prepare};
use super::recipe::Recipe;
use super::{Best, Findings, Method, Progress, Strategy, Turn, starting};
use crate::board::Puzzle;
use crate::error::{Cause, Course, Result};
use crate::heuristic::any::AnyEstimator;
use crate::heuristic::pattern_db::store::Tables;
use crate::heuristic::tile_costs::TileCosts;
use crate::search::observer::Observer;
use crate::search::rules::Rules;
use crate::search::{Counts, Search, Status};

pub struct Named<O = Counts> {
    puzzle: Puzzle,
    algorithm: Algorithm,
    /// None for a program's own function, too.
    guide: Option<Guide>,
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
    /// `function` stands in for the recipe's heuristic.
    pub fn new(
        puzzle: Puzzle,
        recipe: &Recipe,
        function: Option<AnyEstimator>,
        tables: &Arc<Tables>,
    ) -> Result<Self> {
        let (rules, guide) = (recipe.rules()?, recipe.guide().filter(|_| function.is_none()));
        let preparation = match (function, guide) {
            (Some(function), _) => {
                recipe.check_takes_heuristic()?;
                at_once(Ready::Any(function))
            }
            (_, Some(guide)) => {
                prepare(guide, &puzzle.goal, recipe.cost.unwrap_or_default(), tables)?
            }
            (None, None) => at_once(compiled(TileCosts::zero(&puzzle.goal))),
        };
        let (algorithm, stage) = (recipe.entry().algorithm, Stage::Preparing(preparation));
        Ok(Self { puzzle, algorithm, guide, rules, stage, watched: None })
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
        let h = self.watched.insert(ready.into_any(self.puzzle.size())).clone();
        self.stage = Stage::Searching(starting::any(self.algorithm, &self.puzzle, h, &self.rules));
    }

    fn search(&mut self, budget: u64, observer: &mut O) -> Result<Status> {
        let Stage::Searching(search) = &mut self.stage else { return Ok(Status::Paused) };
        let status = search.run(budget, observer);
        self.watched.as_ref().map_or(Ok(()), AnyEstimator::check).map(|()| status)
    }

    /// Why the search has no open node left.
    pub fn dead_end(&self, expanded: u64) -> Course {
        match self.rules.depth_limit {
            Some(limit) => Course::TooDeep { limit, expanded },
            None => Course::BeamLost { width: self.rules.beam_width, expanded },
        }
    }
}

impl Strategy for Named {
    fn run(&mut self, Turn { budget, .. }: Turn, findings: &mut Findings) -> Result<Progress> {
        match self.prepare(budget) {
            Some(Ready::Compiled(h)) if starting::is_usual(self.algorithm, &self.rules) => {
                self.stage = Stage::Searching(h.guide(self.algorithm, &self.puzzle));
            }
            Some(ready) => self.start(ready),
            None => {}
        }
        let status = self.search(budget, &mut findings.counts)?;
        if let Stage::Searching(search) = &self.stage {
            findings.lower_bound = search.lower_bound();
        }
        let expanded = findings.counts.expanded;
        match status {
            Status::Paused => Ok(Progress::Going),
            Status::Exhausted => Err(Cause::OutOfMemory { expanded }.into()),
            Status::DeadEnd => Err(self.dead_end(expanded).into()),
            Status::Solved(moves) => {
                let algorithm = Method::Search(self.algorithm);
                findings.best = Some(Best { moves, algorithm, guide: self.guide });
                Ok(Progress::Finished)
            }
        }
    }
}
