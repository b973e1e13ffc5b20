//! How far the count of a correct A* can vary with the way that it breaks ties.

use std::collections::HashMap;
use std::sync::Arc;

use board::state::{Grid, Packed, State};
use board::{Board, Goal, Puzzle};
use search::algorithms::rules::Ties;
use search::heuristics::Estimator;
use search::heuristics::manhattan::manhattan;
use search::heuristics::misplaced::misplaced;
use search::heuristics::tile_costs::TileCosts;
use search::heuristics::tile_sum::Offset;
use serde::Serialize;
use solver::{Heuristic, SolveOptions, Solver};

/// Enough for every 3×3 board.
const MAX_NODES: u64 = 200_000;

/// Nodes expanded by A* with one heuristic, under different rules for ties.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TieCounts {
    /// The heuristic.
    #[cfg_attr(feature = "typescript", ts(type = "HeuristicName"))]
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

/// The counts for the sheet's two heuristics, leaving out any whose search would be too large.
pub fn ties(board: &Board, goal: &Goal) -> Vec<TieCounts> {
    let Some(puzzle) =
        Puzzle::new(*board, goal).ok().filter(|puzzle| puzzle.size().cells() <= Packed::CELLS)
    else {
        return Vec::new();
    };
    let count = |(heuristic, moves): (Heuristic, fn(Offset) -> usize)| {
        let (ours, length) = expanded(&puzzle, heuristic.clone(), Ties::LowH)?;
        let (fewest, most) = range(&puzzle, &TileCosts::of_moves(&puzzle.goal, moves), length)?;
        let first_in = expanded(&puzzle, heuristic.clone(), Ties::Fifo)?.0;
        Some(TieCounts { heuristic, ours, first_in, fewest, most })
    };
    let both = [(Heuristic::Manhattan, manhattan as _), (Heuristic::Misplaced, misplaced as _)];
    both.into_iter().filter_map(count).collect()
}

fn expanded(puzzle: &Puzzle, heuristic: Heuristic, rule: Ties) -> Option<(u64, u16)> {
    let options =
        SolveOptions::default().goal(Goal::Board(puzzle.goal)).heuristic(heuristic).ties(rule);
    let mut solver = Solver::new(&puzzle.start, &options, &Arc::default(), || 0.0).ok()?;
    solver.run(MAX_NODES + 1);
    solver.answer().ok().map(|found| (found.nodes_expanded, found.length as u16))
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
