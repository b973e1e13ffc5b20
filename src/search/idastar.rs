//! IDA*: depth-first search that turns back wherever f = g + h passes a bound. When a round finds
//! no goal, the next takes the lowest f that was turned back as its bound.

use super::trace::Trace;
use super::{Counts, Search, Status};
use crate::board::state::{Grid, State};
use crate::board::{Direction, Puzzle};
use crate::heuristic::Estimator;

#[derive(Clone, Copy)]
struct Node<S> {
    state: S,
    g: u16,
    h: u16,
    blank: u8,
    last_move: Option<Direction>,
    trace_id: u32,
}

pub struct IdaStar<S, H> {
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
    counts: Counts,
}

impl<S: State, H: Estimator> Search for IdaStar<S, H> {
    fn run(&mut self, budget: u64, mut trace: Option<&mut Trace>) -> Status {
        let pause_at = self.counts.expanded.saturating_add(budget);
        while self.counts.expanded < pause_at {
            let Some(current) = self.stack.pop() else {
                self.begin_round(trace.as_deref_mut());
                continue;
            };
            self.counts.generated += 1;
            let f = current.g + current.h;
            if f > self.bound {
                self.next_bound = self.next_bound.min(f);
                continue;
            }
            if let Some(direction) = current.last_move {
                self.path[usize::from(current.g) - 1] = direction;
            }
            self.counts.peak_open = self.counts.peak_open.max(u64::from(current.g) + 1);
            if let Some(trace) = &mut trace {
                trace.take(current.trace_id, self.counts.generated);
            }
            if current.state == self.goal {
                return Status::Solved(self.path[..current.g.into()].to_vec());
            }
            self.counts.expanded += 1;

            // Backwards, so that the first move ends on top.
            for slide in self.grid.slides(current.state, current.blank, current.last_move).rev() {
                let state = current.state.after(slide);
                let h = self.heuristic.update(current.h, slide, &state);
                let trace_id = trace
                    .as_mut()
                    .map_or(0, |trace| trace.add(current.trace_id, slide.direction, h, None));
                self.stack.push(Node {
                    state,
                    g: current.g + 1,
                    h,
                    blank: slide.from,
                    last_move: Some(slide.direction),
                    trace_id,
                });
            }
        }
        Status::Paused
    }

    fn counts(&self) -> Counts {
        self.counts
    }

    fn lower_bound(&self) -> u32 {
        self.bound.into()
    }
}

impl<S: State, H: Estimator> IdaStar<S, H> {
    pub fn new(puzzle: &Puzzle, heuristic: H) -> Self {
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
                trace_id: 0,
            },
            goal: S::pack(&puzzle.goal),
            heuristic,
            stack: Vec::new(),
            path: Vec::new(),
            bound: h,
            next_bound: h,
            counts: Counts::default(),
        }
    }

    fn begin_round(&mut self, trace: Option<&mut Trace>) {
        self.bound = std::mem::replace(&mut self.next_bound, u16::MAX);
        self.path.resize(self.bound.into(), Direction::Up);
        let trace_id = trace.map_or(0, |trace| trace.add_round(self.start.h, Some(self.bound)));
        self.stack.push(Node { trace_id, ..self.start });
    }
}
