//! Takes a heuristic apart, and measures it against the truth.

use std::sync::Arc;

use serde::Serialize;

use crate::board::Board;
use crate::error::Result;
use crate::heuristic::Estimator;
pub use crate::heuristic::Term;
use crate::heuristic::any::AnyEstimator;
use crate::heuristic::exact::Exact;
use crate::heuristic::pattern_db::store::Tables;
use crate::solver::catalogue::{Heuristic, estimator};

/// Gives the terms whose sum is a board's h.
pub type Explainer = Box<dyn Fn(&Board) -> Vec<Term>>;

/// Makes `heuristic` ready to be taken apart.
pub fn explainer(heuristic: Heuristic, goal: &Board, tables: &Arc<Tables>) -> Result<Explainer> {
    let estimator = estimator(heuristic, goal, tables)?;
    Ok(Box::new(move |board| estimator.explain(board)))
}

/// A heuristic's h against the true distance, over every solvable board.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Quality {
    /// `boards[distance][h]` is how many boards have that distance and that h.
    pub boards: Vec<Vec<u32>>,
    /// The mean h so far.
    pub mean: f64,
    /// The mean true distance so far.
    pub true_mean: f64,
    #[serde(skip)]
    table: Arc<Exact>,
    #[serde(skip)]
    estimator: AnyEstimator,
    #[serde(skip)]
    next: (u32, u32),
    #[serde(skip)]
    seen: f64,
}

impl Quality {
    /// Measures nothing yet.
    pub fn new(heuristic: Heuristic, goal: &Board, tables: &Arc<Tables>) -> Result<Self> {
        let table = Exact::shared(goal, "distance")?;
        let boards =
            (0..=table.farthest() as usize).map(|distance| vec![0; distance + 1]).collect();
        Ok(Self {
            boards,
            mean: 0.0,
            true_mean: 0.0,
            table,
            estimator: estimator(heuristic, goal, tables)?,
            next: (0, 0),
            seen: 0.0,
        })
    }

    /// Measures some more boards. Returns whether that was the last.
    pub fn step(&mut self) -> bool {
        let (distance, first) = self.next;
        let end = self.table.count(distance).min(first + 1000);
        for index in first..end {
            let h = self.estimator.h(&self.table.board(distance, index));
            let row = &mut self.boards[distance as usize];
            // An overestimate lengthens its row.
            row.resize(row.len().max(usize::from(h) + 1), 0);
            row[usize::from(h)] += 1;
            self.seen += 1.0;
            self.mean += (f64::from(h) - self.mean) / self.seen;
            self.true_mean += (f64::from(distance) - self.true_mean) / self.seen;
        }
        self.next =
            if end == self.table.count(distance) { (distance + 1, 0) } else { (distance, end) };
        self.next.0 > self.table.farthest()
    }
}
