//! Every algorithm and heuristic that can be asked for by name. Parsing, help, menus and tests
//! all read this list.
//!
//! The entries are plain data, so that a program can list them without linking any search.
//! `preparing.rs` makes each heuristic ready, and `starting.rs` starts each algorithm.

use std::fmt;
use std::str::FromStr;

use board::option::choose;
use board::{Error, MAX_CELLS, Result, Size, deserialize_from_text};
use search::error::SearchError;
use serde::Serialize;

use crate::Heuristic;
use crate::error::SolverError;

/// A search that can be asked for by name. It parses from, and displays as, that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
#[warn(missing_docs)]
pub enum Algorithm {
    /// `astar`: lowest g + h first. Finds a shortest solution.
    AStar,
    /// `idastar`: depth-first under a rising bound on g + h. Shortest, in little memory.
    IdaStar,
    /// `greedy`: lowest h first. Quick, and seldom shortest.
    Greedy,
    /// `bfs`: lowest g first, with no heuristic. Shortest, and slow.
    Bfs,
    /// `ucs`: the lowest cost first, with no heuristic. Cheapest, and slow.
    Ucs,
    /// `dfs`: the newest node first, with no heuristic. Often thousands of moves long.
    Dfs,
    /// `iddfs`: IDA* with no heuristic. Shortest, in little memory, and very slow.
    Iddfs,
    /// `beam`: breadth-first, keeping the lowest h in each layer. Quick, and may fail.
    Beam,
}

/// In the order of the variants, which is the order of menus too.
pub const ALGORITHMS: &[AlgorithmInfo] = &[
    AlgorithmInfo {
        algorithm: Algorithm::AStar,
        name: "astar",
        title: "A*",
        takes_heuristic: true,
        proves_shortest: true,
        adds_up_cost: true,
        parameters: &[Parameter::Weight, Parameter::Ties],
    },
    AlgorithmInfo {
        algorithm: Algorithm::IdaStar,
        name: "idastar",
        title: "IDA*",
        takes_heuristic: true,
        proves_shortest: true,
        adds_up_cost: true,
        parameters: &[Parameter::Weight],
    },
    AlgorithmInfo {
        algorithm: Algorithm::Greedy,
        name: "greedy",
        title: "Greedy Best-First",
        takes_heuristic: true,
        proves_shortest: false,
        adds_up_cost: true,
        parameters: &[Parameter::Ties],
    },
    AlgorithmInfo {
        algorithm: Algorithm::Bfs,
        name: "bfs",
        title: "Breadth-First",
        takes_heuristic: false,
        proves_shortest: true,
        adds_up_cost: false,
        parameters: &[],
    },
    AlgorithmInfo {
        algorithm: Algorithm::Ucs,
        name: "ucs",
        title: "Uniform Cost",
        takes_heuristic: false,
        proves_shortest: true,
        adds_up_cost: true,
        parameters: &[Parameter::Ties],
    },
    AlgorithmInfo {
        algorithm: Algorithm::Dfs,
        name: "dfs",
        title: "Depth-First",
        takes_heuristic: false,
        proves_shortest: false,
        adds_up_cost: false,
        parameters: &[Parameter::DepthLimit],
    },
    AlgorithmInfo {
        algorithm: Algorithm::Iddfs,
        name: "iddfs",
        title: "Iterative Deepening",
        takes_heuristic: false,
        proves_shortest: true,
        adds_up_cost: true,
        parameters: &[],
    },
    AlgorithmInfo {
        algorithm: Algorithm::Beam,
        name: "beam",
        title: "Beam Search",
        takes_heuristic: true,
        proves_shortest: false,
        adds_up_cost: false,
        parameters: &[Parameter::BeamWidth, Parameter::Ties],
    },
];

impl Algorithm {
    pub(crate) fn info(self) -> &'static AlgorithmInfo {
        &ALGORITHMS[self as usize]
    }
}

/// In the order of menus.
pub const HEURISTICS: &[HeuristicInfo] = &[
    HeuristicInfo {
        heuristic: Heuristic::Manhattan,
        name: "manhattan",
        title: "Manhattan Distance",
        is_admissible: true,
        sizes: Sizes::Any,
    },
    HeuristicInfo {
        heuristic: Heuristic::Misplaced,
        name: "misplaced",
        title: "Misplaced Tiles",
        is_admissible: true,
        sizes: Sizes::Any,
    },
    HeuristicInfo {
        heuristic: Heuristic::LinearConflict,
        name: "linear-conflict",
        title: "Linear Conflict",
        is_admissible: true,
        sizes: Sizes::Any,
    },
    HeuristicInfo {
        heuristic: Heuristic::PatternDb,
        name: "pattern-db",
        title: "Pattern Database",
        is_admissible: true,
        sizes: Sizes::Any,
    },
    HeuristicInfo {
        heuristic: Heuristic::Exact,
        name: "exact",
        title: "Exact Distance",
        is_admissible: true,
        sizes: Sizes::UpToNineCells,
    },
    HeuristicInfo {
        heuristic: Heuristic::Euclidean,
        name: "euclidean",
        title: "Euclidean Distance",
        is_admissible: true,
        sizes: Sizes::Any,
    },
    HeuristicInfo {
        heuristic: Heuristic::RowColumn,
        name: "row-column",
        title: "Row and Column",
        is_admissible: true,
        sizes: Sizes::Any,
    },
    HeuristicInfo {
        heuristic: Heuristic::Gaschnig,
        name: "gaschnig",
        title: "Gaschnig",
        is_admissible: true,
        sizes: Sizes::Any,
    },
    HeuristicInfo {
        heuristic: Heuristic::Nilsson,
        name: "nilsson",
        title: "Nilsson Sequence",
        is_admissible: false,
        sizes: Sizes::ThreeByThree,
    },
];

/// What is known of an algorithm.
#[derive(Debug)]
pub struct AlgorithmInfo {
    /// Its variant.
    pub algorithm: Algorithm,
    /// What options, links and JSON call it.
    pub name: &'static str,
    /// What people call it, in English.
    pub title: &'static str,
    /// Whether a heuristic guides it.
    pub takes_heuristic: bool,
    /// Whether its solution is proven shortest, given that any heuristic is admissible.
    pub proves_shortest: bool,
    /// Whether its g is the cost so far. If not, it is the moves, whatever they cost.
    pub adds_up_cost: bool,
    /// What it takes besides an order and a cost, which all take.
    pub parameters: &'static [Parameter],
}

/// An option that only some algorithms take. It converts to its flag's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "kebab-case")]
pub enum Parameter {
    Weight,
    BeamWidth,
    DepthLimit,
    Ties,
}

/// What is known of a heuristic.
#[derive(Debug)]
pub struct HeuristicInfo {
    /// Its variant.
    pub heuristic: Heuristic,
    /// What options, links and JSON call it.
    pub name: &'static str,
    /// What people call it, in English.
    pub title: &'static str,
    /// Whether it never overestimates. If it may, a search with it proves nothing.
    pub is_admissible: bool,
    /// The boards that it takes.
    pub sizes: Sizes,
}

/// A limit on the size of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizes {
    /// No limit.
    Any,
    /// Few enough boards to list them all.
    UpToNineCells,
    /// 3×3 alone.
    ThreeByThree,
}

impl Sizes {
    /// The most cells that a board may have.
    pub fn most_cells(self) -> usize {
        match self {
            Self::Any => MAX_CELLS,
            Self::UpToNineCells | Self::ThreeByThree => 9,
        }
    }

    pub(super) fn check(self, option: &'static str, size: Size) -> Result<()> {
        match self {
            Self::UpToNineCells if !size.is_small() => {
                Err(SearchError::OnlyNineCells { option, size: size.to_string() }.into())
            }
            Self::ThreeByThree if size != Size::default() => {
                Err(SolverError::OnlyThreeByThree { option, size: size.to_string() }.into())
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.info().name)
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let all: Vec<_> = ALGORITHMS.iter().map(|info| info.algorithm).collect();
        choose("algorithm", text, &all)
    }
}

deserialize_from_text!(Algorithm: Self::from_str);
