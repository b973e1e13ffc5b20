//! The textbook experiment: the mean work at each distance, for each way to search.

use std::collections::HashMap;
use std::sync::Arc;

use board::option::OptionError;
use board::state::{Packed, State};
use board::{Board, Goal, Result, Size};
use notation::sheet::csv_line;
use search::algorithms::Counts;
use search::heuristics::exact::Exact;
use search::tables::store::Tables;
use serde::{Deserialize, Serialize};
use solver::job::{Count, Job, Tools};
use solver::search_job::effective_branching;
use solver::shuffle::Shuffler;
use solver::{Algorithm, Heuristic, SolveOptions, Solver};

use crate::breadth_first;

/// Breadth-first search, and A* with each of these.
const HEURISTICS: [Heuristic; 5] = [
    Heuristic::Misplaced,
    Heuristic::Manhattan,
    Heuristic::LinearConflict,
    Heuristic::PatternDb,
    Heuristic::Exact,
];

/// The methods that every study has. A heuristic of the user's choice comes after them.
const USUAL: usize = 1 + HEURISTICS.len();

/// More than any distance has.
pub const MAX_PER_DEPTH: u32 = 25_000;

/// One method's means at one distance.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Means {
    /// Nodes expanded.
    pub expanded: f64,
    /// Nodes generated.
    pub generated: f64,
    /// The effective branching factor.
    pub branching: f64,
}

/// One of the figures in [`Means`].
pub struct Figure {
    /// What people call it, in English.
    pub title: &'static str,
    /// What follows a method's name in a column's.
    suffix: &'static str,
    /// Its value, as text.
    pub text: fn(&Means) -> String,
}

/// In the order of their columns.
pub const FIGURES: [Figure; 3] = [
    Figure { title: "nodes expanded", suffix: "", text: |means| format!("{:.1}", means.expanded) },
    Figure {
        title: "nodes generated",
        suffix: "-generated",
        text: |means| format!("{:.1}", means.generated),
    },
    Figure {
        title: "effective branching factor",
        suffix: "-branching",
        text: |means| format!("{:.3}", means.branching),
    },
];

/// The means at one distance.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StudyRow"))]
pub struct Row {
    /// The distance of these boards.
    pub distance: u32,
    /// How many were solved: all there are, where that is fewer than was asked for.
    pub boards: u32,
    /// In the order of [`Study::names`].
    pub means: Vec<Means>,
}

/// Which boards to study.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Sample {
    /// How many at each distance.
    pub per_depth: u32,
    /// The same seed gives the same boards.
    pub seed: u64,
    /// One more for A* to take.
    pub heuristic: Option<Heuristic>,
}

/// The distances that are finished.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StudyResult {
    /// What each mean is of: A* with that heuristic, or breadth-first search for none.
    methods: Vec<Option<Heuristic>>,
    rows: Vec<Row>,
    /// How many rows there will be.
    distances: usize,
    csv: String,
}

/// The experiment, done or under way.
pub struct Study {
    /// The distances finished.
    pub rows: Vec<Row>,
    methods: Vec<Option<Heuristic>>,
    /// For each distance from 1, its sample.
    samples: Vec<Vec<Board>>,
    totals: Vec<Means>,
    /// How many searches of the current distance are done.
    searches: usize,
    seed: u64,
    tables: Arc<Tables>,
    /// The nodes that breadth-first search expands and generates, for the boards known so far.
    breadth_first: HashMap<Packed, (u64, u64)>,
}

impl Study {
    /// For every board that has the blank in this cell.
    fn search_breadth_first(&mut self, blank: usize) -> Result<()> {
        let starts =
            Vec::from_iter(self.samples.iter().flatten().copied().filter(|it| it.blank() == blank));
        let counts = breadth_first::counts(&starts, &Goal::Ordered.board(Size::default())?);
        for (start, Counts { expanded, generated, .. }) in starts.iter().zip(counts) {
            self.breadth_first.insert(Packed::pack(start), (expanded, generated));
        }
        Ok(())
    }

    /// What tables call each method.
    pub fn names(&self) -> Vec<String> {
        let name = |(index, method): (usize, &Option<Heuristic>)| match method {
            Some(_) if index == USUAL => "own".to_owned(),
            Some(heuristic) => heuristic.to_string(),
            None => Algorithm::Bfs.to_string(),
        };
        self.methods.iter().enumerate().map(name).collect()
    }

    /// The heading of the CSV, or one row. The user's own columns and the seed come last, so the others never move.
    pub fn csv_line(&self, row: Option<&Row>) -> String {
        let names = self.names();
        let cell = |method: usize, figure: &Figure| match row {
            Some(row) => (figure.text)(&row.means[method]),
            None => format!("{}{}", names[method], figure.suffix),
        };
        let first = row.map_or(["distance", "boards"].map(str::to_owned), |row| {
            [row.distance, row.boards].map(|number| number.to_string())
        });
        let cells = [0..USUAL, USUAL..names.len()].into_iter().flat_map(|methods| {
            FIGURES
                .iter()
                .flat_map(move |figure| methods.clone().map(move |method| (method, figure)))
        });
        let seed = row.map_or("seed".to_owned(), |_| self.seed.to_string());
        let figures = cells.map(|(method, figure)| cell(method, figure));
        csv_line(first.into_iter().chain(figures).chain([seed]))
    }
}

impl Job for Study {
    type Task = Sample;
    type Progress = Count;
    type Output = StudyResult;

    fn start(Sample { per_depth, seed, heuristic }: Sample, _: &Tools) -> Result<Self> {
        if !(1..=MAX_PER_DEPTH).contains(&per_depth) {
            return Err(OptionError::OutOfRange {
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
        let heuristics = HEURISTICS.into_iter().chain(heuristic);
        let methods: Vec<_> = [None].into_iter().chain(heuristics.map(Some)).collect();
        let totals = vec![Means::default(); methods.len()];
        Ok(Self {
            rows: Vec::new(),
            methods,
            samples,
            totals,
            searches: 0,
            seed,
            tables: Arc::default(),
            breadth_first: HashMap::new(),
        })
    }

    /// Runs one search.
    fn step(&mut self) -> Result<bool> {
        let Some(sample) = self.samples.get(self.rows.len()) else { return Ok(true) };
        let (board, method) =
            (&sample[self.searches / self.methods.len()], self.searches % self.methods.len());
        let (expanded, generated, length) = match self.methods[method].clone() {
            Some(heuristic) => {
                let options = SolveOptions::default().heuristic(heuristic);
                let found = Solver::new(board, &options, &self.tables, || 0.0)?.finish(|| false)?;
                (found.nodes_expanded, found.nodes_generated, found.length)
            }
            None => match self.breadth_first.get(&Packed::pack(board)) {
                Some(&(expanded, generated)) => (expanded, generated, self.rows.len() as u32 + 1),
                None => return self.search_breadth_first(board.blank()).map(|()| false),
            },
        };
        let total = &mut self.totals[method];
        total.expanded += expanded as f64;
        total.generated += generated as f64;
        total.branching += effective_branching(generated, length).unwrap_or(0.0);
        self.searches += 1;
        if self.searches == sample.len() * self.methods.len() {
            let boards = sample.len() as f64;
            let mean = |total: &mut Means| {
                let Means { expanded, generated, branching } = std::mem::take(total);
                Means {
                    expanded: expanded / boards,
                    generated: generated / boards,
                    branching: branching / boards,
                }
            };
            let means = self.totals.iter_mut().map(mean).collect();
            self.rows.push(Row {
                distance: self.rows.len() as u32 + 1,
                boards: boards as u32,
                means,
            });
            self.searches = 0;
        }
        Ok(self.rows.len() == self.samples.len())
    }

    fn progress(&self) -> Count {
        Count { done: self.rows.len(), total: self.samples.len() }
    }

    fn output(&self) -> StudyResult {
        let csv = [None]
            .into_iter()
            .chain(self.rows.iter().map(Some))
            .map(|row| self.csv_line(row))
            .collect();
        let (methods, rows) = (self.methods.clone(), self.rows.clone());
        StudyResult { methods, rows, distances: self.samples.len(), csv }
    }
}
