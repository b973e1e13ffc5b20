//! What every way of solving looks like to the [`crate::Solver`] that runs it.

use board::{Direction, Result};
use search::algorithms::all_shortest::Solutions;
use search::algorithms::cores::STEPS;
use search::algorithms::trace::Trace;
use search::algorithms::{Counts, Status};

use crate::error::SolverError;
use crate::{Algorithm, Heuristic, Method};

/// Moves that reach the goal, and what found them.
pub struct Best {
    pub moves: Vec<Direction>,
    pub algorithm: Method,
    pub heuristic: Option<Heuristic>,
}

/// What a method has found so far.
#[derive(Default)]
pub struct Findings {
    pub best: Option<Best>,
    /// It holds only if the heuristic never overestimates.
    pub lower_bound: u32,
    pub counts: Counts,
    pub all: Option<Solutions>,
    pub trace: Option<Trace>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Going,
    Finished,
}

/// A method that can be paused.
pub trait Strategy: Send {
    fn run(&mut self, allowance: Allowance, findings: &mut Findings) -> Result<Progress>;
}

/// What a method may spend before it pauses.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// In nodes. Several cores take many times this, to be worth their threads.
    pub budget: u64,
    pub cores: usize,
    /// The time that is left, as a multiple of the time spent.
    pub time_left: f64,
}

impl Allowance {
    /// On one core, with no deadline.
    pub fn of(budget: u64) -> Self {
        Self { budget, cores: 1, time_left: f64::INFINITY }
    }

    /// Cut down, so that a turn expands little more than so many nodes.
    pub fn within(self, nodes: u64) -> Self {
        let cores =
            if nodes / self.cores as u64 > self.budget * STEPS as u64 { self.cores } else { 1 };
        Self { budget: self.budget.min(nodes), cores, ..self }
    }
}

impl Findings {
    /// Notes how a turn of a named algorithm ended.
    pub fn record(
        &mut self,
        status: Status,
        algorithm: Algorithm,
        heuristic: Option<&Heuristic>,
    ) -> Result<Progress> {
        match status {
            Status::Paused => Ok(Progress::Going),
            Status::Solved(moves) => {
                let (algorithm, heuristic) = (Method::Search(algorithm), heuristic.cloned());
                self.best = Some(Best { moves, algorithm, heuristic });
                Ok(Progress::Finished)
            }
            Status::OutOfNodes => {
                Err(SolverError::OutOfNodes { expanded: self.counts.expanded }.into())
            }
            Status::OutOfMemory | Status::OpenListEmpty => {
                Err(SolverError::OutOfMemory { expanded: self.counts.expanded }.into())
            }
        }
    }
}
