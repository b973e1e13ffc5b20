//! Gives each cell a number of its own. A digit that is misread by itself is mostly put right by
//! this, as the number that it looks like is plainly elsewhere.

use super::windows::Chances;
use crate::matching::cheapest;
use crate::plane::Plane;

/// No reading is trusted to make a number less likely than this.
const LEAST_CHANCE: f32 = 1e-4;

/// Few puzzles skip the number of the blank's home, and so have one as high as their count of cells.
const SKIPPING: f32 = 4.0;

/// What it costs to take a cell for the blank, when another looks more like one.
const UNLIKE_THE_BLANK: f32 = 2.0;

/// A cell is doubtful if the board costs less than this more with another number there.
const NARROW: f32 = 5.0;

/// It is also doubtful if its number fits this badly, though it is the only one left.
const POOR: f32 = 3.0;

/// The cost of a number, in natural logarithms of its chance.
pub fn cost(chance: f32) -> f32 {
    -(chance + LEAST_CHANCE).ln()
}

pub struct Assignment {
    /// A row for each cell and a column for each number. A last row takes the number that no tile has.
    costs: Plane<f32>,
    numbers: Vec<usize>,
}

impl Assignment {
    pub fn new(cells: &[&Chances], likely_blank: Option<usize>) -> Self {
        let count = cells.len();
        let costs = Plane::from_fn(count + 1, count + 1, |number, cell| match cells.get(cell) {
            Some(chances) if number == 0 && likely_blank.is_some_and(|it| it != cell) => {
                cost(chances[0]) + UNLIKE_THE_BLANK
            }
            Some(chances) => cost(chances[number]),
            None if number == 0 => 1e3,
            None if number == count => 0.0,
            None => SKIPPING,
        });
        Self { numbers: cheapest(&costs), costs }
    }

    /// In reading order, with 0 for the blank.
    pub fn numbers(&self) -> &[usize] {
        &self.numbers[..self.numbers.len() - 1]
    }

    pub fn total(&self) -> f32 {
        (0..self.numbers.len()).map(|cell| self.own(cell)).sum()
    }

    fn own(&self, cell: usize) -> f32 {
        self.costs.get(self.numbers[cell], cell)
    }

    /// What it costs one cell to take another's number.
    fn taking(&self, cell: usize, other: usize) -> f32 {
        self.costs.get(self.numbers[other], cell) - self.own(cell)
    }

    /// The cells that might well have other numbers.
    pub fn doubtful(&self) -> Vec<usize> {
        // Any other assignment passes numbers round a ring of cells. Floyd and Warshall's method
        // finds the cheapest ring through each.
        let side = self.numbers.len();
        let mut rings = Plane::from_fn(side, side, |other, cell| match cell == other {
            true => f32::INFINITY,
            false => self.taking(cell, other),
        });
        for via in 0..side {
            rings = Plane::from_fn(side, side, |to, from| {
                rings.get(to, from).min(rings.get(via, from) + rings.get(to, via))
            });
        }
        let is_doubtful = |&cell: &usize| rings.get(cell, cell) < NARROW || self.own(cell) > POOR;
        (0..side - 1).filter(is_doubtful).collect()
    }

    /// For each cell, the number that it is likeliest to have if this one is wrong.
    pub fn rivals(&self) -> Vec<usize> {
        let rival = |cell: usize| {
            let others = (0..self.numbers.len()).filter(|&other| other != cell);
            let other = others.min_by_key(|&other| self.swapping(cell, other));
            self.numbers[other.expect("there are other cells")]
        };
        (0..self.numbers().len()).map(rival).collect()
    }

    /// The two tiles that are likeliest to have each other's numbers.
    pub fn likeliest_swap(&self) -> [usize; 2] {
        let tiles = || (0..self.numbers().len()).filter(|&cell| self.numbers[cell] > 0);
        let pairs = tiles().flat_map(|other| {
            tiles().take_while(move |&one| one < other).map(move |one| [one, other])
        });
        pairs.min_by_key(|&[one, other]| self.swapping(one, other)).expect("there are three tiles")
    }

    /// In thousandths, to be ordered by.
    fn swapping(&self, one: usize, other: usize) -> i32 {
        ((self.taking(one, other) + self.taking(other, one)) * 1e3) as i32
    }
}
