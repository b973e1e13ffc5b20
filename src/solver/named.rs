//! Runs just the algorithm and heuristic that were asked for, so the counts are anyone's to repeat.

use std::sync::Arc;

use super::{Best, Findings, Method, Progress, Strategy};
use crate::board::state::{Packed, State, Wide};
use crate::board::{Board, Puzzle};
use crate::error::Result;
use crate::heuristic::exact::Exact;
use crate::heuristic::linear_conflict::LinearConflict;
use crate::heuristic::manhattan::manhattan;
use crate::heuristic::misplaced::misplaced;
use crate::heuristic::pattern_db::layout::Layout;
use crate::heuristic::pattern_db::store::{Order, Tables};
use crate::heuristic::tile_costs::TileCosts;
use crate::heuristic::{Estimator, Heuristic};
use crate::search::astar::{BestFirst, LowestF};
use crate::search::bfs::FirstIn;
use crate::search::greedy::LowestH;
use crate::search::idastar::IdaStar;
use crate::search::trace::Trace;
use crate::search::{Algorithm, Search, Status};

pub struct Named {
    puzzle: Puzzle,
    algorithm: Algorithm,
    heuristic: Option<Heuristic>,
    stage: Stage,
}

enum Stage {
    Building(Order),
    Searching(Box<dyn Search>),
}

impl Named {
    pub fn new(
        puzzle: Puzzle,
        algorithm: Algorithm,
        heuristic: Heuristic,
        tables: &Arc<Tables>,
    ) -> Result<Self> {
        let heuristic = (algorithm != Algorithm::Bfs).then_some(heuristic);
        let goal = &puzzle.goal;
        let stage = match heuristic {
            None => begin(&puzzle, algorithm, TileCosts::new(goal, |_, _| 0)),
            Some(Heuristic::Manhattan) => begin(&puzzle, algorithm, manhattan(goal)),
            Some(Heuristic::Misplaced) => begin(&puzzle, algorithm, misplaced(goal)),
            Some(Heuristic::LinearConflict) => begin(&puzzle, algorithm, LinearConflict::new(goal)),
            Some(Heuristic::Exact) => begin(&puzzle, algorithm, Exact::shared(goal, "exact")?),
            Some(Heuristic::PatternDb) => Stage::Building(order_pattern_db(goal, tables)),
        };
        Ok(Self { puzzle, algorithm, heuristic, stage })
    }

    /// Builds what the heuristic still lacks, or searches.
    pub fn advance(&mut self, budget: u64, trace: Option<&mut Trace>) -> Status {
        match &mut self.stage {
            Stage::Searching(search) => return search.run(budget, trace),
            Stage::Building(order) => match order.ready() {
                Some(database) => self.stage = begin(&self.puzzle, self.algorithm, database),
                None => order.run_or_wait(budget),
            },
        }
        Status::Paused
    }
}

impl Strategy for Named {
    fn run(&mut self, budget: u64, findings: &mut Findings) -> Progress {
        let status = self.advance(budget, None);
        if let Stage::Searching(search) = &self.stage {
            (findings.counts, findings.lower_bound) = (search.counts(), search.lower_bound());
        }
        match status {
            Status::Paused => Progress::Going,
            Status::Exhausted => Progress::OutOfMemory,
            Status::Solved(moves) => {
                let (algorithm, heuristic) = (Method::Search(self.algorithm), self.heuristic);
                findings.best = Some(Best { moves, algorithm, heuristic });
                Progress::Finished
            }
        }
    }
}

/// The tables of the heuristic named `pattern-db`. Its groups depend on the size and goal alone,
/// never on what is cached, and are the largest that build in a moment.
pub fn order_pattern_db(goal: &Board, tables: &Arc<Tables>) -> Order {
    let largest = match goal.size().cells() {
        ..=9 => 4,
        10..=16 => 6,
        17..=25 => 4,
        26..=42 => 3,
        _ => 2,
    };
    tables.order(Layout::new(goal, largest))
}

/// Picks the search that was compiled for this kind of board, algorithm and heuristic.
fn begin(puzzle: &Puzzle, algorithm: Algorithm, heuristic: impl Estimator) -> Stage {
    fn search<S: State, H: Estimator>(
        puzzle: &Puzzle,
        algorithm: Algorithm,
        heuristic: H,
    ) -> Box<dyn Search> {
        match algorithm {
            Algorithm::AStar => Box::new(BestFirst::<S, H, LowestF>::new(puzzle, heuristic)),
            Algorithm::Greedy => Box::new(BestFirst::<S, H, LowestH>::new(puzzle, heuristic)),
            Algorithm::Bfs => Box::new(BestFirst::<S, H, FirstIn>::new(puzzle, heuristic)),
            Algorithm::IdaStar => Box::new(IdaStar::<S, H>::new(puzzle, heuristic)),
        }
    }
    let is_packed = puzzle.size().cells() <= Packed::CELLS;
    Stage::Searching(if is_packed {
        search::<Packed, _>(puzzle, algorithm, heuristic)
    } else {
        search::<Wide, _>(puzzle, algorithm, heuristic)
    })
}
