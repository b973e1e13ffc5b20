//! A board laid out so that a move, and its change in score, cost a few dozen reads.

use std::sync::Arc;

use board::{Direction, Puzzle, Size};

use super::features::{CORNERS, Feature, Heading, Mark, NEAR, Offset, Together, square_number};
use super::model::{AROUND, Model, facing};

/// A cell is `row * STRIDE + column`, and a tile is named by its home cell.
const STRIDE: i8 = 16;

/// Wall before the first cell and after the last, as far as a pair can reach.
const MARGIN: usize = 3 * STRIDE as usize + 3;

/// What pairs and squares know of a tile.
#[derive(Clone, Copy, Default)]
#[repr(align(2))]
struct Signs {
    mark: Mark,
    heading: Heading,
}

impl Signs {
    const BLANK: Self = Self { mark: Mark::BLANK, heading: Heading::BLANK };
    const WALL: Self = Self { mark: Mark::WALL, heading: Heading::WALL };
}

type Map = [Signs; 256 + 2 * MARGIN];

#[inline(always)]
fn signs_at(map: &Map, cell: u8, (rows, columns): Offset) -> &Signs {
    &map[usize::from(cell) + MARGIN.wrapping_add_signed((rows * STRIDE + columns).into())]
}

#[inline(always)]
fn mark_at(map: &Map, cell: u8, apart: Offset) -> Mark {
    signs_at(map, cell, apart).mark
}

/// The square that has `cell` in this corner.
#[inline(always)]
fn square_at(map: &Map, cell: u8, corner: usize) -> [Heading; 4] {
    let (row, column) = CORNERS[corner];
    let at =
        |other: usize| signs_at(map, cell, (CORNERS[other].0 - row, CORNERS[other].1 - column));
    [at(0).heading, at(1).heading, at(2).heading, at(3).heading]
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

/// What a tile's way home says of it.
#[derive(Clone, Copy, Default)]
struct Way {
    signs: Signs,
    distance: i16,
}

/// Numbers the offset from one cell to another.
#[inline(always)]
fn way_number(from: u8, to: u8) -> usize {
    // Rows twice as long, so that no column's offset runs into the next row.
    let spread = |cell: u8| usize::from(cell) + usize::from(cell & 0xf0);
    spread(to).wrapping_sub(spread(from)) % 1024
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

#[derive(Clone)]
pub struct Scored {
    size: Size,
    model: Arc<Model>,
    /// What each tile adds by itself, in each cell.
    alone: Arc<[[i16; 256]; 256]>,
    ways: [Way; 1024],
    blank_home: u8,
    blank: u8,
    /// By cell. The blank's has whatever was there last.
    tiles: [u8; 256],
    by_cell: Map,
    by_home: Map,
}

impl Scored {
    pub fn new(Puzzle { start, goal }: &Puzzle, model: Arc<Model>) -> Self {
        let size = goal.size();
        let all = Vec::from_iter(cells(size));
        let blank_home = all[goal.blank()];
        let (mut alone, mut ways) = (vec![[0; 256]; 256], [Way::default(); 1024]);
        for (&home, &cell) in all.iter().flat_map(|home| all.iter().map(move |cell| (home, cell))) {
            let (from, to) = (position(cell), position(home));
            let features = Feature::of_tile(size, from, to, position(blank_home));
            let mark = Mark::of((to.0 - from.0, to.1 - from.1));
            alone[usize::from(home)][usize::from(cell)] =
                features.into_iter().map(|feature| model.weight(feature)).sum();
            ways[way_number(cell, home)] = Way {
                signs: Signs { mark, heading: Heading::of(mark) },
                distance: (to.0.abs_diff(from.0) + to.1.abs_diff(from.1)).into(),
            };
        }
        let Ok(alone) = Arc::<[_]>::from(alone).try_into() else {
            unreachable!("there are 256 rows")
        };
        let walls = [Signs::WALL; 256 + 2 * MARGIN];
        let mut scored = Self {
            size,
            model,
            alone,
            ways,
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
        scored.by_cell[usize::from(scored.blank) + MARGIN] = Signs::BLANK;
        scored.by_home[usize::from(blank_home) + MARGIN] = Signs::BLANK;
        scored
    }

    #[inline(always)]
    fn way(&self, tile: u8, cell: u8) -> Way {
        self.ways[way_number(cell, tile)]
    }

    #[inline(always)]
    fn put(&mut self, tile: u8, cell: u8) {
        let signs = self.way(tile, cell).signs;
        self.tiles[usize::from(cell)] = tile;
        self.by_cell[usize::from(cell) + MARGIN] = signs;
        self.by_home[usize::from(tile) + MARGIN] = signs;
    }

    /// The move must stay on the board.
    #[inline(always)]
    pub fn slide(&mut self, direction: Direction) {
        let next = beside(self.blank, direction);
        self.put(self.tiles[usize::from(next)], self.blank);
        self.by_cell[usize::from(next) + MARGIN] = Signs::BLANK;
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
        let (old, new) = (self.way(tile, from), self.way(tile, to));
        let changes = self.model.changes(direction, old.signs.mark, new.signs.mark);
        let change = |row: usize, mark: Mark| changes[row * Mark::COUNT + usize::from(mark.0)];
        let alone = |tile: u8, cell: u8| self.alone[usize::from(tile)][usize::from(cell)];
        let mut score = alone(tile, to) - alone(tile, from) + alone(self.blank_home, from)
            - alone(self.blank_home, to);
        for (row, steps) in AROUND.into_iter().enumerate() {
            score += change(row, mark_at(&self.by_cell, to, facing(direction, steps)));
        }
        for (row, apart) in NEAR.into_iter().enumerate() {
            score += change(AROUND.len() + row, mark_at(&self.by_home, tile, apart));
        }
        let headings = [old.signs.heading, new.signs.heading];
        score += self.change_in_squares::<0>(direction, tile, headings)
            + self.change_in_squares::<1>(direction, tile, headings)
            + self.change_in_squares::<2>(direction, tile, headings)
            + self.change_in_squares::<3>(direction, tile, headings);
        Prospect { tile, blank: from, score: score.into(), distance: new.distance - old.distance }
    }

    /// Each corner of a square is a digit of its number, so a move only adds to that. This is for the
    /// squares that have the blank, the tile or the tile's home in one corner.
    #[inline(always)]
    fn change_in_squares<const CORNER: usize>(
        &self,
        direction: Direction,
        tile: u8,
        [old, new]: [Heading; 2],
    ) -> i16 {
        let change = |together, map, cell, step: isize| {
            let number = square_number(square_at(map, cell, CORNER));
            self.model.square(together, number.wrapping_add_signed(step))
                - self.model.square(together, number)
        };
        let turning = |corner: usize, from: Heading, to: Heading| {
            (isize::from(to.0) - isize::from(from.0))
                * Heading::COUNT.pow(3 - corner as u32) as isize
        };
        let (filled, at_home) = (turning(CORNER, Heading::BLANK, new), turning(CORNER, old, new));
        let at_home = change(Together::AtHome, &self.by_home, tile, at_home);
        let ((row, column), (rows, columns)) = (CORNERS[CORNER], facing(direction, (1, 0)));
        at_home
            + match (row + rows, column + columns) {
                // The blank's square holds the tile too.
                (row @ 0..2, column @ 0..2) => {
                    let left = turning((2 * row + column) as usize, old, Heading::BLANK);
                    change(Together::Now, &self.by_cell, self.blank, filled + left)
                }
                _ => change(Together::Now, &self.by_cell, self.blank, filled),
            }
            + match (row - rows, column - columns) {
                (0..2, 0..2) => 0,
                _ => change(
                    Together::Now,
                    &self.by_cell,
                    beside(self.blank, direction),
                    turning(CORNER, old, Heading::BLANK),
                ),
            }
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
                // Each square is met at its first corner that is on the board.
                for (corner, (row, column)) in CORNERS.into_iter().enumerate() {
                    if (row == 0 || at.0 == 0) && (column == 0 || at.1 == 0) {
                        visit(Feature::Square(together, square_at(marks, cell, corner)));
                    }
                }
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
        let weights =
            (0..SHARING.weights).map(|index| ((scattered(index) % 201) as i16 - 100) as i8);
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
