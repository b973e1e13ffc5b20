//! The automatic method's way to use pattern tables: from two mirror views, on a layer at a time.

use board::state::State;

use super::PatternDb;
use super::graph::Spot;
use crate::heuristics::node::Node;
use crate::heuristics::{LayerEstimator, keep};

/// The greater of the two views, for up to `GROUPS` groups. It never overestimates.
pub struct Bound<const GROUPS: usize>(PatternDb);

impl<const GROUPS: usize> Bound<GROUPS> {
    pub fn new(tables: PatternDb) -> Self {
        Self(tables)
    }
}

/// Where each group stands in each view, so that a move costs three reads a view.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Standing<const GROUPS: usize> {
    spots: [[Spot; GROUPS]; 2],
    distances: [[u8; GROUPS]; 2],
    sums: [u8; 2],
}

impl<const GROUPS: usize> From<Standing<GROUPS>> for u16 {
    fn from(standing: Standing<GROUPS>) -> u16 {
        standing.sums[0].max(standing.sums[1]).into()
    }
}

impl<const GROUPS: usize> LayerEstimator for Bound<GROUPS> {
    type Estimate = Standing<GROUPS>;

    fn first(&self, state: &impl State) -> Self::Estimate {
        let mut standing = Standing {
            spots: [[Spot::default(); GROUPS]; 2],
            distances: [[0; GROUPS]; 2],
            sums: [0; 2],
        };
        for (side, view) in self.0.layout.views.iter().enumerate() {
            for (group, table) in self.0.tables.iter().enumerate() {
                standing.spots[side][group] = self.0.spot(view, group, state);
                standing.distances[side][group] = table.distance(standing.spots[side][group]) as u8;
            }
            standing.sums[side] = standing.distances[side].iter().sum();
        }
        standing
    }

    /// Each kind of read has a short loop to itself, so that many are under way at once.
    fn update_all(&self, nodes: &mut Vec<Node<impl State, Self::Estimate>>, most: u16) {
        for (side, view) in self.0.layout.views.iter().take(2).enumerate() {
            for Node { estimate, slide, .. } in nodes.iter_mut() {
                let group = view.group_of(slide.tile);
                let spot = &mut estimate.spots[side][group];
                *spot = self.0.tables[group].graph().follow(*spot, view.link(*slide));
            }
            for Node { estimate, slide, .. } in nodes.iter_mut() {
                let group = view.group_of(slide.tile);
                let distance = &mut estimate.distances[side][group];
                let change = self.0.tables[group].change(*distance, estimate.spots[side][group]);
                *distance = distance.wrapping_add_signed(change);
                estimate.sums[side] = estimate.sums[side].wrapping_add_signed(change);
            }
            keep(nodes, |node| u16::from(node.estimate.sums[side]) <= most);
        }
    }
}
