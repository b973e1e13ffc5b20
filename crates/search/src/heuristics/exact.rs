//! The true distance of every board of up to nine cells, by breadth-first search from the goal.
//! With it, A* expands only the boards of one shortest solution.

use std::sync::{Arc, OnceLock};

use board::state::{Grid, Packed, State};
use board::{Board, Cost, Result, Size};

use super::Estimator;
use crate::error::SearchError;
use crate::kept::Kept;

const UNSEEN: u8 = u8::MAX;

/// Enough for the blank's home in each cell.
const TABLES_KEPT: usize = 9;

/// The distances to one goal.
pub struct Exact {
    table: Arc<Table>,
    /// What the table calls each tile.
    names: [u8; 16],
    /// The tile that it means by each name.
    tiles: [u8; 16],
}

struct Table {
    goal: Board,
    cost: Cost,
    /// By each arrangement's rank.
    distances: Vec<u8>,
    /// The solvable boards, by distance. They take four times the room, and few callers want them.
    layers: OnceLock<Vec<Vec<Packed>>>,
}

/// The goal with the tiles in order round the same blank. Where all tiles cost the same, the two
/// differ only in what the tiles are called.
pub fn in_order(goal: &Board) -> Board {
    let blank = goal.blank();
    Board::from_fn(
        goal.size(),
        |cell| if cell == blank { 0 } else { cell as u8 + u8::from(cell < blank) },
    )
}

impl Exact {
    /// The table for `goal`, or an error on a larger board. `option` names what needs it.
    pub fn shared(goal: &Board, option: &'static str) -> Result<Arc<Self>> {
        if !goal.size().is_small() {
            return Err(SearchError::OnlyNineCells { option, size: goal.size().to_string() }.into());
        }
        Ok(Self::of(goal))
    }

    /// The table for a goal known to be small.
    pub fn of(goal: &Board) -> Arc<Self> {
        Self::costing(goal, Cost::Moves)
    }

    /// The same, where a distance is the least cost in moves or tiles. The last few tables are kept.
    pub fn costing(goal: &Board, cost: Cost) -> Arc<Self> {
        static KEPT: Kept<(Board, Cost), Arc<Table>> = Kept::new(TABLES_KEPT);
        assert!(cost != Cost::Pushes, "a push is not paid for move by move");
        assert!(goal.size().is_small(), "a larger board has too many arrangements to list");
        let own = if cost == Cost::Moves { in_order(goal) } else { *goal };
        let table = KEPT.get_or_make((own, cost), || Arc::new(Table::new(own, cost)));
        let mut exact = Self { table, names: [0; 16], tiles: [0; 16] };
        for (&tile, &name) in goal.tiles().iter().zip(own.tiles()) {
            (exact.names[usize::from(tile)], exact.tiles[usize::from(name)]) = (name, tile);
        }
        Arc::new(exact)
    }

    /// Every solvable board and its distance, nearest first.
    pub fn boards(self: Arc<Self>) -> impl Iterator<Item = (Board, u32)> {
        (0..=self.farthest()).flat_map(move |distance| {
            let table = self.clone();
            (0..table.count(distance)).map(move |index| (table.board(distance, index), distance))
        })
    }

    /// The distance of the farthest board.
    pub fn farthest(&self) -> u32 {
        self.table.layers().len() as u32 - 1
    }

    /// How many boards are this far from the goal.
    pub fn count(&self, distance: u32) -> u32 {
        self.table.layers().get(distance as usize).map_or(0, |layer| layer.len() as u32)
    }

    /// One of the boards at this distance, by an index below `count(distance)`.
    pub fn board(&self, distance: u32, index: u32) -> Board {
        let state = self.table.layers()[distance as usize][index as usize];
        Board::from_fn(self.table.goal.size(), |cell| {
            self.tiles[usize::from(state.tile(cell as u8))]
        })
    }

    /// The distance of a board that can reach the goal.
    pub fn distance(&self, state: &impl State) -> u16 {
        let name = |cell| self.names[usize::from(state.tile(cell) & 15)];
        self.table.distances[rank(self.table.goal.size(), name)].into()
    }
}

impl Table {
    fn new(goal: Board, cost: Cost) -> Self {
        Self { goal, cost, distances: explore(&goal, cost, |_| {}), layers: OnceLock::new() }
    }

    fn layers(&self) -> &[Vec<Packed>] {
        self.layers.get_or_init(|| {
            let mut layers = Vec::new();
            explore(&self.goal, self.cost, |layer| {
                layers.push(layer.iter().map(|it| it.0).collect())
            });
            while layers.pop_if(|layer: &mut Vec<_>| layer.is_empty()).is_some() {}
            layers
        })
    }
}

/// A board, its blank's cell, and the move that led to it.
type Reached = (Packed, u8, Option<board::Direction>);

/// Dijkstra's algorithm, with a list of waiting boards for each cost. It shows each layer in turn,
/// and returns all the distances.
fn explore(goal: &Board, cost: Cost, mut show: impl FnMut(&[Reached])) -> Vec<u8> {
    const DEAREST: usize = 8;
    let (grid, size) = (Grid::new(goal.size()), goal.size());
    let mut distances = vec![UNSEEN; (1..=size.cells()).product()];
    // Only so many costs wait at once, so the lists go round. With moves, two are enough.
    let mut waiting = vec![Vec::new(); if cost == Cost::Moves { 2 } else { DEAREST + 1 }];
    waiting[0].push((Packed::pack(goal), goal.blank() as u8, None));
    for distance in 0..UNSEEN {
        let mut layer = std::mem::take(&mut waiting[0]);
        super::keep(&mut layer, |(state, ..)| {
            let known = &mut distances[rank(size, |cell| state.tile(cell))];
            let is_new = *known == UNSEEN;
            *known = distance.min(*known);
            is_new
        });
        show(&layer);
        for (state, blank, last) in layer.drain(..) {
            for slide in grid.slides(state, blank, last) {
                let next = (state.after(slide), slide.from, Some(slide.direction));
                waiting[usize::from(cost.of(slide.tile))].push(next);
            }
        }
        waiting[0] = layer;
        waiting.rotate_left(1);
    }
    distances
}

/// An arrangement's place among all arrangements in dictionary order.
#[inline(always)]
pub fn rank(size: Size, tile_in: impl Fn(u8) -> u8) -> usize {
    // For each tile, in four bits: how many lower ones are still to come.
    let (mut rank, mut lower) = (0, 0x8_7654_3210_u64);
    let mut place = |cell: usize, cells: usize| {
        let shift = 4 * tile_in(cell as u8);
        rank = rank * (cells - cell) + (lower >> shift & 15) as usize;
        lower = lower.wrapping_sub(0x1_1111_1110 << shift);
    };
    match size.cells() {
        // By itself, so that its loop is unrolled.
        9 => (0..8).for_each(|cell| place(cell, 9)),
        cells => (0..cells).for_each(|cell| place(cell, cells)),
    }
    rank
}

impl Estimator for Arc<Exact> {
    const MOST_CELLS: usize = 9;

    fn estimate(&self, state: &impl State) -> u16 {
        self.distance(state)
    }
}
