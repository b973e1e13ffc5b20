//! Matches a board's pieces, one to one, with the cells of another picture of the same puzzle.
//!
//! A piece is known by its pattern and by its mean colour. The second depends on the light, so the
//! light is fitted to each assignment, and the pieces are assigned again.

use glam::{Vec2, Vec3, vec2};
use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use crate::findings::{Fit, Home};
use crate::light;
use crate::pieces::{Face, Pieces, brightness_and_hue, mean, tone, variance};
use crate::plane::Plane;

/// The cost of each piece, by row, in each home.
type Costs = Plane<f32>;

/// Two pieces are in doubt if swapping them costs less than this, and one alone if it costs this much more than most.
const NARROW: f32 = 1.5;
const POOR: f32 = 6.0;

/// A cell is looked at from so many places each way, as no grid is exact.
const SHIFTS: usize = 5;

/// The light's shapes in each of two pictures, and how much brighter one is throughout.
const LIGHTS: usize = 2 * light::SHAPES + 1;

/// Where each of `pieces` is in `whole`, which has the same size.
pub fn matched(pieces: &Pieces, blank: usize, whole: &Pieces, home: Home) -> Fit {
    let faces = pieces.faces();
    // A gutter may hide a piece's rim, or shrink it.
    let zooms = [1.0, (1.0 - whole.gutter) / (1.0 - pieces.gutter), 1.1, 0.92];
    let attempts = zooms.into_iter().map(|zoom| {
        let (homes, costs) = assigned(pieces, &faces, blank, whole, zoom, home);
        let total: f32 = (0..homes.len())
            .filter(|&cell| cell != blank)
            .map(|cell| costs.get(homes[cell], cell))
            .sum();
        (total, homes, costs)
    });
    let (total, homes, costs) =
        attempts.min_by(|one, other| one.0.total_cmp(&other.0)).expect("there are zooms");
    let usual = total / (homes.len() - 1) as f32;
    let own = |cell: usize| costs.get(homes[cell], cell);
    let is_doubtful = |&cell: &usize| {
        let swapped = |other: usize| costs.get(homes[other], cell) + costs.get(homes[cell], other);
        let is_rival = |other| {
            other != cell && other != blank && swapped(other) < own(cell) + own(other) + NARROW
        };
        cell != blank && (own(cell) > usual.min(4.0) + POOR || (0..homes.len()).any(is_rival))
    };
    Fit { doubtful: (0..homes.len()).filter(is_doubtful).collect(), homes, shifts: Vec::new() }
}

fn assigned(
    pieces: &Pieces,
    faces: &[Face],
    blank: usize,
    whole: &Pieces,
    zoom: f32,
    home: Home,
) -> (Vec<usize>, Costs) {
    let cells = faces.len();
    let shifts = (0..SHIFTS * SHIFTS)
        .map(|at| (vec2((at % SHIFTS) as f32, (at / SHIFTS) as f32) - (SHIFTS / 2) as f32) * 0.035);
    let mut others: Vec<Vec<Face>> = (0..cells)
        .map(|cell| shifts.clone().map(|shift| whole.face(cell, zoom, shift)).collect())
        .collect();
    let ours: Vec<Face> =
        (0..cells).filter(|&cell| cell != blank).map(|cell| faces[cell]).collect();
    let theirs: Vec<Face> = (0..cells)
        .filter(|&cell| cell != home.cell)
        .map(|cell| whole.face(cell, zoom, Vec2::ZERO))
        .collect();
    let recolour = recolouring(theirs.as_flattened(), ours.as_flattened());
    others.iter_mut().flatten().flatten().for_each(|colour| *colour = recolour(*colour));

    let patterns: Vec<Pattern> = faces.iter().map(Pattern::of).collect();
    let others: Vec<Vec<Pattern>> =
        others.iter().map(|faces| faces.iter().map(Pattern::of).collect()).collect();
    let pairs = Plane::from_fn(cells, cells, |other, cell| {
        let tried = others[other].iter().zip(shifts.clone()).map(|(it, shift)| {
            (
                patterns[cell].cost(it) + 60.0 * Vec2::length_squared(shift),
                patterns[cell].tone - it.tone,
            )
        });
        tried.min_by(|one, other| one.0.total_cmp(&other.0)).expect("there are shifts")
    });
    let shapes = |cell: usize, other: usize| -> [f32; LIGHTS] {
        let [one, other] = [pieces.place(cell), whole.place(other)].map(light::shapes);
        std::array::from_fn(|at| one.iter().chain(&other).nth(at).copied().unwrap_or(1.0))
    };

    // Beyond any match, or else less than the slightest difference between two pieces.
    let cost_of_another_home = if home.is_sure { 1e4 } else { 0.5 };
    let (mut amounts, mut result) = ([0.0; LIGHTS], None);
    // Brightness counts for more as the light becomes known.
    for leeway in [0.3, 0.15, 0.08, 0.05, 0.04] {
        let costs = Plane::from_fn(cells, cells, |other, cell| {
            let (pattern, tone) = pairs.get(other, cell);
            let (brightness, hue) = brightness_and_hue(tone);
            let unexplained = (brightness - light::sum(&amounts, &shapes(cell, other))) / leeway;
            match (cell == blank, other == home.cell) {
                (false, _) => pattern + 1.5 * (unexplained * unexplained + hue / 0.002).ln_1p(),
                (true, false) => cost_of_another_home,
                (true, true) => 0.0,
            }
        });
        let homes = cheapest(&costs);
        let seen: Vec<_> = (0..cells)
            .filter(|&cell| cell != blank)
            .map(|cell| {
                (shapes(cell, homes[cell]), brightness_and_hue(pairs.get(homes[cell], cell).1).0)
            })
            .collect();
        amounts = light::fit(&seen, 0.15);
        result = Some((homes, costs));
    }
    result.expect("there are rounds")
}

/// A column of its own for each row, at the least cost.
pub fn cheapest(costs: &Costs) -> Vec<usize> {
    let whole = |(row, column)| (costs.get(column, row) * 1e3) as i64;
    kuhn_munkres_min(&Matrix::from_fn(costs.height, costs.width, whole)).1
}

/// Both pictures hold the same pieces, so each channel should have the same mean and spread in both.
pub fn recolouring(from: &[Vec3], to: &[Vec3]) -> impl Fn(Vec3) -> Vec3 + use<> {
    let (old, new) = (mean(from), mean(to));
    // Where there is little spread, the light makes most of it, and the means say more.
    let gain = (new + 0.05) / (old + 0.05);
    let prior = 0.02;
    let gain = ((variance(to) + prior * gain * gain) / (variance(from) + prior)).map(f32::sqrt);
    move |colour| (colour - old) * gain + new
}

/// A face as its mean tone, and its departures from that.
struct Pattern {
    tone: Vec3,
    relief: Face,
    energy: f32,
}

impl Pattern {
    fn of(face: &Face) -> Self {
        let mean = mean(face);
        let scale = 1.0 / (mean.element_sum() / 3.0 + 0.25) / (face.len() as f32).sqrt();
        let relief = face.map(|colour| (colour - mean) * scale);
        Self { tone: tone(mean), relief, energy: relief.iter().map(|it| it.length_squared()).sum() }
    }

    /// A bold pattern may be further out than a faint one, for the same cost.
    fn cost(&self, other: &Self) -> f32 {
        let error: f32 = self
            .relief
            .iter()
            .zip(&other.relief)
            .map(|(one, other)| one.distance_squared(*other))
            .sum();
        4.0 * (error / (0.001 + 0.05 * (self.energy + other.energy))).ln_1p()
    }
}
