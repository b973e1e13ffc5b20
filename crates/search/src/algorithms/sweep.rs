//! One round of IDA*, or a part of one, that goes deeper with a batch of nodes at a time.
//!
//! One node at a time, a search with large tables mostly waits for memory, as each read decides
//! the next. The reads for a batch don't depend on each other, so the processor makes many at once.

use std::sync::Arc;

use board::state::State;
use board::{Direction, Puzzle};

use super::steps::Steps;
use super::{Counts, Status};
use crate::heuristics::node::Node;
use crate::heuristics::{LayerEstimator, keep};

/// Enough nodes to keep the processor's reads going.
const LEAST_WIDTH: usize = 16;

/// About the most that the layers hold.
const LAYER_BYTES: usize = 8 << 20;

/// The children of one batch that are within the bound.
#[derive(Clone)]
struct Layer<S, Estimate> {
    nodes: Vec<Node<S, Estimate>>,
    /// How many of them have been expanded.
    taken: usize,
}

/// What all the rounds of one proof share.
pub struct ProofContext<H: LayerEstimator, M> {
    puzzle: Puzzle,
    steps: M,
    heuristic: H,
    pub first_estimate: H::Estimate,
}

impl<H: LayerEstimator, M: Steps> ProofContext<H, M> {
    pub fn new<S: State>(puzzle: &Puzzle, heuristic: H) -> Self {
        let first_estimate = heuristic.first(&S::pack(&puzzle.start));
        Self { puzzle: *puzzle, steps: M::on(puzzle.size()), heuristic, first_estimate }
    }
}

pub struct Sweep<S, H: LayerEstimator, M> {
    context: Arc<ProofContext<H, M>>,
    /// `layers[g - 1]` is g steps from the start.
    layers: Vec<Layer<S, H::Estimate>>,
    /// The g of the deepest layer in use.
    depth: usize,
    bound: u16,
    recent: Recent<S>,
    /// How many nodes of all the layers are still to be expanded.
    waiting: usize,
    /// By the whole proof, which sets the size of its batches.
    expanded: u64,
}

impl<S: State, H: LayerEstimator, M: Steps> Sweep<S, H, M> {
    /// A whole round, after others that `expanded` so many nodes.
    pub fn new(
        context: Arc<ProofContext<H, M>>,
        bound: u16,
        expanded: u64,
        counts: &mut Counts,
    ) -> Self {
        let first = Node::around(&context.puzzle.start, context.first_estimate, &context.steps);
        let mut sweep = Self::empty(context, bound, expanded);
        sweep.layers[0].nodes = first;
        counts.expanded += 1;
        sweep.enter_next_layer(counts);
        sweep
    }

    fn empty(context: Arc<ProofContext<H, M>>, bound: u16, expanded: u64) -> Self {
        let layers = (0..bound).map(|_| Layer { nodes: Vec::new(), taken: 0 }).collect();
        let recent = Recent::new(S::pack(&context.puzzle.goal), expanded);
        Self { context, layers, depth: 0, bound, recent, waiting: 0, expanded }
    }

    /// Expands about `budget` nodes. It comes to a dead end if it holds no solution within the bound.
    pub fn run(&mut self, budget: u64, counts: &mut Counts) -> Status {
        let pause_at = self.expanded.saturating_add(budget);
        while self.expanded < pause_at {
            match self.layers[..self.depth].last() {
                None => return Status::OpenListEmpty,
                Some(layer) if layer.taken == layer.nodes.len() => self.depth -= 1,
                // Only the goal has an h of 0.
                Some(_) if self.depth == usize::from(self.bound) => {
                    return Status::Solved(self.path());
                }
                Some(_) => self.go_deeper(counts),
            }
        }
        Status::Paused
    }

    /// Gives up half of the waiting nodes nearest the start, which have the most work under them.
    pub fn split(&mut self) -> Option<Self> {
        let above_deepest = &self.layers[..self.depth.checked_sub(1)?];
        let shared = above_deepest.iter().position(|layer| layer.taken < layer.nodes.len())?;
        let mut other = Self::empty(self.context.clone(), self.bound, self.expanded);
        // The layers above are only there to give the path.
        other.layers[..shared].clone_from_slice(&self.layers[..shared]);
        let Layer { nodes, taken } = &mut self.layers[shared];
        other.layers[shared].nodes = nodes.split_off(nodes.len().midpoint(*taken));
        (other.depth, other.waiting) = (shared + 1, other.layers[shared].nodes.len());
        self.waiting -= other.waiting;
        Some(other)
    }

    /// How many nodes to take at once. A wide batch is late to find the goal, so a short search
    /// keeps to narrow ones.
    fn width(&self) -> usize {
        // A batch is under twice the width, and each of its nodes has about three children.
        let bytes_each = 6 * self.layers.len() * size_of::<Node<S, H::Estimate>>();
        let fitting = (LAYER_BYTES / bytes_each) as u64;
        ((self.expanded / 1000).min(fitting) as usize).max(LEAST_WIDTH)
    }

    fn go_deeper(&mut self, counts: &mut Counts) {
        let width = self.width();
        let (above, below) = self.layers.split_at_mut(self.depth);
        let (layer, next) = (&mut above[self.depth - 1], &mut below[0].nodes);
        let left = layer.nodes.len() - layer.taken;
        let count = if left < 2 * width { left } else { width };
        if layer.taken == 0 && count < left {
            // In the last round, a solution is likeliest under the nodes with the lowest h.
            // Sorting plain numbers spares wasm a copy of the sort for each kind of node.
            let numbered = layer.nodes.iter().zip(0..);
            let mut order = Vec::from_iter(
                numbered.map(|(node, index)| u32::from(node.estimate.into()) << 20 | index),
            );
            order.sort_unstable();
            next.clear();
            next.extend(order.into_iter().map(|key| layer.nodes[key as usize % (1 << 20)]));
            std::mem::swap(&mut layer.nodes, next);
        }
        let batch = layer.taken..layer.taken + count;
        layer.taken = batch.end;
        self.waiting -= count;
        self.expanded += count as u64;
        counts.expanded += count as u64;
        next.clear();
        for index in batch {
            layer.nodes[index].add_children(index, &self.context.steps, next);
        }
        self.enter_next_layer(counts);
    }

    /// Keeps those of its nodes that are within the bound, and new.
    fn enter_next_layer(&mut self, counts: &mut Counts) {
        let Layer { nodes, taken } = &mut self.layers[self.depth];
        self.depth += 1;
        counts.generated += nodes.len() as u64;
        let g = self.depth as u16;
        self.context.heuristic.update_all(nodes, self.bound - g);
        keep(nodes, |node| !self.recent.has_met(node.state, g));
        *taken = 0;
        self.waiting += nodes.len();
        counts.reach(self.waiting, self.depth);
    }

    /// The moves to the first node of the deepest layer.
    fn path(&self) -> Vec<Direction> {
        let (mut path, mut index) = (Vec::new(), 0);
        for layer in self.layers[..self.depth].iter().rev() {
            let Node { slide, parent, .. } = layer.nodes[index];
            let moves = self.context.puzzle.size().steps(slide.from.into(), slide.to.into());
            path.extend(std::iter::repeat_n(slide.direction, moves));
            index = parent as usize;
        }
        path.reverse();
        path
    }
}

/// Boards explored in this round, and at what depth. A newcomer simply takes its slot.
struct Recent<S>(Vec<(S, u16)>);

impl<S: State> Recent<S> {
    /// Past this, waiting for memory costs more than the repeats that it saves.
    const MAX_BYTES: usize = 1 << 19;

    fn new(filler: S, nodes_so_far: u64) -> Self {
        let most = (Self::MAX_BYTES / size_of::<(S, u16)>()) as u64;
        Self(vec![(filler, u16::MAX); (nodes_so_far * 4).clamp(256, most) as usize])
    }

    #[inline]
    fn has_met(&mut self, state: S, g: u16) -> bool {
        let index = ((state.scatter() >> 32) * self.0.len() as u64) >> 32;
        let slot = &mut self.0[index as usize];
        let has_met = (slot.0 == state) & (slot.1 <= g);
        *slot = (state, if has_met { slot.1 } else { g });
        has_met
    }
}
