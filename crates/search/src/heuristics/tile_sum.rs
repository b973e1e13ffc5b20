//! Heuristics that add up any number for each tile. `TileCosts` is the fast form, for small whole ones.

use board::{Board, Cost, Result};

use super::tile_costs::TileCosts;
use super::{Measure, Term};

/// How far a tile is from home.
#[derive(Clone, Copy)]
pub struct Offset {
    /// In columns.
    pub dx: usize,
    /// In rows.
    pub dy: usize,
}

pub struct TileSum {
    /// For each tile, what it adds in each cell.
    values: Vec<Vec<f64>>,
}

impl TileSum {
    /// Tabulates `value(tile, offset)` for each tile of `goal`.
    pub fn new(goal: &Board, value: impl Fn(u8, Offset) -> f64) -> Self {
        let (size, homes) = (goal.size(), goal.cells_by_tile());
        let in_cell = |tile: usize, cell| {
            let (dy, dx) = size.offset(cell, homes[tile].into());
            if tile == 0 { 0.0 } else { value(tile as u8, Offset { dx, dy }) }
        };
        let row = |tile| (0..size.cells()).map(|cell| in_cell(tile, cell)).collect();
        Self { values: (0..size.cells()).map(row).collect() }
    }

    /// The moves that each tile needs, at what its moves cost.
    pub fn of_moves(goal: &Board, cost: Cost, moves: impl Fn(Offset) -> f64) -> Self {
        Self::new(goal, |tile, offset| f64::from(cost.of(tile)) * moves(offset))
    }

    pub fn sum(&self, board: &Board) -> f64 {
        board
            .tiles()
            .iter()
            .enumerate()
            .map(|(cell, &tile)| self.values[usize::from(tile)][cell])
            .sum()
    }
}

impl Measure for TileSum {
    fn terms(&self, board: &Board) -> Vec<Term> {
        let cells = board.cells_by_tile();
        let term = |tile: usize| {
            Term::new("tile", [tile as u8], self.values[tile][usize::from(cells[tile])])
        };
        (1..self.values.len()).map(term).collect()
    }

    fn h(&self, board: &Board) -> Result<f64> {
        Ok(self.sum(board))
    }

    fn tile_costs(&self) -> Option<TileCosts> {
        TileCosts::of_values(&self.values)
    }
}
