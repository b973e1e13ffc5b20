//! One try at a shorter way between two boards of a solution, by a beam from either of them.

use std::ops::Range;

use board::{Cost, Direction, Puzzle};
use search::algorithms::Counts;
use search::algorithms::reduction::without_undoing;
use search::algorithms::wide_beam::{Beam, Outcome};
use search::heuristics::learned::model::Kind;

use crate::strategy::Allowance;

/// How often a beam that stalls is followed by another.
const RESTARTS: u32 = 2;

/// What is left after a stall is scattered, so the blank must be free to cross the board.
const RESTART_LENIENCY: f32 = 0.8;

/// No beam is narrower, however short the time.
const LEAST_WIDTH: usize = 16;

/// A beam that has all the time left takes this much of an even share for each layer. So it widens as
/// it goes, which suits the harder choices near the end.
const THRIFT: f64 = 0.75;

/// How a try differs from others.
pub struct Plan {
    /// The moves to replace, or the pushes.
    pub stretch: Range<usize>,
    /// Whether the beam starts at their end.
    pub is_backwards: bool,
    pub width: usize,
    pub leniency: f32,
}

pub struct Attempt {
    cost: Cost,
    /// The moves that are settled from the start on, and from the goal back.
    ends: [Vec<Direction>; 2],
    /// The end that the beam goes on from.
    side: usize,
    /// From that end to the other.
    between: Puzzle,
    beam: Beam,
    widest: usize,
    restarts: u32,
}

pub enum Ended {
    Solved(Vec<Direction>),
    Failed,
}

fn backwards(moves: &[Direction]) -> Vec<Direction> {
    moves.iter().rev().map(|direction| direction.opposite()).collect()
}

fn beam(between: &Puzzle, cost: Cost, width: usize, leniency: f32) -> Beam {
    Beam::new(between, cost, Kind::of(between.size()).model(cost), width, leniency)
}

impl Attempt {
    pub fn new(puzzle: &Puzzle, cost: Cost, solution: &[Direction], plan: Plan) -> Self {
        let Plan { stretch, is_backwards, width, leniency } = plan;
        let width = width.max(LEAST_WIDTH);
        let stretch = cost.moves_in(stretch.start, solution)..cost.moves_in(stretch.end, solution);
        let board = |moves| puzzle.start.after(&solution[..moves]).expect("a solution is legal");
        let (start, goal) = (board(stretch.start), board(stretch.end));
        let between =
            if is_backwards { Puzzle { start: goal, goal: start } } else { Puzzle { start, goal } };
        Self {
            cost,
            ends: [solution[..stretch.start].to_vec(), backwards(&solution[stretch.end..])],
            side: is_backwards.into(),
            between,
            beam: beam(&between, cost, width, leniency),
            widest: width,
            restarts: 0,
        }
    }

    /// Takes a turn in search of a solution that costs less than `best`. The beam narrows if it
    /// could not otherwise end within `nodes_left`.
    pub fn run(
        &mut self,
        Allowance { budget, cores, .. }: Allowance,
        best: usize,
        nodes_left: f64,
        counts: &mut Counts,
    ) -> Option<Ended> {
        let before = counts.expanded;
        let settled: usize = self.ends.iter().map(|end| self.cost.steps(end).count()).sum();
        let too_long = best.saturating_sub(settled);
        while counts.expanded - before < budget {
            let layers_left = too_long.saturating_sub(self.beam.depth()).max(1);
            self.beam.width = ((THRIFT * nodes_left / layers_left as f64) as usize)
                .clamp(LEAST_WIDTH, self.widest);
            match self.beam.run(cores, too_long, counts) {
                Outcome::Paused => {}
                Outcome::Solved(moves) => {
                    self.ends[self.side].extend(moves);
                    let whole = self.ends[0].iter().copied().chain(backwards(&self.ends[1]));
                    return Some(Ended::Solved(without_undoing(whole)));
                }
                Outcome::Stalled(moves) if self.restarts < RESTARTS => {
                    self.restart_after(moves);
                    break;
                }
                Outcome::Stalled(_) | Outcome::TooLong => return Some(Ended::Failed),
            }
        }
        None
    }

    /// Keeps the beam's best moves, and comes at the board that they reach from the other end.
    fn restart_after(&mut self, moves: Vec<Direction>) {
        let reached = self.between.start.after(&moves).expect("the beam made these moves");
        self.ends[self.side].extend(moves);
        self.side ^= 1;
        self.between = Puzzle { start: self.between.goal, goal: reached };
        self.beam = beam(&self.between, self.cost, self.widest, RESTART_LENIENCY);
        self.restarts += 1;
    }
}
