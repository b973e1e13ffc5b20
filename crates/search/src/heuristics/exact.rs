//! The true distance of every board of up to nine cells, by breadth-first search from the goal.
//! With it, A* expands only the boards of one shortest solution.

use std::sync::{Arc, Mutex, PoisonError};

use board::state::{Grid, Packed, State};
use board::{Board, Cost, Result};

use super::Estimator;
use crate::error::SearchError;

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

type Kept = Mutex<Option<Arc<Exact>>>;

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
            return Err(SearchError::OnlyNineCells { option, size: goal.size().to_string() }.into());
        }
        Ok(Self::of(goal))
    }

    /// The table for a goal known to be small. The last one made is kept, as it is nearly always
    /// the next one wanted.
    pub fn of(goal: &Board) -> Arc<Self> {
        static LAST: Kept = Mutex::new(None);
        Self::kept(&LAST, goal, Self::new)
    }

    /// The same, where a distance is the least cost.
    pub fn costing(goal: &Board, cost: Cost) -> Arc<Self> {
        static LAST: Kept = Mutex::new(None);
        if cost == Cost::Moves {
            Self::of(goal)
        } else {
            Self::kept(&LAST, goal, Self::by_tile_cost)
        }
    }

    fn kept(last: &Kept, goal: &Board, make: fn(&Board) -> Self) -> Arc<Self> {
        assert!(goal.size().is_small(), "a larger board has too many arrangements to list");
        let mut last = last.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|table| table.goal != *goal);
        last.get_or_insert_with(|| Arc::new(make(goal))).clone()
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

    /// Dijkstra's algorithm, with a list of waiting boards for each cost.
    fn by_tile_cost(goal: &Board) -> Self {
        let (grid, cells) = (Grid::new(goal.size()), goal.size().cells());
        let (mut distances, mut layers) = (vec![UNSEEN; (1..=cells).product()], Vec::new());
        let mut waiting = vec![Vec::new(); UNSEEN.into()];
        waiting[0].push((Packed::pack(goal), goal.blank() as u8));
        for distance in 0..waiting.len() {
            let mut layer = Vec::new();
            for (state, blank) in std::mem::take(&mut waiting[distance]) {
                let known = &mut distances[rank(&state, cells)];
                if *known == UNSEEN {
                    *known = distance as u8;
                    layer.push(state);
                    for slide in grid.slides(state, blank, None) {
                        waiting[distance + usize::from(slide.tile)]
                            .push((state.after(slide), slide.from));
                    }
                }
            }
            layers.push(layer);
        }
        while layers.pop_if(|layer| layer.is_empty()).is_some() {}
        Self { goal: *goal, distances, layers }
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
pub fn rank(state: &impl State, cells: usize) -> usize {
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
