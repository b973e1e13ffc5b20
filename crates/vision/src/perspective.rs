//! Finds how a board is tilted, from the points at which the picture's straight lines meet.

use glam::{Mat3, Vec2, vec2, vec3};

use crate::plane::{Image, Plane};
use crate::projection::Projection;
use crate::ranking::ranked;

/// The steepest line, across for each unit down, and how many slopes are told apart.
const STEEPEST: f32 = 0.8;
const SLOPES: usize = 201;
const LINES: usize = 48;

/// A line that runs roughly down the picture: `x = offset + slope * y`, from its centre.
#[derive(Clone, Copy)]
struct Line {
    offset: f32,
    slope: f32,
    weight: f32,
}

/// Lines through one point. The one at an offset has the slope `lean + spread * offset`.
#[derive(Clone, Copy, Default)]
struct Fan {
    lean: f32,
    spread: f32,
}

/// The likeliest maps into the picture from a plane in which its board is upright. The plane's
/// origin is the picture's centre.
pub fn tilts(image: &Image) -> Vec<Projection> {
    let [down, across] = [image, &image.transposed()].map(fans);
    let pairs = [(0, 0), (0, 1), (1, 0)].into_iter();
    let pairs = pairs.filter_map(|(one, other)| Some((*down.get(one)?, *across.get(other)?)));
    let tilt = |(down, across): (Fan, Fan)| {
        let meeting = [vec3(1.0, across.lean, -across.spread), vec3(down.lean, 1.0, -down.spread)];
        let turned = Mat3::from_cols(meeting[0], meeting[1], vec3(0.0, 0.0, 1.0));
        Projection(Mat3::from_translation(image.extent() / 2.0) * turned)
    };
    pairs.map(tilt).collect()
}

/// The two fans that most lines belong to. A table's grain may outvote the board.
fn fans(image: &Image) -> Vec<Fan> {
    let (mut lines, side) = (lines(image), image.extent().max_element());
    let (mut fans, mut enough) = (Vec::new(), 0.0);
    for _ in 0..2 {
        let pairs = lines.iter().flat_map(|one| lines.iter().map(move |other| (one, other)));
        let best = pairs
            .filter(|(one, other)| other.offset - one.offset > side / 16.0)
            .map(|(one, other)| Fan::through(&[*one, *other]))
            .filter(|fan| fan.spread.abs() * side < 1.4)
            .map(|fan| (fan, lines.iter().map(|line| line.weight * fan.share(line)).sum::<f32>()))
            .max_by(|one, other| one.1.total_cmp(&other.1));
        let Some((fan, votes)) = best.filter(|&(_, votes)| votes > enough) else { break };
        enough = votes * 0.25;
        let members: Vec<Line> = lines
            .iter()
            .map(|line| Line { weight: line.weight * fan.share(line), ..*line })
            .collect();
        fans.push(Fan::through(&members));
        lines.iter_mut().for_each(|line| line.weight *= 1.0 - 0.9 * fan.share(line));
    }
    fans
}

impl Fan {
    /// By least squares.
    fn through(lines: &[Line]) -> Self {
        let sum =
            |part: &dyn Fn(&Line) -> f32| lines.iter().map(|it| it.weight * part(it)).sum::<f32>();
        let (offset, slope) =
            (sum(&|it| it.offset) / sum(&|_| 1.0), sum(&|it| it.slope) / sum(&|_| 1.0));
        let spread = sum(&|it| (it.offset - offset) * (it.slope - slope))
            / sum(&|it| (it.offset - offset).powi(2));
        Self { lean: slope - spread * offset, spread }
    }

    /// From 1 for a line of this fan, to 0 for one that is clearly not.
    fn share(&self, line: &Line) -> f32 {
        let miss = (line.slope - self.lean - self.spread * line.offset) / 0.02;
        (1.0 - miss * miss).max(0.0)
    }
}

/// The longest lines, by Hough's transform: each edge pixel votes for those that it could lie on.
fn lines(image: &Image) -> Vec<Line> {
    let (centre, step) = (image.extent() / 2.0, 2.0 * STEEPEST / (SLOPES - 1) as f32);
    let slope_of = |index: usize| index as f32 * step - STEEPEST;
    let mut votes = Plane::from_fn(image.width * 2, SLOPES, |_, _| 0.0f32);
    let gradients = gradients(image);
    for (x, y) in (0..image.height).flat_map(|y| (1..image.width).map(move |x| (x, y))) {
        let [before, here, after] = [x - 1, x, x + 1].map(|x| gradients.get(x, y));
        let is_ridge = here.x > 0.012 && here.x > before.x && here.x >= after.x;
        if !is_ridge || here.y.abs() > here.x {
            continue;
        }
        let (point, weight) = (vec2(x as f32, y as f32) + 0.5 - centre, here.x / (here.x + 0.04));
        let middle = ((STEEPEST - here.y / here.x) / step) as usize;
        for index in middle.saturating_sub(14)..(middle + 15).min(SLOPES) {
            let place = point.x - slope_of(index) * point.y + image.width as f32;
            if (0.0..votes.width as f32 - 1.0).contains(&place) {
                let (at, part) = (index * votes.width + place as usize, place.fract());
                votes.values[at] += weight * (1.0 - part);
                votes.values[at + 1] += weight * part;
            }
        }
    }
    // Texture votes for every line through it, so only what stands above its neighbours counts.
    let around = votes.smoothed_across(8);
    let peaks: Vec<Line> = (0..votes.values.len())
        .filter(|&at| votes.values[at] - around.values[at] > 8.0)
        .map(|at| Line {
            offset: (at % votes.width) as f32 - image.width as f32,
            slope: slope_of(at / votes.width),
            weight: votes.values[at] - around.values[at],
        })
        .collect();
    let mut lines: Vec<Line> = Vec::new();
    for peak in ranked(&peaks, |peak| -peak.weight) {
        let is_near = |line: &Line| {
            let turn = (line.slope - peak.slope).abs();
            turn < 0.06 && (line.offset - peak.offset).abs() < 3.0 + turn * centre.y * 0.7
        };
        if lines.len() < LINES && !lines.iter().any(is_near) {
            lines.push(peak);
        }
    }
    lines
}

/// How steeply the colour changes to the right, never negative, and that same change downwards.
fn gradients(image: &Image) -> Plane<Vec2> {
    Plane::from_fn(image.width, image.height, |x, y| {
        let at = |dx: usize, dy: usize| {
            image.get((x + dx).saturating_sub(1), (y + dy).saturating_sub(1))
        };
        let across =
            (at(2, 0) + at(2, 2) - at(0, 0) - at(0, 2)) * 0.1875 + (at(2, 1) - at(0, 1)) * 0.625;
        let down =
            (at(0, 2) + at(2, 2) - at(0, 0) - at(2, 0)) * 0.1875 + (at(1, 2) - at(1, 0)) * 0.625;
        let length = across.length();
        vec2(length, down.dot(across) / (length + 1e-6))
    })
}

/// No tilt.
pub fn upright(image: &Image) -> Projection {
    Projection::between(image.extent() / 2.0, image.extent() / 2.0 + 1.0)
}
