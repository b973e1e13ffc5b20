//! Proposes a board's corners and size. For each likely tilt, it looks for columns, then for rows
//! among those, and keeps the grid whose pieces' sides show best.

use std::ops::RangeInclusive;

use crate::comb::{Comb, NARROWEST_CELL, Totals};
use crate::findings::Grid;
use crate::lattice::Lattice;
use crate::perspective::{tilts, upright};
use crate::plane::Picture;
use crate::ranking::ranked;
use crate::seams::Seams;

/// The longer side of the picture as it is searched. In a screenshot, the board may be small.
const TILTED_SIDE: f32 = 400.0;
const UPRIGHT_SIDE: f32 = 640.0;

/// How many columns there may be, and how many rows.
pub type Counts = [RangeInclusive<usize>; 2];

/// Grids with these numbers of columns and rows, the likeliest first. One that scores below 0 is unlikely.
pub fn proposals(picture: &Picture, counts: Counts) -> Vec<(f32, Grid)> {
    let large = picture.shrunk(UPRIGHT_SIDE);
    let small = large.shrunk(TILTED_SIDE);
    let views =
        tilts(&small).into_iter().map(|tilt| (&small, tilt)).chain([(&large, upright(&large))]);
    let mut found = Vec::new();
    for (image, tilt) in views {
        let seams = Seams::new(image, &tilt);
        let lattices: Vec<_> =
            candidates(&seams, &counts).into_iter().map(|it| (it.score(&seams), it)).collect();
        let mut lattices = ranked(&lattices, |(score, _)| -score);
        lattices.dedup_by_key(|(score, _)| *score);
        lattices.iter_mut().take(4).for_each(|scored| *scored = scored.1.refined(&seams, 3));
        found.extend(lattices.into_iter().map(|(score, Lattice { corners, cells, .. })| {
            let corners = corners.map(|it| (seams.to_picture.map(it) / image.extent()).to_array());
            (
                score / image.extent().length().sqrt(),
                Grid { corners, width: cells[0], height: cells[1] },
            )
        }));
    }
    found.retain(|(_, grid)| grid.is_sound());
    ranked(&found, |(score, _)| -score)
}

/// Bands of every height, since a board may be small in a screenshot.
fn bands(length: usize) -> [[usize; 2]; 8] {
    [[0, 6], [0, 3], [3, 6], [0, 2], [1, 3], [2, 4], [3, 5], [4, 6]]
        .map(|band| band.map(|it| length * it / 6))
}

fn candidates(seams: &Seams, counts: &Counts) -> Vec<Lattice> {
    let totals = seams.planes.each_ref().map(Totals::new);
    let bands = seams.planes.each_ref().map(|plane| bands(plane.height));
    let combs =
        |axis: usize, band: [usize; 2], most| totals[axis].combs(band, counts[axis].clone(), most);
    let mut lattices = Vec::new();
    for (axis, other) in [(0, 1), (1, 0)] {
        let mut tried: Vec<Comb> = Vec::new();
        for first in bands[axis].iter().flat_map(|&band| combs(axis, band, 1)) {
            if tried.iter().any(|comb| comb.is_like(&first)) {
                continue;
            }
            tried.push(first);
            for second in combs(other, first.ends, 3) {
                for third in combs(axis, second.ends, 3) {
                    let mut both = [third, second];
                    both.rotate_left(axis);
                    let gutter = (second.gutter + third.gutter) / 2.0;
                    lattices.push(Lattice::new(
                        both.map(|it| it.ends),
                        both.map(|it| it.cells),
                        gutter,
                    ));
                }
            }
        }
    }
    // Seams may hardly show, so plain outlines are tried too: cut into squares of every size,
    // and into as many rows as columns, as games cut a wide picture.
    for ends in outlines(&totals, &bands) {
        let [across, down] = ends.map(|[near, far]| (far - near) as f32);
        for columns in
            counts[0].clone().take_while(|&count| count as f32 * NARROWEST_CELL <= across)
        {
            let rows = (columns as f32 * down / across).round() as usize;
            let rows = rows.clamp(*counts[1].start(), *counts[1].end());
            lattices.push(Lattice::new(ends, [columns, rows], 0.0));
            if rows != columns && counts[1].contains(&columns) {
                lattices.push(Lattice::new(ends, [columns; 2], 0.0));
            }
        }
    }
    lattices
}

/// The rectangles whose four sides show best.
fn outlines(totals: &[Totals; 2], bands: &[[[usize; 2]; 8]; 2]) -> Vec<[[usize; 2]; 2]> {
    let [across, down] = [0, 1].map(|axis| {
        let lines = totals[axis].clearest(&bands[axis], 8);
        let pairs = lines.iter().flat_map(|&near| lines.iter().map(move |&far| [near, far]));
        pairs
            .filter(|[near, far]| *far as f32 > *near as f32 + 4.0 * NARROWEST_CELL)
            .collect::<Vec<_>>()
    });
    let mut outlines = Vec::new();
    for ends in across.iter().flat_map(|&across| down.iter().map(move |&down| [across, down])) {
        let sides = [0, 1].map(|axis| ends[axis].map(|end| totals[axis].line(end, ends[1 - axis])));
        let weakest = sides.as_flattened().iter().copied().fold(1.0, f32::min);
        if weakest > 0.3 {
            outlines.push((weakest + sides.as_flattened().iter().sum::<f32>(), ends));
        }
    }
    ranked(&outlines, |(score, _)| -score).into_iter().take(40).map(|(_, ends)| ends).collect()
}
