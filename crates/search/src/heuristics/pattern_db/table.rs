//! A group's distances, in one bit each.
//!
//! A move changes a group's distance by exactly one. So the shape tells whether the distance is
//! odd, the stored bit is the distance's second bit, and the two together tell a step towards
//! home from a step away.

use std::sync::Arc;

use super::graph::{Graph, Spot};
use super::layout::Pattern;
use crate::tables::Bits;

#[derive(Clone)]
pub struct Table {
    graph: Arc<Graph>,
    home: Spot,
    row_bytes: usize,
    bits: Bits,
}

impl Table {
    /// `bits` must be `Table::bytes(&graph)` long.
    pub fn new(graph: Arc<Graph>, pattern: &Pattern, bits: Bits) -> Self {
        Self {
            home: graph.locate(&pattern.homes, pattern.blank),
            row_bytes: Self::row_bytes(&graph),
            graph,
            bits,
        }
    }

    pub fn bytes(graph: &Graph) -> usize {
        graph.orders() * Self::row_bytes(graph)
    }

    /// A row for each order, with a bit for each shape. A search meets few orders and many similar
    /// shapes, so this way round most of its reads are already in the processor's cache.
    pub fn row_bytes(graph: &Graph) -> usize {
        graph.shapes().div_ceil(64) * 8
    }

    #[inline]
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    #[inline]
    fn bit(&self, spot: Spot) -> u8 {
        let shape = spot.shape as usize;
        self.bits[usize::from(spot.order) * self.row_bytes + shape / 8] >> (shape % 8) & 1
    }

    /// +1 or −1: how a distance changes on a move to `next`.
    #[inline]
    pub fn change(&self, distance: u8, next: Spot) -> i8 {
        1 - 2 * (((distance + 1) >> 1 ^ self.bit(next)) & 1) as i8
    }

    /// Whether `spot` is nearer to home than its neighbour.
    pub fn is_nearer(&self, spot: Spot, neighbour: Spot) -> bool {
        let odd = self.graph.is_odd(neighbour.shape as usize)
            != self.graph.is_odd(self.home.shape as usize);
        self.change(2 * self.bit(neighbour) + u8::from(odd), spot) < 0
    }

    /// The whole distance, found by walking home.
    pub fn distance(&self, spot: Spot) -> u16 {
        let nearer = |&spot: &Spot| {
            let mut neighbours =
                self.graph.edges(spot.shape as usize).map(|edge| self.graph.along(spot, edge));
            neighbours.find(|&next| self.is_nearer(next, spot))
        };
        std::iter::successors(Some(spot), nearer)
            .take(u8::MAX.into())
            .take_while(|&spot| spot != self.home)
            .count() as u16
    }
}
