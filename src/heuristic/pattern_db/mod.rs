//! Additive pattern databases. The tiles are split into groups, and a table gives the fewest moves
//! of a group's own tiles that bring it home while the others move for free. No move is counted
//! in two groups, so the sum can't overestimate.
//!
//! - [`layout`] splits a goal into groups, and finds the mirror images that can share their tables.
//! - [`graph`] numbers the ways a group can stand, and links them by moves.
//! - [`builder`] searches that graph, and [`table`] keeps what it found in one bit an entry.
//! - [`store`] builds each table once, and [`cache`] keeps it between runs.

pub mod builder;
pub mod cache;
pub mod graph;
pub mod layout;
pub mod store;
pub mod table;

use std::sync::Arc;

use self::graph::Spot;
use self::layout::{Layout, View};
use self::table::Table;
use super::Estimator;
use crate::board::state::{Slide, State};

/// The heuristic that users name: one view, and no memory between moves but h.
#[derive(Clone)]
pub struct PatternDb {
    layout: Layout,
    /// One for each of the layout's groups.
    tables: Vec<Arc<Table>>,
}

impl PatternDb {
    fn spot(&self, view: &View, group: usize, state: &impl State) -> Spot {
        let (cells, blank) = view.find(group, state);
        self.tables[group].graph().locate(&cells[..self.layout.groups[group].homes.len()], blank)
    }

    /// Each group's tiles, and the moves that they need.
    pub fn terms(&self, state: &impl State) -> impl Iterator<Item = (Vec<u8>, u16)> {
        let view = &self.layout.views[0];
        self.tables.iter().enumerate().map(move |(group, table)| {
            (view.tiles_of(group), table.distance(self.spot(view, group, state)))
        })
    }
}

impl Estimator for PatternDb {
    type Estimate = u16;

    fn estimate(&self, state: &impl State) -> u16 {
        self.terms(state).map(|(_, moves)| moves).sum()
    }

    fn update(&self, before: &u16, slide: Slide, after: &impl State) -> u16 {
        let view = &self.layout.views[0];
        let group = view.group_of(slide.tile);
        let table = &self.tables[group];
        let now = self.spot(view, group, after);
        let earlier = table.graph().follow(now, view.link(slide));
        if table.is_nearer(now, earlier) { before - 1 } else { before + 1 }
    }
}

/// The automatic method's heuristic: the greater of two mirror views, for up to `GROUPS` groups.
/// Its estimate remembers where each group stands, so that a move costs three reads a view.
pub struct Mirrored<const GROUPS: usize>(pub PatternDb);

/// Where each group stands in each view.
#[derive(Clone, Copy)]
pub struct Standing<const GROUPS: usize> {
    spots: [[Spot; GROUPS]; 2],
    distances: [[u8; GROUPS]; 2],
    sums: [u8; 2],
}

impl<const GROUPS: usize> From<Standing<GROUPS>> for u16 {
    fn from(standing: Standing<GROUPS>) -> u16 {
        standing.sums[0].max(standing.sums[1]).into()
    }
}

impl<const GROUPS: usize> Estimator for Mirrored<GROUPS> {
    type Estimate = Standing<GROUPS>;

    fn estimate(&self, state: &impl State) -> Standing<GROUPS> {
        let mut standing = Standing {
            spots: [[Spot::default(); GROUPS]; 2],
            distances: [[0; GROUPS]; 2],
            sums: [0; 2],
        };
        for (side, view) in self.0.layout.views.iter().enumerate() {
            for (group, table) in self.0.tables.iter().enumerate() {
                standing.spots[side][group] = self.0.spot(view, group, state);
                standing.distances[side][group] = table.distance(standing.spots[side][group]) as u8;
            }
            standing.sums[side] = standing.distances[side].iter().sum();
        }
        standing
    }

    #[inline(always)]
    fn update(&self, before: &Standing<GROUPS>, slide: Slide, _: &impl State) -> Standing<GROUPS> {
        let mut standing = *before;
        for (side, view) in self.0.layout.views.iter().take(2).enumerate() {
            let group = view.group_of(slide.tile);
            let table = &self.0.tables[group];
            let spot = table.graph().follow(before.spots[side][group], view.link(slide));
            let change = table.change(before.distances[side][group], spot);
            standing.spots[side][group] = spot;
            standing.distances[side][group] =
                before.distances[side][group].wrapping_add_signed(change);
            standing.sums[side] = before.sums[side].wrapping_add_signed(change);
        }
        standing
    }
}

/// The two views added up: no bound any more, but a finer guide for a beam.
pub struct BothViews<const GROUPS: usize>(pub Mirrored<GROUPS>);

#[derive(Clone, Copy)]
pub struct Total<const GROUPS: usize>(Standing<GROUPS>);

impl<const GROUPS: usize> From<Total<GROUPS>> for u16 {
    fn from(Total(standing): Total<GROUPS>) -> u16 {
        u16::from(standing.sums[0]) + u16::from(standing.sums[1])
    }
}

impl<const GROUPS: usize> Estimator for BothViews<GROUPS> {
    type Estimate = Total<GROUPS>;

    fn estimate(&self, state: &impl State) -> Total<GROUPS> {
        Total(self.0.estimate(state))
    }

    #[inline(always)]
    fn update(&self, before: &Total<GROUPS>, slide: Slide, after: &impl State) -> Total<GROUPS> {
        Total(self.0.update(&before.0, slide, after))
    }
}
