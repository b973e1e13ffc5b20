//! Additive pattern databases. The tiles are split into groups, and a table gives the fewest moves
//! of a group's own tiles that bring it home while the others move for free. No move is counted
//! in two groups, so the sum can't overestimate.
//!
//! - [`layout`] splits a goal into groups, and finds the mirror images that can share their tables.
//! - [`graph`] numbers the ways a group can stand, and links them by moves.
//! - [`builder`] searches that graph, and [`table`] keeps what it found in one bit an entry.
//! - [`store`] builds each table once, [`shelf`] holds it, and [`cache`] keeps it between runs.
//! - [`mirrored`] reads them for the automatic method.

pub mod builder;
pub mod cache;
pub mod graph;
mod heap;
pub mod layout;
pub mod mirrored;
mod shelf;
pub mod store;
pub mod table;

use std::sync::Arc;

use board::Board;
use board::state::{Slide, State, Wide};

use self::graph::Spot;
use self::layout::{Layout, View};
use self::store::Tables;
use self::table::Table;
use super::{Estimator, Term};

/// Builds the heuristic named `pattern-db`, for a budget at each call. Its groups depend on the
/// size and goal alone, never on what is cached, and are the largest that build in a moment.
pub fn build(goal: &Board, tables: &Arc<Tables>) -> impl FnMut(u64) -> Option<PatternDb> + use<> {
    let largest = match goal.size().cells() {
        ..=9 => 4,
        10..=16 => 6,
        17..=25 => 4,
        26..=42 => 3,
        _ => 2,
    };
    let order = tables.order(Layout::new(goal, largest));
    move |budget| {
        order.run_or_wait(budget);
        order.ready()
    }
}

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

    /// The moves that one group's tiles need.
    fn moves(&self, group: usize, state: &impl State) -> u16 {
        self.tables[group].distance(self.spot(&self.layout.views[0], group, state))
    }
}

impl Estimator for PatternDb {
    fn estimate(&self, state: &impl State) -> u16 {
        (0..self.tables.len()).map(|group| self.moves(group, state)).sum()
    }

    fn update(&self, before: u16, slide: Slide, after: &impl State) -> u16 {
        let view = &self.layout.views[0];
        let group = view.group_of(slide.tile);
        let table = &self.tables[group];
        let now = self.spot(view, group, after);
        let earlier = table.graph().follow(now, view.link(slide));
        if table.is_nearer(now, earlier) { before - 1 } else { before + 1 }
    }

    fn explain(&self, board: &Board) -> Vec<Term> {
        let state = <Wide>::pack(board);
        let tiles = |group| self.layout.views[0].tiles_of(group);
        let term = |group| Term::new("group", tiles(group), self.moves(group, &state));
        (0..self.tables.len()).map(term).collect()
    }
}
