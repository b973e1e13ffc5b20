//! `puzzle8 study`.

use classroom::study::{FIGURES, Figure, Row, Sample, Study};
use solver::job::Job;

use crate::output::Status;
use crate::stdout::{divert, print};
use crate::{args, cache};

pub fn run(args: args::Study) -> anyhow::Result<Status> {
    let args::Study { per_depth, seed, heuristic, format } = args;
    let mut study = Study::start(Sample { per_depth, seed, heuristic }, &cache::tools())?;
    divert(&format.output)?;
    let distances = study.progress().total;
    let progress = crate::progress::bar("distances", || Some(distances as u64));
    let (table, [first, later @ ..]) = (Table::new(&study), &FIGURES);
    print(&progress, &if format.is_csv() { study.csv_line(None) } else { table.heading(first) })?;
    for index in 0..distances {
        study.work(|study| study.rows.len() > index)?;
        let row = &study.rows[index];
        print(
            &progress,
            &if format.is_csv() { study.csv_line(Some(row)) } else { table.row(first, row) },
        )?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    for figure in later.iter().filter(|_| !format.is_csv()) {
        let rows: String = study.rows.iter().map(|row| table.row(figure, row)).collect();
        print(&progress, &format!("\n{}{rows}", table.heading(figure)))?;
    }
    Ok(Status::Success)
}

/// Its widths are fixed by its titles, so that each row can be printed as it comes.
struct Table {
    titles: Vec<String>,
}

impl Table {
    fn new(study: &Study) -> Self {
        Self { titles: [vec!["distance".into(), "boards".into()], study.names()].concat() }
    }

    fn heading(&self, figure: &Figure) -> String {
        let titles = self.line(self.titles.iter().cloned());
        format!(
            "Mean {} by breadth-first search, and by A* with each heuristic\n\n{titles}",
            figure.title
        )
    }

    fn row(&self, figure: &Figure, row: &Row) -> String {
        let first = [row.distance, row.boards].map(|number| number.to_string());
        self.line(first.into_iter().chain(row.means.iter().map(figure.text)))
    }

    fn line(&self, fields: impl Iterator<Item = String>) -> String {
        let aligned = fields
            .zip(&self.titles)
            .map(|(field, title)| format!("{field:>0$}", title.len().max(8)));
        aligned.collect::<Vec<_>>().join("  ") + "\n"
    }
}
