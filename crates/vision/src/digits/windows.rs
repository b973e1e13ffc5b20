//! Reads single cells. A puzzle's numbers all stand alike, so a few cells show which way is up and
//! which parts of a cell to look at.

use std::sync::LazyLock;

use glam::{IVec2, Vec2, vec2};

use super::mesh::Mesh;
use super::network::{Network, chance};
use crate::plane::Picture;
use crate::projection::Projection;
use crate::ranking::ranked;

static READER: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("reader.weights")));

/// The side of what the reader sees, in pixels.
const SIDE: usize = 32;

/// A square part of a cell: its middle, from the cell's own, and its side. Both are in cells.
type Window = (Vec2, f32);

const WINDOWS: [Window; 8] = [
    (Vec2::ZERO, 1.06),
    (Vec2::ZERO, 0.85),
    (Vec2::ZERO, 0.64),
    (Vec2::ZERO, 0.44),
    (vec2(-0.24, -0.26), 0.56),
    (vec2(0.24, -0.26), 0.56),
    (vec2(-0.24, 0.26), 0.56),
    (vec2(0.24, 0.26), 0.56),
];

/// How many ways of looking are left in each round of choosing, and how many more cells they try.
const ROUNDS: [(usize, usize); 3] = [(4 * WINDOWS.len(), 2), (10, 3), (5, 4)];
const WINDOWS_KEPT: usize = 3;

/// With no better chance than this of a number, on average, the cells have none.
const HOPELESS: f32 = 0.2;

/// The chance of each number in a cell. That of 0 is for the blank, which may also show nothing.
pub type Chances = [f32; 101];

/// A mesh that is the right way up, and the windows in which its numbers are best read.
pub struct Reader<'a> {
    pub picture: &'a Picture,
    pub mesh: Mesh,
    /// Each with its say in the result.
    windows: Vec<(Window, f32)>,
}

impl<'a> Reader<'a> {
    /// None if the cells show no numbers.
    pub fn new(picture: &'a Picture, mesh: &Mesh) -> Option<Self> {
        let turns: Vec<Mesh> =
            std::iter::successors(Some(mesh.clone()), |it| Some(it.turned())).take(4).collect();
        let mut ways: Vec<(usize, Window, f32)> =
            (0..4).flat_map(|turn| WINDOWS.map(|window| (turn, window, 0.0))).collect();
        let mut tried = 0;
        for (left, more) in ROUNDS {
            ways.truncate(left);
            for (turn, window, score) in &mut ways {
                let Mesh { view, cells, .. } = &turns[*turn];
                // A prime stride spreads the samples over the board.
                for cell in (tried..tried + more).map(|sample| cells[sample * 101 % cells.len()]) {
                    *score += best_number(&look(picture, view, cell, *window));
                }
            }
            tried += more;
            ways = ranked(&ways, |&(_, _, score)| -score);
            if ways[0].2 < HOPELESS * tried as f32 {
                return None;
            }
        }
        let (upright, _, best) = ways[0];
        let kept = ways.iter().filter(|way| way.0 == upright && way.2 > 0.6 * best);
        let windows = kept.map(|&(_, window, score)| (window, (score / best).powi(4)));
        let windows = windows.take(WINDOWS_KEPT).collect();
        Some(Self { picture, mesh: turns[upright].clone(), windows })
    }

    /// Whether the cell's middle is in the picture.
    pub fn sees(&self, cell: IVec2) -> bool {
        (self.mesh.view.map(cell.as_vec2()) - 0.5).abs().max_element() < 0.5
    }

    pub fn read(&self, cell: IVec2) -> Chances {
        let mut chances = [0.0; 101];
        if self.sees(cell) {
            let total: f32 = self.windows.iter().map(|(_, say)| say).sum();
            for &(window, say) in &self.windows {
                let seen = look(self.picture, &self.mesh.view, cell, window);
                chances.iter_mut().zip(seen).for_each(|(sum, seen)| *sum += seen * say / total);
            }
        }
        chances
    }
}

/// The chance of the likeliest number, other than the blank's.
pub fn best_number(chances: &Chances) -> f32 {
    chances[1..].iter().copied().fold(0.0, f32::max)
}

fn look(picture: &Picture, view: &Projection, cell: IVec2, (middle, side): Window) -> Chances {
    let middle = cell.as_vec2() + middle;
    let view = Projection::between(middle - side / 2.0, middle + side / 2.0)
        .then(view)
        .then(&Projection::between(Vec2::ZERO, picture.extent()));
    let answer = READER.run(&picture.warped(&view, SIDE, SIDE)).values;
    let (is_number, tens, units) = (chance(answer[0]), shares(&answer[1..]), shares(&answer[11..]));
    std::array::from_fn(|number| {
        let shown = tens.get(number / 10).map_or(0.0, |tens| is_number * tens * units[number % 10]);
        shown + if number == 0 { 1.0 - is_number } else { 0.0 }
    })
}

/// The chance of each digit, from its odds.
fn shares(odds: &[f32]) -> [f32; 10] {
    let most = odds[..10].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; 10] = std::array::from_fn(|digit| (odds[digit] - most).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
