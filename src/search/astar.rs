//! A*, laid out like the lab sheet's pseudocode. Greedy and breadth-first search are this same
//! loop with another open list.

use super::buckets::Buckets;
use super::nodes::{Node, Nodes};
use super::trace::Trace;
use super::{Counts, Search, Status};
use crate::board::state::{Grid, State};
use crate::board::{Direction, Puzzle};
use crate::heuristic::Estimator;

/// Decides which waiting node is taken next.
pub trait OpenList: Default + Send {
    /// Whether a board is added again when it is reached in fewer moves.
    const IMPROVES: bool;

    /// Ids count up from 0.
    fn push(&mut self, id: u32, g: u16, h: u16);
    fn pop(&mut self) -> Option<u32>;
    /// What taking a node with this g and h proves about the shortest solution.
    fn bound(g: u16, h: u16) -> u16;
}

/// The lowest f = g + h, then the lowest h, then the node added last.
#[derive(Default)]
pub struct LowestF(Buckets);

impl OpenList for LowestF {
    const IMPROVES: bool = true;

    fn push(&mut self, id: u32, g: u16, h: u16) {
        // Numbers the pairs (f, h) in order, with no gaps, as h is never above f.
        let f = usize::from(g + h);
        self.0.push(id, f * (f + 1) / 2 + usize::from(h));
    }

    fn pop(&mut self) -> Option<u32> {
        self.0.pop()
    }

    fn bound(g: u16, h: u16) -> u16 {
        g + h
    }
}

pub struct BestFirst<S, H, Open> {
    grid: Grid,
    goal: S,
    heuristic: H,
    /// Open and closed alike.
    nodes: Nodes<S>,
    open: Open,
    closed_count: u64,
    last_taken: u32,
    counts: Counts,
}

impl<S: State, H: Estimator, Open: OpenList> Search for BestFirst<S, H, Open> {
    fn run(&mut self, budget: u64, mut trace: Option<&mut Trace>) -> Status {
        if let Some(trace) = trace.as_mut().filter(|trace| trace.nodes.is_empty()) {
            trace.add_start(self.nodes[0].h);
        }
        for _ in 0..budget {
            if !self.nodes.make_room() {
                return Status::Exhausted;
            }
            let (id, current) = self.take();
            if let Some(trace) = &mut trace {
                trace.take(id, self.nodes.len() as u64);
            }
            if current.state == self.goal {
                return Status::Solved(self.path_to(id));
            }
            self.counts.expanded += 1;

            // The way back to the parent can't be new or shorter, so `slides` leaves it out.
            for slide in self.grid.slides(current.state, current.blank, current.last_move) {
                let (state, g) = (current.state.after(slide), current.g + 1);
                let known = self.nodes.find(state);
                if let Some(rival) = known.map(|id| &mut self.nodes[id]) {
                    if !Open::IMPROVES || rival.g <= g {
                        continue;
                    }
                    self.closed_count += u64::from(!rival.is_closed);
                    rival.is_closed = true;
                }
                let h = self.heuristic.update(current.h, slide, &state);
                let next = self.nodes.add(Node {
                    state,
                    parent: id,
                    g,
                    h,
                    blank: slide.from,
                    last_move: Some(slide.direction),
                    is_closed: false,
                });
                self.open.push(next, g, h);
                if let Some(trace) = &mut trace {
                    trace.add(id, slide.direction, h, known);
                }
            }
            let waiting = self.nodes.len() as u64 - self.closed_count;
            self.counts.peak_open = self.counts.peak_open.max(waiting);
        }
        Status::Paused
    }

    fn counts(&self) -> Counts {
        Counts { generated: self.nodes.len() as u64, ..self.counts }
    }

    fn lower_bound(&self) -> u32 {
        let (start, last) = (self.nodes[0], self.nodes[self.last_taken]);
        start.h.max(Open::bound(last.g, last.h)).into()
    }
}

impl<S: State, H: Estimator, Open: OpenList> BestFirst<S, H, Open> {
    pub fn new(puzzle: &Puzzle, heuristic: H) -> Self {
        let state = S::pack(&puzzle.start);
        let (h, blank) = (heuristic.estimate(&state), puzzle.start.blank() as u8);
        let start = Node { state, parent: 0, g: 0, h, blank, last_move: None, is_closed: false };
        let (mut nodes, mut open) = (Nodes::new(), Open::default());
        open.push(nodes.add(start), 0, h);
        Self {
            grid: Grid::new(puzzle.size()),
            goal: S::pack(&puzzle.goal),
            heuristic,
            nodes,
            open,
            closed_count: 0,
            last_taken: 0,
            counts: Counts { expanded: 0, generated: 1, peak_open: 1 },
        }
    }

    /// Closes the best open node. Outdated entries are skipped, and not counted.
    #[inline(always)]
    fn take(&mut self) -> (u32, Node<S>) {
        loop {
            let id = self.open.pop().expect("the goal can be reached, so it is taken first");
            let node = &mut self.nodes[id];
            if !std::mem::replace(&mut node.is_closed, true) {
                self.closed_count += 1;
                self.last_taken = id;
                return (id, *node);
            }
        }
    }

    fn path_to(&self, id: u32) -> Vec<Direction> {
        let ancestors =
            std::iter::successors(Some(self.nodes[id]), |node| Some(self.nodes[node.parent]));
        let mut path: Vec<_> = ancestors.map_while(|node| node.last_move).collect();
        path.reverse();
        path
    }
}
