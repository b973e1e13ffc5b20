//! Counts all the shortest solutions, once a search has proven one.

use std::sync::Arc;

use board::{Cost, Direction, Puzzle, Result};
use search::algorithms::all_shortest::{AllShortest, Solutions};
use search::heuristics::exact::Exact;
use search::heuristics::pattern_db::mirrored::Bound;
use search::heuristics::tile_costs::TileCosts;
use search::heuristics::{LayerEstimator, pattern_db};
use search::tables::store::Tables;

use crate::strategy::{Allowance, Findings, Progress, Strategy};

/// Works for a budget, and gives the solutions once it has them all.
pub struct Counting(Box<dyn FnMut(u64) -> Option<Solutions> + Send>);

impl Counting {
    /// It takes the strongest bound at hand, whatever guided the search.
    pub fn new(
        puzzle: Puzzle,
        cost: Cost,
        order: [Direction; 4],
        total: u32,
        tables: &Arc<Tables>,
    ) -> Self {
        let (goal, size) = (puzzle.goal, puzzle.size());
        let plan = (puzzle, cost, order, total as u16);
        match cost {
            _ if size.is_small() => Self::with(plan, move |_| Some(Exact::costing(&goal, cost))),
            Cost::Moves => {
                let mut build = pattern_db::build(&goal, tables);
                Self::with(plan, move |budget| build(budget).map(Bound::<3>::new))
            }
            _ => {
                let travel =
                    move |cell, home| usize::from(goal.tiles()[home]) * size.steps(cell, home);
                Self::with(plan, move |_| Some(TileCosts::new(&goal, travel)))
            }
        }
    }

    fn with<H: LayerEstimator>(
        (puzzle, cost, order, total): (Puzzle, Cost, [Direction; 4], u16),
        mut build: impl FnMut(u64) -> Option<H> + Send + 'static,
    ) -> Self {
        let mut search = None;
        Self(Box::new(move |budget| {
            if search.is_none() {
                search = Some(AllShortest::new(&puzzle, build(budget)?, cost, order, total));
            }
            search.as_mut()?.run(budget)
        }))
    }
}

impl Strategy for Counting {
    fn run(
        &mut self,
        Allowance { budget, .. }: Allowance,
        findings: &mut Findings,
    ) -> Result<Progress> {
        findings.all = self.0(budget);
        Ok(if findings.all.is_some() { Progress::Finished } else { Progress::Going })
    }
}
