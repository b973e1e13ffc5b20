//! Seeded pictures to cut into puzzles.

use glam::{Vec2, Vec3, vec2, vec3};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use vision::{Image, Plane};

const SIDE: usize = 360;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn point(&mut self, low: f32, high: f32) -> Vec2 {
        vec2(self.between(low, high), self.between(low, high))
    }

    pub fn colour(&mut self, low: f32, high: f32) -> Vec3 {
        self.point(low, high).extend(self.between(low, high))
    }

    /// Smooth noise about 0, with this many bumps each way.
    pub fn bumps(&mut self, count: usize) -> impl Fn(Vec2) -> f32 + use<> {
        let heights = Plane::from_fn(count + 1, count + 1, |_, _| self.between(-1.0, 1.0));
        move |point| heights.at(point * count as f32 + 0.5)
    }
}

pub fn paint(colour: impl Fn(Vec2) -> Vec3) -> Image {
    Plane::from_fn(SIDE, SIDE, |x, y| {
        colour(vec2(x as f32, y as f32) / SIDE as f32).clamp(Vec3::ZERO, Vec3::ONE)
    })
}

/// A landscape, a cartoon or a marbled pattern.
pub fn any(dice: &mut Dice) -> Image {
    [landscape, cartoon, marble][dice.below(3)](dice)
}

struct Blob {
    centre: Vec2,
    radii: Vec2,
    turn: Vec2,
    is_box: bool,
    colour: Vec3,
}

impl Blob {
    fn new(dice: &mut Dice, largest: f32) -> Self {
        Self {
            centre: dice.point(0.05, 0.95),
            radii: dice.point(largest / 5.0, largest),
            turn: Vec2::from_angle(dice.between(0.0, 3.1) * dice.below(3) as f32),
            is_box: dice.below(3) == 0,
            colour: dice.colour(0.05, 1.0),
        }
    }

    /// With a dark outline.
    fn colour_at(&self, point: Vec2) -> Option<Vec3> {
        let own = self.turn.rotate(point - self.centre) / self.radii;
        let reach = if self.is_box { own.abs().max_element() } else { own.length() };
        (reach < 1.0).then(|| self.colour * if reach > 0.93 { 0.3 } else { 1.0 - 0.1 * own.x })
    }
}

/// Its sky may be quite plain.
fn landscape(dice: &mut Dice) -> Image {
    let sky = vec3(0.35, 0.6, 0.9) + dice.colour(-0.2, 0.1);
    let haze = dice.colour(0.3, 0.7) * dice.below(2) as f32;
    let hills: Vec<_> = (0..4)
        .map(|hill| (0.4 + 0.15 * hill as f32, dice.bumps(3 + 2 * hill), dice.colour(0.1, 0.65)))
        .collect();
    let (things, grass) = ([(); 9].map(|()| Blob::new(dice, 0.12)), dice.bumps(60));
    paint(|point| {
        let hill =
            hills.iter().rfind(|(top, ridge, _)| point.y > top + 0.15 * ridge(point.with_y(0.0)));
        let land =
            hill.map(|(top, _, colour)| *colour * (1.0 + 0.15 * grass(point) + top - point.y));
        things
            .iter()
            .find_map(|thing| thing.colour_at(point))
            .or(land)
            .unwrap_or(sky + haze * point.y)
    })
}

pub fn cartoon(dice: &mut Dice) -> Image {
    let (paper, things) = (dice.colour(0.4, 1.0), [(); 22].map(|()| Blob::new(dice, 0.27)));
    paint(|point| things.iter().find_map(|thing| thing.colour_at(point)).unwrap_or(paper))
}

fn marble(dice: &mut Dice) -> Image {
    let layers = [2, 3, 5, 9, 17, 40]
        .map(|count| (dice.bumps(count), dice.colour(-0.5, 0.5) / (count as f32).sqrt()));
    paint(|point| layers.iter().map(|(bumps, tint)| *tint * bumps(point)).sum::<Vec3>() + 0.5)
}

/// Plain tiles, each with strokes like those of a sign or a letter.
pub fn signs(dice: &mut Dice, cells: Vec2) -> Image {
    let (light, dark) = (dice.colour(0.7, 1.0), dice.colour(0.0, 0.4));
    let (face, ink) = if dice.below(3) == 0 { (dark, light) } else { (light, dark) };
    let strokes: Vec<_> = (0..100).map(|_| [(); 5].map(|()| dice.point(0.27, 0.73))).collect();
    paint(|point| {
        let (cell, within) = ((point * cells).floor(), (point * cells).fract());
        let is_inked = strokes[(cell.y * cells.x + cell.x) as usize].windows(2).any(|ends| {
            let (along, from) = (ends[1] - ends[0], within - ends[0]);
            from.distance(along * (from.dot(along) / along.length_squared()).clamp(0.0, 1.0)) < 0.04
        });
        if is_inked { ink } else { face }
    })
}
