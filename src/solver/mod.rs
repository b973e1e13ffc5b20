//! Picks a method for a board, runs it in pieces, and returns one kind of answer.

mod automatic;
pub mod catalogue;
mod effort;
pub mod limits;
pub(crate) mod named;
mod nearer;
pub mod searching;
mod solution;

use std::sync::Arc;
use std::time::Duration;

use self::automatic::Automatic;
pub use self::catalogue::{Algorithm, Heuristic};
use self::named::Named;
pub use self::solution::{Method, Solution, nearer_note};
use crate::board::{Board, Direction, Goal, Puzzle};
use crate::error::{Cause, Result};
use crate::heuristic::pattern_db::store::Tables;
use crate::job::Clock;
use crate::search::Counts;

/// How to solve. Start from the default, which picks the best method for the board.
///
/// ```
/// use eight_puzzle::{Algorithm, Heuristic, SolveOptions};
///
/// let options = SolveOptions::default().algorithm(Algorithm::IdaStar).heuristic(Heuristic::LinearConflict);
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct SolveOptions {
    pub(crate) goal: Goal,
    pub(crate) algorithm: Option<Algorithm>,
    pub(crate) heuristic: Option<Heuristic>,
    pub(crate) time_limit: Option<Duration>,
}

impl SolveOptions {
    /// The goal to reach. The default is [`Goal::Ordered`].
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// The default is A* up to nine cells or when a heuristic is named, else the automatic method.
    pub fn algorithm(self, algorithm: impl Into<Option<Algorithm>>) -> Self {
        Self { algorithm: algorithm.into(), ..self }
    }

    /// The default with a named algorithm is [`Heuristic::Manhattan`].
    pub fn heuristic(self, heuristic: impl Into<Option<Heuristic>>) -> Self {
        Self { heuristic: heuristic.into(), ..self }
    }

    /// When to settle for the best solution so far. The default is no limit up to 16 cells, and
    /// 2 seconds above. [`Duration::MAX`] lifts it.
    pub fn time_limit(self, time_limit: impl Into<Option<Duration>>) -> Self {
        Self { time_limit: time_limit.into(), ..self }
    }
}

/// Reads a time limit in seconds. One too long to hold is no limit.
pub fn time_limit(seconds: f64) -> Result<Duration> {
    if seconds.is_nan() || seconds < 0.0 {
        return Err(Cause::BadTimeLimit.into());
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// Nodes between looks at the clock: well under a millisecond.
const SLICE: u64 = 4096;

/// Moves that reach the goal, and what found them.
#[derive(Clone)]
struct Best {
    moves: Vec<Direction>,
    algorithm: Method,
    heuristic: Option<Heuristic>,
}

/// What a method has found so far.
#[derive(Default)]
struct Findings {
    best: Option<Best>,
    lower_bound: u32,
    counts: Counts,
}

impl Findings {
    /// How many moves longer than the shortest the best solution may be.
    fn gap(&self) -> Option<u32> {
        self.best.as_ref().map(|best| best.moves.len() as u32 - self.lower_bound)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Going,
    Finished,
    OutOfMemory,
}

/// A method that can be paused.
trait Strategy: Send {
    fn run(&mut self, budget: u64, findings: &mut Findings) -> Progress;
}

/// One board being solved.
pub struct Solver {
    puzzle: Puzzle,
    goal: Goal,
    /// Dropped when it ends, to free its memory.
    strategy: Option<Box<dyn Strategy>>,
    findings: Findings,
    progress: Progress,
    /// With no method named, there is an answer however short the time.
    owes_an_answer: bool,
    time_limit: f64,
    clock: Clock,
    seconds: f64,
}

impl Solver {
    /// Checks the board and the options, and searches nothing yet.
    pub fn new(
        board: &Board,
        options: &SolveOptions,
        tables: &Arc<Tables>,
        clock: Clock,
    ) -> Result<Self> {
        let puzzle = Puzzle::new(*board, &options.goal)?;
        let owes_an_answer = options.algorithm.is_none() && options.heuristic.is_none();
        let strategy: Box<dyn Strategy> = if owes_an_answer && !board.size().is_small() {
            Box::new(Automatic::new(puzzle, tables))
        } else {
            let algorithm = options.algorithm.unwrap_or(Algorithm::AStar);
            Box::new(Named::new(
                puzzle,
                algorithm,
                options.heuristic.unwrap_or(Heuristic::Manhattan),
                tables,
            )?)
        };
        Ok(Self {
            puzzle,
            goal: options.goal,
            strategy: Some(strategy),
            findings: Findings::default(),
            progress: Progress::Going,
            owes_an_answer,
            time_limit: limits::Patience::Limit(options.time_limit).seconds(board.size()),
            clock,
            seconds: 0.0,
        })
    }

    /// Works for about `budget` nodes, whatever the time. Returns whether the search has ended.
    pub fn run(&mut self, budget: u64) -> bool {
        if let Some(strategy) = &mut self.strategy {
            let started = (self.clock)();
            self.progress = strategy.run(budget, &mut self.findings);
            self.seconds += (self.clock)() - started;
        }
        self.strategy.take_if(|_| self.progress != Progress::Going);
        self.strategy.is_none()
    }

    /// Works for one slice. Returns whether the search has ended, or has had its time.
    pub fn step(&mut self) -> bool {
        self.run(SLICE) || (self.is_out_of_time() && self.may_stop())
    }

    /// Works until the search ends, its time is up or `should_stop` says so.
    pub fn finish(&mut self, should_stop: impl Fn() -> bool) -> Result<Solution> {
        while !(self.step() || (should_stop() && self.may_stop())) {}
        self.answer()
    }

    fn is_out_of_time(&self) -> bool {
        self.seconds >= self.time_limit
    }

    /// Whether the search owes no first answer.
    pub(crate) fn may_stop(&self) -> bool {
        !self.owes_an_answer || self.findings.best.is_some()
    }

    /// The best solution so far.
    pub fn answer(&self) -> Result<Solution> {
        let Counts { expanded, generated, .. } = self.findings.counts;
        let Some(Best { moves, algorithm, heuristic }) = self.findings.best.clone() else {
            return Err(match self.progress {
                Progress::OutOfMemory => Cause::OutOfMemory { expanded },
                _ if self.is_out_of_time() => Cause::OutOfTime { expanded },
                _ => Cause::Stopped { expanded },
            }
            .into());
        };
        let (length, lower_bound) = (moves.len() as u32, self.lower_bound());
        let nearer = nearer::goal(&self.puzzle, lower_bound);
        Ok(Solution {
            moves,
            length,
            optimal: lower_bound == length,
            lower_bound,
            nodes_expanded: expanded,
            nodes_generated: generated,
            seconds: (self.seconds * 1e9).round() / 1e9,
            algorithm,
            heuristic,
            goal: self.goal,
            nearer_goal: nearer.map(|(goal, _)| goal),
            nearer_length: nearer.and_then(|(_, length)| length),
        })
    }

    /// The work done so far.
    pub fn counts(&self) -> Counts {
        self.findings.counts
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> u32 {
        // Every move takes the blank to the other colour of a chessboard, so all solutions of a
        // board are odd, or all are even.
        self.findings.lower_bound + self.findings.gap().unwrap_or(0) % 2
    }

    /// The time spent working, pauses left out.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }
}
