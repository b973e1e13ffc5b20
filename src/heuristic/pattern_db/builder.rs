//! Fills a table by breadth-first search from home, a shape at a time.
//!
//! Each shape has a row of bits, one for each order, so a sideways move takes 64 orders at a step.
//! Odd and even shapes take turns, which lets one array hold the last two layers. A layer's
//! neighbours are all in the layer before it or the one after, so nothing older is kept.

use std::sync::Arc;

use super::graph::Graph;
use super::layout::Pattern;
use super::table::Table;

/// About how many words or bits can be handled in the time that a search takes for one node.
const STEPS_PER_NODE: u64 = 24;

pub struct Builder {
    graph: Arc<Graph>,
    home_is_odd: bool,
    /// For each shape, the orders in the last layer that it took part in.
    layers: Vec<u64>,
    /// For each shape, how many orders that is.
    counts: Vec<u32>,
    reached: Vec<u64>,
    bits: Vec<u8>,
    distance: u32,
    next_shape: usize,
    layer_is_empty: bool,
}

impl Builder {
    pub fn new(graph: Arc<Graph>, pattern: &Pattern) -> Self {
        let home = graph.locate(&pattern.homes, pattern.blank);
        let (shape, order) = (home.shape as usize, usize::from(home.order));
        // The lasting array comes first, so that the other leaves no hole in a heap that can't shrink.
        let bits = vec![0; Table::bytes(&graph)];
        let mut layers = vec![0; graph.shapes() * graph.words()];
        let mut counts = vec![0; graph.shapes()];
        layers[shape * graph.words() + order / 64] = 1 << (order % 64);
        counts[shape] = 1;
        let (home_is_odd, reached) = (graph.is_odd(shape), vec![0; graph.words()]);
        Self {
            graph,
            home_is_odd,
            layers,
            counts,
            reached,
            bits,
            distance: 1,
            next_shape: 0,
            layer_is_empty: true,
        }
    }

    /// Works for about as long as `budget` nodes take. Returns the table's bits once they are whole.
    pub fn run(&mut self, budget: u64) -> Option<Vec<u8>> {
        let mut steps = 0;
        while steps / STEPS_PER_NODE < budget {
            if self.next_shape == self.graph.shapes() {
                if self.layer_is_empty {
                    return Some(std::mem::take(&mut self.bits));
                }
                (self.distance, self.next_shape, self.layer_is_empty) =
                    (self.distance + 1, 0, true);
            }
            if (self.graph.is_odd(self.next_shape) != self.home_is_odd) == (self.distance % 2 == 1)
            {
                steps += self.advance(self.next_shape);
            }
            self.next_shape += 1;
        }
        None
    }

    /// Finds the orders of `shape` in the current layer. Returns the steps that took.
    fn advance(&mut self, shape: usize) -> u64 {
        let words = self.graph.words();
        let mut steps = 0;
        for edge in self.graph.edges(shape).filter(|edge| self.counts[edge.shape()] > 0) {
            let source = &self.layers[edge.shape() * words..][..words];
            let (here, there) = edge.places();
            steps += words as u64;
            if here == there {
                self.reached.iter_mut().zip(source).for_each(|(reached, word)| *reached |= word);
            } else {
                scatter(source, self.graph.shift(there, here), &mut self.reached);
                steps += u64::from(self.counts[edge.shape()]);
            }
        }
        if steps > 0 || self.counts[shape] > 0 {
            self.record(shape);
        }
        steps + STEPS_PER_NODE
    }

    fn record(&mut self, shape: usize) {
        let words = self.graph.words();
        let layer = &mut self.layers[shape * words..][..words];
        for (word, reached) in layer.iter_mut().zip(&mut self.reached) {
            *word = std::mem::take(reached) & !*word;
        }
        self.counts[shape] = layer.iter().map(|word| word.count_ones()).sum();
        self.layer_is_empty &= self.counts[shape] == 0;
        if self.distance & 2 != 0 {
            for (bytes, word) in
                self.bits[shape * words * 8..].as_chunks_mut().0.iter_mut().zip(layer)
            {
                *bytes = (u64::from_le_bytes(*bytes) | *word).to_le_bytes();
            }
        }
    }
}

/// Sets bit `shift[order]` of `target` for each order in `source`.
fn scatter(source: &[u64], shift: &[u16], target: &mut [u64]) {
    for (&word, shift) in source.iter().zip(shift.chunks(64)) {
        let mut word = word;
        while word != 0 {
            let order = usize::from(shift[word.trailing_zeros() as usize]);
            target[order / 64] |= 1 << (order % 64);
            word &= word - 1;
        }
    }
}
