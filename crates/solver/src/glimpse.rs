//! The first nodes that the lab sheet's A* expands, for a page to show beside its solution.

use board::state::Packed;
use board::{Board, Direction, Puzzle};
use search::algorithms::astar::astar;
use search::algorithms::observer::{Observer, Score};
use search::heuristics::number::Number;
use serde::Serialize;

use crate::lab_sheet_astar::lab_sheet_heuristic;
use crate::recipe::Recipe;

const NODES_SHOWN: u64 = 5;

/// A node that a search expanded.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExpandedNode {
    /// Its board.
    pub board: Board,
    /// The moves from the start.
    pub g: u32,
    /// The estimate of the moves left.
    pub h: u32,
}

/// Runs the start of the search again. It gives nothing for another method, or a large board.
pub fn first_expanded(puzzle: &Puzzle, recipe: &Recipe) -> Vec<ExpandedNode> {
    let heuristic = lab_sheet_heuristic(puzzle, recipe).filter(|_| puzzle.size().is_small());
    let Some((_, costs)) = heuristic else { return Vec::new() };
    let start = ExpandedNode { board: puzzle.start, g: 0, h: 0 };
    let mut glimpse = Glimpse { made: vec![start], taken: 0, expanded: Vec::new() };
    astar::<Packed, _>(puzzle, costs).run(NODES_SHOWN, &mut glimpse);
    glimpse.expanded
}

struct Glimpse {
    /// By id.
    made: Vec<ExpandedNode>,
    taken: usize,
    expanded: Vec<ExpandedNode>,
}

impl Observer for Glimpse {
    fn generated(&mut self, _: impl Number) {}

    fn began<N: Number>(&mut self, score: Score<N>) {
        self.made[0].h = score.h.rounded_up();
    }

    fn took(&mut self, id: u32, _: u64) {
        self.taken = id as usize;
    }

    fn expanded(&mut self) {
        self.expanded.push(self.made[self.taken]);
    }

    fn added<N: Number>(&mut self, parent: u32, by: Direction, score: Score<N>, _: Option<u32>) {
        let board = self.made[parent as usize].board.moved(by).expect("a search makes legal moves");
        self.made.push(ExpandedNode { board, g: score.g.rounded_up(), h: score.h.rounded_up() });
    }
}
