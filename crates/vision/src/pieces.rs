//! A board, straightened and ready to be looked at cell by cell.

use glam::{Vec2, Vec3, vec2};

use crate::findings::Grid;
use crate::lattice::snapped;
use crate::plane::{Image, Picture};

/// A cell's side, in pixels.
pub const CELL: usize = 48;

/// The samples across a face, and the share of a cell that they span, which keeps clear of gutters.
const ACROSS: usize = 8;
pub const SPAN: f32 = 0.74;

/// The middle of a piece, coarsely.
pub type Face = [Vec3; ACROSS * ACROSS];

/// The cells of a board.
pub struct Pieces {
    pub(super) grid: Grid,
    /// As a share of a cell.
    pub(super) gutter: f32,
    pub(super) image: Image,
    blurred: Image,
}

impl Pieces {
    /// Corners that are a little out are first moved to where the seams are.
    pub fn cut(picture: &Picture, grid: &Grid) -> Self {
        let (grid, gutter) = snapped(picture, grid);
        let image = picture.warped(&picture.view_of(&grid), grid.width * CELL, grid.height * CELL);
        let blurred = image.smoothed(2);
        Self { grid, gutter, image, blurred }
    }

    /// A point of the image, from its place within a cell.
    pub(super) fn point(&self, cell: usize, within: Vec2) -> Vec2 {
        (vec2((cell % self.grid.width) as f32, (cell / self.grid.width) as f32) + within)
            * CELL as f32
    }

    /// Where a cell is on the board, from -1 to 1 each way.
    pub(super) fn place(&self, cell: usize) -> Vec2 {
        self.point(cell, Vec2::splat(0.5)) / self.image.extent() * 2.0 - 1.0
    }

    pub(super) fn face(&self, cell: usize, zoom: f32, shift: Vec2) -> Face {
        std::array::from_fn(|at| {
            let sample = (vec2((at % ACROSS) as f32, (at / ACROSS) as f32) + 0.5) / ACROSS as f32;
            self.blurred.at(self.point(cell, (sample - 0.5) * SPAN * zoom + 0.5 + shift))
        })
    }

    pub(super) fn faces(&self) -> Vec<Face> {
        (0..self.grid.cells()).map(|cell| self.face(cell, 1.0, Vec2::ZERO)).collect()
    }
}

pub fn mean(colours: &[Vec3]) -> Vec3 {
    colours.iter().sum::<Vec3>() / colours.len() as f32
}

/// The mean square of each channel's distance from its mean.
pub fn variance(colours: &[Vec3]) -> Vec3 {
    let mean = mean(colours);
    colours.iter().map(|&colour| (colour - mean) * (colour - mean)).sum::<Vec3>()
        / colours.len() as f32
}

/// A colour on a scale where more light adds the same to every colour.
pub fn tone(colour: Vec3) -> Vec3 {
    (colour.max(Vec3::ZERO) + 0.1).map(f32::ln)
}

/// A difference of tones as its brightness, and the square of what is left, which light doesn't change.
pub fn brightness_and_hue(difference: Vec3) -> (f32, f32) {
    let brightness = difference.element_sum() / 3.0;
    (brightness, (difference - brightness).length_squared())
}
