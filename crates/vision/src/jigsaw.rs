//! Lays pieces out so that their joins cost least, by a beam search that fills the cells in order.

use crate::plane::Plane;
use crate::ranking::ranked;
use crate::wrapping::{rolled, shifts, wrapped};

/// The beam's width, times the square of the number of cells.
const EFFORT: usize = 400_000;

/// A good join costs about 0.
const WORST_JOIN: f32 = 4.0;
const BLANK_JOIN: f32 = 1.0;

/// Most blanks belong in the last cell, and most of the rest in another corner.
const OTHER_CORNER: f32 = 0.5;
const UNUSUAL_HOME: f32 = 2.0;

/// How many shifts of a guess are offered beside it.
const SHIFTS: usize = 5;

/// What it costs to put the piece of each column right of (0), or below (1), that of each row.
pub struct Joins {
    costs: [Plane<f32>; 2],
    blank: usize,
}

impl Joins {
    /// A join is weighed against its two edges' other joins, since plain edges fit anything well.
    pub fn new(misfits: &[Plane<f32>; 2], blank: usize) -> Self {
        let costs = misfits.each_ref().map(|misfits| {
            let cells = misfits.width;
            let usual = |misfits: &Plane<f32>| -> Vec<f32> {
                let soft_least = |one: usize| {
                    let others = (0..cells).filter(|&other| other != one && other != blank);
                    let odds = others.map(|other| (-3.0 * misfits.get(other, one)).exp());
                    -(odds.sum::<f32>() + (-3.0 * WORST_JOIN).exp()).ln() / 3.0
                };
                (0..cells).map(soft_least).collect()
            };
            let (before, after) = (usual(misfits), usual(&misfits.transposed()));
            Plane::from_fn(cells, cells, |next, one| match one == blank || next == blank {
                true => BLANK_JOIN,
                false => {
                    (misfits.get(next, one) - 0.5 * (before[one] + after[next])).min(WORST_JOIN)
                }
            })
        });
        Self { costs, blank }
    }

    /// For the same puzzle turned half a circle.
    fn turned(&self) -> Self {
        Self { costs: self.costs.each_ref().map(Plane::transposed), blank: self.blank }
    }

    /// What it costs to put `piece` after these.
    fn after(&self, laid: &[u8], piece: usize, width: usize) -> f32 {
        let (at, join) =
            (laid.len(), |axis: usize, at: usize| self.costs[axis].get(piece, laid[at].into()));
        (if at % width > 0 { join(0, at - 1) } else { 0.0 })
            + if at >= width { join(1, at - width) } else { 0.0 }
    }

    fn total(&self, order: &[u8], width: usize) -> f32 {
        (0..order.len()).map(|at| self.after(&order[..at], order[at].into(), width)).sum()
    }
}

/// The piece for each cell, with the blank in `home` if that is known.
pub fn arranged(joins: &Joins, width: usize, home: Option<usize>) -> Vec<u8> {
    let cells = joins.costs[0].width;
    let layout = |home: Option<usize>| {
        let cost = |order: &[u8]| match home {
            Some(home) if usize::from(order[home]) != joins.blank => f32::INFINITY,
            _ => joins.total(order, width),
        };
        let mut backwards = beam(&joins.turned(), width, home.map(|home| cells - 1 - home));
        backwards.reverse();
        let [one, other] = [beam(joins, width, home), backwards]
            .map(|order| polished(order, width, joins.blank, cost));
        if cost(&one) <= cost(&other) { (cost(&one), one) } else { (cost(&other), other) }
    };
    let (cost, order) = layout(home.or(Some(cells - 1)));
    let elsewhere = home.is_none().then(|| layout(None)).filter(|(other_cost, other)| {
        let is_in_corner = [0, width - 1, cells - width]
            .iter()
            .any(|&cell| usize::from(other[cell]) == joins.blank);
        other_cost + if is_in_corner { OTHER_CORNER } else { UNUSUAL_HOME } < cost
    });
    elsewhere.map_or(order, |(_, order)| order)
}

/// The shifts of a layout that fit best. Those that are nearly the same picture count as one.
pub fn likely_shifts(joins: &Joins, width: usize, order: &[u8]) -> Vec<Vec<u8>> {
    let mut kept = vec![order.to_vec()];
    for shift in ranked(&shifts(order, width, joins.blank as u8), |it| joins.total(it, width)) {
        let moved =
            |other: &Vec<u8>| other.iter().zip(&shift).filter(|(one, it)| one != it).count();
        if kept.len() <= SHIFTS && kept.iter().all(|other| moved(other) * 2 > order.len()) {
            kept.push(shift);
        }
    }
    kept.split_off(1)
}

fn beam(joins: &Joins, width: usize, home: Option<usize>) -> Vec<u8> {
    let cells = joins.costs[0].width;
    let most = EFFORT / (cells * cells);
    let mut beam = vec![(0.0, 0u128, Vec::new())];
    for at in 0..cells {
        let mut next = Vec::new();
        for (index, (cost, used, laid)) in beam.iter().enumerate() {
            let may_go = |&piece: &usize| {
                used >> piece & 1 == 0
                    && home.is_none_or(|home| (home == at) == (piece == joins.blank))
            };
            next.extend(
                (0..cells)
                    .filter(may_go)
                    .map(|piece| (cost + joins.after(laid, piece, width), index, piece)),
            );
        }
        if next.len() > most {
            next.select_nth_unstable_by(most, |one, other| f32::total_cmp(&one.0, &other.0));
            next.truncate(most);
        }
        let grown = |(cost, index, piece): (f32, usize, usize)| {
            let (_, used, laid) = &beam[index];
            (cost, used | 1 << piece, [laid, &[piece as u8][..]].concat())
        };
        beam = next.into_iter().map(grown).collect();
    }
    beam.into_iter()
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .expect("some piece always fits")
        .2
}

/// A beam often has the picture right but wrapped round, or two pieces the wrong way round.
fn polished(
    mut order: Vec<u8>,
    width: usize,
    blank: usize,
    cost: impl Fn(&[u8]) -> f32,
) -> Vec<u8> {
    let cells = order.len();
    for _ in 0..8 {
        let mut best = (cost(&order) - 1e-4, None);
        let mut weigh = |tried: &[u8]| {
            if cost(tried) < best.0 {
                best = (cost(tried), Some(tried.to_vec()));
            }
        };
        let side = width.max(cells / width) as isize;
        for (axis, by) in (0..2).flat_map(|axis| (1 - side..side).map(move |by| (axis, by))) {
            weigh(&rolled(&order, width, blank as u8, axis, by));
        }
        for one in 0..cells {
            weigh(&wrapped(&order, width, one));
            for other in 0..one {
                order.swap(one, other);
                weigh(&order);
                order.swap(one, other);
            }
        }
        let Some(better) = best.1 else { break };
        order = better;
    }
    order
}
