//! Shortens the automatic method's solution with one try after another, on each core.
//!
//! A try at the whole board is followed by a few at stretches of the best solution. Each such round
//! is wider than the last, as far as time and memory allow. After that they go on at that width,
//! and still differ in their direction, their leniency and their stretches.

use std::ops::Range;

use board::{Direction, Puzzle};
use search::algorithms::cores::together;
use search::algorithms::wide_beam::BYTES_EACH;
use search::algorithms::{Counts, MEMORY_CAP};

use crate::attempt::{Attempt, Ended, Plan};
use crate::shuffle::Shuffler;
use crate::strategy::Allowance;

/// The first round's width, and how many times wider each is than the last.
const FIRST_WIDTH: f64 = 32.0;
const GROWTH: f64 = 4.0;

/// How many tries at stretches a round has, and their share of its width.
const STRETCHES: u32 = 4;
const STRETCH_WIDTH: f64 = 0.125;

/// Each try draws its own, in thousandths.
const LENIENCY: Range<usize> = 250..550;

/// A wider layer would take too long to pause after.
const MAX_WIDTH: usize = 1 << 19;

pub struct Shortening {
    puzzle: Puzzle,
    workers: Vec<Worker>,
    /// By the first worker.
    expanded: u64,
}

/// One core's tries.
struct Worker {
    attempt: Option<Attempt>,
    found: Option<Vec<Direction>>,
    /// Since they were last handed over.
    counts: Counts,
    planner: Planner,
}

struct Planner {
    random: Shuffler,
    is_backwards: bool,
    /// Of the last try at the whole board.
    width: f64,
    /// How many tries at stretches are to follow it.
    stretches: u32,
}

impl Shortening {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, workers: Vec::new(), expanded: 0 }
    }

    /// Returns a solution shorter than `best`, if this turn found one.
    pub fn run(
        &mut self,
        allowance: Allowance,
        best: &[Direction],
        counts: &mut Counts,
    ) -> Option<Vec<Direction>> {
        let hired = (self.workers.len()..allowance.cores).map(Worker::new);
        self.workers.extend(hired);
        let widest = MAX_WIDTH.min(MEMORY_CAP / BYTES_EACH / self.workers.len());
        // What one core can still do at the pace so far, with a little to spare.
        let nodes_left = 0.95 * allowance.time_left * (self.expanded + allowance.budget) as f64;
        let workers = &mut self.workers[..allowance.cores];
        together(workers, |Worker { attempt, found, counts, planner }| {
            let mut start =
                || Attempt::new(&self.puzzle, best, planner.plan(best.len(), widest, nodes_left));
            let ended = attempt.get_or_insert_with(&mut start).run(
                allowance.budget,
                best.len(),
                nodes_left,
                counts,
            );
            if let Some(ended) = ended {
                *attempt = None;
                if let Ended::Solved(moves) = ended {
                    *found = Some(moves);
                }
            }
            found.is_none()
        });
        self.expanded += workers[0].counts.expanded;
        workers.iter_mut().for_each(|worker| counts.add(&std::mem::take(&mut worker.counts)));
        workers.iter_mut().filter_map(|worker| worker.found.take()).min_by_key(Vec::len)
    }
}

impl Worker {
    fn new(number: usize) -> Self {
        let planner = Planner {
            random: Shuffler::new(number as u64),
            is_backwards: number.is_multiple_of(2),
            width: 0.0,
            stretches: 0,
        };
        Self { attempt: None, found: None, counts: Counts::default(), planner }
    }
}

impl Planner {
    fn plan(&mut self, length: usize, widest: usize, nodes_left: f64) -> Plan {
        let mut below = |end: usize| self.random.below(end as u32) as usize;
        let leniency = (LENIENCY.start + below(LENIENCY.len())) as f32 / 1000.0;
        let affordable = nodes_left / length as f64;
        if self.stretches > 0 {
            self.stretches -= 1;
            // From a quarter of the solution to three quarters.
            let moves = length / 4 + below(length / 2 + 1);
            let start = below(length + 1).saturating_sub(moves / 2).min(length - moves);
            let width = (self.width * STRETCH_WIDTH).min(affordable) as usize;
            return Plan {
                stretch: start..start + moves,
                is_backwards: below(2) == 0,
                width,
                leniency,
            };
        }
        self.stretches = STRETCHES;
        let all = affordable / (1.0 + f64::from(STRETCHES) * STRETCH_WIDTH / 2.0);
        let wider = GROWTH * self.width.max(FIRST_WIDTH / GROWTH);
        // The round that would leave too little for a wider one takes all that is left.
        self.width = if 3.0 * wider > all { all } else { wider }.min(widest as f64);
        self.is_backwards ^= true;
        Plan {
            stretch: 0..length,
            is_backwards: self.is_backwards,
            width: self.width as usize,
            leniency,
        }
    }
}
