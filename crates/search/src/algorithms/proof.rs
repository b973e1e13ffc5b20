//! The automatic method's proof: the rounds of IDA*, each shared among as many cores as there are.

use std::sync::{Arc, Mutex};

use board::state::State;
use board::{Direction, Puzzle};

use super::cores::together;
use super::steps::Steps;
use super::sweep::{ProofContext, Sweep};
use super::{Counts, Status};
use crate::heuristics::LayerEstimator;

pub trait Prover: Send {
    /// Returns a best solution once it meets one.
    fn run(&mut self, budget: u64, cores: usize, counts: &mut Counts) -> Option<Vec<Direction>>;

    /// No solution costs less than this.
    fn lower_bound(&self) -> u32;
}

pub struct Rounds<S, H: LayerEstimator, M> {
    context: Arc<ProofContext<H, M>>,
    bound: u16,
    /// What is left of this round.
    parts: Vec<Sweep<S, H, M>>,
    expanded: u64,
}

struct Worker<S, H: LayerEstimator, M> {
    part: Option<Sweep<S, H, M>>,
    counts: Counts,
    solution: Option<Vec<Direction>>,
}

impl<S: State, H: LayerEstimator, M: Steps> Rounds<S, H, M> {
    /// Starts from a known lower bound. In moves, it and h must be odd just when the solutions are.
    pub fn new(puzzle: &Puzzle, heuristic: H, lower_bound: u32) -> Self {
        let context = Arc::new(ProofContext::new::<S>(puzzle, heuristic));
        let bound = context.first_estimate.into().max(lower_bound as u16);
        Self { context, bound, parts: Vec::new(), expanded: 0 }
    }
}

impl<S: State, H: LayerEstimator, M: Steps> Prover for Rounds<S, H, M> {
    fn run(&mut self, budget: u64, cores: usize, counts: &mut Counts) -> Option<Vec<Direction>> {
        if self.bound == 0 {
            return Some(Vec::new());
        }
        if self.parts.is_empty() {
            self.parts.push(Sweep::new(self.context.clone(), self.bound, self.expanded, counts));
        }
        let worker = |part| Worker { part: Some(part), counts: Counts::default(), solution: None };
        let taken = self.parts.drain(self.parts.len().saturating_sub(cores)..);
        let mut workers: Vec<_> = taken.map(worker).collect();
        let spare = Mutex::new(std::mem::take(&mut self.parts));
        together(&mut workers, |worker| worker.step(budget, &spare, cores));

        self.parts = spare.into_inner().expect("no worker panics");
        let mut found = None;
        for worker in workers {
            self.parts.extend(worker.part);
            self.expanded += worker.counts.expanded;
            counts.add(&worker.counts);
            found = found.or(worker.solution);
        }
        if self.parts.is_empty() && found.is_none() {
            self.bound += M::STRIDE;
        }
        found
    }

    fn lower_bound(&self) -> u32 {
        self.bound.into()
    }
}

impl<S: State, H: LayerEstimator, M: Steps> Worker<S, H, M> {
    /// Returns whether the turn may go on.
    fn step(&mut self, budget: u64, spare: &Mutex<Vec<Sweep<S, H, M>>>, cores: usize) -> bool {
        let mut waiting = spare.lock().expect("no worker panics");
        self.part = self.part.take().or_else(|| waiting.pop());
        let Some(part) = &mut self.part else { return false };
        // Enough are kept ready for all the others to finish theirs at once.
        if waiting.len() + 1 < cores {
            waiting.extend(part.split());
        }
        drop(waiting);
        match part.run(budget, &mut self.counts) {
            Status::Paused => {}
            Status::Solved(moves) => self.solution = Some(moves),
            Status::OutOfMemory | Status::OutOfNodes | Status::OpenListEmpty => self.part = None,
        }
        self.solution.is_none()
    }
}
