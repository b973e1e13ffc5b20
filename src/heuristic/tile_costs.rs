//! Heuristics that add up a cost for each tile, whatever the others do.

use super::Estimator;
use crate::board::Board;
use crate::board::state::{Slide, State};

#[derive(Clone)]
pub struct TileCosts {
    cells: usize,
    costs: Vec<u16>,
}

impl TileCosts {
    /// Tabulates `cost(cell, home)` for each tile of `goal`.
    pub fn new(goal: &Board, cost: impl Fn(usize, usize) -> usize) -> Self {
        let cells = goal.size().cells();
        let mut costs = vec![0; cells * cells];
        for (home, &tile) in goal.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            for cell in 0..cells {
                costs[usize::from(tile) * cells + cell] = cost(cell, home) as u16;
            }
        }
        Self { cells, costs }
    }

    pub fn cost(&self, tile: u8, cell: u8) -> u16 {
        self.costs[usize::from(tile) * self.cells + usize::from(cell)]
    }
}

impl Estimator for TileCosts {
    type Estimate = u16;

    fn estimate(&self, state: &impl State) -> u16 {
        (0..self.cells as u8).map(|cell| self.cost(state.tile(cell), cell)).sum()
    }

    #[inline]
    fn update(&self, before: &u16, slide: Slide, _: &impl State) -> u16 {
        before - self.cost(slide.tile, slide.from) + self.cost(slide.tile, slide.to)
    }
}
