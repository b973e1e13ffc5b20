//! A pattern database for pushes. One push moves many tiles, so groups of them can't be added up.
//! Instead each tile keeps only a colour, one of four, and a table has the fewest pushes that put
//! the colours right. The board is read twice, as it stands and turned over, and the greater counts.

use std::sync::Arc;

use board::state::State;
use board::{Board, Cost, Size};

use super::builder::{self, Builder};
use super::lines::{Colours, Lines, Stock, Turn, entries};
use crate::heuristics::node::Node;
use crate::heuristics::pattern_db::layout::standard_turns;
use crate::heuristics::{LayerEstimator, keep};
use crate::kept::Kept;
use crate::tables::store::{TableRequest, Tables};
use crate::tables::{Bits, Building, Design};

/// The best for its size of some thirty that were tried on random boards.
#[rustfmt::skip]
const FOUR_BY_FOUR: [u8; 16] = [
    0, 1, 1, 1,
    0, 1, 1, 1,
    2, 2, 2, 3,
    3, 3, 3, 3,
];

/// Names one table: a size, and the cell of the goal's blank.
#[derive(Clone, Copy)]
struct Colouring {
    size: Size,
    blank: u8,
}

impl Colouring {
    /// That of the tile whose home is this cell. Other sizes have even stripes.
    fn colour(self, cell: u8) -> u8 {
        let (tiles, place) = (self.size.cells() as u8 - 1, cell - u8::from(cell > self.blank));
        match (self.size.width(), self.size.height()) {
            _ if cell == self.blank => 0,
            (4, 4) => FOUR_BY_FOUR[usize::from(cell)],
            _ => 4 * place / tiles,
        }
    }

    fn goal(self) -> Colours {
        (0..self.size.cells() as u8)
            .map(|cell| Colours::from(self.colour(cell)) << (2 * cell))
            .sum()
    }

    fn stock(self) -> Stock {
        let tiles = (0..self.size.cells() as u8).filter(|&cell| cell != self.blank);
        let count =
            |colour| tiles.clone().filter(|&cell| self.colour(cell) == colour).count() as u8;
        [0, 1, 2, 3].map(count)
    }

    /// Numbering them takes longer than solving a small board, so those of two views are kept.
    fn lines(self) -> Arc<Lines> {
        static KEPT: Kept<(Size, Stock), Arc<Lines>> = Kept::new(2);
        let (size, stock) = (self.size, self.stock());
        KEPT.get_or_make((size, stock), || Arc::new(Lines::new(size, stock)))
    }
}

impl Design for Colouring {
    fn name(&self) -> String {
        format!(
            "pushes-{}x{}-{}-{:x}",
            self.size.width(),
            self.size.height(),
            self.blank,
            self.goal()
        )
    }

    fn bytes(&self, _: &TableRequest) -> (usize, usize) {
        let bytes = builder::bytes(entries(self.size, self.stock()));
        (bytes, bytes)
    }

    fn start_building(&self, _: &TableRequest) -> Building {
        let mut builder =
            Builder::new(self.lines(), Turn { colours: self.goal(), blank: self.blank, axis: 0 });
        Box::new(move |budget| builder.run(budget))
    }
}

/// The two ways to read the boards of a goal: a table, and where each cell is in it.
fn readings(goal: &Board) -> [(Colouring, Vec<u8>); 2] {
    let (size, mut turns) = standard_turns(goal);
    let cells = turns.swap_remove(0);
    let turned_over = |&cell: &u8| {
        let (row, column) = size.position(cell.into());
        size.transposed().cell(column, row) as u8
    };
    let reading = |size, cells: Vec<u8>| (Colouring { size, blank: cells[goal.blank()] }, cells);
    [
        reading(size, cells.clone()),
        reading(size.transposed(), cells.iter().map(turned_over).collect()),
    ]
}

/// Starts on the tables for a goal of up to 16 cells.
pub fn request(goal: &Board, tables: &Arc<Tables>) -> TableRequest {
    let colourings = readings(goal).map(|(colouring, _)| colouring);
    tables.request((colourings[0].size, colourings[0].blank, Cost::Pushes), &colourings)
}

/// The board as one table sees it.
struct View {
    colouring: Colouring,
    lines: Arc<Lines>,
    bits: Bits,
    cells: [u8; 16],
    colours_by_tile: [u8; 16],
    /// 1 if the board's rows are its columns.
    swaps_axes: u8,
}

impl View {
    fn new(goal: &Board, (colouring, cells): (Colouring, Vec<u8>), bits: Bits) -> Self {
        let homes = goal.cells_by_tile();
        let seen_at = |cell: usize| cells.get(cell).copied().unwrap_or_default();
        Self {
            colouring,
            lines: colouring.lines(),
            bits,
            cells: std::array::from_fn(seen_at),
            colours_by_tile: std::array::from_fn(|tile| {
                colouring.colour(seen_at(homes[tile].into()))
            }),
            swaps_axes: u8::from(cells[0].abs_diff(cells[1]) > 1),
        }
    }

    /// The pushes from a line to one of the goal's two, found by walking there.
    fn distance(&self, turn: Turn) -> u8 {
        let (goal, blank) = (self.colouring.goal(), self.colouring.blank);
        let ends = [0, 1].map(|axis| self.lines.entry(Turn { colours: goal, blank, axis }));
        let value = |turn| builder::read(&self.bits, self.lines.entry(turn));
        let nearer = |&turn: &Turn| {
            let mut neighbours = self.lines.reach(turn).map(|to| self.lines.pushed(turn, to));
            neighbours.find(|&next| (value(next) + 1) % 3 == value(turn))
        };
        let walk = std::iter::successors(Some(turn), nearer).take(u8::MAX.into());
        walk.take_while(|&turn| !ends.contains(&self.lines.entry(turn))).count() as u8
    }
}

pub struct PushTables {
    goal: Board,
    views: [View; 2],
}

/// Where a board stands in each view.
#[derive(Clone, Copy)]
pub struct Standing {
    colours: [Colours; 2],
    /// By view and axis, for the line that it last had on that axis.
    distances: [[u8; 2]; 2],
    /// The entry to read next, and then what was read there.
    entry: u32,
    pushes: u8,
}

impl From<Standing> for u16 {
    fn from(standing: Standing) -> u16 {
        standing.pushes.into()
    }
}

impl PushTables {
    /// `tables` are those of its [`request`].
    pub fn new(goal: &Board, tables: &[Bits]) -> Self {
        let [one, other] = readings(goal);
        let views =
            [View::new(goal, one, tables[0].clone()), View::new(goal, other, tables[1].clone())];
        Self { goal: *goal, views }
    }
}

impl LayerEstimator for PushTables {
    type Estimate = Standing;

    fn first(&self, start: &impl State) -> Standing {
        let cells = 0..self.goal.size().cells() as u8;
        let blank = cells.clone().find(|&cell| start.tile(cell) == 0).unwrap_or_default();
        let colours = self.views.each_ref().map(|view| {
            let colour = |cell| Colours::from(view.colours_by_tile[usize::from(start.tile(cell))]);
            cells.clone().map(|cell| colour(cell) << (2 * view.cells[usize::from(cell)])).sum()
        });
        let distances = [0, 1].map(|side| {
            let (view, colours) = (&self.views[side], colours[side]);
            let blank = view.cells[usize::from(blank)];
            [0, 1].map(|axis| view.distance(Turn { colours, blank, axis: axis ^ view.swaps_axes }))
        });
        let [across, down] = [0, 1].map(|axis| distances[0][axis].max(distances[1][axis]));
        let is_goal =
            cells.clone().all(|cell| start.tile(cell) == self.goal.tiles()[usize::from(cell)]);
        Standing { colours, distances, entry: 0, pushes: across.min(down) + u8::from(!is_goal) }
    }

    /// A line that holds the goal is still one push from it, unless this board is the goal.
    fn update_all(&self, nodes: &mut Vec<Node<impl State, Standing>>, most: u16) {
        let goal = State::pack(&self.goal);
        for (side, view) in self.views.iter().enumerate() {
            for Node { estimate, slide, .. } in nodes.iter_mut() {
                let [blank, to] =
                    [slide.to, slide.from].map(|cell| view.cells[usize::from(cell & 15)]);
                let axis = u8::from(slide.direction.is_vertical()) ^ view.swaps_axes;
                let turn =
                    view.lines.pushed(Turn { colours: estimate.colours[side], blank, axis }, to);
                (estimate.colours[side], estimate.entry) =
                    (turn.colours, view.lines.entry(turn) as u32);
            }
            // A short loop to itself, so that many reads are under way at once.
            for Node { estimate, .. } in nodes.iter_mut() {
                estimate.entry = builder::read(&view.bits, estimate.entry as usize).into();
            }
            for Node { estimate, slide, state, .. } in nodes.iter_mut() {
                let axis = usize::from(slide.direction.is_vertical());
                let before = estimate.distances[side][axis];
                // The one number within 1 of that which has the entry's remainder. 253 is 1 modulo 3,
                // and keeps the sum above 0.
                let distance = before + (estimate.entry as u8 + 253 - before) % 3 - 1;
                estimate.distances[side][axis ^ 1] = distance;
                estimate.pushes =
                    distance.max(estimate.distances[0][axis ^ 1]) + u8::from(*state != goal);
            }
            keep(nodes, |node| u16::from(node.estimate) <= most);
        }
    }
}
