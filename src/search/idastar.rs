//! IDA*: depth-first search that turns back wherever f = g + h passes a bound. When a round finds
//! no goal, the next takes the lowest f that was turned back as its bound.

use super::trace::Trace;
use super::{Counts, Search, Status};
use crate::board::state::{Grid, State};
use crate::board::{Direction, Puzzle};
use crate::heuristic::Estimator;

#[derive(Clone, Copy)]
struct Node<S, Estimate> {
    state: S,
    estimate: Estimate,
    g: u16,
    blank: u8,
    last_move: Option<Direction>,
    trace_id: u32,
}

pub struct IdaStar<S, H: Estimator> {
    grid: Grid,
    start: Node<S, H::Estimate>,
    goal: S,
    heuristic: H,
    /// The moves still to try from each node of the path, the next on top.
    stack: Vec<Node<S, H::Estimate>>,
    /// `path[g]` is the move that led to depth g + 1.
    path: Vec<Direction>,
    bound: u16,
    next_bound: u16,
    recent: Option<Recent<S>>,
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
            let f = current.g + current.estimate.into();
            if f > self.bound {
                self.next_bound = self.next_bound.min(f);
                continue;
            }
            if self.recent.as_mut().is_some_and(|recent| recent.has_met(current.state, current.g)) {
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
                let estimate = self.heuristic.update(&current.estimate, slide, &state);
                let trace_id = trace.as_mut().map_or(0, |trace| {
                    trace.add(current.trace_id, slide.direction, estimate.into(), None)
                });
                self.stack.push(Node {
                    state,
                    estimate,
                    g: current.g + 1,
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
    /// The textbook search.
    pub fn new(puzzle: &Puzzle, heuristic: H) -> Self {
        let state = S::pack(&puzzle.start);
        let estimate = heuristic.estimate(&state);
        Self {
            grid: Grid::new(puzzle.size()),
            start: Node {
                state,
                estimate,
                g: 0,
                blank: puzzle.start.blank() as u8,
                last_move: None,
                trace_id: 0,
            },
            goal: S::pack(&puzzle.goal),
            heuristic,
            stack: Vec::new(),
            path: Vec::new(),
            bound: estimate.into(),
            next_bound: estimate.into(),
            recent: None,
            counts: Counts::default(),
        }
    }

    /// A search that starts from a known lower bound, and skips boards that it has just explored.
    pub fn pruning(puzzle: &Puzzle, heuristic: H, lower_bound: u32) -> Self {
        let search = Self::new(puzzle, heuristic);
        let bound = search.bound.max(lower_bound as u16);
        Self { bound, next_bound: bound, recent: Some(Recent::new(search.goal, 0)), ..search }
    }

    fn begin_round(&mut self, trace: Option<&mut Trace>) {
        self.bound = std::mem::replace(&mut self.next_bound, u16::MAX);
        self.path.resize(self.bound.into(), Direction::Up);
        if let Some(recent) = &mut self.recent {
            recent.renew(self.goal, self.counts.expanded);
        }
        let trace_id =
            trace.map_or(0, |trace| trace.add_round(self.start.estimate.into(), Some(self.bound)));
        self.stack.push(Node { trace_id, ..self.start });
    }
}

/// Boards explored in this round, and at what depth. A newcomer simply takes its slot.
struct Recent<S>(Vec<(S, u16)>);

impl<S: State> Recent<S> {
    /// Past this, waiting for memory costs more than the repeats that it saves.
    const MAX_BYTES: usize = 1 << 19;

    fn new(filler: S, nodes_so_far: u64) -> Self {
        let mut recent = Self(Vec::new());
        recent.renew(filler, nodes_so_far);
        recent
    }

    fn renew(&mut self, filler: S, nodes_so_far: u64) {
        let most = (Self::MAX_BYTES / size_of::<(S, u16)>()) as u64;
        self.0.clear();
        self.0.resize((nodes_so_far * 4).clamp(256, most) as usize, (filler, u16::MAX));
    }

    #[inline]
    fn has_met(&mut self, state: S, g: u16) -> bool {
        let index = ((state.scatter() >> 32) * self.0.len() as u64) >> 32;
        let slot = &mut self.0[index as usize];
        if slot.0 == state && slot.1 <= g {
            return true;
        }
        *slot = (state, g);
        false
    }
}
