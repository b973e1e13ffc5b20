//! What is found in a picture, as plain values. Cells are counted in reading order.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::projection::{Projection, SQUARE};

/// Where a board lies in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Grid {
    /// Clockwise from the board's top left, as fractions of the picture's width and height.
    pub corners: [[f32; 2]; 4],
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
}

impl Grid {
    /// How many cells it has.
    pub fn cells(&self) -> usize {
        self.width * self.height
    }

    pub(super) fn whole(width: usize, height: usize) -> Self {
        Self { corners: SQUARE.map(Into::into), width, height }
    }

    pub fn counts(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    /// Whether a board could look like this: no sides cross, and no corner is pushed in.
    pub fn is_sound(&self) -> bool {
        let at = |corner: usize| Vec2::from(self.corners[corner % 4]);
        (0..4).all(|it| {
            at(it).abs().max_element() < 2.0
                && (at(it + 1) - at(it)).perp_dot(at(it + 2) - at(it + 1)) > 1e-4
        })
    }

    /// Whether it has the same size, with no corner moved by as much as a quarter of a cell.
    pub fn is_near(&self, other: &Self) -> bool {
        let moved =
            |at: usize| (self.place_of(other.corners[at].into()) - SQUARE[at]) * self.counts();
        (self.width, self.height) == (other.width, other.height)
            && (0..4).all(|at| moved(at).length() < 0.25)
    }

    pub(super) fn middle(&self) -> Vec2 {
        Vec2::from(self.corners[0]).midpoint(self.corners[2].into())
    }

    pub(super) fn holds(&self, point: Vec2) -> bool {
        (self.place_of(point) - 0.5).abs().max_element() < 0.5
    }

    /// Where a point of the picture is on the board, from 0 to 1 each way.
    fn place_of(&self, point: Vec2) -> Vec2 {
        Projection::onto(self.corners.map(Vec2::from)).inverse().map(point)
    }

    /// The two ends of each line between cells, in perspective.
    pub fn lines(&self) -> Vec<[[f32; 2]; 2]> {
        let view = Projection::onto(self.corners.map(Vec2::from));
        let shares = |count: usize| (1..count).map(move |line| line as f32 / count as f32);
        let down = shares(self.width).map(|x| [vec2(x, 0.0), vec2(x, 1.0)]);
        let across = shares(self.height).map(|y| [vec2(0.0, y), vec2(1.0, y)]);
        down.chain(across).map(|ends| ends.map(|end| view.map(end).into())).collect()
    }
}

/// The numbers on a puzzle, each once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reading {
    /// Where they are, with the side that they stand under for the top.
    pub grid: Grid,
    /// Each cell's number, with 0 for the blank. They may skip one, and so go one higher.
    pub tiles: Vec<u8>,
    /// Each cell's next likeliest number.
    pub rivals: Vec<u8>,
    /// The cells that might well have other numbers.
    pub doubtful: Vec<usize>,
    /// The two cells that are likeliest to have each other's.
    pub likeliest_swap: [usize; 2],
}

/// Why a grid may not be the puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum GridDoubt {
    /// Its cells or their numbers show poorly.
    Unclear,
    /// The picture has another board.
    TwoBoards,
    /// It may be a square board, less some lines that are outside the picture.
    CutOff,
    /// The puzzle that was being followed has another size.
    OtherSize,
}

/// The puzzle in a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FoundPuzzle {
    /// Where it probably is.
    pub grid: Grid,
    /// Why its owner should look at the corners, if they should.
    pub doubt: Option<GridDoubt>,
    /// None if its pieces show no numbers.
    pub reading: Option<Reading>,
    /// The cell that is likeliest to be empty.
    pub blank: usize,
}

/// Which cell of another board each cell's piece is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fit {
    /// For each cell, the blank's too.
    pub homes: Vec<usize>,
    /// The cells whose pieces might well be others.
    pub doubtful: Vec<usize>,
    /// For a guess, the homes in the likeliest few pictures that it could be a wrapped form of.
    pub shifts: Vec<Vec<usize>>,
}

/// The pieces that are most easily taken for each other.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Likeness {
    /// A few pairs of cells, the most alike first.
    pub pairs: Vec<[usize; 2]>,
    /// Whether the first two look the same.
    pub has_twins: bool,
}

/// The cell that the blank is to go to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Home {
    /// Which.
    pub cell: usize,
    /// If not, it only settles what the pictures leave open.
    pub is_sure: bool,
}
