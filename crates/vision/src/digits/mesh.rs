//! Joins centres into rows and columns, from one centre and two of its neighbours outwards.

use glam::{DMat2, DMat3, IVec2, Vec2, ivec2};

use super::centres::{Centre, Level};
use crate::findings::Grid;
use crate::projection::Projection;

/// How far apart the finder's neighbouring centres may be, in pixels.
const PITCHES: std::ops::Range<f32> = 8.0..48.0;

/// How far from its place a centre may be, in cells.
const SLACK: f32 = 0.3;

/// A cell is at most so many from the first. A board's are, and a tiled floor's needn't be.
const REACH: i32 = 10;

/// Rows and columns without end, and the cells among them that seem to be a board's.
#[derive(Clone)]
pub struct Mesh {
    /// From a column and a row to the middle of that cell, in fractions of the picture.
    pub view: Projection,
    pub cells: Vec<IVec2>,
    /// How well they show, all together.
    pub strength: f32,
}

impl Mesh {
    pub fn of(grid: &Grid) -> Self {
        let to_cells = Projection::between(Vec2::splat(-0.5), grid.counts() - 0.5);
        let view = to_cells.inverse().then(&Projection::onto(grid.corners.map(Vec2::from)));
        let cell = |at: usize| ivec2((at % grid.width) as i32, (at / grid.width) as i32);
        Self { view, cells: (0..grid.cells()).map(cell).collect(), strength: 0.0 }
    }

    /// Whether most of its cells are the other's too.
    pub fn is_like(&self, other: &Self) -> bool {
        let across = self.view.then(&other.view.inverse());
        let is_shared = |cell: &&IVec2| {
            let there = across.map(cell.as_vec2());
            there.distance(there.round()) < SLACK && other.cells.contains(&there.round().as_ivec2())
        };
        self.cells.iter().filter(is_shared).count() * 3
            > self.cells.len().max(other.cells.len()) * 2
    }

    /// With the next side round for its top.
    pub fn turned(&self) -> Self {
        let turn = Projection(glam::Mat3::from_angle(std::f32::consts::FRAC_PI_2));
        let cells = self.cells.iter().map(|cell| -cell.perp()).collect();
        Self { view: turn.then(&self.view), cells, ..*self }
    }
}

pub fn meshes(Level { centres, extent }: &Level) -> Vec<Mesh> {
    let (mut meshes, mut is_used) = (Vec::new(), vec![false; centres.len()]);
    for first in 0..centres.len() {
        let Some(members) = seed(centres, first).filter(|_| !is_used[first]) else { continue };
        let (view, members) = grown(centres, members);
        members.iter().for_each(|&(_, centre)| is_used[centre] = true);
        meshes.push(Mesh {
            view: view.then(&Projection::between(Vec2::ZERO, 1.0 / extent)),
            cells: members.iter().map(|&(cell, _)| cell).collect(),
            strength: members.iter().map(|&(_, centre)| centres[centre].strength).sum(),
        });
    }
    meshes
}

/// A cell, and the index of its centre.
type Member = (IVec2, usize);

/// A centre with its nearest neighbour, and the nearest that is about a quarter turn from that.
fn seed(centres: &[Centre], first: usize) -> Option<Vec<Member>> {
    let way = |to: usize| centres[to].point - centres[first].point;
    let nearest = |fits: &dyn Fn(Vec2) -> bool| {
        let is_strong = |&to: &usize| centres[to].strength > 0.4 * centres[first].strength;
        let near = (0..centres.len()).filter(|&to| PITCHES.contains(&way(to).length()));
        near.filter(|&to| fits(way(to)))
            .filter(is_strong)
            .min_by_key(|&to| (way(to).length() * 16.0) as u32)
    };
    let across = nearest(&|_| true)?;
    let sine = |other: Vec2| way(across).normalize().perp_dot(other.normalize());
    let down = nearest(&|other| sine(other).abs() > 0.8)?;
    let row = sine(way(down)).signum() as i32;
    Some(vec![(IVec2::ZERO, first), (IVec2::X, across), (ivec2(0, row), down)])
}

fn grown(centres: &[Centre], mut members: Vec<Member>) -> (Projection, Vec<Member>) {
    loop {
        let (view, known) = (fitted(centres, &members), members.len());
        let back = view.inverse();
        for (index, centre) in centres.iter().enumerate() {
            let place = back.map(centre.point);
            let cell = place.round().as_ivec2();
            let is_in_place =
                place.distance(place.round()) < SLACK && place.abs().max_element() < REACH as f32;
            if is_in_place
                && members.iter().all(|member| member.0 != cell && member.1 != index)
                && members[..known].iter().any(|member| member.0.chebyshev_distance(cell) == 1)
            {
                members.push((cell, index));
            }
        }
        if members.len() == known {
            return (view, members);
        }
    }
}

/// The perspective that takes cells nearest to their centres, by least squares. Given its last row,
/// the other two are a linear fit, so they are eliminated and the last is solved for first.
fn fitted(centres: &[Centre], members: &[Member]) -> Projection {
    // A few cells say little about a slant, so each unit of it costs this much.
    const CAUTION: f64 = 300.0;
    let [mut plain, mut by_x, mut by_y, mut squared] = [DMat3::ZERO; 4];
    for &(cell, centre) in members {
        let (cell, point) = (cell.as_dvec2().extend(1.0), centres[centre].point.as_dvec2());
        let outer = DMat3::from_cols(cell * cell.x, cell * cell.y, cell)
            * f64::from(centres[centre].strength);
        plain += outer;
        by_x += outer * point.x;
        by_y += outer * point.y;
        squared += outer * point.length_squared();
    }
    let [to_x, to_y] = [by_x, by_y].map(|sum| plain.inverse() * sum);
    let error = squared - by_x * to_x - by_y * to_y;
    let stiffness = DMat2::from_mat3(error) + DMat2::IDENTITY * CAUTION;
    let last = (stiffness.inverse() * -error.z_axis.truncate()).extend(1.0);
    Projection(DMat3::from_cols(to_x * last, to_y * last, last).transpose().as_mat3())
}
