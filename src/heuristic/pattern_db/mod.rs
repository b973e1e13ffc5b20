//! Additive pattern databases. The tiles are split into groups, and a table gives the fewest moves
//! of a group's own tiles that bring it home while the others move for free. No move is counted
//! in two groups, so the sum can't overestimate.
//!
//! - [`layout`] splits a goal into groups, and finds the mirror images that can share their tables.
//! - [`graph`] numbers the ways a group can stand, and links them by moves.
//! - [`builder`] searches that graph, and [`table`] keeps what it found in one bit an entry.
//! - [`store`] builds each table once, and [`cache`] keeps it between runs.
//! - [`mirrored`] reads them for the automatic method.

pub mod builder;
pub mod cache;
pub mod graph;
pub mod layout;
pub mod mirrored;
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
    fn estimate(&self, state: &impl State) -> u16 {
        self.terms(state).map(|(_, moves)| moves).sum()
    }

    fn update(&self, before: u16, slide: Slide, after: &impl State) -> u16 {
        let view = &self.layout.views[0];
        let group = view.group_of(slide.tile);
        let table = &self.tables[group];
        let now = self.spot(view, group, after);
        let earlier = table.graph().follow(now, view.link(slide));
        if table.is_nearer(now, earlier) { before - 1 } else { before + 1 }
    }
}
