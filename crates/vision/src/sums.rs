//! The mean of any rectangle of a plane, in four look-ups.

use crate::plane::Plane;

/// Each entry is the sum of all that is above it and to its left.
pub struct Sums(Plane<f32>);

impl Sums {
    pub fn new(plane: &Plane<f32>) -> Self {
        let (mut columns, mut sum) = (vec![0.0; plane.width], 0.0);
        Self(Plane::from_fn(plane.width + 1, plane.height + 1, |x, y| {
            if x == 0 || y == 0 {
                sum = 0.0;
            } else {
                columns[x - 1] += plane.get(x - 1, y - 1);
                sum += columns[x - 1];
            }
            sum
        }))
    }

    pub fn width(&self) -> usize {
        self.0.width - 1
    }

    /// What lies outside the plane counts as 0.
    pub fn mean(&self, [left, top]: [usize; 2], [right, bottom]: [usize; 2]) -> f32 {
        let above = |y| self.0.get(right, y) - self.0.get(left, y);
        (above(bottom) - above(top)) / ((right - left) * (bottom - top)).max(1) as f32
    }

    /// The same, within so far of a pixel each way.
    pub fn around(&self, [x, y]: [usize; 2], [across, down]: [usize; 2]) -> f32 {
        self.mean(
            [x.saturating_sub(across), y.saturating_sub(down)],
            [x + across + 1, y + down + 1],
        )
    }
}
