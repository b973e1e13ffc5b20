//! Additive pattern databases. The tiles are split into groups, and a table gives the fewest moves
//! of a group's own tiles that bring it home while the others move for free. No move is counted
//! in two groups, so the sum can't overestimate.
//!
//! - [`layout`] splits a goal into groups, and finds the mirror images that can share their tables.
//! - [`graph`] numbers the ways a group can stand, and links them by moves.
//! - [`builder`] searches that graph, and [`table`] keeps what it found in one bit an entry.
//! - [`mirrored`] reads them for the automatic method.

pub mod builder;
pub mod graph;
pub mod layout;
pub mod mirrored;
mod rows;
pub mod table;

use std::sync::Arc;

use board::state::{Slide, State, Wide};
use board::{Board, Cost};

use self::builder::Builder;
use self::graph::Spot;
use self::layout::{Layout, Pattern, View};
use self::table::Table;
use super::{Estimator, Term};
use crate::tables::store::{TableRequest, Tables};
use crate::tables::{Building, Design};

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
    let layout = Layout::new(goal, largest);
    let request = request(&layout, tables);
    move |budget| {
        request.run_or_wait(budget);
        PatternDb::if_ready(&layout, &request)
    }
}

/// Starts on the tables of a layout.
pub fn request(layout: &Layout, tables: &Arc<Tables>) -> TableRequest {
    tables.request((layout.groups[0].size, layout.groups[0].blank, Cost::Moves), &layout.groups)
}

impl Design for Pattern {
    fn name(&self) -> String {
        let homes: u128 = self.homes.iter().map(|&cell| 1 << cell).sum();
        format!("{}x{}-{}-{homes:x}", self.size.width(), self.size.height(), self.blank)
    }

    fn bytes(&self, request: &TableRequest) -> (usize, usize) {
        let graph = request.graph(self.size, self.homes.len());
        (Table::bytes(graph), Builder::bytes(graph))
    }

    fn start_building(&self, request: &TableRequest) -> Building {
        let mut builder = Builder::new(request.graph(self.size, self.homes.len()).clone(), self);
        Box::new(move |budget| builder.run(budget))
    }
}

/// The heuristic that users name: one view, and no memory between moves but h.
#[derive(Clone)]
pub struct PatternDb {
    layout: Layout,
    /// One for each of the layout's groups.
    tables: Vec<Table>,
}

impl PatternDb {
    /// The heuristic, once its [`request`] has all the tables.
    pub fn if_ready(layout: &Layout, request: &TableRequest) -> Option<Self> {
        let table = |(group, bits): (&Pattern, _)| {
            Table::new(request.graph(group.size, group.homes.len()).clone(), group, bits)
        };
        let tables = layout.groups.iter().zip(request.ready()?).map(table).collect();
        Some(Self { layout: layout.clone(), tables })
    }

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
