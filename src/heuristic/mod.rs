//! Estimates of the moves left. None counts the blank, and none ever overestimates.

pub mod exact;
mod keep;
pub mod linear_conflict;
pub mod manhattan;
pub mod misplaced;
pub mod node;
pub mod pattern_db;
pub mod tile_costs;

use std::str::FromStr;

use serde::Serialize;

pub(crate) use self::keep::keep;
use self::node::Node;
use crate::board::state::{Slide, State};
use crate::error::{Error, choose};

/// A way to estimate the moves left. It parses from, and displays as, its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Heuristic {
    /// `manhattan`: the rows and columns between each tile and its home, summed.
    Manhattan,
    /// `misplaced`: the number of tiles away from home.
    Misplaced,
    /// `linear-conflict`: Manhattan distance, plus two for each tile that must step aside.
    LinearConflict,
    /// `pattern-db`: the moves that each group of tiles needs by itself, summed.
    PatternDb,
    /// `exact`: the true distance, from a table of every board of up to nine cells.
    Exact,
}

impl Heuristic {
    /// The name as the lab sheet writes it.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Manhattan => "Manhattan Distance",
            Self::Misplaced => "Misplaced Tiles",
            Self::LinearConflict => "Linear Conflict",
            Self::PatternDb => "Pattern Database",
            Self::Exact => "Exact Distance",
        }
    }
}

impl FromStr for Heuristic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choose(
            "heuristic",
            text,
            &[Self::Manhattan, Self::Misplaced, Self::LinearConflict, Self::PatternDb, Self::Exact],
        )
    }
}

/// A heuristic made ready for one goal.
pub trait Estimator: Send + 'static {
    fn estimate(&self, state: &impl State) -> u16;

    /// The estimate after `slide`, which led to `after`.
    fn update(&self, before: u16, slide: Slide, after: &impl State) -> u16;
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
