//! A push takes at most one tile over the border between two rows, or between two columns. So the
//! border that most tiles have yet to cross says how many pushes that way are needed at the least.

use board::state::{Slide, State};
use board::{Board, Direction, Size};

use crate::heuristics::node::Node;
use crate::heuristics::{LayerEstimator, keep};

pub struct Crossings {
    size: Size,
    /// Each cell's column and row.
    places: Vec<[u8; 2]>,
    /// Those of each tile's home.
    homes: Vec<[u8; 2]>,
}

#[derive(Clone, Copy)]
pub struct Waiting {
    /// How many tiles must cross the border after each column, and after each row.
    tiles: [[u8; 9]; 2],
    pushes: u8,
}

impl From<Waiting> for u16 {
    fn from(waiting: Waiting) -> u16 {
        waiting.pushes.into()
    }
}

impl Waiting {
    /// The fewest pushes, if the first goes along this axis.
    fn pushes_from(&self, axis: usize) -> u8 {
        let [first, second] =
            [axis, axis ^ 1].map(|axis| self.tiles[axis].into_iter().fold(0, u8::max));
        (2 * first).saturating_sub(1).max(2 * second)
    }
}

impl Crossings {
    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        let place = |cell| {
            let (row, column) = size.position(cell);
            [column as u8, row as u8]
        };
        let homes = goal.cells_by_tile().map(|cell| place(cell.into())).to_vec();
        Self { size, places: (0..size.cells()).map(place).collect(), homes }
    }

    fn update(&self, waiting: &mut Waiting, push: Slide, after: &impl State) {
        let axis = usize::from(push.direction.is_vertical());
        let is_onwards = matches!(push.direction, Direction::Down | Direction::Right);
        let step = if axis == 1 { self.size.width() } else { 1 };
        let cells = (push.to.min(push.from)..push.to.max(push.from)).step_by(step);
        for before_border in cells {
            // The tiles go against the blank.
            let now_in = if is_onwards { before_border } else { before_border + step as u8 };
            let border = self.places[usize::from(before_border)][axis];
            let is_home_before = self.homes[usize::from(after.tile(now_in))][axis] <= border;
            let tiles = &mut waiting.tiles[axis][usize::from(border)];
            *tiles = if is_home_before == is_onwards { *tiles - 1 } else { *tiles + 1 };
        }
        waiting.pushes = waiting.pushes_from(axis ^ 1);
    }
}

impl LayerEstimator for Crossings {
    type Estimate = Waiting;

    fn first(&self, start: &impl State) -> Waiting {
        let mut waiting = Waiting { tiles: [[0; 9]; 2], pushes: 0 };
        for (place, cell) in self.places.iter().zip(0..).filter(|&(_, cell)| start.tile(cell) != 0)
        {
            let home = self.homes[usize::from(start.tile(cell))];
            for (axis, tiles) in waiting.tiles.iter_mut().enumerate() {
                let borders = place[axis].min(home[axis])..place[axis].max(home[axis]);
                borders.for_each(|border| tiles[usize::from(border)] += 1);
            }
        }
        Waiting { pushes: waiting.pushes_from(0).min(waiting.pushes_from(1)), ..waiting }
    }

    fn update_all(&self, nodes: &mut Vec<Node<impl State, Waiting>>, most: u16) {
        for Node { estimate, slide, state, .. } in nodes.iter_mut() {
            self.update(estimate, *slide, state);
        }
        keep(nodes, |node| u16::from(node.estimate) <= most);
    }
}
