//! Starts each algorithm. Any of them runs with any heuristic under any rules. The usual ones are
//! also compiled for each usual heuristic, from the same loops, and give the same counts faster.

use board::Puzzle;
use board::state::{Packed, State, Wide};
use search::algorithms::astar::{AStar, astar};
use search::algorithms::beam::beam;
use search::algorithms::bfs::bfs;
use search::algorithms::depth_limited::depth_limited;
use search::algorithms::dfs::dfs;
use search::algorithms::greedy::greedy;
use search::algorithms::idastar::idastar;
use search::algorithms::observer::Observer;
use search::algorithms::open_list::{Heap, LowestF};
use search::algorithms::rules::{Rules, Ties};
use search::algorithms::ucs::ucs;
use search::algorithms::weighted::{Weighted, weighted_astar};
use search::algorithms::{Counts, Search};
use search::heuristics::Estimator;
use search::heuristics::any::AnyEstimator;

use crate::catalogue::Algorithm;

/// An algorithm that takes no heuristic is given h = 0.
pub fn any<O: Observer>(
    algorithm: Algorithm,
    puzzle: &Puzzle,
    h: AnyEstimator,
    rules: &Rules,
) -> Box<dyn Search<O>> {
    fn on<S: State, O: Observer>(
        algorithm: Algorithm,
        puzzle: &Puzzle,
        h: AnyEstimator,
        rules: &Rules,
    ) -> Box<dyn Search<O>> {
        match algorithm {
            Algorithm::AStar => weighted_astar::<S, O>(puzzle, h, rules),
            Algorithm::IdaStar | Algorithm::Iddfs => {
                idastar::<S, O, _>(puzzle, h, Weighted(rules.weight), rules)
            }
            Algorithm::Greedy => greedy::<S, O, _>(puzzle, h, Heap::new(rules.ties), rules),
            Algorithm::Bfs | Algorithm::Ucs => ucs::<S, O>(puzzle, rules),
            Algorithm::Dfs => match rules.depth_limit {
                Some(limit) => depth_limited::<S, O>(puzzle, rules.order, limit),
                None => dfs::<S, O>(puzzle, rules),
            },
            Algorithm::Beam => beam::<S, O>(puzzle, h, rules),
        }
    }
    match puzzle.size().cells() {
        ..=Packed::CELLS => on::<Packed, O>(algorithm, puzzle, h, rules),
        _ => on::<Wide, O>(algorithm, puzzle, h, rules),
    }
}

/// Whether [`usual`] can start this search.
pub fn is_usual(algorithm: Algorithm, rules: &Rules) -> bool {
    match algorithm {
        Algorithm::Dfs | Algorithm::Beam => false,
        Algorithm::Bfs | Algorithm::Ucs => *rules == Rules { ties: Ties::Fifo, ..Rules::USUAL },
        _ => *rules == Rules::USUAL,
    }
}

pub fn usual<H: Estimator>(algorithm: Algorithm, puzzle: &Puzzle, h: H) -> Box<dyn Search> {
    fn on<S: State>(algorithm: Algorithm, puzzle: &Puzzle, h: impl Estimator) -> Box<dyn Search> {
        match algorithm {
            Algorithm::AStar => astar::<S, Counts>(puzzle, h),
            Algorithm::IdaStar | Algorithm::Iddfs => {
                idastar::<S, Counts, _>(puzzle, h, AStar, &Rules::USUAL)
            }
            Algorithm::Greedy => {
                greedy::<S, Counts, _>(puzzle, h, LowestF::default(), &Rules::USUAL)
            }
            Algorithm::Bfs | Algorithm::Ucs => bfs::<S, Counts>(puzzle),
            Algorithm::Dfs | Algorithm::Beam => unreachable!("{algorithm} is not usual"),
        }
    }
    match puzzle.size().cells().min(H::MOST_CELLS) {
        ..=Packed::CELLS => on::<Packed>(algorithm, puzzle, h),
        _ => on::<Wide>(algorithm, puzzle, h),
    }
}
