//! The one loop of A*, and of greedy, breadth-first, uniform-cost, depth-first and beam search.
//! They differ in f and in the open list, which each one's own file gives.

use board::state::{Grid, State};
use board::{Cost, Puzzle};

use super::nodes::Found::{InClosedSet, InOpenSet, Nowhere};
use super::nodes::{Node, Nodes};
use super::observer::{Observer, Score};
use super::open_list::OpenList;
use super::rules::Rules;
use super::{Search, Status};
use crate::heuristics::Estimator;
use crate::heuristics::number::Number;

/// A search under way. `S` is how a board is held, and `N` is the kind of number that g and h are.
pub struct BestFirst<S, N, H, P, Open> {
    grid: Grid,
    start: Node<S, N>,
    goal: S,
    cost: Cost,
    heuristic: H,
    /// Works out f from g and h.
    priority: P,
    /// The ids of the nodes that wait, in order.
    open: Open,
    /// The open set and the closed set in one table, so that one look-up answers for both.
    nodes: Nodes<S, N>,
}

impl<S: State, N: Number, H: Estimator<N>, P: Priority<N>, Open: OpenList<S, N>>
    BestFirst<S, N, H, P, Open>
{
    /// open_set = priority queue with initial_state; closed_set = empty set
    #[cold]
    fn begin(&mut self, observer: &mut impl Observer) {
        let Node { state, g, h, .. } = self.start;
        let f = self.priority.f(g, h);
        self.open.push(self.nodes.add(self.start), f, h, &state);
        observer.began(Score { g, h, f });
    }

    /// Expands up to `budget` nodes, lowest f first. It returns the moves once it takes the goal,
    /// and gives up at a limit on memory or nodes. After a pause it goes on just where it stopped.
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
        let Self { grid, goal, cost, heuristic, priority, open, nodes, .. } = self;
        // while open_set is not empty: (with a pause after `budget` turns)
        for _ in 0..budget {
            // current = pop state with lowest f(n) from open_set
            let Some(id) = nodes.pop_from(open, observer) else { return nodes.failure_status() };
            let current = nodes[id];
            observer.took(id, nodes.open_count());

            // if current is goal: return reconstruct_path(current)
            if current.state == *goal {
                return Status::Solved(nodes.path_to(id));
            }
            if observer.is_at_limit() {
                return Status::OutOfNodes;
            }

            // add current to closed_set
            nodes.close(id);
            observer.expanded();

            // for each neighbor of current: (but for its parent, which is closed)
            for slide in grid.slides(current.state, current.blank, current.last_move) {
                let neighbour = current.state.after(slide);
                // g_score = current.g + 1
                let g = current.g + N::of_move(*cost, slide.tile); // 1, unless tiles have costs.
                let found = nodes.find(neighbour);
                let is_better = |old_g| priority.is_better_path(g, old_g); // For A*, g < old_g.
                match found {
                    // if neighbor in closed_set: continue
                    InClosedSet(old) if is_better(nodes[old].g) => {} // Reopen it: see above.
                    InClosedSet(_) => continue,
                    // if neighbor not in open_set or g_score < neighbor.g:
                    Nowhere => {}
                    InOpenSet(old) if is_better(nodes[old].g) => nodes.supersede(old),
                    InOpenSet(_) => continue,
                }

                // f_score = g_score + heuristic(neighbor)
                let h = heuristic.update(current.h, slide, &neighbour);
                let f = priority.f(g, h); // For A*, g + h.
                // neighbor.g = g_score; neighbor.parent = current; add neighbor to open_set
                // (as a new node: the old one, if any, is skipped when its turn comes)
                open.push(nodes.add(Node::child(neighbour, id, slide, g, h)), f, h, &neighbour);
                observer.added(id, slide.direction, Score { g, h, f }, found.id());
            }
        }
        Status::Paused
    }

    pub fn new(puzzle: &Puzzle, heuristic: H, priority: P, open: Open, rules: &Rules) -> Self {
        let state = S::pack(&puzzle.start);
        Self {
            grid: Grid::ordered(puzzle.size(), rules.order.0),
            start: Node::start(state, puzzle.start.blank() as u8, heuristic.estimate(&state)),
            goal: S::pack(&puzzle.goal),
            cost: rules.cost,
            heuristic,
            priority,
            nodes: Nodes::new(open.bytes_each()),
            open,
        }
    }
}

/// What makes a best-first search one algorithm or another.
pub trait Priority<N: Number>: Copy + Send + 'static {
    /// The open node with the lowest f is taken next.
    fn f(self, g: N, h: N) -> N;

    /// Whether a board reached before at `old_g` is added again when reached at `g`.
    fn is_better_path(self, g: N, old_g: N) -> bool;

    /// What taking a node with this f proves about the cheapest solution, if h never overestimates.
    fn lower_bound(self, _f: N) -> N {
        N::default()
    }
}

impl<S: State, N: Number, H: Estimator<N>, P: Priority<N>, Open: OpenList<S, N>, O: Observer>
    Search<O> for BestFirst<S, N, H, P, Open>
{
    fn run(&mut self, budget: u64, observer: &mut O) -> Status {
        if self.nodes.is_empty() {
            self.begin(observer);
        }
        self.search(budget, observer)
    }

    fn lower_bound(&self) -> u32 {
        let last = self.nodes.last_popped().unwrap_or(&self.start);
        self.start.h.max(self.priority.lower_bound(self.priority.f(last.g, last.h))).rounded_up()
    }
}
