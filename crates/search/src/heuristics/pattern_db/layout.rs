//! Splits a goal's tiles into groups.
//!
//! A table knows cells, not tile numbers, so it serves every goal with the blank in the same cell.
//! Goals are first turned or flipped to a standard position, which lets still more of them share.

use board::state::{Slide, State};
use board::{Board, Size};

use super::graph::{MAX_GROUP, link};

/// Names one table: a group's home cells, and the blank's, on a board in standard position.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern {
    pub size: Size,
    pub blank: u8,
    /// In reading order.
    pub homes: Vec<u8>,
}

#[derive(Clone)]
pub struct Layout {
    pub groups: Vec<Pattern>,
    /// One way to see the board in standard position, or two if the goal's blank is on a mirror line.
    pub views: Vec<View>,
}

/// The board as the tables see it.
#[derive(Clone)]
pub struct View {
    cells: Vec<u8>,
    /// For each tile, its group and its place in that group's `homes`.
    members: [(u8, u8); 128],
    /// For each cell and direction, the link that the blank crosses.
    links: [[u8; 4]; 128],
}

impl Layout {
    /// Groups of at most `largest` tiles.
    pub fn new(goal: &Board, largest: usize) -> Self {
        let (standard, turns) = standard_turns(goal);
        let groups = partition(standard, turns[0][goal.blank()], largest);
        let views =
            turns.into_iter().take(2).map(|cells| View::new(goal, cells, &groups)).collect();
        Self { groups, views }
    }
}

/// The size of a goal in standard position, and each way to lay it there: where each cell goes.
pub fn standard_turns(goal: &Board) -> (Size, Vec<Vec<u8>>) {
    let standard = goal.size().min(goal.size().transposed());
    let mut turns = turns(goal.size(), standard);
    let blank = turns.iter().map(|cells| cells[goal.blank()]).max().unwrap_or_default();
    turns.retain(|cells| cells[goal.blank()] == blank);
    (standard, turns)
}

/// Every way to lay a board on the standard one: where each cell goes.
fn turns(size: Size, standard: Size) -> Vec<Vec<u8>> {
    let ways = (0..8).map(|way| (way & 4 != 0, way & 2 != 0, way & 1 != 0));
    ways.filter(|&(transpose, ..)| standard == if transpose { size.transposed() } else { size })
        .map(|(transpose, flip_rows, flip_columns)| {
            let place = |cell| {
                let (row, column) = size.position(cell);
                let (row, column) = if transpose { (column, row) } else { (row, column) };
                let row = if flip_rows { standard.height() - 1 - row } else { row };
                let column = if flip_columns { standard.width() - 1 - column } else { column };
                standard.cell(row, column) as u8
            };
            (0..size.cells()).map(place).collect()
        })
        .collect()
}

/// Tiles get in each other's way when their homes are close, so groups should be compact. They
/// are cut from a path that snakes through the board two rows at a time.
fn partition(size: Size, blank: u8, largest: usize) -> Vec<Pattern> {
    let mut path: Vec<u8> = (0..size.cells() as u8).filter(|&cell| cell != blank).collect();
    path.sort_by_key(|&cell| {
        let (row, column) = size.position(cell.into());
        let band = row / 2;
        match size.width() {
            2 => (row, column, 0),
            width if band % 2 == 1 => (band, width - column, row),
            _ => (band, column, row),
        }
    });
    // The short group goes in the middle, where the path turns a corner.
    let (first, rest) = path.split_at(largest.min(path.len()));
    let pattern = |homes: &[u8]| {
        let mut homes = homes.to_vec();
        homes.sort_unstable();
        Pattern { size, blank, homes }
    };
    [first].into_iter().chain(rest.rchunks(largest)).map(pattern).collect()
}

impl View {
    fn new(goal: &Board, cells: Vec<u8>, groups: &[Pattern]) -> Self {
        let mut view = Self { members: [(u8::MAX, 0); 128], links: [[0; 4]; 128], cells };
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            for (group, pattern) in groups.iter().enumerate() {
                if let Some(place) = pattern.homes.iter().position(|&home| home == view.cells[cell])
                {
                    view.members[usize::from(tile)] = (group as u8, place as u8);
                }
            }
            for direction in board::Direction::ALL {
                if let Some(next) = goal.size().beside(cell, direction) {
                    view.links[cell][direction as usize] =
                        link(view.cells[cell].into(), view.cells[next].into()) as u8;
                }
            }
        }
        view
    }

    #[inline]
    pub fn group_of(&self, tile: u8) -> usize {
        self.members[usize::from(tile & 127)].0.into()
    }

    #[inline]
    pub fn link(&self, slide: Slide) -> usize {
        self.links[usize::from(slide.to & 127)][slide.direction as usize].into()
    }

    pub fn tiles_of(&self, group: usize) -> Vec<u8> {
        (1..self.cells.len() as u8).filter(|&tile| self.group_of(tile) == group).collect()
    }

    /// The cells of a group's tiles, and the blank's.
    pub fn find(&self, group: usize, state: &impl State) -> ([u8; MAX_GROUP], u8) {
        let (mut found, mut blank) = ([0; MAX_GROUP], 0);
        for (&seen_at, cell) in self.cells.iter().zip(0..) {
            let tile = state.tile(cell);
            let (its_group, place) = self.members[usize::from(tile)];
            if tile == 0 {
                blank = seen_at;
            } else if usize::from(its_group) == group {
                found[usize::from(place)] = seen_at;
            }
        }
        (found, blank)
    }
}
