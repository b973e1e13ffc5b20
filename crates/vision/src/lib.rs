//! Finds a board in a picture, and reads its numbers or tells where its pieces belong.
//!
//! Its weights and thresholds come from made pictures: those of `training/`, and those that
//! `tests/rust/vision` makes from low seeds. `docs/real-puzzles.md` says how it does on others.
//!
//! ```
//! use vision::{Picture, find_puzzle};
//!
//! let grey = Picture { width: 90, height: 90, values: vec![[128; 4]; 90 * 90] };
//! let found = find_puzzle(&grey);
//! assert!(found.doubt.is_some() && found.reading.is_none());
//! ```

mod again;
mod blank;
mod comb;
mod corners;
mod digits;
mod edges;
pub mod findings;
mod jigsaw;
mod lattice;
mod light;
mod likeness;
mod matching;
mod perspective;
mod pieces;
mod plane;
mod projection;
mod puzzle;
mod ranking;
mod seams;
mod sums;
mod wrapping;

pub use self::again::find_again;
pub use self::blank::find_blank;
pub use self::edges::guess;
pub use self::likeness::likeness;
pub use self::matching::matched;
pub use self::pieces::Pieces;
pub use self::plane::{Image, Picture, Plane};
pub use self::puzzle::{find_puzzle, puzzle_within};
pub use crate::findings::{Fit, FoundPuzzle, Grid, GridDoubt, Home, Likeness, Reading};
pub use crate::projection::{Projection, SQUARE};

/// The longer side of a straightened board, in pixels.
const STRAIGHT_SIDE: f32 = 900.0;

/// The board as if seen from straight above.
pub fn straightened(picture: &Picture, grid: &Grid) -> Picture {
    let (view, cells) = (picture.view_of(grid), grid.counts());
    let cell = view.spans() / cells;
    // A slant shortens a board, so its pieces are taken for square unless they clearly aren't.
    let [a, b, c, d] = SQUARE.map(|corner| view.map(corner));
    let slant = (a + c - b - d).length() / view.spans().max_element();
    let is_square = (cell.x / cell.y).ln().abs() < 0.06 + 2.0 * slant;
    let shape =
        cells * glam::vec2(if is_square { 1.0 } else { (cell.x / cell.y).clamp(0.5, 2.0) }, 1.0);
    let extent = (shape / shape.max_element() * STRAIGHT_SIDE).round();
    picture.warped(&view, extent.x as usize, extent.y as usize).to_picture()
}
