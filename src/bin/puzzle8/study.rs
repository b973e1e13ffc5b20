//! `puzzle8 study`.

use eight_puzzle::internal::Job;
use eight_puzzle::internal::sheet::csv_line;
use eight_puzzle::internal::study::{Sample, Study};

use crate::output::Status;
use crate::stdout::{divert, print};
use crate::{args, batch, cache};

pub fn run(args: args::Study) -> anyhow::Result<Status> {
    let mut study =
        Study::start(Sample { per_depth: args.per_depth, seed: args.seed }, &cache::tools())?;
    divert(&args.format.output, [])?;
    let distances = study.progress().total;
    let progress = batch::progress("distances", || Some(distances as u64));
    let columns = Study::columns();
    let line = |fields: &[String]| {
        let aligned = fields
            .iter()
            .zip(&columns)
            .map(|(field, title)| format!("{field:>0$}", title.len().max(8)));
        if args.format.is_csv() {
            csv_line(fields)
        } else {
            aligned.collect::<Vec<_>>().join("  ") + "\n"
        }
    };
    if !args.format.is_csv() {
        print(
            &progress,
            "Mean nodes expanded by breadth-first search, and by A* with each heuristic\n\n",
        )?;
    }
    print(&progress, &line(&columns))?;
    for index in 0..distances {
        study.work(|study| study.rows.len() > index)?;
        print(&progress, &line(&study.rows[index].fields()))?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(Status::Success)
}
