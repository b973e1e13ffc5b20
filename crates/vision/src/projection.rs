//! Perspective: where each point of a square lands when the square is seen as four corners.

use glam::{Mat3, Vec2, vec2};

/// The unit square's corners, clockwise from the top left.
pub const SQUARE: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// A map that keeps straight lines straight.
#[derive(Clone, Copy)]
pub struct Projection(pub Mat3);

impl Projection {
    /// Takes the unit square onto these corners.
    pub fn onto(corners: [Vec2; 4]) -> Self {
        Self(from_basis(corners) * from_basis(SQUARE).inverse())
    }

    /// Takes it onto an upright rectangle.
    pub fn between(low: Vec2, high: Vec2) -> Self {
        Self(Mat3::from_translation(low) * Mat3::from_scale(high - low))
    }

    /// Where a point lands.
    pub fn map(&self, point: Vec2) -> Vec2 {
        let landed = self.0 * point.extend(1.0);
        landed.truncate() / landed.z
    }

    /// The way back.
    pub fn inverse(&self) -> Self {
        Self(self.0.inverse())
    }

    /// This, and then another.
    pub fn then(&self, next: &Self) -> Self {
        Self(next.0 * self.0)
    }

    /// How wide and how tall the square comes out, through its middle.
    pub fn spans(&self) -> Vec2 {
        let span = |from: Vec2, to: Vec2| self.map(from).distance(self.map(to));
        vec2(span(vec2(0.0, 0.5), vec2(1.0, 0.5)), span(vec2(0.5, 0.0), vec2(0.5, 1.0)))
    }
}

/// The matrix that takes the three axes to the first three points, and their sum to the fourth.
fn from_basis(points: [Vec2; 4]) -> Mat3 {
    let [a, b, c, d] = points.map(|point| point.extend(1.0));
    let axes = Mat3::from_cols(a, b, c);
    axes * Mat3::from_diagonal(axes.inverse() * d)
}
