//! The lab sheet's A*: the same search that `named.rs` would start, without the rest of the catalogue.

use board::{Puzzle, Result};
use search::algorithms::Search;
use search::heuristics::manhattan::manhattan;
use search::heuristics::misplaced::misplaced;
use search::heuristics::tile_costs::TileCosts;

use crate::recipe::Recipe;
use crate::strategy::{Allowance, Findings, Progress, Strategy};
use crate::{Algorithm, Heuristic};

/// The recipe's heuristic, if it asks for the lab sheet's A*.
pub fn lab_sheet_heuristic(puzzle: &Puzzle, recipe: &Recipe) -> Option<(Heuristic, TileCosts)> {
    match recipe.heuristic_used().filter(|_| recipe.is_usual_astar())? {
        Heuristic::Manhattan => {
            Some((Heuristic::Manhattan, TileCosts::of_moves(&puzzle.goal, manhattan)))
        }
        Heuristic::Misplaced => {
            Some((Heuristic::Misplaced, TileCosts::of_moves(&puzzle.goal, misplaced)))
        }
        _ => None,
    }
}

pub struct LabSheetAStar {
    search: Box<dyn Search>,
    heuristic: Heuristic,
}

impl LabSheetAStar {
    pub fn start(
        puzzle: &Puzzle,
        recipe: &Recipe,
        astar: impl Fn(&Puzzle, TileCosts) -> Box<dyn Search>,
    ) -> Box<dyn Strategy> {
        let (heuristic, costs) =
            lab_sheet_heuristic(puzzle, recipe).expect("only AllMethods has other searches");
        Box::new(Self { search: astar(puzzle, costs), heuristic })
    }
}

impl Strategy for LabSheetAStar {
    fn run(&mut self, allowance: Allowance, findings: &mut Findings) -> Result<Progress> {
        let status = self.search.run(allowance.budget, &mut findings.counts);
        findings.lower_bound = self.search.lower_bound();
        findings.record(status, Algorithm::AStar, Some(&self.heuristic))
    }
}
