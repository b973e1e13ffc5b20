//! Uneven light, as a smooth change of brightness over a board.

use glam::Vec2;

pub const SHAPES: usize = 5;

/// The shapes that it is made of, each scaled by how much of it is usual.
pub fn shapes(place: Vec2) -> [f32; SHAPES] {
    let Vec2 { x, y } = place;
    [x, y, 0.4 * (x * x - 0.33), 0.4 * (y * y - 0.33), 0.3 * x * y]
}

/// The sum of the shapes, so much of each.
pub fn sum<const N: usize>(amounts: &[f32; N], shapes: &[f32; N]) -> f32 {
    amounts.iter().zip(shapes).map(|(amount, shape)| amount * shape).sum()
}

/// How much of each shape best explains some differences in brightness. This is least squares, one
/// amount at a time, in which a difference that stays far out counts for less and less.
pub fn fit<const N: usize>(seen: &[([f32; N], f32)], caution: f32) -> [f32; N] {
    let mut amounts = [0.0; N];
    for round in 0..24 {
        let usual = 0.03 + 0.2 * 0.75f32.powi(round);
        for shape in 0..N {
            let (mut pull, mut stiffness) = (-caution * amounts[shape], caution);
            for (shapes, difference) in seen {
                let left = difference - sum(&amounts, shapes);
                let trust = 1.0 / (1.0 + (left / usual).powi(2));
                pull += trust * left * shapes[shape];
                stiffness += trust * shapes[shape] * shapes[shape];
            }
            amounts[shape] += pull / stiffness;
        }
    }
    amounts
}
