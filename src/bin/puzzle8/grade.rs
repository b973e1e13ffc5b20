//! `puzzle8 grade`.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};
use board::message::{plural, printable};
use board::reading::text::admit_file;
use classroom::class::files::{MAX_FILES_TEXT, Submission};
use grading::file::{Given, MAX_PROGRAM, is_litter, is_python};
use grading::judge::{judge, unreadable};
use grading::plan::plan;
use grading::programs::{self, Found, Program};
use grading::report::{Outcome, PartScore, Report, commonest};
use grading::sheet;
use indicatif::ProgressBar;
use walkdir::{DirEntry, WalkDir};

use crate::args::FormatFlags;
use crate::batch::Batch;
use crate::output::{self, BAD, Format, GOOD, Printed, QUIET, STRONG, Status, json_line};
use crate::python::Python;
use crate::submissions::submission;
use crate::{findings, interrupt, stdout};

/// Run Python programs that are written to the lab sheet's interface, and say what is wrong with each
#[derive(clap::Args)]
#[command(
    mut_arg("json", |flag| flag.help("Print a line of JSON for each program")),
    after_help = "\
Examples:
  puzzle8 grade puzzle.py --trust
  puzzle8 grade submissions/ --trust --output grades.csv

Exit status: 0 every program passed; 1 some did not; 2 nothing could be graded."
)]
pub struct Args {
    /// .py and .ipynb files, or folders with a file or a folder for each student
    #[arg(value_name = "FILE|FOLDER", required = true)]
    sources: Vec<PathBuf>,
    /// Agree that the programs run with your own rights, so that they can reach your files and the network
    #[arg(long)]
    trust: bool,
    /// The Python to run them with [default: python3]
    #[arg(long, value_name = "PROGRAM")]
    python: Option<OsString>,
    #[command(flatten)]
    format: FormatFlags,
}

pub fn run(args: Args) -> Result<Status> {
    ensure!(
        args.trust,
        "grade runs each program with your own rights, so it could read or change your files. \
         Add --trust in a container or for code that you trust. The page's Test my A* runs programs in a sandbox"
    );
    let Found { programs, passed_over } = programs::find(&read(&args.sources)?)?;
    let (python, format) = (Python::find(args.python)?, Format::from(&args.format));
    stdout::divert(&args.format.rest.output)?;
    if !passed_over.is_empty() {
        let names: Vec<_> = passed_over.iter().take(20).map(String::as_str).collect();
        let count = plural(passed_over.len(), "file");
        output::note(&format!("{count} in no program, and so not graded: {}", names.join(", ")));
    }
    // A message may quote any program's Thai, which Excel reads only after the mark.
    let has_mark =
        args.format.rest.output.is_some() || programs.iter().any(|it| !it.name.is_ascii());
    let heading = [if has_mark { "\u{feff}" } else { "" }, &sheet::heading()].concat();
    let heading = if format == Format::Csv { &heading } else { "" };

    let reports = Arc::new(Mutex::new(Vec::new()));
    let (kept, progress) =
        (reports.clone(), crate::progress::bar("programs", || Some(programs.len() as u64)));
    let status =
        Batch { threads: None, heading, progress }.run(programs.into_iter(), move |program| {
            let (text, status) = match grade(program, &python) {
                Ok(report) => {
                    let text = match format {
                        Format::Json => json_line(&report),
                        Format::Csv => sheet::row(&report),
                        Format::People => describe(&report),
                    };
                    let status = if report.passed { Status::Success } else { Status::Unsolved };
                    kept.lock().expect("no thread panics").push(report);
                    (Ok(text), status)
                }
                Err(error) => (Err(format!("{error:#}")), Status::Unreadable),
            };
            Printed { text, preface: String::new(), status, error: None }
        })?;
    let reports = reports.lock().expect("no thread panics");
    if format == Format::People && reports.len() > 1 {
        stdout::print(&ProgressBar::hidden(), &summary(&reports))?;
    }
    Ok(status)
}

fn grade(Program { name, modules }: Program, python: &Python) -> Result<Report> {
    let modules = match modules {
        Ok(modules) => modules,
        Err(error) => return Ok(unreadable(&name, &error)),
    };
    let (recorded, ending) = python.probe(&plan(&modules))?;
    // Python gets Ctrl-C too, which is no fault of the program's.
    ensure!(!interrupt::is_requested(), "{name} was interrupted, and is not graded");
    Ok(judge(&name, &recorded, ending))
}

/// These files, and those in these folders. A link inside a folder could lead to anyone's work.
fn read(sources: &[PathBuf]) -> Result<Vec<Given>> {
    let is_wanted =
        |it: &DirEntry| it.depth() == 0 || !is_litter(&it.file_name().to_string_lossy());
    let (mut files, mut characters) = (Vec::new(), 0);
    for source in sources {
        let failed = || format!("can't open {}", source.display());
        let walk = WalkDir::new(source.canonicalize().with_context(failed)?);
        for entry in walk.into_iter().filter_entry(is_wanted) {
            let entry = entry.with_context(failed)?;
            let path = entry.path().to_string_lossy().replace(MAIN_SEPARATOR, "/");
            let is_read = entry.file_type().is_file() && (entry.depth() == 0 || is_python(&path));
            let Submission { path, start, length, text } = match is_read {
                true => submission(entry.path(), path, MAX_PROGRAM)?,
                false => Submission { path, ..Submission::default() },
            };
            characters += text.len();
            admit_file(&[], characters, MAX_FILES_TEXT)?;
            if !entry.file_type().is_dir() {
                files.push(Given { path, start, length, text, is_read });
            }
        }
    }
    Ok(files)
}

fn describe(Report { file, passed, score, findings, parts, notes }: &Report) -> String {
    let sign = if *passed { format!("{GOOD}✓{GOOD:#}") } else { format!("{BAD}✗{BAD:#}") };
    let part = |PartScore { part, result, score, points }: &PartScore| match result {
        Outcome::Untested => format!("{part} untested"),
        _ => format!("{part} {score}/{points}"),
    };
    let parts = findings::paragraph(&parts.iter().map(part).collect::<Vec<_>>().join(", "));
    let parts = if *passed { String::new() } else { format!("{QUIET}{parts}{QUIET:#}") };
    let details = parts + &findings::describe(findings, notes);
    let space = if details.is_empty() { "" } else { "\n" };
    format!("{sign} {STRONG}{}{STRONG:#}: {score} of 100\n{details}{space}", printable(file))
}

fn summary(reports: &[Report]) -> String {
    let passed = reports.iter().filter(|report| report.passed).count();
    let mean = reports.iter().map(|it| f64::from(it.score)).sum::<f64>() / reports.len() as f64;
    let line = |(cause, count): (Option<diagnosis::finding::Mistake>, usize)| {
        format!("{count:>5}  {}\n", cause.map_or("Something else", |cause| cause.title()))
    };
    let lines: String = commonest(reports).into_iter().map(line).collect();
    let total = reports.len();
    format!(
        "{STRONG}{passed} of {total} programs pass{STRONG:#}, with a mean score of {mean:.0}\n{lines}"
    )
}
