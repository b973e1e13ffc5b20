//! A grid laid over some seams: how well it fits them, and nudging it to fit better.

use glam::{Vec2, vec2};

use crate::findings::Grid;
use crate::perspective::upright;
use crate::plane::Picture;
use crate::projection::{Projection, SQUARE};
use crate::seams::{EVEN, Seams};

/// A grid in the pixels of some seams.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub corners: [Vec2; 4],
    pub cells: [usize; 2],
    /// In pixels.
    gutter: f32,
}

impl Lattice {
    /// From where its outermost pieces end, across and down.
    pub fn new([across, down]: [[usize; 2]; 2], cells: [usize; 2], gutter: f32) -> Self {
        let end = |end: usize| vec2(across[end] as f32, down[end] as f32);
        let outline = Projection::between(end(0) - gutter / 2.0, end(1) + gutter / 2.0);
        Self { corners: SQUARE.map(|corner| outline.map(corner)), cells, gutter }
    }

    /// Each side of each piece counts for or against, so a row too many costs and one too few forgoes.
    pub fn score(&self, seams: &Seams) -> f32 {
        let (view, cells) =
            (Projection::onto(self.corners), Vec2::from(self.cells.map(|it| it as f32)));
        let pitch = view.spans() / cells;
        let inset = self.gutter / 2.0 / pitch;
        let mut sum = 0.0;
        for cell in 0..self.cells[0] * self.cells[1] {
            let corner = vec2((cell % self.cells[0]) as f32, (cell / self.cells[0]) as f32);
            let at = |within: Vec2| view.map((corner + within) / cells);
            let marked = seams.busyness(at(Vec2::splat(0.5)), pitch * 0.25);
            for (axis, side) in
                [0, 1].into_iter().flat_map(|axis| [(axis, inset[axis]), (axis, 1.0 - inset[axis])])
            {
                let on_side =
                    |along: f32| at(if axis == 0 { vec2(side, along) } else { vec2(along, side) });
                let seam =
                    [0.14, 0.32, 0.5, 0.68, 0.86].map(|along| seams.at(axis, on_side(along)));
                // A clear margin round a number parts it from the next as well as a seam does.
                let mut reach = pitch * 0.45;
                reach[axis] = pitch[axis] * 0.08;
                let margin = (marked - 3.0 * seams.busyness(on_side(0.5), reach)) / (marked + 0.01);
                let shown = (seam.iter().sum::<f32>() / 5.0).max(margin * 0.65);
                // By its length, or an oblong piece would score more when cut in two.
                sum += (shown - EVEN) * pitch[1 - axis];
            }
        }
        let oblong = ((pitch.x / pitch.y).ln().abs() - 0.2).max(0.0);
        // People aim at what they mean.
        let aside = view.map(Vec2::splat(0.5)) / seams.planes[0].extent() - 0.5;
        let doubt = 1.0 + oblong * oblong + 6.0 * aside.length_squared();
        sum / pitch.min_element().sqrt() / doubt
    }

    /// Nudges each corner and the gutter for as long as that helps.
    pub fn refined(mut self, seams: &Seams, strides: usize) -> (f32, Self) {
        let mut best = self.score(seams);
        for step in [1.5, 1.0, 1.0, 0.5] {
            // The parts are the corners' eight coordinates, and then the gutter.
            for (part, step) in (0..9).flat_map(|part| [(part, step), (part, -step)]) {
                for _ in 0..strides {
                    let mut next = self;
                    match next.corners.get_mut(part / 2) {
                        Some(corner) => corner[part % 2] += step,
                        None => next.gutter = (next.gutter + step).max(0.0),
                    }
                    let score = next.score(seams);
                    if score <= best {
                        break;
                    }
                    (best, self) = (score, next);
                }
            }
        }
        (best, self)
    }
}

/// The grid with its corners moved a little, to where its seams are, and its gutter as a share of a cell.
pub fn snapped(picture: &Picture, grid: &Grid) -> (Grid, f32) {
    const CELL: usize = 40;
    let (cells, margin) = ([grid.width, grid.height], CELL / 4);
    let [across, down] = cells.map(|count| count * CELL + 2 * margin);
    let beyond = margin as f32 / Vec2::from(cells.map(|count| (count * CELL) as f32));
    let view = Projection::between(-beyond, 1.0 + beyond).then(&picture.view_of(grid));
    let image = picture.warped(&view, across, down);
    let seams = Seams::new(&image, &upright(&image));
    let given = Lattice::new([across, down].map(|side| [margin, side - margin]), cells, 0.0);
    let tried = [0.0, 1.5, 3.0, 5.0].map(|gutter| {
        let shift = seams.to_picture.inverse().map(Vec2::ZERO);
        Lattice { corners: given.corners.map(|corner| corner + shift), cells, gutter }
            .refined(&seams, 1)
    });
    let (_, best) =
        tried.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).expect("there are four");
    let back = |corner| view.map(seams.to_picture.map(corner) / image.extent()) / picture.extent();
    (
        Grid { corners: best.corners.map(|corner| back(corner).to_array()), ..*grid },
        best.gutter / CELL as f32,
    )
}
