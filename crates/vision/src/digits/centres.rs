//! Finds the middles of cells. The finder knows cells of one size, so the picture is shrunk step by step.

use std::sync::LazyLock;

use glam::{Vec2, vec2};

use super::network::{Network, chance};
use crate::plane::{Image, Picture, Plane};
use crate::ranking::ranked;

static FINDER: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("finder.weights")));

/// The finder gives one answer for so many pixels each way.
const STRIDE: f32 = 4.0;

/// The longer side of the picture as it is first and last searched, and the step between.
const LARGEST: f32 = 800.0;
const SMALLEST: f32 = 44.0;
const STEP: f32 = 0.66;

const FAINTEST: f32 = 0.2;
const MOST: usize = 300;

#[derive(Clone, Copy)]
pub struct Centre {
    pub point: Vec2,
    /// From 0 to 1.
    pub strength: f32,
}

/// The centres that show at one size, the strongest first, in the pixels of that size.
pub struct Level {
    pub centres: Vec<Centre>,
    pub extent: Vec2,
}

pub fn levels(picture: &Picture) -> Vec<Level> {
    let smaller = |image: &Image| {
        let side = image.extent().max_element() * STEP;
        (side >= SMALLEST).then(|| image.shrunk(side))
    };
    std::iter::successors(Some(picture.shrunk(LARGEST)), smaller)
        .map(|image| Level { centres: centres(&image), extent: image.extent() })
        .collect()
}

fn centres(image: &Image) -> Vec<Centre> {
    let found = FINDER.run(image);
    let heat = Plane::from_fn(found.width, found.height, |x, y| {
        chance(found.values[(y * found.width + x) * found.channels])
    });
    let mut centres = Vec::new();
    for (at, &strength) in heat.values.iter().enumerate().filter(|&(_, &it)| it > FAINTEST) {
        let (x, y) = (at % heat.width, at / heat.width);
        let near =
            |dx: usize, dy: usize| heat.get((x + dx).saturating_sub(1), (y + dy).saturating_sub(1));
        if (0..9).all(|it| near(it % 3, it / 3) <= strength) {
            // The top of the parabola through three values.
            let top = |before: f32, after: f32| {
                (after - before) / (4.0 * strength - 2.0 * (before + after) + 1e-6)
            };
            let aside = vec2(top(near(0, 1), near(2, 1)), top(near(1, 0), near(1, 2)));
            let point = (vec2(x as f32, y as f32) + aside) * STRIDE + 0.5;
            centres.push(Centre { point, strength });
        }
    }
    ranked(&centres, |centre| -centre.strength).into_iter().take(MOST).collect()
}
