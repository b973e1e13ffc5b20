//! Every algorithm and heuristic that can be asked for by name. Parsing, help, menus and tests
//! all read this list.
//!
//! Each has a variant, an entry and an arm that starts it. The entries are plain data, apart from
//! the arms, so that a program can list them without linking any search.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::Serialize;

use crate::board::plain::deserialize_from_text;
use crate::board::state::{Packed, State, Wide};
use crate::board::{Board, MAX_CELLS, Puzzle, Size};
use crate::error::{Cause, Error, Result, choose};
use crate::heuristic::any::AnyEstimator;
use crate::heuristic::exact::Exact;
use crate::heuristic::linear_conflict::LinearConflict;
use crate::heuristic::manhattan::manhattan;
use crate::heuristic::misplaced::misplaced;
use crate::heuristic::pattern_db::store::Tables;
use crate::heuristic::{Estimator, pattern_db};
use crate::search::observer::Observer;
use crate::search::{Search, astar, bfs, greedy, idastar};

/// A search that can be asked for by name. It parses from, and displays as, that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Algorithm {
    /// `astar`: lowest g + h first. Finds a shortest solution.
    AStar,
    /// `idastar`: depth-first under a rising bound on g + h. Shortest, in little memory.
    IdaStar,
    /// `greedy`: lowest h first. Quick, and seldom shortest.
    Greedy,
    /// `bfs`: lowest g first, with no heuristic. Shortest, and slow.
    Bfs,
}

/// In the order of the variants, which is the order of menus too.
pub const ALGORITHMS: &[AlgorithmEntry] = &[
    AlgorithmEntry {
        algorithm: Algorithm::AStar,
        name: "astar",
        title: "A*",
        takes_heuristic: true,
        proves_shortest: true,
        sizes: Sizes::Any,
    },
    AlgorithmEntry {
        algorithm: Algorithm::IdaStar,
        name: "idastar",
        title: "IDA*",
        takes_heuristic: true,
        proves_shortest: true,
        sizes: Sizes::Any,
    },
    AlgorithmEntry {
        algorithm: Algorithm::Greedy,
        name: "greedy",
        title: "Greedy Best-First",
        takes_heuristic: true,
        proves_shortest: false,
        sizes: Sizes::Any,
    },
    AlgorithmEntry {
        algorithm: Algorithm::Bfs,
        name: "bfs",
        title: "Breadth-First",
        takes_heuristic: false,
        proves_shortest: true,
        sizes: Sizes::Any,
    },
];

impl Algorithm {
    fn start_on<S: State, O: Observer>(
        self,
        puzzle: &Puzzle,
        h: impl Estimator,
    ) -> Box<dyn Search<O>> {
        match self {
            Self::AStar => astar::astar::<S, O>(puzzle, h),
            Self::IdaStar => idastar::idastar::<S, O>(puzzle, h),
            Self::Greedy => greedy::greedy::<S, O>(puzzle, h),
            Self::Bfs => bfs::bfs::<S, O>(puzzle),
        }
    }

    /// Picks the search that was compiled for this kind of board.
    pub(super) fn start<O: Observer>(
        self,
        puzzle: &Puzzle,
        h: impl Estimator,
    ) -> Box<dyn Search<O>> {
        match puzzle.size().cells() {
            ..=Packed::CELLS => self.start_on::<Packed, O>(puzzle, h),
            _ => self.start_on::<Wide, O>(puzzle, h),
        }
    }

    pub(crate) fn entry(self) -> &'static AlgorithmEntry {
        &ALGORITHMS[self as usize]
    }
}

/// A way to estimate the moves left. It parses from, and displays as, its name.
///
/// ```
/// use eight_puzzle::Heuristic::{Exact, LinearConflict, Manhattan, Misplaced};
/// use eight_puzzle::{SolveOptions, solve};
///
/// // The nearer h is to the truth, the fewer nodes A* expands.
/// let board = "8 6 7/2 5 4/3 0 1".parse()?;
/// let expanded = [Misplaced, Manhattan, LinearConflict, Exact].map(|heuristic| {
///     solve(&board, &SolveOptions::default().heuristic(heuristic)).unwrap().nodes_expanded
/// });
/// assert!(expanded.is_sorted_by(|weaker, stronger| weaker > stronger));
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// In the order of the variants, which is the order of menus too.
pub const HEURISTICS: &[HeuristicEntry] = &[
    HeuristicEntry {
        heuristic: Heuristic::Manhattan,
        name: "manhattan",
        title: "Manhattan Distance",
        is_admissible: true,
        sizes: Sizes::Any,
    },
    HeuristicEntry {
        heuristic: Heuristic::Misplaced,
        name: "misplaced",
        title: "Misplaced Tiles",
        is_admissible: true,
        sizes: Sizes::Any,
    },
    HeuristicEntry {
        heuristic: Heuristic::LinearConflict,
        name: "linear-conflict",
        title: "Linear Conflict",
        is_admissible: true,
        sizes: Sizes::Any,
    },
    HeuristicEntry {
        heuristic: Heuristic::PatternDb,
        name: "pattern-db",
        title: "Pattern Database",
        is_admissible: true,
        sizes: Sizes::Any,
    },
    HeuristicEntry {
        heuristic: Heuristic::Exact,
        name: "exact",
        title: "Exact Distance",
        is_admissible: true,
        sizes: Sizes::UpToNineCells,
    },
];

impl Heuristic {
    /// Starts making it ready for `goal`, unless its entry refuses that size.
    pub(super) fn prepare(self, goal: &Board, tables: &Arc<Tables>) -> Result<Preparation> {
        self.entry().sizes.check(self.entry().name, goal.size())?;
        Ok(match self {
            Self::Manhattan => at_once(manhattan(goal)),
            Self::Misplaced => at_once(misplaced(goal)),
            Self::LinearConflict => at_once(LinearConflict::new(goal)),
            Self::PatternDb => in_steps(pattern_db::build(goal, tables)),
            Self::Exact => at_once(Exact::of(goal)),
        })
    }

    pub(crate) fn entry(self) -> &'static HeuristicEntry {
        &HEURISTICS[self as usize]
    }

    pub(crate) fn title(self) -> &'static str {
        self.entry().title
    }
}

/// What is known of an algorithm.
#[derive(Debug)]
pub struct AlgorithmEntry {
    /// Its variant.
    pub algorithm: Algorithm,
    /// What options, links and JSON call it.
    pub name: &'static str,
    /// What people call it, in English.
    pub title: &'static str,
    /// Whether a heuristic guides it. If not, one that is named is ignored.
    pub takes_heuristic: bool,
    /// Whether its solution is proven shortest, given that any heuristic is admissible.
    pub proves_shortest: bool,
    /// The boards that it takes.
    pub sizes: Sizes,
}

/// What is known of a heuristic.
#[derive(Debug)]
pub struct HeuristicEntry {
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
}

impl Sizes {
    /// The most cells that a board may have.
    pub fn most_cells(self) -> usize {
        match self {
            Self::Any => MAX_CELLS,
            Self::UpToNineCells => 9,
        }
    }

    /// Whether `size` is within the limit.
    pub fn allows(self, size: Size) -> bool {
        size.cells() <= self.most_cells()
    }

    pub(super) fn check(self, option: &'static str, size: Size) -> Result<()> {
        if self.allows(size) {
            Ok(())
        } else {
            Err(Cause::OnlyNineCells { option, size: size.to_string() }.into())
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.entry().name)
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.entry().name)
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let all: Vec<_> = ALGORITHMS.iter().map(|entry| entry.algorithm).collect();
        choose("algorithm", text, &all)
    }
}

impl FromStr for Heuristic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let all: Vec<_> = HEURISTICS.iter().map(|entry| entry.heuristic).collect();
        choose("heuristic", text, &all)
    }
}

deserialize_from_text!(Algorithm: Self::from_str, Heuristic: Self::from_str);

/// Makes `heuristic` ready for `goal`, however long that takes.
pub fn estimator(heuristic: Heuristic, goal: &Board, tables: &Arc<Tables>) -> Result<AnyEstimator> {
    let mut prepare = heuristic.prepare(goal, tables)?;
    loop {
        if let Some(prepared) = prepare(u64::MAX) {
            return Ok(prepared.into_any(goal.size()));
        }
    }
}

/// Works for a budget on what a heuristic still lacks, and hands it over once it is ready.
pub(super) type Preparation = Box<dyn FnMut(u64) -> Option<Box<dyn Prepared>> + Send>;

pub(super) fn at_once(estimator: impl Estimator) -> Preparation {
    let mut estimator = Some(estimator);
    in_steps(move |_| estimator.take())
}

fn in_steps<H: Estimator>(mut build: impl FnMut(u64) -> Option<H> + Send + 'static) -> Preparation {
    Box::new(move |budget| Some(Box::new(build(budget)?)))
}

/// A heuristic that is ready, and still knows its own type.
pub(super) trait Prepared {
    /// Starts the search that was compiled for this very heuristic.
    fn guide(self: Box<Self>, algorithm: Algorithm, puzzle: &Puzzle) -> Box<dyn Search>;

    fn into_any(self: Box<Self>, size: Size) -> AnyEstimator;
}

impl<H: Estimator> Prepared for H {
    fn guide(self: Box<Self>, algorithm: Algorithm, puzzle: &Puzzle) -> Box<dyn Search> {
        algorithm.start(puzzle, *self)
    }

    fn into_any(self: Box<Self>, size: Size) -> AnyEstimator {
        AnyEstimator::new(size, *self)
    }
}
