//! Nilsson's sequence score: Manhattan distance, plus three times a score for tiles out of sequence.
//! **It overestimates**, so a search with it is quick and proves nothing.
//!
//! Going clockwise round the edge, a tile scores 2 unless it is followed by what follows it in the
//! goal. A tile in the centre scores 1. Nilsson's goal is the spiral, with the blank in the centre.
//! For any other, the tile that belongs in the centre scores nothing there, so that the goal has 0.

use board::{Board, Cost, Result};

use super::manhattan::manhattan;
use super::tile_sum::TileSum;
use super::{Measure, Term};

/// The cells round the edge of a 3×3 board, clockwise.
const EDGE: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];
const CENTRE: usize = 4;

pub struct Nilsson {
    travel: TileSum,
    /// What follows each tile in the goal. Nothing follows the one in the centre.
    successors: [Option<u8>; 9],
}

/// Each tile on the edge, and what follows it.
fn pairs(board: &Board) -> impl Iterator<Item = (u8, u8)> {
    (0..8).map(|place| (board.tiles()[EDGE[place]], board.tiles()[EDGE[(place + 1) % 8]]))
}

impl Nilsson {
    /// For a 3×3 goal.
    pub fn new(goal: &Board, cost: Cost) -> Self {
        let mut successors = [None; 9];
        pairs(goal).for_each(|(tile, next)| successors[usize::from(tile)] = Some(next));
        Self {
            travel: TileSum::of_moves(goal, cost, |offset| manhattan(offset) as f64),
            successors,
        }
    }

    /// Each tile that is out of sequence, and three times its score.
    fn scores(&self, board: &Board) -> impl Iterator<Item = (u8, u8)> {
        let successor = |tile: u8| self.successors[usize::from(tile)];
        let edge = pairs(board).filter(move |&(tile, next)| successor(tile) != Some(next));
        let centre = Some(board.tiles()[CENTRE]).filter(|&tile| successor(tile).is_some());
        let scores = edge.map(|(tile, _)| (tile, 3 * 2)).chain(centre.map(|tile| (tile, 3)));
        scores.filter(|&(tile, _)| tile != 0)
    }
}

impl Measure for Nilsson {
    fn terms(&self, board: &Board) -> Vec<Term> {
        let scores = self.scores(board).map(|(tile, score)| Term::new("sequence", [tile], score));
        self.travel.terms(board).into_iter().chain(scores).collect()
    }

    fn h(&self, board: &Board) -> Result<f64> {
        Ok(self.travel.sum(board)
            + self.scores(board).map(|(_, score)| f64::from(score)).sum::<f64>())
    }
}
