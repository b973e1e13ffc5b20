//! IDA*: depth-first search that turns back wherever f = g + h passes a bound. When a round finds
//! no goal, the next takes the lowest f that was turned back as its bound. With h = 0 it is
//! iterative deepening.

use board::state::{Grid, State};
use board::{Cost, Direction, Puzzle};

use super::best_first::Priority;
use super::observer::{Observer, Score};
use super::rules::Rules;
use super::{MEMORY_CAP, Search, Status};
use crate::heuristics::Estimator;
use crate::heuristics::number::Number;

/// Finds a shortest solution if the heuristic never overestimates. It holds only one path, so it
/// needs next to no memory, but it expands a board again each time that it meets it.
///
/// ```
/// use eight_puzzle::{Algorithm, SolveOptions, solve};
///
/// let options = SolveOptions::default().algorithm(Algorithm::IdaStar);
/// let solution = solve(&"8 6 7/2 5 4/3 0 1".parse()?, &options)?;
/// assert_eq!((solution.length, solution.optimal), (31, true));
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn idastar<S: State, O: Observer, N: Number>(
    puzzle: &Puzzle,
    heuristic: impl Estimator<N>,
    priority: impl Priority<N>,
    rules: &Rules,
) -> Box<dyn Search<O>> {
    let (state, blank) = (S::pack(&puzzle.start), puzzle.start.blank() as u8);
    let (g, h) = (N::default(), heuristic.estimate(&state));
    Box::new(IdaStar {
        grid: Grid::reversed(puzzle.size(), rules.order.0),
        start: Node { state, g, h, depth: 0, blank, last_move: None, id: 0 },
        goal: S::pack(&puzzle.goal),
        cost: rules.cost,
        heuristic,
        priority,
        stack: Vec::new(),
        path: Vec::new(),
        bound: priority.f(g, h),
        next_bound: priority.f(g, h),
    })
}

#[derive(Clone, Copy)]
struct Node<S, N> {
    state: S,
    g: N,
    h: N,
    /// The moves made, which is g unless tiles have costs.
    depth: u32,
    blank: u8,
    last_move: Option<Direction>,
    /// What the observer calls it.
    id: u32,
}

struct IdaStar<S, N, H, P> {
    grid: Grid,
    start: Node<S, N>,
    goal: S,
    cost: Cost,
    heuristic: H,
    /// Gives f, as it does for A*.
    priority: P,
    /// The moves still to try from each node of the path, the next on top.
    stack: Vec<Node<S, N>>,
    /// `path[depth]` is the move that led to depth + 1.
    path: Vec<Direction>,
    bound: N,
    next_bound: N,
}

impl<S: State, N: Number, H: Estimator<N>, P: Priority<N>, O: Observer> Search<O>
    for IdaStar<S, N, H, P>
{
    fn run(&mut self, mut budget: u64, observer: &mut O) -> Status {
        while budget > 0 {
            let Some(current) = self.stack.pop() else {
                self.begin_round(observer);
                continue;
            };
            observer.generated(current.g);
            let f = self.priority.f(current.g, current.h);
            if f > self.bound {
                self.next_bound = self.next_bound.min(f);
                continue;
            }
            if let Some(direction) = current.last_move {
                let index = current.depth as usize - 1;
                match self.path.get_mut(index) {
                    Some(step) => *step = direction,
                    // Only a vast h lets a path wander so far.
                    None if index > MEMORY_CAP / (8 * size_of::<Node<S, N>>()) => {
                        return Status::OutOfMemory;
                    }
                    None => self.path.push(direction),
                }
            }
            observer.took(current.id, u64::from(current.depth) + 1);
            if current.state == self.goal {
                return Status::Solved(self.path[..current.depth as usize].to_vec());
            }
            if observer.is_at_limit() {
                return Status::OutOfNodes;
            }
            observer.expanded();
            budget -= 1;

            // The grid gives them backwards, so that the first move ends on top.
            for slide in self.grid.slides(current.state, current.blank, current.last_move) {
                let state = current.state.after(slide);
                let g = current.g + N::of_move(self.cost, slide.tile);
                let h = self.heuristic.update(current.h, slide, &state);
                let score = Score { g, h, f: self.priority.f(g, h) };
                self.stack.push(Node {
                    state,
                    g,
                    h,
                    depth: current.depth + 1,
                    blank: slide.from,
                    last_move: Some(slide.direction),
                    id: observer.made(current.id, slide.direction, score, None),
                });
            }
        }
        Status::Paused
    }

    fn lower_bound(&self) -> u32 {
        self.start.h.max(self.priority.lower_bound(self.bound)).rounded_up()
    }
}

impl<S: State, N: Number, H, P: Priority<N>> IdaStar<S, N, H, P> {
    fn begin_round(&mut self, observer: &mut impl Observer) {
        self.bound = std::mem::replace(&mut self.next_bound, N::MAX);
        let Node { g, h, .. } = self.start;
        let id = observer.began_round(Score { g, h, f: self.priority.f(g, h) }, self.bound);
        self.stack.push(Node { id, ..self.start });
    }
}
