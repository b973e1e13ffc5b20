//! Fills a table by breadth-first search from home, a shape at a time.
//!
//! Each shape has a row of bits, one for each order, so a sideways move takes 64 orders at a step.
//! Odd and even shapes take turns, which lets one array hold the last two layers. A layer's
//! neighbours are all in the layer before it or the one after, so nothing older is kept.

use std::sync::Arc;

use super::graph::Graph;
use super::layout::Pattern;
use super::rows::Rows;
use super::table::Table;

/// About how many words or bits can be handled in the time that a search takes for one node.
const STEPS_PER_NODE: u64 = 24;

pub struct Builder {
    graph: Arc<Graph>,
    home_is_odd: bool,
    /// For each shape, the orders in the last layer that it took part in.
    layers: Rows,
    is_searching: bool,
    /// For each shape, how many orders that is.
    counts: Vec<u32>,
    reached: Vec<u64>,
    /// In the end, the table. During the search it has a row for each shape, of the orders whose bit is set.
    bits: Vec<u8>,
    distance: u32,
    next_shape: usize,
    layer_is_empty: bool,
}

impl Builder {
    pub fn new(graph: Arc<Graph>, pattern: &Pattern) -> Self {
        let home = graph.locate(&pattern.homes, pattern.blank);
        let (shape, order, words) =
            (home.shape as usize, usize::from(home.order), graph.orders().div_ceil(64));
        // The one large block comes first, before the rows take the holes that it could have had.
        let rows = graph.shapes().next_multiple_of(64);
        let bits = vec![0; rows * words * size_of::<u64>()];
        let (mut layers, mut counts) = (Rows::new(rows, words), vec![0; graph.shapes()]);
        layers.get_mut(shape)[order / 64] = 1 << (order % 64);
        counts[shape] = 1;
        Self {
            home_is_odd: graph.is_odd(shape),
            graph,
            layers,
            is_searching: true,
            counts,
            reached: vec![0; words],
            bits,
            distance: 1,
            next_shape: 0,
            layer_is_empty: true,
        }
    }

    /// About the bytes that a builder holds: `layers` and `bits`.
    pub fn bytes(graph: &Graph) -> usize {
        2 * Table::bytes(graph)
    }

    /// Works for about as long as `budget` nodes take. Returns the table's bits once they are whole.
    pub fn run(&mut self, budget: u64) -> Option<Vec<u8>> {
        let mut steps = 0;
        while steps / STEPS_PER_NODE < budget {
            steps += match (self.is_searching, self.next_shape >= self.graph.shapes()) {
                (true, false) => self.search_shape(),
                (true, true) => self.end_layer(),
                (false, false) => self.write_shapes(),
                (false, true) => return Some(std::mem::take(&mut self.bits)),
            };
        }
        None
    }

    fn search_shape(&mut self) -> u64 {
        let shape = self.next_shape;
        self.next_shape += 1;
        let is_its_turn =
            (self.graph.is_odd(shape) != self.home_is_odd) == (self.distance % 2 == 1);
        if is_its_turn { self.advance(shape) } else { 1 }
    }

    fn end_layer(&mut self) -> u64 {
        if self.layer_is_empty {
            // The layers are done with, so the rows move there to make way for the columns.
            for (shape, row) in self.bits.chunks(size_of_val(&self.reached[..])).enumerate() {
                let words = self.layers.get_mut(shape).iter_mut().zip(row.as_chunks().0);
                words.for_each(|(word, &bytes)| *word = u64::from_le_bytes(bytes));
            }
            self.bits.truncate(Table::bytes(&self.graph));
            self.is_searching = false;
        }
        (self.distance, self.next_shape, self.layer_is_empty) = (self.distance + 1, 0, true);
        1
    }

    /// Turns the rows of the next 64 shapes into columns of the table.
    fn write_shapes(&mut self) -> u64 {
        let (first, row_bytes) = (self.next_shape, Table::row_bytes(&self.graph));
        for (word, rows) in self.bits.chunks_mut(64 * row_bytes).enumerate() {
            let square =
                transposed(std::array::from_fn(|shape| self.layers.get(first + shape)[word]));
            for (row, shapes) in rows.chunks_mut(row_bytes).zip(square) {
                row[first / 8..][..8].copy_from_slice(&shapes.to_le_bytes());
            }
        }
        self.next_shape += 64;
        8 * self.graph.orders() as u64
    }

    /// Finds the orders of `shape` in the current layer. Returns the steps that took.
    fn advance(&mut self, shape: usize) -> u64 {
        let mut steps = 0;
        for edge in self.graph.edges(shape).filter(|edge| self.counts[edge.shape()] > 0) {
            let source = self.layers.get(edge.shape());
            let (here, there) = edge.places();
            steps += source.len() as u64;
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
        let layer = self.layers.get_mut(shape);
        for (word, reached) in layer.iter_mut().zip(&mut self.reached) {
            *word = std::mem::take(reached) & !*word;
        }
        self.counts[shape] = layer.iter().map(|word| word.count_ones()).sum();
        self.layer_is_empty &= self.counts[shape] == 0;
        if self.distance & 2 != 0 {
            let marks = &mut self.bits.as_chunks_mut().0[shape * layer.len()..];
            for (marks, word) in marks.iter_mut().zip(layer) {
                *marks = (u64::from_le_bytes(*marks) | *word).to_le_bytes();
            }
        }
    }
}

/// Mirrors a square of bits in its diagonal, by swapping ever smaller corner blocks.
fn transposed(mut square: [u64; 64]) -> [u64; 64] {
    for side in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << side) + 1);
        for row in (0..64).filter(|row| row & side == 0) {
            let difference = (square[row] >> side ^ square[row + side]) & low_halves;
            square[row] ^= difference << side;
            square[row + side] ^= difference;
        }
    }
    square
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
