//! Estimates of the moves left. None counts the blank, and each file says whether its own can
//! overestimate. No code here or in a search may assume that it can't: the catalogue states that.
//!
//! An [`Estimator`] is compiled into the search that it guides. A [`Measure`] is simpler to write,
//! and may give a fraction.

pub mod any;
pub mod euclidean;
pub mod exact;
pub mod formula;
pub mod function;
pub mod gaschnig;
mod keep;
pub mod learned;
pub mod linear_conflict;
pub mod manhattan;
pub mod misplaced;
pub mod nilsson;
pub mod node;
pub mod number;
pub mod pattern_db;
pub mod pushes;
pub mod row_column;
pub mod tile_costs;
pub mod tile_sum;

use board::state::{Slide, State, Wide};
use board::{Board, Result};
use serde::Serialize;

pub(crate) use self::keep::keep;
use self::node::Node;
use self::number::Number;
use self::tile_costs::TileCosts;

/// A heuristic made ready for one goal.
pub trait Estimator<N: Number = u16>: Send + Sync + 'static {
    /// No search is compiled for a larger board, which keeps the wasm modules small.
    const MOST_CELLS: usize = usize::MAX;

    fn estimate(&self, state: &impl State) -> N;

    /// The estimate after `slide`, which led to `after`. It must equal `estimate(after)`, and is
    /// there for heuristics that can get it faster from the estimate `before`.
    fn update(&self, _before: N, _slide: Slide, after: &impl State) -> N {
        self.estimate(after)
    }

    /// As [`Measure::tile_costs`].
    fn tile_costs(&self) -> Option<TileCosts> {
        None
    }

    /// The terms that add up to the estimate.
    fn explain(&self, board: &Board) -> Vec<Term> {
        vec![Term::new("whole", [], self.estimate(&<Wide>::pack(board)).decimal().value())]
    }
}

/// A heuristic made ready for one goal, on whole boards.
pub trait Measure: Send + Sync + 'static {
    /// What h is made of.
    fn terms(&self, board: &Board) -> Vec<Term>;

    /// Only someone's own function can fail. What it gives is checked by the caller.
    fn h(&self, board: &Board) -> Result<f64>;

    /// As [`Estimator::update`].
    fn h_after(&self, _before: f64, _slide: Slide, after: &Board) -> Result<f64> {
        self.h(after)
    }

    /// The same heuristic in its fastest form, if it only adds up a small whole number for each tile.
    fn tile_costs(&self) -> Option<TileCosts> {
        None
    }
}

/// One part of h: the moves that some tiles add.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Term {
    /// What kind of part. Those of a formula need not add up to it.
    #[cfg_attr(
        feature = "typescript",
        ts(type = r#""tile" | "conflict" | "group" | "cycle" | "sequence" | "whole" | "part""#)
    )]
    pub kind: &'static str,
    /// The tiles concerned.
    pub tiles: Vec<u8>,
    /// What they add.
    pub moves: f64,
    /// A part of a formula, as it was written.
    pub text: String,
}

impl Term {
    pub(crate) fn new(
        kind: &'static str,
        tiles: impl IntoIterator<Item = u8>,
        moves: impl Into<f64>,
    ) -> Self {
        Self { kind, tiles: tiles.into_iter().collect(), moves: moves.into(), text: String::new() }
    }
}

/// A heuristic as the automatic method uses it, on a whole layer of nodes at once.
pub trait LayerEstimator: Send + Sync + 'static {
    /// h, with whatever makes the next h cheap to find.
    type Estimate: Copy + Send + Sync + Into<u16>;

    fn first(&self, start: &impl State) -> Self::Estimate;

    /// Updates nodes that still have their parents' estimates, and drops those above `most`.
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
        keep(nodes, |node| node.estimate <= most);
    }
}
