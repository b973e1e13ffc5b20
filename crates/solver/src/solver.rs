//! Runs one method on one board, a slice at a time, within its time limit.

use std::sync::Arc;

use board::{Board, Cost, Direction, Error, Puzzle, Result};
use search::algorithms::Counts;
use search::algorithms::cores::Cores;
use search::tables::store::Tables;

use crate::automatic::Automatic;
use crate::error::SolverError;
use crate::job::Clock;
use crate::methods::{AllMethods, Methods, is_automatic};
use crate::strategy::{Allowance, Findings, Progress, Strategy};
use crate::{Algorithm, Solution, SolveOptions, limits};

/// Nodes between looks at the clock: well under a millisecond.
const SLICE: u64 = 4096;

/// A board that has taken this long is worth more cores.
const HARD_SECONDS: f64 = 0.01;

/// What a search that is bounded by work counts as a second.
const NODES_PER_SECOND: f64 = 1.5e6;

/// One board being solved.
pub struct Solver {
    pub(crate) puzzle: Puzzle,
    pub(crate) options: SolveOptions,
    pub(crate) methods: &'static dyn Methods,
    pub(crate) tables: Arc<Tables>,
    /// Dropped when it ends, to free its memory.
    pub(crate) strategy: Option<Box<dyn Strategy>>,
    pub(crate) findings: Findings,
    pub(crate) failure: Option<Error>,
    pub(crate) time_limit: f64,
    /// Whether that is the limit of a program that gave none.
    pub(crate) has_default_limit: bool,
    pub(crate) clock: Clock,
    pub(crate) cores: Option<&'static Cores>,
    pub(crate) seconds: f64,
    /// Whether its time is counted in nodes, and not by the clock.
    is_bounded_by_work: bool,
}

impl Solver {
    /// Checks the board and the options, and searches nothing yet.
    pub fn new(
        board: &Board,
        options: &SolveOptions,
        tables: &Arc<Tables>,
        clock: Clock,
    ) -> Result<Self> {
        Self::with_methods(&AllMethods, board, options, tables, clock)
    }

    /// The same, in a program that has only some of the methods.
    pub fn with_methods(
        methods: &'static dyn Methods,
        board: &Board,
        options: &SolveOptions,
        tables: &Arc<Tables>,
        clock: Clock,
    ) -> Result<Self> {
        options.check_pushes()?;
        let mut solver = Self {
            puzzle: Puzzle::new(*board, &options.goal)?,
            options: options.clone(),
            methods,
            tables: tables.clone(),
            strategy: None,
            findings: Findings::default(),
            failure: None,
            time_limit: limits::TimeBudget::Limit(options.time_limit)
                .seconds(board.size(), &options.recipe),
            has_default_limit: options.time_limit.is_none(),
            clock,
            cores: None,
            seconds: 0.0,
            is_bounded_by_work: false,
        };
        solver.findings.counts.limit = options.max_nodes;
        let recipe = &mut solver.options.recipe;
        solver.strategy = Some(if options.trace {
            // The automatic method is many searches, with no one order of nodes.
            recipe.algorithm.get_or_insert(Algorithm::AStar);
            methods.start_traced(solver.puzzle, recipe, tables)?
        } else {
            methods.start(solver.puzzle, recipe, tables)?
        });
        if options.all {
            solver.check_countable()?;
        }
        Ok(solver)
    }

    /// Lets a hard board use those of `cores` that are idle.
    pub fn sharing(self, cores: Option<&'static Cores>) -> Self {
        Self { cores, ..self }
    }

    /// Makes the answer the same on every run and every machine, whatever tables are at hand.
    pub fn bounded_by_work(mut self) -> Self {
        if is_automatic(&self.puzzle, &self.options.recipe) {
            let automatic = Automatic::new(self.puzzle, self.cost(), &self.tables);
            self.strategy = Some(Box::new(automatic.repeatable()));
        }
        Self { is_bounded_by_work: true, cores: None, ..self }
    }

    /// With no method named, there is an answer however short the time.
    fn owes_an_answer(&self) -> bool {
        self.options.recipe.names_no_method()
    }

    fn check_countable(&self) -> Result<()> {
        let (recipe, size) = (&self.options.recipe, self.puzzle.size());
        if !limits::is_provable(size, Cost::Moves) {
            return Err(SolverError::TooLargeToCount { size: size.to_string() }.into());
        }
        let proves = recipe.proves() && self.is_admissible();
        if proves { Ok(()) } else { Err(SolverError::AllNeedsProof.into()) }
    }

    /// Works for about `budget` nodes, whatever the time. Returns whether the search has ended.
    pub fn run(&mut self, budget: u64) -> bool {
        let is_hard = self.seconds > HARD_SECONDS && self.owes_an_answer();
        let Some(strategy) = &mut self.strategy else { return true };
        let taken = self.cores.map(|cores| cores.take(is_hard));
        let mut allowance = Allowance {
            cores: taken.as_ref().map_or(1, |taken| taken.count),
            ..Allowance::of(budget)
        };
        if 0.0 < self.seconds && self.seconds < self.time_limit {
            allowance.time_left = self.time_limit / self.seconds - 1.0;
        }
        let started = (self.clock)();
        let progress = strategy.run(allowance, &mut self.findings);
        self.seconds = match self.is_bounded_by_work {
            true => self.findings.counts.expanded as f64 / NODES_PER_SECOND,
            false => self.seconds + ((self.clock)() - started),
        };
        if progress != Ok(Progress::Going) {
            (self.strategy, self.failure) = (None, progress.err());
            self.count_if_asked();
        }
        self.strategy.is_none()
    }

    fn count_if_asked(&mut self) {
        let Findings { best: Some(best), all: None, .. } = &self.findings else { return };
        if self.options.all && self.failure.is_none() {
            let order = self.options.recipe.order.map_or(Direction::ALL, |order| order.0);
            let total = self.cost_of(&best.moves);
            self.strategy =
                Some(self.methods.count(self.puzzle, self.cost(), order, total, &self.tables));
        }
    }

    /// Works for one slice. Returns whether the search has ended, or has had its time.
    pub fn step(&mut self) -> bool {
        self.run(SLICE) || (self.is_out_of_time() && self.may_stop())
    }

    /// Works until the search ends, its time is up or `should_stop` says so.
    pub fn finish(&mut self, should_stop: impl Fn() -> bool) -> Result<Solution> {
        self.finish_watched(|_| should_stop())
    }

    /// The same, for a caller that looks at how it stands.
    pub fn finish_watched(
        &mut self,
        mut should_stop: impl FnMut(&Self) -> bool,
    ) -> Result<Solution> {
        while !(self.step() || (should_stop(self) && self.may_stop())) {}
        self.answer()
    }

    /// What the best solution so far costs.
    pub fn best_cost(&self) -> Option<u32> {
        self.findings.best.as_ref().map(|best| self.cost_of(&best.moves))
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.seconds >= self.time_limit
    }

    /// The default method can't be stopped until it has a solution. Any other can.
    pub(crate) fn may_stop(&self) -> bool {
        !self.owes_an_answer() || self.findings.best.is_some()
    }

    /// The work done so far.
    pub fn counts(&self) -> Counts {
        self.findings.counts
    }

    /// The time spent working, pauses left out.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }
}
