//! Estimates of the moves left. None counts the blank, and each file says why its own never
//! overestimates.

pub mod any;
pub mod exact;
mod keep;
pub mod linear_conflict;
pub mod manhattan;
pub mod misplaced;
pub mod node;
pub mod pattern_db;
pub mod tile_costs;

use serde::Serialize;

pub(crate) use self::keep::keep;
use self::node::Node;
use crate::board::Board;
use crate::board::state::{Slide, State, Wide};

/// A heuristic made ready for one goal. It gives the goal 0.
pub trait Estimator: Send + 'static {
    fn estimate(&self, state: &impl State) -> u16;

    /// The estimate after `slide`, which led to `after`. It must equal `estimate(after)`, and is
    /// there for heuristics that can get it faster from the estimate `before`.
    fn update(&self, _before: u16, _slide: Slide, after: &impl State) -> u16 {
        self.estimate(after)
    }

    /// The terms that add up to the estimate.
    fn explain(&self, board: &Board) -> Vec<Term> {
        vec![Term { kind: "whole", tiles: Vec::new(), moves: self.estimate(&<Wide>::pack(board)) }]
    }
}

/// One part of h: the moves that some tiles add.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Term {
    /// `tile`, `conflict`, `group` or `whole`.
    #[cfg_attr(test, ts(type = r#""tile" | "conflict" | "group" | "whole""#))]
    pub kind: &'static str,
    /// The tiles concerned.
    pub tiles: Vec<u8>,
    /// What they add.
    pub moves: u16,
}

/// A heuristic as the automatic method uses it, on a whole layer of nodes at once.
pub trait LayerEstimator: Send + 'static {
    /// h, with whatever makes the next h cheap to find.
    type Estimate: Copy + Send + Into<u16>;

    fn first(&self, start: &impl State) -> Self::Estimate;

    /// Updates nodes that still have their parents' estimates, and drops those above `most`,
    /// which is `u16::MAX` for a guide that is no bound.
    fn update_all(&self, nodes: &mut Vec<Node<impl State, Self::Estimate>>, most: u16);
}

impl<H: Estimator> LayerEstimator for H {
    type Estimate = u16;

    fn first(&self, start: &impl State) -> u16 {
        self.estimate(start)
    }

    fn update_all(&self, nodes: &mut Vec<Node<impl State, u16>>, most: u16) {
        for node in nodes.iter_mut() {
            node.estimate = self.update(node.estimate, node.slide, &node.state);
        }
        if most < u16::MAX {
            keep(nodes, |node| node.estimate <= most);
        }
    }
}
