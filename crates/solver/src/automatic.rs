//! The automatic method closes in from both sides. IDA* raises the lower bound, with larger tables
//! as the work warrants them. Reduction finds a solution, and beams shorten it. It ends when the
//! two meet. It counts moves, or pushes.

use std::sync::Arc;

use board::{Cost, Puzzle, Result};
use search::algorithms::cores::together;
use search::algorithms::proof::Prover;
use search::algorithms::reduction::Reduction;
use search::algorithms::{Search, Status};
use search::tables::store::{TableRequest, Tables};

use crate::catalogue::Algorithm;
use crate::effort::{self, Tier};
use crate::error::SolverError;
use crate::shortening::Shortening;
use crate::strategy::{Allowance, Best, Findings, Progress, Strategy};
use crate::{Heuristic, Method};

pub struct Automatic {
    puzzle: Puzzle,
    cost: Cost,
    reduction: Reduction,
    shortening: Shortening,
    prover: Box<dyn Prover>,
    /// The prover's, if it has a name.
    heuristic: Option<Heuristic>,
    /// The tables stronger than those in use, weakest first.
    upgrades: Vec<(TableRequest, &'static Tier)>,
    /// Nodes spent on this kind of board, by this search and all others.
    nodes_so_far: u64,
    /// Those that this search spent.
    own_nodes: u64,
    /// How many nodes the proof and its tables may spend before the beams' next turn.
    allowance: f64,
    /// Whether it takes up tables at a fixed point of its own work, be they at hand or not.
    is_repeatable: bool,
}

impl Strategy for Automatic {
    fn run(&mut self, mut allowance: Allowance, findings: &mut Findings) -> Result<Progress> {
        if let Some(limit) = findings.counts.limit.filter(|_| findings.best.is_some()) {
            let expanded = findings.counts.expanded;
            if expanded >= limit {
                return Err(SolverError::OutOfNodes { expanded }.into());
            }
            allowance = allowance.within(limit - expanded);
        }
        match self.upgrades.first().filter(|_| self.is_repeatable) {
            Some((_, tier)) if !tier.is_due(false, self.own_nodes, self.own_nodes, true) => {}
            Some((order, _)) if order.ready().is_none() => {
                order.run_or_wait(allowance.budget);
                return Ok(Progress::Going);
            }
            _ => self.take_up_ready_tables(findings.lower_bound),
        }
        let Findings { best, counts, lower_bound, .. } = findings;
        match best {
            // With its tables, a small board is proven sooner than it is reduced.
            None if self.upgrades.is_empty() && self.puzzle.size().is_small() => {
                self.prove(allowance, findings)
            }
            None => {
                if let Status::Solved(moves) = self.reduction.run(allowance.budget, counts) {
                    *best = Some(Best { moves, algorithm: Method::Reduction, heuristic: None });
                }
            }
            Some(best) if self.allowance < 0.0 => {
                let gap = self.cost_of(best) - *lower_bound;
                let before = counts.expanded;
                if let Some(moves) = self.shortening.run(allowance, &best.moves, counts) {
                    let heuristic = Some(Heuristic::Learned);
                    *best = Best { moves, algorithm: Method::Beam, heuristic };
                }
                let share = effort::beams_share(self.puzzle.size(), self.cost, gap);
                self.allowance += (counts.expanded - before) as f64 / share;
            }
            Some(_) if !self.is_repeatable && self.build(allowance) => {}
            Some(_) => self.prove(allowance, findings),
        }
        // Its searches expand every node that they take, but for the goal.
        findings.counts.taken = findings.counts.expanded + u64::from(findings.best.is_some());
        findings.lower_bound = findings.lower_bound.max(self.prover.lower_bound());
        let cost = findings.best.as_ref().map(|best| self.cost_of(best));
        Ok(if cost == Some(findings.lower_bound) { Progress::Finished } else { Progress::Going })
    }
}

impl Automatic {
    pub fn new(puzzle: Puzzle, cost: Cost, store: &Arc<Tables>) -> Self {
        let upgrade = |tier: &'static Tier| (tier.request(&puzzle.goal, store), tier);
        Self {
            puzzle,
            cost,
            reduction: Reduction::new(&puzzle, cost),
            shortening: Shortening::new(puzzle, cost),
            prover: effort::first_prover(&puzzle, cost),
            heuristic: (cost == Cost::Moves).then_some(Heuristic::LinearConflict),
            upgrades: effort::tiers(puzzle.size(), cost).iter().map(upgrade).collect(),
            nodes_so_far: 0,
            own_nodes: 0,
            allowance: effort::head_start(puzzle.size(), cost),
            is_repeatable: false,
        }
    }

    /// With only the weakest tables, so that stronger ones at hand change nothing.
    pub fn repeatable(mut self) -> Self {
        self.upgrades.truncate(1);
        Self { is_repeatable: true, ..self }
    }

    fn cost_of(&self, best: &Best) -> u32 {
        self.cost.total(self.puzzle.start, &best.moves)
    }

    fn take_up_ready_tables(&mut self, lower_bound: u32) {
        let mut ready =
            self.upgrades.iter().enumerate().rev().filter_map(|(index, (order, tier))| {
                Some((index, tier.prover(&self.puzzle, order, lower_bound)?))
            });
        if let Some((index, prover)) = ready.next() {
            self.upgrades.drain(..=index);
            (self.prover, self.heuristic) = (prover, Some(Heuristic::PatternDb));
        }
    }

    /// Works on the strongest tables that are due, one to a core. Returns whether there was such work.
    fn build(&mut self, Allowance { budget, cores, time_left }: Allowance) -> bool {
        let due = self.upgrades.iter().rfind(|(order, tier)| {
            tier.is_due(order.is_saved, self.nodes_so_far, self.own_nodes, time_left.is_finite())
        });
        let Some((order, _)) = due else { return false };
        let mut steps = vec![0; cores.min(order.tables_missing())];
        together(&mut steps, |steps| order.run(budget).then(|| *steps += 1).is_some());
        let steps: u64 = steps.iter().sum();
        self.allowance -= (steps * budget) as f64;
        steps > 0
    }

    fn prove(&mut self, Allowance { budget, cores, .. }: Allowance, findings: &mut Findings) {
        let before = findings.counts.expanded;
        if let Some(moves) = self.prover.run(budget, cores, &mut findings.counts) {
            let algorithm = Method::Search(Algorithm::IdaStar);
            findings.best = Some(Best { moves, algorithm, heuristic: self.heuristic.clone() });
        }
        let nodes = findings.counts.expanded - before;
        self.own_nodes += nodes;
        self.allowance -= nodes as f64;
        self.nodes_so_far = self.upgrades.first().map_or(0, |(order, _)| order.count_nodes(nodes));
    }
}
