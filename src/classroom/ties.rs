//! How far the count of a correct A* can vary with the way that it breaks ties.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use serde::Serialize;

use crate::board::state::{Grid, Packed, State};
use crate::board::{Board, Goal, Puzzle};
use crate::heuristic::Estimator;
use crate::heuristic::manhattan::manhattan;
use crate::heuristic::misplaced::misplaced;
use crate::heuristic::tile_costs::TileCosts;
use crate::search::astar::AStar;
use crate::search::best_first::BestFirst;
use crate::search::open_list::{LowestFThenH, OpenList};
use crate::search::{Counts, Search, Status};
use crate::solver::Heuristic;

/// Enough for every 3×3 board.
const MAX_NODES: u64 = 200_000;

/// Nodes expanded by A* with one heuristic, under different rules for ties.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ties {
    /// The heuristic.
    pub heuristic: Heuristic,
    /// By our rule: the lowest h, then the node added last.
    pub ours: u64,
    /// Taking the node added first.
    pub first_in: u64,
    /// With the best of luck.
    pub fewest: u64,
    /// With the worst.
    pub most: u64,
}

/// The lowest f, then the node added first.
#[derive(Default)]
struct FirstInTies(BinaryHeap<Reverse<(u16, u32)>>);

impl OpenList for FirstInTies {
    fn push(&mut self, id: u32, f: u16, _: u16) {
        self.0.push(Reverse((f, id)));
    }

    fn pop(&mut self) -> Option<u32> {
        self.0.pop().map(|Reverse((_, id))| id)
    }
}

/// The counts for the sheet's two heuristics, leaving out any whose search would be too large.
pub fn ties(board: &Board, goal: &Goal) -> Vec<Ties> {
    let Some(puzzle) =
        Puzzle::new(*board, goal).ok().filter(|puzzle| puzzle.size().cells() <= Packed::CELLS)
    else {
        return Vec::new();
    };
    let count = |(heuristic, costs): (Heuristic, TileCosts)| {
        let (ours, length) = expanded::<LowestFThenH>(&puzzle, &costs)?;
        let (fewest, most) = range(&puzzle, &costs, length)?;
        Some(Ties {
            heuristic,
            ours,
            first_in: expanded::<FirstInTies>(&puzzle, &costs)?.0,
            fewest,
            most,
        })
    };
    [
        (Heuristic::Manhattan, manhattan(&puzzle.goal)),
        (Heuristic::Misplaced, misplaced(&puzzle.goal)),
    ]
    .into_iter()
    .filter_map(count)
    .collect()
}

fn expanded<Open: OpenList>(puzzle: &Puzzle, costs: &TileCosts) -> Option<(u64, u16)> {
    let mut search = BestFirst::<Packed, _, _, Open>::new(puzzle, costs.clone(), AStar);
    let mut counts = Counts::default();
    let Status::Solved(moves) = search.run(MAX_NODES + 1, &mut counts) else { return None };
    Some((counts.expanded, moves.len() as u16))
}

/// A* must expand every board whose f is below the solution's length, and may expand any whose f
/// equals it. Of those, it can't do without the ones on some path to the goal.
fn range(puzzle: &Puzzle, costs: &TileCosts, length: u16) -> Option<(u64, u64)> {
    let grid = Grid::new(puzzle.size());
    let (mut below, mut level) = (0, 0);
    // For each board at this depth: its blank, and the fewest level boards on a path to it.
    let mut layer = HashMap::from([(Packed::pack(&puzzle.start), (puzzle.start.blank() as u8, 0))]);
    let mut previous = HashMap::new();
    for g in 0..length {
        let mut next = HashMap::new();
        for (&state, &(blank, passed)) in &layer {
            let h = costs.estimate(&state);
            let is_level = g + h == length;
            *(if is_level { &mut level } else { &mut below }) += 1;
            for slide in grid.slides(state, blank, None) {
                let child = state.after(slide);
                if g + 1 + costs.update(h, slide, &child) <= length
                    && !previous.contains_key(&child)
                {
                    let fewest = &mut next.entry(child).or_insert((slide.from, u64::MAX)).1;
                    *fewest = (passed + u64::from(is_level)).min(*fewest);
                }
            }
        }
        if below + level > MAX_NODES {
            return None;
        }
        previous = std::mem::replace(&mut layer, next);
    }
    Some((below + layer.get(&Packed::pack(&puzzle.goal))?.1, below + level))
}
