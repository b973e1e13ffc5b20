//! The one loop of A*, greedy and breadth-first search. They differ in f, which each one's own
//! file gives.

use super::nodes::Found::{InClosedSet, InOpenSet, Nowhere};
use super::nodes::{Node, Nodes};
use super::observer::Observer;
use super::open_list::OpenList;
use super::{Search, Status};
use crate::board::Puzzle;
use crate::board::state::{Grid, State};
use crate::heuristic::Estimator;

impl<S: State, H: Estimator, P: Priority, Open: OpenList> BestFirst<S, H, P, Open> {
    /// Expands up to `budget` nodes, lowest f first. It returns the moves once it takes the goal,
    /// and gives up if memory runs out. After a pause it goes on just where it stopped.
    ///
    /// The comments are the lab sheet's pseudocode, with one difference: A* reopens a closed board
    /// that it reaches in fewer moves. That never happens with a consistent heuristic, and keeps
    /// the solution shortest with one that is only admissible.
    ///
    /// ```
    /// use eight_puzzle::Direction::{Down, Right};
    /// use eight_puzzle::{SolveOptions, solve};
    ///
    /// // f is 3 at each step of the solution and 5 off it, so A* expands nothing else.
    /// let solution = solve(&"1 0 3/4 2 6/7 5 8".parse()?, &SolveOptions::default())?;
    /// assert_eq!(solution.moves, [Down, Down, Right]);
    /// assert_eq!((solution.nodes_expanded, solution.nodes_generated), (3, 9));
    /// # Ok::<(), eight_puzzle::Error>(())
    /// ```
    fn search(&mut self, budget: u64, observer: &mut impl Observer) -> Status {
        let Self { grid, goal, heuristic, priority, open, nodes, .. } = self;
        // while open_set is not empty: (with a pause after `budget` turns)
        for _ in 0..budget {
            // current = pop state with lowest f(n) from open_set
            let Some(id) = nodes.pop_from(open) else { return Status::Exhausted };
            let current = nodes[id];
            observer.took(id, nodes.open_count());

            // if current is goal: return reconstruct_path(current)
            if current.state == *goal {
                return Status::Solved(nodes.path_to(id));
            }

            // add current to closed_set
            nodes.close(id);
            observer.expanded();

            // for each neighbor of current: (but for its parent, which is closed)
            for slide in grid.slides(current.state, current.blank, current.last_move) {
                let neighbour = current.state.after(slide);
                // g_score = current.g + 1
                let g = current.g + 1;
                let found = nodes.find(neighbour);
                match found {
                    // if neighbor in closed_set: continue
                    InClosedSet(old) if !priority.replaces(g, nodes[old].g) => continue,
                    InClosedSet(_) => {}
                    // if neighbor not in open_set or g_score < neighbor.g:
                    Nowhere => {}
                    InOpenSet(old) if priority.replaces(g, nodes[old].g) => nodes.outdate(old),
                    InOpenSet(_) => continue,
                }

                // f_score = g_score + heuristic(neighbor)
                let h = heuristic.update(current.h, slide, &neighbour);
                let f = priority.f(g, h); // For A*, g + h.
                // neighbor.g = g_score; neighbor.parent = current; add neighbor to open_set
                open.push(nodes.add(Node::child(neighbour, id, slide, g, h)), f, h);
                observer.added(id, slide.direction, h, found.id());
            }
        }
        Status::Paused
    }

    /// open_set = priority queue with initial_state; closed_set = empty set
    #[cold]
    fn begin(&mut self, observer: &mut impl Observer) {
        let (priority, h) = (self.priority, self.start.h);
        self.open.push(self.nodes.add(self.start), priority.f(0, h), h);
        observer.began(h, move |nodes| order::<Open>(priority, nodes));
    }

    pub fn new(puzzle: &Puzzle, heuristic: H, priority: P) -> Self {
        let state = S::pack(&puzzle.start);
        Self {
            grid: Grid::new(puzzle.size()),
            start: Node::start(state, puzzle.start.blank() as u8, heuristic.estimate(&state)),
            goal: S::pack(&puzzle.goal),
            heuristic,
            priority,
            open: Open::default(),
            nodes: Nodes::new(),
        }
    }
}

pub struct BestFirst<S, H, P, Open> {
    grid: Grid,
    start: Node<S>,
    goal: S,
    heuristic: H,
    priority: P,
    /// The ids of the nodes that wait, in order.
    open: Open,
    /// The open set and the closed set in one table, so that one look-up answers for both.
    nodes: Nodes<S>,
}

/// What makes a best-first search one algorithm or another.
pub trait Priority: Copy + Send + 'static {
    /// The open node with the lowest f is taken next.
    fn f(self, g: u16, h: u16) -> u16;

    /// Whether a board reached before in `old_g` moves is added again when reached in `g`.
    fn replaces(self, g: u16, old_g: u16) -> bool;

    /// What taking a node with this f proves about the length of the shortest solution.
    fn lower_bound(self, f: u16) -> u16;
}

impl<S: State, H: Estimator, P: Priority, Open: OpenList, O: Observer> Search<O>
    for BestFirst<S, H, P, Open>
{
    fn run(&mut self, budget: u64, observer: &mut O) -> Status {
        if self.nodes.is_empty() {
            self.begin(observer);
        }
        // As a local, it needn't be written back after each event.
        let mut local = std::mem::take(observer);
        let status = self.search(budget, &mut local);
        *observer = local;
        status
    }

    fn lower_bound(&self) -> u32 {
        let last = self.nodes.last_popped().unwrap_or(&self.start);
        self.start.h.max(self.priority.lower_bound(self.priority.f(last.g, last.h))).into()
    }
}

/// The order in which nodes with these g and h would be taken, were they all open.
fn order<Open: OpenList>(priority: impl Priority, nodes: &[(u16, u16)]) -> Vec<u32> {
    let mut open = Open::default();
    for (&(g, h), id) in nodes.iter().zip(0..) {
        open.push(id, priority.f(g, h), h);
    }
    std::iter::from_fn(|| open.pop()).collect()
}
