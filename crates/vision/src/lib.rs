//! Finds a board in a picture, and tells where its pieces belong.
//!
//! Its weights and thresholds were tuned on the pictures that `tests/rust/vision` makes from low seeds.
//! `measure` there tries other seeds, and `docs/real-puzzles.md` has its figures.
//!
//! ```
//! use vision::{Picture, find_grid};
//!
//! // With no sign of a board, the whole picture is taken for one.
//! let grey = Picture { width: 90, height: 90, values: vec![[128; 4]; 90 * 90] };
//! assert_eq!(find_grid(&grey).cells(), 9);
//! ```

mod again;
mod blank;
mod comb;
mod corners;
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
pub mod projection;
pub mod rolling;
mod seams;
mod sums;

pub use self::again::find_again;
pub use self::blank::find_blank;
pub use self::edges::guess;
pub use self::likeness::likeness;
pub use self::matching::matched;
pub use self::pieces::Pieces;
pub use self::plane::{Image, Picture, Plane};
pub use crate::findings::{Fit, Grid, Home, Likeness};
pub use crate::projection::{Projection, SQUARE};

/// The longer side of a straightened board, in pixels.
const STRAIGHT_SIDE: f32 = 900.0;

/// Where the board probably is, and its size. With no sign of one, it is the whole picture.
pub fn find_grid(picture: &Picture) -> Grid {
    let likeliest = corners::proposals(picture, [2..=10, 2..=10]).first().copied();
    likeliest.filter(|&(score, _)| score > 0.0).map_or(Grid::whole(3, 3), |(_, grid)| grid)
}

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
