//! A board laid out so that a move, and its change in score, cost a few dozen reads.

use std::sync::Arc;

use board::{Direction, Puzzle, Size};

use super::features::{Feature, Mark, NEAR, Offset, Together};
use super::model::{AROUND, Model, facing};

/// A cell is `row * STRIDE + column`, and a tile is named by its home cell.
const STRIDE: i8 = 16;

/// Wall before the first cell and after the last, as far as a pair can reach.
const MARGIN: usize = 3 * STRIDE as usize + 3;

type Marks = [Mark; 256 + 2 * MARGIN];

#[inline(always)]
fn mark_at(marks: &Marks, cell: u8, (rows, columns): Offset) -> Mark {
    marks[usize::from(cell) + MARGIN.wrapping_add_signed((rows * STRIDE + columns).into())]
}

#[inline(always)]
fn beside(cell: u8, direction: Direction) -> u8 {
    cell.wrapping_add_signed([-STRIDE, STRIDE, -1, 1][direction as usize])
}

fn position(cell: u8) -> Offset {
    ((cell / STRIDE as u8) as i8, (cell % STRIDE as u8) as i8)
}

fn cells(size: Size) -> impl Iterator<Item = u8> + Clone {
    let row = move |row| (0..size.width() as u8).map(move |column| row * STRIDE as u8 + column);
    (0..size.height() as u8).flat_map(row)
}

/// What one tile adds in one cell.
#[derive(Clone, Copy, Default)]
struct Placing {
    score: i16,
    mark: Mark,
    distance: u8,
}

/// What a move would change.
pub struct Prospect {
    pub tile: u8,
    /// Where the blank would be.
    pub blank: u8,
    pub score: i32,
    /// Manhattan distance.
    pub distance: i16,
}

pub struct Scored {
    size: Size,
    model: Arc<Model>,
    /// By tile, then by cell.
    placings: Box<[[Placing; 256]; 256]>,
    blank_home: u8,
    blank: u8,
    /// By cell. The blank's has whatever was there last.
    tiles: [u8; 256],
    by_cell: Marks,
    by_home: Marks,
}

impl Scored {
    pub fn new(Puzzle { start, goal }: &Puzzle, model: Arc<Model>) -> Self {
        let size = goal.size();
        let all = Vec::from_iter(cells(size));
        let blank_home = all[goal.blank()];
        let mut placings = vec![[Placing::default(); 256]; 256];
        for (&home, &cell) in all.iter().flat_map(|home| all.iter().map(move |cell| (home, cell))) {
            let (from, to) = (position(cell), position(home));
            let features = Feature::of_tile(size, from, to, position(blank_home));
            placings[usize::from(home)][usize::from(cell)] = Placing {
                score: features.into_iter().map(|feature| model.weight(feature)).sum(),
                mark: Mark::of((to.0 - from.0, to.1 - from.1)),
                distance: to.0.abs_diff(from.0) + to.1.abs_diff(from.1),
            };
        }
        let Ok(placings) = placings.try_into() else { unreachable!("there are 256 rows") };
        let walls = [Mark::WALL; 256 + 2 * MARGIN];
        let mut scored = Self {
            size,
            model,
            placings,
            blank_home,
            blank: all[start.blank()],
            tiles: [0; 256],
            by_cell: walls,
            by_home: walls,
        };
        let homes = goal.cells_by_tile();
        for (&cell, &tile) in all.iter().zip(start.tiles()) {
            scored.put(all[usize::from(homes[usize::from(tile)])], cell);
        }
        scored.by_cell[usize::from(scored.blank) + MARGIN] = Mark::BLANK;
        scored.by_home[usize::from(blank_home) + MARGIN] = Mark::BLANK;
        scored
    }

    #[inline(always)]
    fn placing(&self, tile: u8, cell: u8) -> Placing {
        self.placings[usize::from(tile)][usize::from(cell)]
    }

    #[inline(always)]
    fn put(&mut self, tile: u8, cell: u8) {
        let mark = self.placing(tile, cell).mark;
        self.tiles[usize::from(cell)] = tile;
        self.by_cell[usize::from(cell) + MARGIN] = mark;
        self.by_home[usize::from(tile) + MARGIN] = mark;
    }

    /// The move must stay on the board.
    #[inline(always)]
    pub fn slide(&mut self, direction: Direction) {
        let next = beside(self.blank, direction);
        self.put(self.tiles[usize::from(next)], self.blank);
        self.by_cell[usize::from(next) + MARGIN] = Mark::BLANK;
        self.blank = next;
    }

    #[inline(always)]
    pub fn can_slide(&self, direction: Direction) -> bool {
        mark_at(&self.by_cell, self.blank, facing(direction, (1, 0))) != Mark::WALL
    }

    /// Inlined where the direction is a constant, each cell's place is one too.
    #[inline(always)]
    pub fn prospect(&self, direction: Direction) -> Prospect {
        let (to, from) = (self.blank, beside(self.blank, direction));
        let tile = self.tiles[usize::from(from)];
        let (old, new) = (self.placing(tile, from), self.placing(tile, to));
        let changes = self.model.changes(direction, old.mark, new.mark);
        let change = |row: usize, mark: Mark| changes[row * Mark::COUNT + usize::from(mark.0)];
        let blank = |cell| self.placing(self.blank_home, cell).score;
        let mut score = new.score - old.score + blank(from) - blank(to);
        for (row, steps) in AROUND.into_iter().enumerate() {
            score += change(row, mark_at(&self.by_cell, to, facing(direction, steps)));
        }
        for (row, apart) in NEAR.into_iter().enumerate() {
            score += change(AROUND.len() + row, mark_at(&self.by_home, tile, apart));
        }
        let distance = i16::from(new.distance) - i16::from(old.distance);
        Prospect { tile, blank: from, score: score.into(), distance }
    }

    /// Everything whose weights add up to the score.
    pub fn features(&self, mut visit: impl FnMut(Feature)) {
        for cell in cells(self.size) {
            let home =
                if cell == self.blank { self.blank_home } else { self.tiles[usize::from(cell)] };
            let [at, home, blank_home] = [cell, home, self.blank_home].map(position);
            Feature::of_tile(self.size, at, home, blank_home).into_iter().for_each(&mut visit);
            for (together, marks) in
                [(Together::Now, &self.by_cell), (Together::AtHome, &self.by_home)]
            {
                for (index, apart) in NEAR.into_iter().enumerate() {
                    let other = mark_at(marks, cell, apart);
                    // Two tiles meet each other twice, and a wall is met once.
                    if index % 2 == 0 || other == Mark::WALL {
                        visit(Feature::Pair(together, apart, mark_at(marks, cell, (0, 0)), other));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heuristics::learned::features::SHARING;
    use crate::heuristics::manhattan;
    use board::{Board, Cost};

    #[test]
    fn a_prospect_is_the_change_in_the_sum_of_all_features() {
        let scattered = |number: usize| number.wrapping_mul(0x9e37_79b9) >> 12 & 0xffff;
        let weights = (0..SHARING.weights).map(|index| (scattered(index) % 201) as i16 - 100);
        let model = Arc::new(Model::new(&Vec::from_iter(weights)));
        let total = |board: &Scored| {
            let mut total = 0;
            board.features(|feature| total += i32::from(model.weight(feature)));
            total
        };
        for (width, height) in [(2, 2), (2, 10), (9, 3), (5, 5), (10, 10)] {
            let size = Size::new(width, height).unwrap();
            let turned = |by| Board::from_fn(size, |cell| ((cell + by) % size.cells()) as u8);
            let (mut start, goal) = (turned(1), turned(size.cells() / 2 + 1));
            let mut board = Scored::new(&Puzzle { start, goal }, model.clone());
            for step in 0..500 {
                let direction = Direction::ALL[scattered(step * step) % 4];
                let next = start.moved(direction);
                assert_eq!(board.can_slide(direction), next.is_ok());
                let Ok(next) = next else { continue };
                let (before, prospect) = (total(&board), board.prospect(direction));
                board.slide(direction);
                let [was, is] =
                    [start, next].map(|at| manhattan::distance(&at, &goal, Cost::Moves));
                assert_eq!(prospect.score, total(&board) - before);
                assert_eq!(prospect.distance, is as i16 - was as i16);
                start = next;
            }
        }
    }
}
