//! A heuristic as someone asks for it: by its name, as a formula, or as a function.

use std::fmt;
use std::str::FromStr;

use board::option::choose;
use board::{Board, Error, Result, deserialize_from_text};
use search::heuristics::formula::Formula;
use search::heuristics::function::Function;
use serde::{Serialize, Serializer};

use crate::catalogue::{HEURISTICS, HeuristicInfo};

/// A way to estimate the moves left. It parses from, and displays as, its name or its formula.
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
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
    /// `euclidean`: the straight line from each tile to its home, summed.
    Euclidean,
    /// `row-column`: tiles out of their row, plus tiles out of their column.
    RowColumn,
    /// `gaschnig`: the fewest moves if any tile could jump into the blank.
    Gaschnig,
    /// `nilsson`: Nilsson's sequence score, for 3×3. It overestimates, so it proves nothing.
    Nilsson,
    /// `learned`: the score that guides the automatic method's beams. A solution may name it, but
    /// it can't be asked for.
    Learned,
    /// Your own, such as `sum(dx + dy)`. Parse its text to make one.
    Formula(Formula),
    /// `function`: your own, from [`Heuristic::function`].
    Function(Function),
}

impl Heuristic {
    /// Your own function of a board. As it may overestimate, a search with it proves nothing.
    ///
    /// The search fails if the function panics, or gives a value that is negative, not finite or
    /// above 10⁹.
    pub fn function(h: impl Fn(&Board) -> f64 + Send + Sync + 'static) -> Self {
        Self::Function(Function::catching_panics(h))
    }

    /// What the catalogue says of it, if it is listed there.
    #[doc(hidden)]
    pub fn info(&self) -> Option<&'static HeuristicInfo> {
        HEURISTICS.iter().find(|info| info.heuristic == *self)
    }

    /// What people call it, in English.
    #[doc(hidden)]
    pub fn title(&self) -> &str {
        match self {
            Self::Learned => "A learned score",
            _ => self.info().map_or(self.name(), |info| info.title),
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::Learned => "learned",
            Self::Formula(formula) => formula.text(),
            Self::Function(_) => "function",
            _ => self.info().expect("the catalogue lists the others").name,
        }
    }
}

/// What a formula may call the catalogue's heuristics, in their order.
pub(crate) fn names() -> Vec<&'static str> {
    HEURISTICS.iter().map(|info| info.name).collect()
}

impl FromStr for Heuristic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let listed: Vec<_> = HEURISTICS.iter().map(|info| &info.heuristic).collect();
        match choose("heuristic", &text.replace('_', "-"), &listed) {
            Ok(heuristic) => Ok(heuristic.clone()),
            Err(_) => Formula::new(text, &names()).map(Self::Formula),
        }
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Heuristic {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name())
    }
}

deserialize_from_text!(Heuristic: Self::from_str);
