//! Rectangles of pixels, and reading between them. A pixel's centre is half a unit into it.

use std::ops::{Add, Mul};

use glam::{Vec2, Vec3, vec2};

use crate::findings::Grid;
use crate::projection::Projection;

/// Values in rows.
#[derive(Clone)]
pub struct Plane<T> {
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
    /// In reading order.
    pub values: Vec<T>,
}

/// Red, green, blue and an alpha that is ignored, as a browser decodes them.
pub type Picture = Plane<[u8; 4]>;

/// Red, green and blue, from 0 to 1.
pub type Image = Plane<Vec3>;

/// A stored value, and the one that is reckoned with.
pub trait Pixel: Copy {
    /// The one that is reckoned with.
    type Value: Copy + Default + Add<Output = Self::Value> + Mul<f32, Output = Self::Value>;

    /// The conversion.
    fn value(self) -> Self::Value;
}

impl Pixel for [u8; 4] {
    type Value = Vec3;

    fn value(self) -> Vec3 {
        Vec3::new(self[0].into(), self[1].into(), self[2].into()) * (1.0 / 255.0)
    }
}

impl Pixel for Vec3 {
    type Value = Self;

    fn value(self) -> Self {
        self
    }
}

impl Pixel for f32 {
    type Value = Self;

    fn value(self) -> Self {
        self
    }
}

impl<T: Copy> Plane<T> {
    /// Asks for each value by its column and row.
    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    /// Past the right or the bottom, the last value goes on.
    pub fn get(&self, x: usize, y: usize) -> T {
        self.values[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    /// The width and height.
    pub fn extent(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    /// From the unit square to the pixels of a board in this.
    pub fn view_of(&self, grid: &Grid) -> Projection {
        Projection::onto(grid.corners.map(|corner| Vec2::from(corner) * self.extent()))
    }

    /// With rows for columns, so that what is written for one direction serves the other.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.get(y, x))
    }
}

impl<T: Pixel> Plane<T> {
    /// The value at any point, blended from the four pixels round it.
    #[inline]
    pub fn at(&self, point: Vec2) -> T::Value {
        let point = (point - 0.5).max(Vec2::ZERO).min(self.extent() - 1.0);
        let (left, top, part) = (point.x as usize, point.y as usize, point - point.trunc());
        let (first, right) = (top * self.width + left, usize::from(left + 1 < self.width));
        let row = |at: usize| {
            self.values[at].value() * (1.0 - part.x) + self.values[at + right].value() * part.x
        };
        row(first) * (1.0 - part.y)
            + row(first + if top + 1 < self.height { self.width } else { 0 }) * part.y
    }

    /// What `view` sees of this, at another size. Each new pixel is the mean of those that it covers.
    pub fn warped(&self, view: &Projection, width: usize, height: usize) -> Plane<T::Value> {
        let extent = vec2(width as f32, height as f32);
        let samples = ((view.spans() / extent).max_element().round() as usize).clamp(1, 4);
        let (step, share) = (1.0 / (extent * samples as f32), 1.0 / (samples * samples) as f32);
        Plane::from_fn(width, height, |x, y| {
            let mut sum = T::Value::default();
            for down in y * samples..(y + 1) * samples {
                for across in x * samples..(x + 1) * samples {
                    let point = view.map((vec2(across as f32, down as f32) + 0.5) * step);
                    // Many samples blend themselves.
                    sum = sum
                        + if samples > 2 {
                            self.get(point.x as usize, point.y as usize).value()
                        } else {
                            self.at(point)
                        };
                }
            }
            sum * share
        })
    }

    /// With its longer side at most so long.
    pub fn shrunk(&self, side: f32) -> Plane<T::Value> {
        let extent = (self.extent() * (side / self.extent().max_element()).min(1.0)).ceil();
        let whole = Projection::between(Vec2::ZERO, self.extent());
        self.warped(&whole, extent.x as usize, extent.y as usize)
    }

    /// Each value as the mean of those within `reach` of it in its row.
    pub fn smoothed_across(&self, reach: usize) -> Plane<T::Value> {
        let (mut sum, share) = (T::Value::default(), 1.0 / (2 * reach + 1) as f32);
        Plane::from_fn(self.width, self.height, |x, y| {
            let at = |x: usize| self.get(x.saturating_sub(reach + 1), y).value();
            if x == 0 {
                sum = (0..=2 * reach).fold(T::Value::default(), |sum, x| sum + at(x));
            }
            sum = sum + at(x + 2 * reach + 1) + at(x) * -1.0;
            sum * share
        })
    }
}

impl<T: Pixel<Value = T>> Plane<T> {
    /// Each value as the mean of those within `reach` of it, each way.
    pub fn smoothed(&self, reach: usize) -> Self {
        self.smoothed_across(reach).transposed().smoothed_across(reach).transposed()
    }
}

impl Image {
    /// As bytes again.
    pub fn to_picture(&self) -> Picture {
        Plane::from_fn(self.width, self.height, |x, y| {
            (self.get(x, y).extend(1.0) * 255.0 + 0.5).to_array().map(|part| part as u8)
        })
    }
}
