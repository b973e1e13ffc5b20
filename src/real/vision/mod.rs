//! The image work: finding a board in a picture, and telling where its pieces belong.
//!
//! Its weights and thresholds were tuned on the pictures that `tests/rust/vision` makes from low seeds.
//! `measure` there tries other seeds, and `docs/real-puzzles.md` has its figures.

mod again;
mod comb;
mod corners;
mod edges;
mod gap;
mod jigsaw;
mod lattice;
mod light;
mod likeness;
mod matching;
mod perspective;
mod pieces;
mod plane;
mod seams;
mod sums;

pub use self::again::find_again;
pub use self::edges::guess;
pub use self::gap::find_gap;
pub use self::likeness::likeness;
pub use self::matching::matched;
pub use self::pieces::Pieces;
pub use self::plane::{Image, Picture, Plane};
pub use super::findings::{Fit, Grid, Home, Likeness};
pub use super::projection::{Projection, SQUARE};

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
