//! Finds known pieces in another picture. That may have no seams, as on a box, so the likely
//! rectangles are judged by what is in them.

use glam::{Vec2, Vec3, vec2};

use crate::corners::proposals;
use crate::findings::Grid;
use crate::matching::recolouring;
use crate::pieces::Pieces;
use crate::plane::{Image, Picture};
use crate::projection::{Projection, SQUARE};
use crate::ranking::ranked;

/// Each cell, as a few samples.
type Sketch = Vec<[Vec3; 9]>;

/// Where the board with these pieces is.
pub fn find_again(picture: &Picture, pieces: &Pieces, blank: usize) -> Grid {
    let Grid { width, height, .. } = pieces.grid;
    let whole = Grid::whole(width, height);
    let mut ours = sketch(&pieces.image.shrunk(8.0 * whole.counts().max_element()), &whole);
    ours.remove(blank);
    let small = picture.shrunk(160.0);
    let cost = |grid: &Grid| {
        if grid.is_sound() { unlikeness(&ours, &sketch(&small, grid)) } else { f32::MAX }
    };

    let by_seams = proposals(picture, [width..=width, height..=height]);
    let by_content = ranked(&by_seams, |(_, grid)| cost(grid));
    let nudged = by_content.iter().take(2).map(|&(_, grid)| nudged(grid, cost));

    // Seams and a picture's own borders place corners more exactly, so they win a near tie.
    let exact =
        by_seams.iter().take(1).chain(by_content.first()).map(|&(_, grid)| grid).chain([whole]);
    let weighed =
        exact.map(|grid| (cost(&grid), grid)).chain(nudged.map(|grid| (1.25 * cost(&grid), grid)));
    weighed.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(whole, |(_, grid)| grid)
}

fn sketch(image: &Image, grid: &Grid) -> Sketch {
    let (view, place) = (image.view_of(grid), |at: usize, width: usize| {
        vec2((at % width) as f32, (at / width) as f32)
    });
    let cell = |cell: usize| {
        std::array::from_fn(|at| {
            image
                .at(view
                    .map((place(cell, grid.width) + place(at, 3) * 0.28 + 0.22) / grid.counts()))
        })
    };
    (0..grid.cells()).map(cell).collect()
}

/// How far each of our pieces is from the cell that is most like it.
fn unlikeness(ours: &Sketch, theirs: &Sketch) -> f32 {
    let recolour = recolouring(theirs.as_flattened(), ours.as_flattened());
    let theirs: Sketch = theirs.iter().map(|cell| cell.map(&recolour)).collect();
    let apart = |one: &[Vec3; 9], other: &[Vec3; 9]| {
        (0..9).map(|at| one[at].distance_squared(other[at])).sum::<f32>()
    };
    let nearest = |piece| theirs.iter().map(|cell| apart(piece, cell)).min_by(f32::total_cmp);
    ours.iter().filter_map(nearest).map(f32::sqrt).sum()
}

/// Moves all sides, one side or one corner, in ever smaller steps, for as long as that helps.
fn nudged(mut grid: Grid, cost: impl Fn(&Grid) -> f32) -> Grid {
    let mut best = cost(&grid);
    for step in [0.2, 0.2, 0.1, 0.1, 0.05, 0.05, 0.025] {
        // Each bit says that a corner moves: the low four across, and the high four down.
        // So these are all sides, the left, right, top and bottom, and then each corner each way.
        let masks = [0xff, 0x09, 0x06, 0x30, 0xc0, 1, 2, 4, 8, 16, 32, 64, 128];
        for (mask, step) in masks.into_iter().flat_map(|mask: u8| [(mask, step), (mask, -step)]) {
            let view = Projection::onto(grid.corners.map(Vec2::from));
            let corners = std::array::from_fn(|corner| {
                let moves =
                    vec2(f32::from(mask >> corner & 1), f32::from(mask >> (corner + 4) & 1));
                view.map(
                    SQUARE[corner] + moves * (1.0 - 2.0 * SQUARE[corner]) * step / grid.counts(),
                )
                .into()
            });
            let tried = Grid { corners, ..grid };
            let tried = (cost(&tried), tried);
            if tried.0 < best {
                (best, grid) = tried;
            }
        }
    }
    grid
}
