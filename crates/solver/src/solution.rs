use std::fmt;

use board::message::plural;
use board::{Board, Direction, Goal};
use serde::Serialize;

use crate::Heuristic;
use crate::catalogue::Algorithm;

/// Moves that reach the goal, and what is known about them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Solution {
    /// The blank's moves, unless the tiles' were asked for.
    pub moves: Vec<Direction>,
    /// How many moves there are.
    pub length: u32,
    /// Whether it is proven that no solution costs less.
    pub optimal: bool,
    /// No solution costs less than this. It equals `cost` just when `optimal` is true.
    pub lower_bound: u32,
    /// Nodes whose neighbours were made.
    pub nodes_expanded: u64,
    /// Entries added, the start included.
    pub nodes_generated: u64,
    /// The time taken, building pattern tables included.
    pub seconds: f64,
    /// What found these moves.
    pub algorithm: Method,
    /// The heuristic that guided it, if one did.
    pub heuristic: Option<Heuristic>,
    /// Where they end.
    pub goal: Goal,
    /// A named goal that is far nearer, and so may be the one that the board was made for.
    pub nearer_goal: Option<Goal>,
    /// The fewest moves to that goal, if a short search could tell.
    pub nearer_length: Option<u32>,
    /// What the moves cost, which is their number unless tile costs or pushes are counted.
    pub cost: u32,
    /// The most nodes that were open at once. For `idastar` and `iddfs`, the longest path held.
    pub peak_open: u64,
    /// The greatest g of any node added.
    pub max_depth: u32,
    /// With `all`: how many shortest solutions there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub solution_count: Option<u64>,
    /// With `all`: the first 100 of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub solutions: Option<Vec<Vec<Direction>>>,
    /// With `steps`: each board from the start to the goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub steps: Option<Vec<Step>>,
    /// Nodes taken from the open list, the goal included and outdated entries left out. For
    /// `idastar` and `iddfs`, those visited within the bound. For the automatic method, those
    /// expanded and the goal.
    pub nodes_taken: u64,
    /// With `trace`: each node, in the order taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub trace: Option<Vec<TakenNode>>,
}

/// One node of a trace.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TakenNode {
    /// Its board.
    pub board: Board,
    /// The cost so far.
    pub g: u32,
    /// The heuristic's estimate, or 0 with none.
    pub h: f64,
    /// g + W·h.
    pub f: f64,
}

/// One board of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SolutionStep"))]
#[non_exhaustive]
pub struct Step {
    /// The board.
    pub board: Board,
    /// The move that led to it. The start has none.
    pub direction: Option<Direction>,
    /// The cost so far.
    pub g: u32,
    /// The heuristic's estimate, or 0 with none.
    pub h: f64,
    /// g + W·h.
    pub f: f64,
}

/// Says that another goal is far nearer, if one is.
pub fn nearer_note(goal: Option<Goal>, length: Option<u32>) -> Option<String> {
    let length = length.map(|length| format!(" ({})", plural(length as usize, "move")));
    Some(format!("The {} goal is far nearer{}.", goal?, length.unwrap_or_default()))
}

/// What found a solution. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Method {
    /// `beam`: the automatic method's way to shorten a solution. The beam search that can be asked
    /// for by name is `Search(Algorithm::Beam)`.
    Beam,
    /// `reduction`: the automatic method's first answer, made a row or column at a time.
    Reduction,
    /// One of the algorithms that can be asked for by name.
    #[serde(untagged)]
    Search(Algorithm),
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Beam => f.write_str("beam"),
            Self::Reduction => f.write_str("reduction"),
            Self::Search(algorithm) => algorithm.fmt(f),
        }
    }
}
