//! Shortens the automatic method's solution with one try after another.
//!
//! A try at the whole board is followed by a few at stretches of the best solution. Each such round
//! is wider than the last, as far as time and memory allow. After that they go on at that width,
//! and still differ in their direction, their leniency and their stretches.

use std::ops::Range;

use board::{Cost, Direction, Puzzle};
use search::algorithms::wide_beam::bytes_each;
use search::algorithms::{Counts, MEMORY_CAP};

use crate::attempt::{Attempt, Ended, Plan};
use crate::shuffle::Shuffler;
use crate::strategy::Allowance;

/// The first round's width, and how many times wider each is than the last.
const FIRST_WIDTH: f64 = 32.0;
const GROWTH: f64 = 8.0;

/// How many tries at stretches a round has, and their share of its width.
const STRETCHES: u32 = 3;
const STRETCH_WIDTH: f64 = 0.0625;

/// Each try draws its own, in thousandths.
const LENIENCY: Range<usize> = 250..550;

/// A wider layer would take too long to pause after.
const MAX_WIDTH: usize = 1 << 19;

pub struct Shortening {
    puzzle: Puzzle,
    cost: Cost,
    attempt: Option<Attempt>,
    planner: Planner,
    expanded: u64,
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
    pub fn new(puzzle: Puzzle, cost: Cost) -> Self {
        let planner =
            Planner { random: Shuffler::new(0), is_backwards: true, width: 0.0, stretches: 0 };
        Self { puzzle, cost, attempt: None, planner, expanded: 0 }
    }

    /// Returns a solution that costs less than `best`, if this turn found one.
    pub fn run(
        &mut self,
        allowance: Allowance,
        best: &[Direction],
        counts: &mut Counts,
    ) -> Option<Vec<Direction>> {
        let Self { puzzle, cost, attempt, planner, expanded } = self;
        let widest = MAX_WIDTH.min(MEMORY_CAP / bytes_each(puzzle, *cost));
        // What can still be done at the pace so far, with a little to spare.
        let nodes_left = 0.95 * allowance.time_left * (*expanded + allowance.budget) as f64;
        let (length, before) = (cost.steps(best).count(), counts.expanded);
        let start = || {
            Attempt::new(
                puzzle,
                *cost,
                best,
                planner.plan(length, widest, nodes_left, allowance.cores),
            )
        };
        let ended = attempt.get_or_insert_with(start).run(allowance, length, nodes_left, counts);
        *expanded += counts.expanded - before;
        attempt.take_if(|_| ended.is_some());
        match ended? {
            Ended::Solved(moves) => Some(moves),
            Ended::Failed => None,
        }
    }
}

impl Planner {
    fn plan(&mut self, length: usize, widest: usize, nodes_left: f64, cores: usize) -> Plan {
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
        let wider = GROWTH * self.width.max(FIRST_WIDTH / GROWTH);
        // The round that would leave too little for a wider one takes all that is left. The time
        // sets its width as it goes, so it has room to widen, and to gain from more cores.
        let room = 2.0 * affordable * cores as f64;
        self.width = if 3.0 * wider > affordable { room } else { wider }.min(widest as f64);
        self.is_backwards ^= true;
        Plan {
            stretch: 0..length,
            is_backwards: self.is_backwards,
            width: self.width as usize,
            leniency,
        }
    }
}
