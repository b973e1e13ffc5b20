//! IDA*: depth-first search that turns back wherever f = g + h passes a bound. When a round finds
//! no goal, the next takes the lowest f that was turned back as its bound.

use super::observer::Observer;
use super::{Search, Status};
use crate::board::state::{Grid, State};
use crate::board::{Direction, Puzzle};
use crate::heuristic::Estimator;

/// Finds a shortest solution if the heuristic never overestimates. It holds only one path, so it
/// never runs out of memory, but it expands a board again each time that it meets it.
///
/// ```
/// use eight_puzzle::{Algorithm, SolveOptions, solve};
///
/// let options = SolveOptions::default().algorithm(Algorithm::IdaStar);
/// let solution = solve(&"8 6 7/2 5 4/3 0 1".parse()?, &options)?;
/// assert_eq!((solution.length, solution.optimal), (31, true));
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn idastar<S: State, O: Observer>(puzzle: &Puzzle, h: impl Estimator) -> Box<dyn Search<O>> {
    Box::new(IdaStar::<S, _>::new(puzzle, h))
}

#[derive(Clone, Copy)]
struct Node<S> {
    state: S,
    g: u16,
    h: u16,
    blank: u8,
    last_move: Option<Direction>,
    /// What the observer calls it.
    id: u32,
}

struct IdaStar<S, H> {
    grid: Grid,
    start: Node<S>,
    goal: S,
    heuristic: H,
    /// The moves still to try from each node of the path, the next on top.
    stack: Vec<Node<S>>,
    /// `path[g]` is the move that led to depth g + 1.
    path: Vec<Direction>,
    bound: u16,
    next_bound: u16,
}

impl<S: State, H: Estimator, O: Observer> Search<O> for IdaStar<S, H> {
    fn run(&mut self, mut budget: u64, observer: &mut O) -> Status {
        while budget > 0 {
            let Some(current) = self.stack.pop() else {
                self.begin_round(observer);
                continue;
            };
            observer.generated();
            let f = current.g + current.h;
            if f > self.bound {
                self.next_bound = self.next_bound.min(f);
                continue;
            }
            if let Some(direction) = current.last_move {
                self.path[usize::from(current.g) - 1] = direction;
            }
            observer.took(current.id, u64::from(current.g) + 1);
            if current.state == self.goal {
                return Status::Solved(self.path[..current.g.into()].to_vec());
            }
            observer.expanded();
            budget -= 1;

            // Backwards, so that the first move ends on top.
            for slide in self.grid.slides(current.state, current.blank, current.last_move).rev() {
                let state = current.state.after(slide);
                let h = self.heuristic.update(current.h, slide, &state);
                let id = observer.made(current.id, slide.direction, h, None);
                self.stack.push(Node {
                    state,
                    g: current.g + 1,
                    h,
                    blank: slide.from,
                    last_move: Some(slide.direction),
                    id,
                });
            }
        }
        Status::Paused
    }

    fn lower_bound(&self) -> u32 {
        self.bound.into()
    }
}

impl<S: State, H: Estimator> IdaStar<S, H> {
    fn new(puzzle: &Puzzle, heuristic: H) -> Self {
        let state = S::pack(&puzzle.start);
        let h = heuristic.estimate(&state);
        Self {
            grid: Grid::new(puzzle.size()),
            start: Node {
                state,
                g: 0,
                h,
                blank: puzzle.start.blank() as u8,
                last_move: None,
                id: 0,
            },
            goal: S::pack(&puzzle.goal),
            heuristic,
            stack: Vec::new(),
            path: Vec::new(),
            bound: h,
            next_bound: h,
        }
    }

    fn begin_round(&mut self, observer: &mut impl Observer) {
        self.bound = std::mem::replace(&mut self.next_bound, u16::MAX);
        self.path.resize(self.bound.into(), Direction::Up);
        let id = observer.began_round(self.start.h, self.bound);
        self.stack.push(Node { id, ..self.start });
    }
}
