//! Whether a heuristic is known never to overestimate. A search's lower bound counts only if it is.

use std::sync::Arc;

use board::{Board, Cost};
use search::heuristics::exact::{Exact, in_order};
use search::heuristics::number::Decimal;
use search::kept::Kept;
use search::tables::store::Tables;

use crate::Heuristic;
use crate::heuristic::names;
use crate::preparing::estimator;

/// By the catalogue's word, which the tests check.
pub fn is_stated(heuristic: &Heuristic) -> bool {
    heuristic.info().is_some_and(|info| info.is_admissible)
}

/// A heuristic, its goal, and what a move costs.
type Question = (Heuristic, Board, Cost);

/// By trying a formula on every board, up to nine cells.
pub fn passes_trial(heuristic: &Heuristic, goal: &Board, cost: Cost, tables: &Arc<Tables>) -> bool {
    let Heuristic::Formula(formula) = heuristic else { return false };
    if !goal.size().is_small() {
        return false;
    }
    // One trial serves all the goals that differ only in what their tiles are called.
    let goal = &if cost == Cost::Moves && !formula.reads_numbers(&names()) {
        in_order(goal)
    } else {
        *goal
    };
    static VERDICTS: Kept<Question, bool> = Kept::new(16);
    VERDICTS.get_or_make((heuristic.clone(), *goal, cost), || {
        estimator(heuristic, goal, cost, tables).is_ok_and(|estimator| {
            let is_within = |(board, distance)| {
                estimator.h(&board).is_ok_and(|h| h <= Decimal::whole(distance))
            };
            Exact::costing(goal, cost).boards().all(is_within)
        })
    })
}
