//! Gaschnig's heuristic: the fewest moves if any tile could jump into the blank. That puzzle allows
//! every real move and more, so it can't overestimate.
//!
//! Misplaced tiles form cycles, each standing on the next one's home. Every tile of the blank's
//! cycle jumps once. In any other, one tile must first jump out to let the blank in.

use board::{Board, Cost, MAX_CELLS, Result};

use super::{Measure, Term};

pub struct Gaschnig {
    pub goal: Board,
    pub cost: Cost,
}

impl Gaschnig {
    /// Gives each cycle's tiles, and the cost of its jumps.
    fn for_each_cycle(&self, board: &Board, mut take: impl FnMut(&[u8], u32)) {
        let homes = self.goal.cells_by_tile();
        let (mut is_counted, mut cycle) = ([false; MAX_CELLS], [0; MAX_CELLS]);
        for first in 0..board.size().cells() {
            let (mut cell, mut length) = (first, 0);
            while !std::mem::replace(&mut is_counted[cell], true) {
                cycle[length] = board.tiles()[cell];
                cell = homes[usize::from(cycle[length])].into();
                length += 1;
            }
            if length > 1 {
                let cost = |&tile: &u8| if tile == 0 { 0 } else { u32::from(self.cost.of(tile)) };
                let costs = || cycle[..length].iter().map(cost);
                take(&cycle[..length], costs().sum::<u32>() + costs().min().unwrap_or(0));
            }
        }
    }
}

impl Measure for Gaschnig {
    fn terms(&self, board: &Board) -> Vec<Term> {
        let mut terms = Vec::new();
        self.for_each_cycle(board, |tiles, jumps| {
            terms.push(Term::new("cycle", tiles.iter().copied().filter(|&tile| tile != 0), jumps));
        });
        terms
    }

    fn h(&self, board: &Board) -> Result<f64> {
        let mut h = 0;
        self.for_each_cycle(board, |_, jumps| h += jumps);
        Ok(h.into())
    }
}
