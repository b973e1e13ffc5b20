//! Heuristics that add up a cost for each tile, whatever the others do.

use board::Board;
use board::state::{Slide, State};

use super::tile_sum::Offset;
use super::{Estimator, Term};

/// More than the cells of any board. A fixed row spares a multiplication and two bounds checks.
const ROW: usize = 128;

#[derive(Clone)]
pub struct TileCosts {
    /// For each tile, its cost in each cell.
    costs: Vec<[u16; ROW]>,
}

impl TileCosts {
    /// Tabulates `cost(cell, home)` for each tile of `goal`.
    pub fn new(goal: &Board, cost: impl Fn(usize, usize) -> usize) -> Self {
        let cells = goal.size().cells();
        let mut costs = vec![[0; ROW]; cells];
        for (home, &tile) in goal.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            for (cell, entry) in costs[usize::from(tile)][..cells].iter_mut().enumerate() {
                *entry = cost(cell, home) as u16;
            }
        }
        Self { costs }
    }

    /// Tabulates the moves that a tile needs at each offset from home.
    pub fn of_moves(goal: &Board, moves: fn(Offset) -> usize) -> Self {
        Self::new(goal, |cell, home| {
            let (dy, dx) = goal.size().offset(cell, home);
            moves(Offset { dx, dy })
        })
    }

    /// For a search with no heuristic.
    pub fn zero(goal: &Board) -> Self {
        Self { costs: vec![[0; ROW]; goal.size().cells()] }
    }

    /// Takes each tile's cost in each cell, unless one is too large or no whole number.
    pub fn of_values(values: &[Vec<f64>]) -> Option<Self> {
        let mut costs = vec![[0; ROW]; values.len()];
        for (cost, &value) in
            costs.iter_mut().zip(values).flat_map(|(row, own)| row.iter_mut().zip(own))
        {
            *cost = Some(value as u16).filter(|&cost| f64::from(cost) == value)?;
        }
        Some(Self { costs })
    }

    /// What a move adds to h.
    #[inline]
    pub fn change(&self, Slide { tile, from, to, .. }: Slide) -> i32 {
        i32::from(self.cost(tile, to)) - i32::from(self.cost(tile, from))
    }

    #[inline]
    fn cost(&self, tile: u8, cell: u8) -> u16 {
        self.costs[usize::from(tile)][usize::from(cell) % ROW]
    }
}

impl Estimator for TileCosts {
    fn estimate(&self, state: &impl State) -> u16 {
        (0..self.costs.len() as u8).map(|cell| self.cost(state.tile(cell), cell)).sum()
    }

    #[inline]
    fn update(&self, before: u16, slide: Slide, _: &impl State) -> u16 {
        before.wrapping_add_signed(self.change(slide) as i16)
    }

    fn tile_costs(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn explain(&self, board: &Board) -> Vec<Term> {
        let cells = board.cells_by_tile();
        let moves = |tile| self.cost(tile, cells[usize::from(tile)]);
        let term = |tile| Term::new("tile", [tile], moves(tile));
        (1..self.costs.len() as u8).map(term).collect()
    }
}
