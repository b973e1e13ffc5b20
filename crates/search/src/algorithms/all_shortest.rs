//! Counts every cheapest solution once their cost is known: one round of IDA* that goes on past the
//! goal, and remembers how many solutions lie beyond each board.

use board::state::{Grid, Packed, State};
use board::{Cost, Direction, Puzzle};

use crate::heuristics::LayerEstimator;
use crate::heuristics::node::Node;

/// The most solutions that are listed. No 3×3 board has so many.
pub const MAX_LISTED: usize = 100;

#[derive(Clone, Default)]
pub struct Solutions {
    pub count: u64,
    /// The first of them, in the order of their moves.
    pub listed: Vec<Vec<Direction>>,
}

/// A board that has been explored, and how many solutions go through it at that g.
#[derive(Clone, Copy)]
struct Explored {
    state: Packed,
    g: u16,
    count: u64,
}

/// A board on the current path.
struct Level<Estimate> {
    /// With the count of all solutions found before it.
    entered: Explored,
    /// Its neighbours still to try, the next at the end.
    waiting: Vec<Node<Packed, Estimate>>,
}

pub struct AllShortest<H: LayerEstimator> {
    grid: Grid,
    goal: Packed,
    heuristic: H,
    cost: Cost,
    total: u16,
    levels: Vec<Level<H::Estimate>>,
    path: Vec<Direction>,
    /// A newcomer simply takes its slot.
    explored: Vec<Explored>,
    found: Solutions,
}

impl<H: LayerEstimator> AllShortest<H> {
    /// For up to 16 cells. The heuristic must never overestimate, and `total` must be the least cost.
    pub fn new(
        puzzle: &Puzzle,
        heuristic: H,
        cost: Cost,
        order: [Direction; 4],
        total: u16,
    ) -> Self {
        let (state, goal) = (Packed::pack(&puzzle.start), Packed::pack(&puzzle.goal));
        let grid = Grid::reversed(puzzle.size(), order);
        let waiting = Node::around(&puzzle.start, heuristic.first(&state), &grid);
        let slots = if puzzle.size().is_small() { 1 << 10 } else { 1 << 19 };
        let explored = vec![Explored { state: goal, g: u16::MAX, count: 0 }; slots];
        let (levels, path, found) = (Vec::new(), Vec::new(), Solutions::default());
        let mut search = Self { grid, goal, heuristic, cost, total, levels, path, explored, found };
        search.enter(state, 0, waiting);
        search
    }

    /// Tries about `budget` more boards. Gives the solutions once it has them all.
    pub fn run(&mut self, budget: u64) -> Option<Solutions> {
        for _ in 0..budget {
            let Some(level) = self.levels.last_mut() else { return Some(self.found.clone()) };
            let entered = level.entered;
            let Some(node) = level.waiting.pop() else {
                let count = self.found.count - entered.count;
                *self.slot(entered.state) = Explored { count, ..entered };
                self.levels.pop();
                self.path.pop();
                continue;
            };
            let g = entered.g + u16::from(self.cost.of(node.slide.tile));
            let known = *self.slot(node.state);
            let is_known = known.state == node.state && known.g <= g;
            if g + node.estimate.into() > self.total || (is_known && known.g < g) {
                continue;
            }
            // Its solutions need no second visit, unless they are still wanted for the list.
            if is_known && (known.count == 0 || self.found.listed.len() == MAX_LISTED) {
                self.found.count += known.count;
                continue;
            }
            self.path.push(node.slide.direction);
            let mut children = Vec::new();
            node.add_children(0, &self.grid, &mut children);
            self.enter(node.state, g, children);
        }
        None
    }

    fn enter(&mut self, state: Packed, g: u16, mut waiting: Vec<Node<Packed, H::Estimate>>) {
        let entered = Explored { state, g, count: self.found.count };
        if state == self.goal {
            self.found.count += 1;
            if self.found.listed.len() < MAX_LISTED {
                self.found.listed.push(self.path.clone());
            }
        }
        self.heuristic.update_all(&mut waiting, self.total - g);
        self.levels.push(Level { entered, waiting });
    }

    fn slot(&mut self, state: Packed) -> &mut Explored {
        let index = ((state.scatter() >> 32) * self.explored.len() as u64) >> 32;
        &mut self.explored[index as usize]
    }
}
