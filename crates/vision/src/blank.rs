//! Proposes the blank: a plain cell, in a colour that the pieces lack and the frame may have.

use glam::{Vec2, Vec3, vec2};

use crate::findings::Grid;
use crate::pieces::{Pieces, brightness_and_hue, mean, tone, variance};
use crate::plane::Picture;

/// The cell that is likeliest to be empty.
pub fn find_blank(picture: &Picture, grid: &Grid) -> usize {
    let pieces = Pieces::cut(picture, grid);
    let (faces, frame) = (pieces.faces(), frame_colour(picture, &pieces.grid));
    let samples = faces[0].len();
    let score = |cell: usize| {
        // The top of a blank is often in shadow.
        let own = mean(&faces[cell][samples / 4..]);
        let others = faces.iter().enumerate().filter(|&(other, _)| other != cell);
        let mut distances: Vec<f32> =
            others.flat_map(|(_, face)| face.map(|it| it.distance(own))).collect();
        // A few samples of its colour elsewhere, as in a digit, don't make that usual.
        let strangeness = *distances.select_nth_unstable_by(samples * 3 / 8, f32::total_cmp).1;
        let roughness = variance(&faces[cell]).element_sum().sqrt();
        let (brightness, hue) = brightness_and_hue(tone(own) - tone(frame));
        let from_frame = hue.sqrt() + 0.2 * brightness.abs() + 0.5 * brightness.max(0.0);
        // Strange, plain, like the frame in shadow, and dark.
        (strangeness + 0.03).ln()
            - (roughness + 0.07).ln()
            - 0.5 * (from_frame + 0.25).ln()
            - 0.2 * own.length()
    };
    let scores = (0..faces.len()).map(|cell| (score(cell), cell));
    scores.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(0, |(_, cell)| cell)
}

/// The median colour just outside the board.
fn frame_colour(picture: &Picture, grid: &Grid) -> Vec3 {
    let (view, out) = (picture.view_of(grid), 0.04 / grid.counts());
    let ring = (0..16).map(|step| (step as f32 + 0.5) / 16.0).flat_map(|along| -> [Vec2; 4] {
        [
            vec2(along, -out.y),
            vec2(along, 1.0 + out.y),
            vec2(-out.x, along),
            vec2(1.0 + out.x, along),
        ]
    });
    let mut colours: Vec<Vec3> = ring.map(|point| picture.at(view.map(point))).collect();
    let middle = colours.len() / 2;
    *colours
        .select_nth_unstable_by(middle, |one, other| {
            one.element_sum().total_cmp(&other.element_sum())
        })
        .1
}
