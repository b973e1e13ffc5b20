//! `solve --summary`: how many boards were solved, and their means.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use board::message::printable;
use eight_puzzle::{Cost, Error, Solution};
use game::console::screens;
use notation::sheet::csv_line;
use serde::Serialize;

use crate::input::{self, Place};
use crate::output::{Format, STRONG, aligned, json_line, needs_mark};

/// The name of the row for all of several files.
const ALL_FILES: &str = "(all)";

/// Only sums are kept, so memory doesn't grow with the boards.
pub struct Summary {
    /// In the order given, and none unless there are several.
    files: Vec<String>,
    counts_pushes: bool,
    /// By file, and under `None` for all.
    sums: Mutex<BTreeMap<Option<String>, Sums>>,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    count: u64,
    solved: u64,
    /// In the order of the means of a [`Row`].
    figures: [f64; 6],
}

/// A mean is over the boards that were solved, and there is none if none was.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row<'a> {
    count: u64,
    solved: u64,
    mean_length: Option<f64>,
    mean_nodes_expanded: Option<f64>,
    mean_nodes_generated: Option<f64>,
    mean_nodes_taken: Option<f64>,
    mean_seconds: Option<f64>,
    /// Only if pushes are counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_pushes: Option<Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    files: Vec<Row<'a>>,
}

impl Summary {
    pub fn of(arguments: &[String], cost: Cost) -> Self {
        let mut files = input::several_files(arguments).unwrap_or_default().to_vec();
        let mut seen = BTreeSet::new();
        files.retain(|file| seen.insert(file.clone()));
        Self { files, counts_pushes: cost == Cost::Pushes, sums: Mutex::default() }
    }

    pub fn add(&self, place: &Place, answer: &Result<Solution, Error>) {
        let mut sums = self.sums.lock().expect("adding doesn't panic");
        sums.entry(None).or_default().add(answer);
        if place.file.is_some() {
            sums.entry(place.file.clone()).or_default().add(answer);
        }
    }

    pub fn text(&self, format: Format) -> String {
        let sums = self.sums.lock().expect("adding doesn't panic");
        let sums_of = |file: Option<&String>| sums.get(&file.cloned()).copied().unwrap_or_default();
        let files = self
            .files
            .iter()
            .map(|file| sums_of(Some(file)).row(Some(file), self.counts_pushes))
            .collect();
        let whole = Row { files, ..sums_of(None).row(None, self.counts_pushes) };
        match format {
            Format::Json => json_line(&BTreeMap::from([("summary", whole)])),
            Format::Csv => whole.csv(),
            Format::People => whole.for_people(),
        }
    }
}

impl Sums {
    fn add(&mut self, answer: &Result<Solution, Error>) {
        self.count += 1;
        let Ok(found) = answer else { return };
        self.solved += 1;
        let [expanded, generated, taken] =
            [found.nodes_expanded, found.nodes_generated, found.nodes_taken].map(|n| n as f64);
        let figures =
            [found.length.into(), expanded, generated, taken, found.seconds, found.cost.into()];
        self.figures.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
    }

    fn row(self, file: Option<&str>, counts_pushes: bool) -> Row<'_> {
        let Self { count, solved, figures } = self;
        let [length, expanded, generated, taken, seconds, cost] =
            figures.map(|sum| (solved > 0).then(|| sum / solved as f64));
        Row {
            count,
            solved,
            mean_length: length,
            mean_nodes_expanded: expanded,
            mean_nodes_generated: generated,
            mean_nodes_taken: taken,
            mean_seconds: seconds.map(|seconds| (seconds * 1e9).round() / 1e9),
            mean_pushes: counts_pushes.then_some(cost),
            file,
            files: Vec::new(),
        }
    }
}

impl Row<'_> {
    /// A row for each of several files, with its name last, and then this one.
    fn table(
        &self,
        heading: [&str; 9],
        mean: fn(Option<f64>) -> String,
        seconds: fn(Option<f64>) -> String,
    ) -> Vec<Vec<String>> {
        let cells = |row: &Self| {
            [
                row.count.to_string(),
                row.solved.to_string(),
                mean(row.mean_length),
                mean(row.mean_nodes_expanded),
                mean(row.mean_nodes_generated),
                mean(row.mean_nodes_taken),
                seconds(row.mean_seconds),
                mean(row.mean_pushes.flatten()),
                printable(row.file.unwrap_or(ALL_FILES)),
            ]
        };
        let is_shown =
            [true; 7].into_iter().chain([self.mean_pushes.is_some(), !self.files.is_empty()]);
        let rows = self.files.iter().chain([self]).map(cells);
        [heading.map(str::to_owned)]
            .into_iter()
            .chain(rows)
            .map(|row| {
                row.into_iter()
                    .zip(is_shown.clone())
                    .filter_map(|(cell, is)| is.then_some(cell))
                    .collect()
            })
            .collect()
    }

    fn csv(&self) -> String {
        let heading = [
            "count",
            "solved",
            "meanLength",
            "meanNodesExpanded",
            "meanNodesGenerated",
            "meanNodesTaken",
            "meanSeconds",
            "meanPushes",
            "file",
        ];
        let cell = |mean: Option<f64>| mean.map(|mean| mean.to_string()).unwrap_or_default();
        let text: String = self.table(heading, cell, cell).into_iter().map(csv_line).collect();
        if needs_mark(&text) { format!("\u{feff}{text}") } else { text }
    }

    fn for_people(&self) -> String {
        let heading = [
            "Boards",
            "Solved",
            "Length",
            "Expanded",
            "Generated",
            "Taken",
            "Seconds",
            "Pushes",
            "File",
        ];
        let mut rows = self.table(
            heading,
            |mean| mean.map_or("-".to_owned(), |mean| format!("{mean:.2}")),
            |mean| mean.map_or("-".to_owned(), screens::seconds),
        );
        if !self.files.is_empty() {
            rows.iter_mut().for_each(|row| row.rotate_right(1));
        }
        let table = aligned(&rows).join("\n");
        format!("{STRONG}Summary{STRONG:#}, with the means of the boards solved\n{table}\n")
    }
}
