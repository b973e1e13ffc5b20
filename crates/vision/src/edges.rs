//! Guesses the finished picture from how the pieces' edges fit.

use glam::{Vec3, vec2};

use crate::findings::Fit;
use crate::jigsaw::{Joins, arranged, likely_shifts};
use crate::light;
use crate::pieces::{CELL, Pieces, brightness_and_hue, tone};
use crate::plane::Plane;

const SAMPLES: usize = 20;

/// The tones that a piece leads one to expect just past one of its sides.
type Edge = [Vec3; SAMPLES];

/// Where each piece belongs, with the blank in `home` if that is known.
pub fn guess(pieces: &Pieces, blank: usize, home: Option<usize>) -> Fit {
    let (cells, width) = (pieces.grid.cells(), pieces.grid.width);
    let edges: Vec<[[Edge; 2]; 2]> = (0..cells)
        .map(|cell| [0, 1].map(|axis| [0, 1].map(|end| edge(pieces, cell, axis, end))))
        .collect();
    let shapes = |cell: usize| light::shapes(pieces.place(cell));
    let (mut amounts, mut layout) = ([0.0; light::SHAPES], None);
    // The first layout shows what the light does, so the second need forgive less.
    for forgiven in [0.6, 0.3] {
        let sides = |axis: usize, one: usize, next: usize| {
            let light = light::sum(&amounts, &shapes(one)) - light::sum(&amounts, &shapes(next));
            [edges[one][axis][1].map(|tone| tone - light), edges[next][axis][0]]
        };
        let misfits = [0, 1].map(|axis| {
            Plane::from_fn(cells, cells, |next, one| misfit(sides(axis, one, next), forgiven))
        });
        let costs = Joins::new(&misfits, blank);
        let order = arranged(&costs, width, home);
        let joins = (0..cells).flat_map(|at| [(0, at, at + 1), (1, at, at + width)]);
        let seen: Vec<_> = joins
            .filter(|&(axis, _, next)| next < cells && (axis == 1 || next % width > 0))
            .map(|(axis, at, next)| (axis, usize::from(order[at]), usize::from(order[next])))
            .filter(|&(_, one, next)| one != blank && next != blank)
            .map(|(axis, one, next)| {
                let shapes = std::array::from_fn(|at| shapes(one)[at] - shapes(next)[at]);
                (shapes, step_in_brightness(&sides(axis, one, next)))
            })
            .collect();
        amounts = light::fit(&seen, 0.3);
        layout = Some((costs, order));
    }
    let (costs, order) = layout.expect("there are rounds");
    let homes_in = |order: &Vec<u8>| {
        let mut homes = vec![0; cells];
        order.iter().enumerate().for_each(|(home, &cell)| homes[usize::from(cell)] = home);
        homes
    };
    Fit {
        homes: homes_in(&order),
        // Edges that fit well prove nothing, as plain ones fit anywhere.
        doubtful: (0..cells).filter(|&cell| cell != blank).collect(),
        shifts: likely_shifts(&costs, width, &order).iter().map(homes_in).collect(),
    }
}

/// Its slope is carried on a little, as the next piece begins across a gutter.
fn edge(pieces: &Pieces, cell: usize, axis: usize, end: usize) -> Edge {
    let inset = pieces.gutter / 2.0 + 2.3 / CELL as f32;
    std::array::from_fn(|at| {
        let along = inset + (1.0 - 2.0 * inset) * (at as f32 + 0.5) / SAMPLES as f32;
        let [rim, within] = [inset, inset + 3.0 / CELL as f32].map(|depth| {
            let across = if end == 0 { depth } else { 1.0 - depth };
            let point = if axis == 0 { vec2(across, along) } else { vec2(along, across) };
            tone(pieces.image.at(pieces.point(cell, point)))
        });
        rim + (rim - within).clamp_length_max(0.1) * 0.4
    })
}

/// The median, all along a join.
fn step_in_brightness([one, next]: &[Edge; 2]) -> f32 {
    let mut steps: [f32; SAMPLES] =
        std::array::from_fn(|at| brightness_and_hue(one[at] - next[at]).0);
    *steps.select_nth_unstable_by(SAMPLES / 2, f32::total_cmp).1
}

/// How badly two edges fit. A few samples that are far out count for little, as a slanting line
/// crosses a gutter at an offset. Some of any even step in brightness is put down to the light.
fn misfit(sides: [Edge; 2], forgiven: f32) -> f32 {
    let light = step_in_brightness(&sides).clamp(-0.25, 0.25) * forgiven;
    let apart = (0..SAMPLES).map(|at| {
        let (brightness, hue) = brightness_and_hue(sides[0][at] - sides[1][at] - light);
        ((brightness * brightness + 1.2 * hue) / 0.0015).ln_1p()
    });
    // Two edges with detail say more by agreeing than two plain ones do.
    let [one, other] = sides.map(|edge| {
        edge.windows(2).map(|pair| (pair[0].distance_squared(pair[1]) / 0.01).ln_1p()).sum::<f32>()
    });
    (apart.sum::<f32>() - 0.4 * one.min(other)) / SAMPLES as f32
}
