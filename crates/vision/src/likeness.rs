//! Finds the pieces that are most easily taken for each other.

use crate::findings::Likeness;
use crate::pieces::{Face, Pieces, SPAN, brightness_and_hue, mean, tone};
use crate::ranking::ranked;

/// Less than this apart, on a scale from black at 0 to white at 1, two pieces look the same.
const TWINS: f32 = 0.022;

/// Light may make one of two twins so much brighter.
const LIGHT: f32 = 0.08;

/// The three closest pairs.
pub fn likeness(pieces: &Pieces, blank: usize) -> Likeness {
    // Wider than for matching, as a corner of something else tells two pieces of sky apart.
    let zoom = (0.92 - pieces.gutter) / SPAN;
    let faces: Vec<_> =
        (0..pieces.grid.cells()).map(|cell| pieces.face(cell, zoom, glam::Vec2::ZERO)).collect();
    let pairs = (0..faces.len()).flat_map(|other| (0..other).map(move |one| [one, other]));
    let pairs: Vec<_> = pairs
        .filter(|pair| !pair.contains(&blank))
        .map(|pair| (distance(&faces[pair[0]], &faces[pair[1]]), pair))
        .collect();
    let pairs = ranked(&pairs, |&(distance, _)| distance);
    Likeness {
        has_twins: pairs[0].0 < TWINS,
        pairs: pairs.iter().take(3).map(|&(_, pair)| pair).collect(),
    }
}

/// A mean of fourth powers, so that one small mark counts.
fn distance(one: &Face, other: &Face) -> f32 {
    let (brightness, _) = brightness_and_hue(tone(mean(one)) - tone(mean(other)));
    let gain = brightness.clamp(-LIGHT, LIGHT).exp();
    let apart = one
        .iter()
        .zip(other)
        .map(|(one, other)| ((one + 0.1).distance_squared((other + 0.1) * gain) / 3.0).powi(2));
    (apart.sum::<f32>() / one.len() as f32).sqrt().sqrt()
}
