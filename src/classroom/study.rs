//! The textbook experiment: the mean nodes expanded at each distance, for each way to search.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Goal, Size};
use crate::error::{Cause, Result};
use crate::heuristic::exact::Exact;
use crate::heuristic::pattern_db::store::Tables;
use crate::job::{Count, Job, Tools};
use crate::notation::sheet::csv_line;
use crate::shuffle::Shuffler;
use crate::solver::{Algorithm, Heuristic, SolveOptions, Solver};

/// A* with each of these, and breadth-first search for `None`.
const METHODS: [Option<Heuristic>; 6] = [
    None,
    Some(Heuristic::Misplaced),
    Some(Heuristic::Manhattan),
    Some(Heuristic::LinearConflict),
    Some(Heuristic::PatternDb),
    Some(Heuristic::Exact),
];

/// More than any distance has.
pub const MAX_PER_DEPTH: u32 = 25_000;

/// The means at one distance.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StudyRow"))]
pub struct Row {
    /// The distance of these boards.
    pub distance: u32,
    /// How many were solved: all there are, where that is fewer than was asked for.
    pub boards: u32,
    /// The mean nodes expanded, in the order of [`Study::columns`].
    pub means: [f64; METHODS.len()],
}

impl Row {
    /// The row's figures as text.
    pub fn fields(&self) -> Vec<String> {
        let means = self.means.iter().map(|mean| format!("{mean:.1}"));
        [self.distance.to_string(), self.boards.to_string()].into_iter().chain(means).collect()
    }
}

/// Which boards to study.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sample {
    /// How many at each distance.
    pub per_depth: u32,
    /// The same seed gives the same boards.
    pub seed: u64,
}

/// The distances that are finished.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Studied {
    /// What each mean is of: A* with that heuristic, or breadth-first search for none.
    methods: [Option<Heuristic>; METHODS.len()],
    rows: Vec<Row>,
    /// How many rows there will be.
    distances: usize,
    csv: String,
}

/// The experiment, done or under way.
pub struct Study {
    /// The distances finished.
    pub rows: Vec<Row>,
    /// For each distance from 1, its sample.
    samples: Vec<Vec<Board>>,
    totals: [u64; METHODS.len()],
    /// How many searches of the current distance are done.
    searches: usize,
    tables: Arc<Tables>,
}

impl Study {
    /// The names of a row's fields.
    pub fn columns() -> Vec<String> {
        let methods = METHODS.iter().map(|method| {
            method.map_or(Algorithm::Bfs.to_string(), |heuristic| heuristic.to_string())
        });
        ["distance".to_owned(), "boards".to_owned()].into_iter().chain(methods).collect()
    }
}

impl Job for Study {
    type Task = Sample;
    type Progress = Count;
    type Output = Studied;

    fn start(Sample { per_depth, seed }: Sample, _: &Tools) -> Result<Self> {
        if !(1..=MAX_PER_DEPTH).contains(&per_depth) {
            return Err(Cause::OutOfRange {
                option: "per-depth",
                least: 1,
                most: MAX_PER_DEPTH.into(),
            }
            .into());
        }
        let table = Exact::shared(&Goal::Ordered.board(Size::default())?, "distance")?;
        let mut shuffler = Shuffler::new(seed);
        let sample = |distance| {
            let indices =
                shuffler.sample(table.count(distance), per_depth.min(table.count(distance)));
            indices.into_iter().map(|index| table.board(distance, index)).collect()
        };
        let samples = (1..=table.farthest()).map(sample).collect();
        Ok(Self {
            rows: Vec::new(),
            samples,
            totals: [0; METHODS.len()],
            searches: 0,
            tables: Arc::default(),
        })
    }

    /// Runs one search.
    fn step(&mut self) -> Result<bool> {
        let Some(sample) = self.samples.get(self.rows.len()) else { return Ok(true) };
        let (board, method) =
            (&sample[self.searches / METHODS.len()], self.searches % METHODS.len());
        let options = SolveOptions::default()
            .heuristic(METHODS[method])
            .algorithm(METHODS[method].is_none().then_some(Algorithm::Bfs));
        self.totals[method] +=
            Solver::new(board, &options, &self.tables, || 0.0)?.finish(|| false)?.nodes_expanded;
        self.searches += 1;
        if self.searches == sample.len() * METHODS.len() {
            let means =
                std::mem::take(&mut self.totals).map(|total| total as f64 / sample.len() as f64);
            self.rows.push(Row {
                distance: self.rows.len() as u32 + 1,
                boards: sample.len() as u32,
                means,
            });
            self.searches = 0;
        }
        Ok(self.rows.len() == self.samples.len())
    }

    fn progress(&self) -> Count {
        Count { done: self.rows.len(), total: self.samples.len() }
    }

    fn output(&self) -> Studied {
        let lines = [Self::columns()].into_iter().chain(self.rows.iter().map(Row::fields));
        let csv = lines.map(csv_line).collect();
        Studied { methods: METHODS, rows: self.rows.clone(), distances: self.samples.len(), csv }
    }
}
