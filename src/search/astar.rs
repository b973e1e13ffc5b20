//! A*, laid out like the lab sheet's pseudocode. Greedy and breadth-first search are this same
//! loop with another open list.

use super::buckets::Buckets;
use super::seen::Seen;
use super::trace::Trace;
use super::{Counts, MEMORY_CAP, Search, Status};
use crate::board::state::{Grid, State};
use crate::board::{Direction, Puzzle};
use crate::heuristic::Estimator;

/// Nodes enough for most 3×3 boards.
const FIRST_ROOM: usize = 8192;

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

#[derive(Clone, Copy)]
struct Node<S> {
    state: S,
    parent: u32,
    g: u16,
    h: u16,
    blank: u8,
    last_move: Option<Direction>,
    /// Taken already, or replaced by a shorter way to the same board.
    is_closed: bool,
}

pub struct BestFirst<S, H, Open> {
    grid: Grid,
    goal: S,
    heuristic: H,
    /// Every node ever added. A node's id is its index here.
    nodes: Vec<Node<S>>,
    open: Open,
    /// The best node for each board, open or closed.
    seen: Seen,
    closed_count: u64,
    counts: Counts,
    last_taken: u32,
}

impl<S: State, H: Estimator, Open: OpenList> Search for BestFirst<S, H, Open> {
    fn run(&mut self, budget: u64, mut trace: Option<&mut Trace>) -> Status {
        if let Some(trace) = trace.as_mut().filter(|trace| trace.nodes.is_empty()) {
            trace.add_start(self.nodes[0].h);
        }
        for _ in 0..budget {
            if self.nodes.len() + 4 > self.nodes.capacity() && !self.make_room() {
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
                let best = self.seen.find(state, |id| self.nodes[id as usize].state);
                if let Some(rival) = best.map(|id| &mut self.nodes[id as usize]) {
                    if !Open::IMPROVES || rival.g <= g {
                        continue;
                    }
                    self.closed_count += u64::from(!rival.is_closed);
                    rival.is_closed = true;
                }
                let h = self.heuristic.update(current.h, slide, &state);
                if let Some(trace) = &mut trace {
                    trace.add(id, slide.direction, h, best);
                }
                let next = self.nodes.len() as u32;
                self.seen.add(state);
                self.nodes.push(Node {
                    state,
                    parent: id,
                    g,
                    h,
                    blank: slide.from,
                    last_move: Some(slide.direction),
                    is_closed: false,
                });
                self.open.push(next, g, h);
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
        let (start, last) = (self.nodes[0], self.nodes[self.last_taken as usize]);
        start.h.max(Open::bound(last.g, last.h)).into()
    }
}

impl<S: State, H: Estimator, Open: OpenList> BestFirst<S, H, Open> {
    /// Each node also takes up to 16 bytes in the open list and `seen`.
    const MAX_NODES: usize = MEMORY_CAP / (size_of::<Node<S>>() + 16);

    pub fn new(puzzle: &Puzzle, heuristic: H) -> Self {
        let state = S::pack(&puzzle.start);
        let h = heuristic.estimate(&state);
        let blank = puzzle.start.blank() as u8;
        let mut search = Self {
            grid: Grid::new(puzzle.size()),
            goal: S::pack(&puzzle.goal),
            heuristic,
            nodes: Vec::with_capacity(FIRST_ROOM),
            open: Open::default(),
            seen: Seen::of([state].into_iter(), FIRST_ROOM),
            closed_count: 0,
            counts: Counts { expanded: 0, generated: 1, peak_open: 1 },
            last_taken: 0,
        };
        search.nodes.push(Node {
            state,
            parent: 0,
            g: 0,
            h,
            blank,
            last_move: None,
            is_closed: false,
        });
        search.open.push(0, 0, h);
        search
    }

    /// Closes the best open node. Outdated entries are skipped, and not counted.
    #[inline(always)]
    fn take(&mut self) -> (u32, Node<S>) {
        loop {
            let id = self.open.pop().expect("the goal can be reached, so it is taken first");
            let node = &mut self.nodes[id as usize];
            if !std::mem::replace(&mut node.is_closed, true) {
                self.closed_count += 1;
                self.last_taken = id;
                return (id, *node);
            }
        }
    }

    fn path_to(&self, id: u32) -> Vec<Direction> {
        let ancestors = std::iter::successors(Some(&self.nodes[id as usize]), |node| {
            self.nodes.get(node.parent as usize)
        });
        let mut path: Vec<_> = ancestors.map_while(|node| node.last_move).collect();
        path.reverse();
        path
    }

    /// Makes room for one more expansion, unless that would pass the memory cap.
    #[cold]
    fn make_room(&mut self) -> bool {
        let needed = self.nodes.len() + 4;
        if needed > Self::MAX_NODES {
            return false;
        }
        // The last step is a long one, as every step leaves a hole in a wasm heap.
        let room = if needed * 32 > Self::MAX_NODES { Self::MAX_NODES } else { needed * 4 };
        self.nodes.reserve_exact(room - self.nodes.len());
        self.seen = Seen::of(self.nodes.iter().map(|node| node.state), room);
        true
    }
}
