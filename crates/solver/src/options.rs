//! How to solve, as a program says it.

use std::time::Duration;

use board::{Cost, Direction, Goal, Result};
use search::algorithms::rules::{Order, Ties};

use crate::Heuristic;
use crate::catalogue::Algorithm;
use crate::error::SolverError;
use crate::recipe::{Recipe, refuse_pushes};

/// How to solve. Start from the default, which picks the best method for the board.
///
/// ```
/// use eight_puzzle::{Algorithm, Heuristic, SolveOptions};
///
/// let options = SolveOptions::default().algorithm(Algorithm::IdaStar).heuristic(Heuristic::LinearConflict);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SolveOptions {
    pub(crate) goal: Goal,
    pub(crate) recipe: Recipe,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) max_nodes: Option<u64>,
    pub(crate) all: bool,
    pub(crate) trace: bool,
    pub(crate) steps: bool,
    pub(crate) tile_moves: bool,
}

impl SolveOptions {
    /// The goal to reach. The default is [`Goal::Ordered`].
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// The default is A* up to nine cells or when a heuristic or a rule is given, else the
    /// automatic method.
    pub fn algorithm(self, algorithm: impl Into<Option<Algorithm>>) -> Self {
        Self { recipe: Recipe { algorithm: algorithm.into(), ..self.recipe }, ..self }
    }

    /// The default with a named algorithm is [`Heuristic::Manhattan`].
    pub fn heuristic(self, heuristic: impl Into<Option<Heuristic>>) -> Self {
        Self { recipe: Recipe { heuristic: heuristic.into(), ..self.recipe }, ..self }
    }

    /// Short for [`Self::heuristic`] with a formula that is parsed here.
    ///
    /// ```
    /// use eight_puzzle::{SolveOptions, solve};
    ///
    /// let options = SolveOptions::default().formula("sum(dx + dy)")?;
    /// assert_eq!(solve(&"7 2 4/5 0 6/8 3 1".parse()?, &options)?.nodes_expanded, 99);
    /// # Ok::<(), eight_puzzle::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`board::ErrorCode::InvalidOption`], with the place of the first mistake.
    pub fn formula(self, formula: &str) -> Result<Self> {
        Ok(Self { recipe: Recipe { heuristic: Some(formula.parse()?), ..self.recipe }, ..self })
    }

    /// The W of f = g + W·h, from 0 to 1,000, for A* and IDA*. Above 1 they prove nothing.
    pub fn weight(self, weight: impl Into<Option<f64>>) -> Self {
        Self { recipe: Recipe { weight: weight.into(), ..self.recipe }, ..self }
    }

    /// How many nodes [`Algorithm::Beam`] keeps in each layer. The default is 100.
    pub fn beam_width(self, width: impl Into<Option<u32>>) -> Self {
        Self { recipe: Recipe { beam_width: width.into(), ..self.recipe }, ..self }
    }

    /// The most moves that [`Algorithm::Dfs`] goes from the start.
    pub fn depth_limit(self, limit: impl Into<Option<u32>>) -> Self {
        Self { recipe: Recipe { depth_limit: limit.into(), ..self.recipe }, ..self }
    }

    /// The order of a node's neighbours. The default is [`Direction::ALL`].
    pub fn order(self, order: impl Into<Option<[Direction; 4]>>) -> Self {
        Self { recipe: Recipe { order: order.into().map(Order), ..self.recipe }, ..self }
    }

    /// How A*, greedy, uniform-cost and beam search break ties.
    pub fn ties(self, ties: impl Into<Option<Ties>>) -> Self {
        Self { recipe: Recipe { ties: ties.into(), ..self.recipe }, ..self }
    }

    /// What a move costs. A solution's `optimal` and `lower_bound` speak of this.
    /// [`Cost::Pushes`] is for the default method alone.
    pub fn cost(self, cost: impl Into<Option<Cost>>) -> Self {
        Self { recipe: Recipe { cost: cost.into(), ..self.recipe }, ..self }
    }

    /// Whether to count all the shortest solutions and list the first 100, up to 16 cells.
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// Whether to give each board of the solution, with its g, h and f.
    pub fn steps(self, steps: bool) -> Self {
        Self { steps, ..self }
    }

    /// Whether to give each node in the order taken, up to 200,000. With no algorithm named, it
    /// means A*. If a limit ends the search, [`crate::trace_so_far`] gets them from the error.
    pub fn trace(self, trace: bool) -> Self {
        Self { trace, ..self }
    }

    /// The most nodes to expand. The automatic method may go a little past it, and then gives its
    /// best solution so far. Any other search that needs more ends with [`board::ErrorCode::Limit`].
    pub fn max_nodes(self, max_nodes: impl Into<Option<u64>>) -> Self {
        Self { max_nodes: max_nodes.into(), ..self }
    }

    /// Whether the solution names the way that each tile goes, and not the blank.
    pub fn tile_moves(self, tile_moves: bool) -> Self {
        Self { tile_moves, ..self }
    }

    #[doc(hidden)]
    pub fn recipe(self, recipe: Recipe) -> Self {
        Self { recipe, ..self }
    }

    #[doc(hidden)]
    pub fn check_pushes(&self) -> Result<()> {
        let asked = [(self.trace, "trace"), (self.all, "all")];
        asked
            .into_iter()
            .filter(|&(is_asked, _)| is_asked)
            .try_for_each(|(_, option)| refuse_pushes(self.recipe.cost(), option))
    }

    /// When to settle for the best solution so far. The default is 2 seconds above 16 cells, and
    /// for pushes on 2×8. Otherwise it is 60, or none for the fewest moves by the default method. [`Duration::MAX`] lifts it.
    pub fn time_limit(self, time_limit: impl Into<Option<Duration>>) -> Self {
        Self { time_limit: time_limit.into(), ..self }
    }
}

/// Reads a time limit in seconds. One too long to hold is no limit.
pub fn time_limit(seconds: f64) -> Result<Duration> {
    if seconds.is_nan() || seconds < 0.0 {
        return Err(SolverError::BadTimeLimit.into());
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
