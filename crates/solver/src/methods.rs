//! Which methods a program has. The page's first solvers have few, so that they download quickly:
//! the linker leaves out whatever their set never names.

use std::sync::Arc;

use board::state::{Packed, Wide};
use board::{Board, Cost, Direction, Puzzle, Result};
use search::algorithms::Counts;
use search::algorithms::astar::astar;
use search::algorithms::precompiled::packed_astar;
use search::algorithms::trace::Trace;
use search::tables::store::Tables;

use crate::automatic::Automatic;
use crate::counting::Counting;
use crate::lab_sheet_astar::LabSheetAStar;
use crate::named::Named;
use crate::recipe::Recipe;
use crate::strategy::Strategy;
use crate::{Heuristic, Solution, Solver, Step, trust};

/// A set of methods. To ask for one that it lacks is a mistake in the program, and panics.
pub trait Methods: Sync {
    /// Starts the method that a recipe asks for.
    fn start(
        &self,
        puzzle: Puzzle,
        recipe: &Recipe,
        tables: &Arc<Tables>,
    ) -> Result<Box<dyn Strategy>>;

    /// Starts a named method that records each node that it takes.
    fn start_traced(&self, _: Puzzle, _: &Recipe, _: &Arc<Tables>) -> Result<Box<dyn Strategy>> {
        unreachable!("only AllMethods traces")
    }

    /// Adds that record to its answer.
    fn with_trace(&self, _: &Solver, _answer: Result<Solution>) -> Result<Solution> {
        unreachable!("only AllMethods traces")
    }

    /// Starts counting the solutions that cost `total`.
    fn count(
        &self,
        _: Puzzle,
        _: Cost,
        _order: [Direction; 4],
        _total: u32,
        _: &Arc<Tables>,
    ) -> Box<dyn Strategy> {
        unreachable!("only AllMethods counts solutions")
    }

    /// Whether a formula is shown never to overestimate, by trying it on every board.
    fn passes_trial(&self, _: &Heuristic, _goal: &Board, _: Cost, _: &Arc<Tables>) -> bool {
        false
    }

    /// Each board of a solution, with its g, h and f.
    fn steps(&self, _: &Solver, _moves: &[Direction], _: Option<&Heuristic>) -> Result<Vec<Step>> {
        unreachable!("only AllMethods gives steps")
    }
}

/// The lab sheet's: A* with Manhattan distance or misplaced tiles, on up to 16 cells.
pub struct LabSheetMethods;

/// What Play and Real puzzle use: the lab sheet's A* on any board, and the automatic method.
pub struct PlayMethods;

/// The whole catalogue, and the automatic method.
pub struct AllMethods;

impl Methods for LabSheetMethods {
    fn start(&self, puzzle: Puzzle, recipe: &Recipe, _: &Arc<Tables>) -> Result<Box<dyn Strategy>> {
        assert!(puzzle.size().cells() <= Packed::CELLS && !is_automatic(&puzzle, recipe));
        Ok(LabSheetAStar::start(&puzzle, recipe, packed_astar))
    }
}

impl Methods for PlayMethods {
    fn start(
        &self,
        puzzle: Puzzle,
        recipe: &Recipe,
        tables: &Arc<Tables>,
    ) -> Result<Box<dyn Strategy>> {
        if is_automatic(&puzzle, recipe) {
            return Ok(Box::new(Automatic::new(puzzle, recipe.cost(), tables)));
        }
        if !puzzle.size().is_small() {
            tables.make_room_for_an_open_list();
        }
        Ok(match puzzle.size().cells() {
            ..=Packed::CELLS => LabSheetAStar::start(&puzzle, recipe, packed_astar),
            _ => LabSheetAStar::start(&puzzle, recipe, astar::<Wide, Counts>),
        })
    }
}

impl Methods for AllMethods {
    fn start(
        &self,
        puzzle: Puzzle,
        recipe: &Recipe,
        tables: &Arc<Tables>,
    ) -> Result<Box<dyn Strategy>> {
        Ok(match is_automatic(&puzzle, recipe) {
            true => Box::new(Automatic::new(puzzle, recipe.cost(), tables)),
            false => Box::new(Named::<Counts>::new(puzzle, recipe, tables)?),
        })
    }

    fn start_traced(
        &self,
        puzzle: Puzzle,
        recipe: &Recipe,
        tables: &Arc<Tables>,
    ) -> Result<Box<dyn Strategy>> {
        Ok(Box::new(Named::<Trace>::new(puzzle, recipe, tables)?))
    }

    fn with_trace(&self, solver: &Solver, answer: Result<Solution>) -> Result<Solution> {
        solver.with_trace(answer)
    }

    fn count(
        &self,
        puzzle: Puzzle,
        cost: Cost,
        order: [Direction; 4],
        total: u32,
        tables: &Arc<Tables>,
    ) -> Box<dyn Strategy> {
        Box::new(Counting::new(puzzle, cost, order, total, tables))
    }

    fn passes_trial(
        &self,
        heuristic: &Heuristic,
        goal: &Board,
        cost: Cost,
        tables: &Arc<Tables>,
    ) -> bool {
        trust::passes_trial(heuristic, goal, cost, tables)
    }

    fn steps(
        &self,
        solver: &Solver,
        moves: &[Direction],
        heuristic: Option<&Heuristic>,
    ) -> Result<Vec<Step>> {
        solver.steps(moves, heuristic)
    }
}

/// With no method named, up to nine cells get A*. Larger boards and pushes get the automatic method.
pub(crate) fn is_automatic(puzzle: &Puzzle, recipe: &Recipe) -> bool {
    recipe.names_no_method() && (!puzzle.size().is_small() || recipe.cost() == Cost::Pushes)
}
