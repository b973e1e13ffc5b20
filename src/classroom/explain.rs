//! Takes a heuristic apart, and measures it against the truth.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Goal, Size};
use crate::error::Result;
use crate::heuristic::Estimator;
pub use crate::heuristic::Term;
use crate::heuristic::any::AnyEstimator;
use crate::heuristic::exact::Exact;
use crate::heuristic::pattern_db::store::Tables;
use crate::job::{Count, Job, Tools};
use crate::solver::catalogue::{Heuristic, estimator};

/// Gives the terms whose sum is a board's h.
pub type Explainer = Box<dyn Fn(&Board) -> Vec<Term>>;

/// Makes `heuristic` ready to be taken apart.
pub fn explainer(heuristic: Heuristic, goal: &Board, tables: &Arc<Tables>) -> Result<Explainer> {
    let estimator = estimator(heuristic, goal, tables)?;
    Ok(Box::new(move |board| estimator.explain(board)))
}

/// The heuristic to measure.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Candidate {
    /// Its name.
    pub heuristic: Heuristic,
}

/// A heuristic's h against the true distance.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Measured {
    /// `boards[distance][h]` is how many boards have that distance and that h.
    pub boards: Vec<Vec<u32>>,
    /// The mean h.
    pub mean: f64,
    /// The mean true distance.
    pub true_mean: f64,
}

/// Measures a heuristic on every solvable 3×3 board.
pub struct Quality {
    measured: Measured,
    table: Arc<Exact>,
    estimator: AnyEstimator,
    /// The distance, and the index among its boards, of the next to measure.
    next: (u32, u32),
    count: Count,
}

impl Job for Quality {
    type Task = Candidate;
    type Progress = Count;
    type Output = Measured;

    fn start(Candidate { heuristic }: Candidate, tools: &Tools) -> Result<Self> {
        let goal = Goal::Ordered.board(Size::default())?;
        let table = Exact::of(&goal);
        let distances = 0..=table.farthest();
        let boards = distances.clone().map(|distance| vec![0; distance as usize + 1]).collect();
        let total = distances.map(|distance| table.count(distance) as usize).sum();
        Ok(Self {
            measured: Measured { boards, ..Measured::default() },
            table,
            estimator: estimator(heuristic, &goal, &tools.tables)?,
            next: (0, 0),
            count: Count { done: 0, total },
        })
    }

    fn step(&mut self) -> Result<bool> {
        let (distance, first) = self.next;
        let end = self.table.count(distance).min(first + 1000);
        let Measured { boards, mean, true_mean } = &mut self.measured;
        for index in first..end {
            let h = self.estimator.h(&self.table.board(distance, index));
            let row = &mut boards[distance as usize];
            // An overestimate lengthens its row.
            row.resize(row.len().max(usize::from(h) + 1), 0);
            row[usize::from(h)] += 1;
            self.count.done += 1;
            *mean += (f64::from(h) - *mean) / self.count.done as f64;
            *true_mean += (f64::from(distance) - *true_mean) / self.count.done as f64;
        }
        self.next =
            if end == self.table.count(distance) { (distance + 1, 0) } else { (distance, end) };
        Ok(self.count.done == self.count.total)
    }

    fn progress(&self) -> Count {
        self.count
    }

    fn output(&self) -> Measured {
        self.measured.clone()
    }
}
