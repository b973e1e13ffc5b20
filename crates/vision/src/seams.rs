//! How much each place in an upright picture looks like the side of a piece.

use glam::{Vec2, Vec2Swizzles, vec2};

use crate::plane::{Image, Plane};
use crate::projection::{Projection, SQUARE};
use crate::sums::Sums;

/// What a line must show to count for a grid rather than against it.
pub const EVEN: f32 = 0.42;

/// A picture that is cut close ends where its board does.
const BORDER: f32 = 0.6;

/// The evidence for straight edges, from 0 to 1, at each pixel's left and top.
pub struct Seams {
    /// For lines that run down, and transposed for those that run across.
    pub planes: [Plane<f32>; 2],
    busyness: Sums,
    /// From these pixels to the picture's.
    pub to_picture: Projection,
}

impl Seams {
    /// Straightens `image` by a tilt whose origin is its centre.
    pub fn new(image: &Image, tilt: &Projection) -> Self {
        let (extent, back) = (image.extent(), tilt.inverse());
        let reach = Vec2::splat(extent.max_element() * 0.65);
        let corners = SQUARE.map(|corner| back.map(corner * extent).clamp(-reach, reach));
        let low = corners.into_iter().fold(Vec2::ZERO, Vec2::min) - 3.0;
        let span = (corners.into_iter().fold(Vec2::ZERO, Vec2::max) + 3.0 - low).round();
        let to_picture = Projection::between(low, low + 1.0).then(tilt);
        let seen = Plane::from_fn(span.x as usize, span.y as usize, |x, y| {
            to_picture.map(vec2(x as f32, y as f32) + 0.5)
        });
        let upright = Plane::from_fn(seen.width, seen.height, |x, y| image.at(seen.get(x, y)));
        let is_inside = Plane::from_fn(seen.width, seen.height, |x, y| {
            seen.get(x, y).cmpge(Vec2::ZERO).all() && seen.get(x, y).cmplt(extent).all()
        });
        let planes = [
            running_across(&upright.transposed(), &is_inside.transposed()).transposed(),
            running_across(&upright, &is_inside).transposed(),
        ];
        let busyness = Sums::new(&Plane::from_fn(seen.width, seen.height, |x, y| {
            let change = upright.get(x + 1, y + 1) - upright.get(x, y);
            let other = upright.get(x + 1, y) - upright.get(x, y + 1);
            larger((change.length_squared() + other.length_squared()).sqrt() - 0.06, 0.0)
        }));
        Self { planes, busyness, to_picture }
    }

    /// How much ink there is within reach of a point. Noise counts for nothing.
    pub fn busyness(&self, point: Vec2, reach: Vec2) -> f32 {
        let [point, reach] =
            [point.min(Vec2::splat(1e4)), reach].map(|it| it.to_array().map(|part| part as usize));
        self.busyness.around(point, reach)
    }

    /// The evidence at a point, for a line that runs down (0) or across (1).
    pub fn at(&self, axis: usize, point: Vec2) -> f32 {
        self.planes[axis].at(if axis == 0 { point } else { point.yx() } + vec2(0.5, 0.0))
    }
}

/// A faint seam shows once the change is summed along it, and a texture doesn't stand out from itself.
fn running_across(image: &Image, is_inside: &Plane<bool>) -> Plane<f32> {
    let (width, height) = (image.width, image.height);
    let change =
        Plane::from_fn(width, height, |x, y| image.get(x, y) - image.get(x, y.saturating_sub(1)));
    let along = change.smoothed_across(4);
    let strength = Plane::from_fn(width, height, |x, y| along.get(x, y).length());
    let around = Sums::new(&strength);
    let sharp = Plane::from_fn(width, height, |x, y| {
        let here = strength.get(x, y);
        let slant = (image.get(x + 2, y) - image.get(x.saturating_sub(2), y)).length() * 0.25;
        match [y, y.saturating_sub(1)].map(|y| is_inside.get(x, y)) {
            [true, true] => here / (here + 0.012 + 0.8 * around.around([x, y], [0, 7]) + slant),
            [false, false] => 0.0,
            _ => BORDER,
        }
    });
    // Among many edges, a line finds some by chance.
    let crowd = Sums::new(&sharp);
    Plane::from_fn(width, height, |x, y| {
        let chance = larger(crowd.around([x, y], [14, 14]) - 0.17, 0.0);
        // A pixel's miss is forgiven, nearly.
        let beside = larger(sharp.get(x, y + 1), sharp.get(x, y.saturating_sub(1)));
        larger(sharp.get(x, y), 0.85 * beside) - 0.6 * chance
    })
}

/// In WebAssembly, `f32::max` is a slow call, for the sake of NaN.
fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
