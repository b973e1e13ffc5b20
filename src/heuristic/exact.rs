//! The true distance of every board of up to nine cells, by breadth-first search from the goal.
//! With it, A* expands only the boards of one shortest solution.

use std::sync::{Arc, Mutex, PoisonError};

use super::Estimator;
use crate::board::Board;
use crate::board::state::{Grid, Packed, State};
use crate::error::{Cause, Result};

const UNSEEN: u8 = u8::MAX;

/// How many bits are set in each nine-bit number. Not every target counts them in one instruction.
const ONES: [u8; 512] = {
    let mut ones = [0; 512];
    let mut bits = 0usize;
    while bits < 512 {
        ones[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    ones
};

pub struct Exact {
    goal: Board,
    /// By each arrangement's rank.
    distances: Vec<u8>,
    /// The solvable boards, by distance.
    layers: Vec<Vec<Packed>>,
}

impl Exact {
    /// The table for `goal`, or an error on a larger board. `option` names what needs it.
    pub fn shared(goal: &Board, option: &'static str) -> Result<Arc<Self>> {
        if !goal.size().is_small() {
            return Err(Cause::OnlyNineCells { option, size: goal.size().to_string() }.into());
        }
        Ok(Self::of(goal))
    }

    /// The table for a goal known to be small. The last one made is kept, as it is nearly always
    /// the next one wanted.
    pub fn of(goal: &Board) -> Arc<Self> {
        static LAST: Mutex<Option<Arc<Exact>>> = Mutex::new(None);
        assert!(goal.size().is_small(), "a larger board has too many arrangements to list");
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|table| table.goal != *goal);
        last.get_or_insert_with(|| Arc::new(Self::new(goal))).clone()
    }

    fn new(goal: &Board) -> Self {
        let grid = Grid::new(goal.size());
        let cells = goal.size().cells();
        let mut table = Self {
            goal: *goal,
            distances: vec![UNSEEN; (1..=cells).product()],
            layers: Vec::new(),
        };
        let mut layer = vec![(Packed::pack(goal), goal.blank() as u8, None)];
        table.distances[rank(&layer[0].0, cells)] = 0;
        while !layer.is_empty() {
            table.layers.push(layer.iter().map(|&(state, ..)| state).collect());
            for (state, blank, last) in std::mem::take(&mut layer) {
                for slide in grid.slides(state, blank, last) {
                    let next = state.after(slide);
                    let distance = &mut table.distances[rank(&next, cells)];
                    if *distance == UNSEEN {
                        *distance = table.layers.len() as u8;
                        layer.push((next, slide.from, Some(slide.direction)));
                    }
                }
            }
        }
        table
    }

    /// The distance of the farthest board.
    pub fn farthest(&self) -> u32 {
        self.layers.len() as u32 - 1
    }

    /// How many boards are this far from the goal.
    pub fn count(&self, distance: u32) -> u32 {
        self.layers.get(distance as usize).map_or(0, |layer| layer.len() as u32)
    }

    /// One of the boards at this distance, by an index below `count(distance)`.
    pub fn board(&self, distance: u32, index: u32) -> Board {
        let state = self.layers[distance as usize][index as usize];
        Board::from_fn(self.goal.size(), |cell| state.tile(cell as u8))
    }

    /// The distance of a board that can reach the goal.
    pub fn distance(&self, state: &impl State) -> u16 {
        self.distances[rank(state, self.goal.size().cells())].into()
    }
}

/// The arrangement's place among all arrangements in dictionary order.
fn rank(state: &impl State, cells: usize) -> usize {
    let (mut rank, mut unused) = (0, 511);
    for cell in 0..cells {
        let bit = 1 << state.tile(cell as u8);
        rank = rank * (cells - cell) + usize::from(ONES[unused & (bit - 1)]);
        unused ^= bit;
    }
    rank
}

impl Estimator for Arc<Exact> {
    fn estimate(&self, state: &impl State) -> u16 {
        self.distance(state)
    }
}
