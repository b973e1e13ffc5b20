//! Whether a heuristic is known never to overestimate. A search's lower bound counts only if it is.

use std::sync::{Arc, Mutex, PoisonError};

use board::{Board, Cost};
use search::heuristics::exact::{Exact, in_order};
use search::heuristics::number::Decimal;
use search::tables::store::Tables;

use crate::Heuristic;
use crate::preparing::estimator;

/// By the catalogue's word, which the tests check.
pub fn is_stated(heuristic: &Heuristic) -> bool {
    heuristic.info().is_some_and(|info| info.is_admissible)
}

/// A heuristic, its goal, and what a move costs.
type Question = (Heuristic, Board, Cost);

/// By trying a formula on every board, up to nine cells.
/// The last few verdicts are kept, as they are soon wanted again.
pub fn passes_trial(heuristic: &Heuristic, goal: &Board, cost: Cost, tables: &Arc<Tables>) -> bool {
    let Heuristic::Formula(formula) = heuristic else { return false };
    if !goal.size().is_small() {
        return false;
    }
    // One trial serves all the goals that differ only in what their tiles are called.
    let goal =
        &if cost == Cost::Moves && !formula.reads_numbers() { in_order(goal) } else { *goal };
    const KEPT: usize = 16;
    static VERDICTS: Mutex<Vec<(Question, bool)>> = Mutex::new(Vec::new());
    let (mut verdicts, question) =
        (VERDICTS.lock().unwrap_or_else(PoisonError::into_inner), (heuristic.clone(), *goal, cost));
    if let Some(&(_, verdict)) = verdicts.iter().find(|(asked, _)| *asked == question) {
        return verdict;
    }
    let verdict = estimator(heuristic, goal, cost, tables).is_ok_and(|estimator| {
        let is_within =
            |(board, distance)| estimator.h(&board).is_ok_and(|h| h <= Decimal::whole(distance));
        Exact::costing(goal, cost).boards().all(is_within)
    });
    verdicts.insert(0, (question, verdict));
    verdicts.truncate(KEPT);
    verdict
}
