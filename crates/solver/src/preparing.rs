//! Makes each heuristic ready for a goal. Most are ready at once, and pattern tables take a while.

use std::sync::Arc;

use board::{Board, Cost, Puzzle, Result, Size};
use search::algorithms::Search;
use search::heuristics::any::{AnyEstimator, OnBoards};
use search::heuristics::euclidean::euclidean;
use search::heuristics::exact::Exact;
use search::heuristics::formula::Formula;
use search::heuristics::gaschnig::Gaschnig;
use search::heuristics::linear_conflict::{CostlyConflict, LinearConflict};
use search::heuristics::manhattan::manhattan;
use search::heuristics::misplaced::misplaced;
use search::heuristics::nilsson::Nilsson;
use search::heuristics::row_column::row_column;
use search::heuristics::tile_costs::TileCosts;
use search::heuristics::tile_sum::{Offset, TileSum};
use search::heuristics::{Estimator, Measure, pattern_db};
use search::tables::store::Tables;

use crate::catalogue::{Algorithm, HEURISTICS};
use crate::error::SolverError;
use crate::heuristic::names;
use crate::recipe::refuse_pushes;
use crate::{Heuristic, starting};

/// Works for a budget on what a heuristic still lacks, and hands it over once it is ready.
pub type Preparation = Box<dyn FnMut(u64) -> Option<Ready> + Send>;

pub enum Ready {
    /// One that the usual searches are compiled for.
    Compiled(Box<dyn Compiled>),
    Any(AnyEstimator),
}

impl Ready {
    pub fn into_any(self, size: Size) -> AnyEstimator {
        match self {
            Self::Compiled(estimator) => estimator.into_any(size),
            Self::Any(estimator) => estimator,
        }
    }
}

/// Starts making `heuristic` ready for `goal`, unless it is not for that size.
pub fn prepare(
    heuristic: &Heuristic,
    goal: &Board,
    cost: Cost,
    tables: &Arc<Tables>,
) -> Result<Preparation> {
    let size = goal.size();
    refuse_pushes(cost, "heuristic")?;
    heuristic.info().map_or(Ok(()), |info| info.sizes.check(info.name, size))?;
    let by_tile = |moves: fn(Offset) -> usize| match cost {
        Cost::Moves => compiled(TileCosts::of_moves(goal, moves)),
        _ => any(size, TileSum::of_moves(goal, cost, |offset| moves(offset) as f64)),
    };
    Ok(at_once(match heuristic {
        Heuristic::Manhattan => by_tile(manhattan),
        Heuristic::Misplaced => by_tile(misplaced),
        Heuristic::RowColumn => by_tile(row_column),
        Heuristic::Euclidean => any(size, TileSum::of_moves(goal, cost, euclidean)),
        Heuristic::LinearConflict if cost == Cost::Tile => any(size, CostlyConflict::new(goal)),
        Heuristic::LinearConflict => compiled(LinearConflict::new(goal)),
        Heuristic::Gaschnig => any(size, Gaschnig { goal: *goal, cost }),
        Heuristic::Nilsson => any(size, Nilsson::new(goal, cost)),
        Heuristic::Exact => compiled(Exact::costing(goal, cost)),
        // Its tables count moves. Each costs at least 1, so that is a bound on any cost.
        Heuristic::PatternDb => {
            let mut build = pattern_db::build(goal, tables);
            return Ok(Box::new(move |budget| build(budget).map(compiled)));
        }
        Heuristic::Formula(formula) => {
            return prepare_formula(formula.clone(), *goal, cost, tables);
        }
        Heuristic::Function(function) => any(size, function.clone()),
        Heuristic::Learned => return Err(SolverError::LearnedAsked.into()),
    }))
}

/// Makes each heuristic that it names ready in turn.
fn prepare_formula(
    formula: Formula,
    goal: Board,
    cost: Cost,
    tables: &Arc<Tables>,
) -> Result<Preparation> {
    let named = |index: usize| prepare(&HEURISTICS[index].heuristic, &goal, cost, tables);
    let mut preparations =
        formula.uses(&names()).into_iter().map(named).collect::<Result<Vec<_>>>()?;
    let mut used = Vec::new();
    Ok(Box::new(move |budget| {
        while let Some(next) = preparations.get_mut(used.len()) {
            used.push(next(budget)?.into_any(goal.size()));
        }
        Some(any(goal.size(), formula.compile(&names(), &goal, used.clone())))
    }))
}

/// Makes `heuristic` ready for `goal`, however long that takes.
pub fn estimator(
    heuristic: &Heuristic,
    goal: &Board,
    cost: Cost,
    tables: &Arc<Tables>,
) -> Result<AnyEstimator> {
    let mut prepare = prepare(heuristic, goal, cost, tables)?;
    loop {
        if let Some(ready) = prepare(u64::MAX) {
            return Ok(ready.into_any(goal.size()));
        }
    }
}

pub fn at_once(ready: Ready) -> Preparation {
    let mut ready = Some(ready);
    Box::new(move |_| ready.take())
}

pub fn compiled(estimator: impl Estimator) -> Ready {
    Ready::Compiled(Box::new(estimator))
}

fn any(size: Size, measure: impl Measure) -> Ready {
    Ready::Any(AnyEstimator::new(size, measure))
}

/// A heuristic that still knows its own type.
pub trait Compiled: Send {
    /// Starts the search that was compiled for this very heuristic.
    fn search(self: Box<Self>, algorithm: Algorithm, puzzle: &Puzzle) -> Box<dyn Search>;

    fn into_any(self: Box<Self>, size: Size) -> AnyEstimator;
}

impl<H: Estimator> Compiled for H {
    fn search(self: Box<Self>, algorithm: Algorithm, puzzle: &Puzzle) -> Box<dyn Search> {
        starting::usual(algorithm, puzzle, *self)
    }

    fn into_any(self: Box<Self>, size: Size) -> AnyEstimator {
        AnyEstimator::new(size, OnBoards(*self))
    }
}
