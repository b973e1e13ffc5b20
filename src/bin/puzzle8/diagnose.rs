//! `puzzle8 diagnose`.

use anyhow::ensure;
use board::message::plural;
use board::reading::Problem;
use board::reading::text::MAX_TEXT;
use diagnosis::count::{CountCheck, CountReport, Counted, Way};
use diagnosis::range::Range;
use diagnosis::simulation::Duplicates;
use diagnosis::task::Task;
use diagnosis::trace::{MAX_TRACE, TraceReport, Traced};
use eight_puzzle::{Error, Heuristic};
use indicatif::ProgressBar;
use serde::Serialize;
use solver::job::AtOnce;

use crate::args::GoalFlag;
use crate::findings::{describe, paragraph};
use crate::output::{BAD, GOOD, Json, QUIET, STRONG, Status, complain, json_line};
use crate::{cache, input, method, stdout};

/// Say what is wrong with an A* in any language, from the boards that it expanded or from its count
#[derive(clap::Args)]
#[command(
    override_usage = "puzzle8 diagnose [OPTIONS] <BOARD> <TRACE>\n       puzzle8 diagnose [OPTIONS] <BOARD> --expanded <N>",
    after_help = "\
Examples:
  puzzle8 diagnose 123867405 trace.txt
  java Solver | puzzle8 diagnose 724506831 - --goal blank-first
  puzzle8 diagnose 724506831 --expanded 283
  puzzle8 diagnose 724506831 --expanded 3667 --heuristic misplaced --json

Exit status: 0 a correct A* could have done it; 1 none could; 2 unreadable input."
)]
pub struct Args {
    /// Where the search began, or a file with that board
    board: String,
    /// A file of the boards in the order expanded, in any form (- for standard input)
    #[arg(required_unless_present = "expanded", conflicts_with = "expanded")]
    trace: Option<String>,
    /// How many nodes the program says that it expanded
    #[arg(long, value_name = "N")]
    expanded: Option<u64>,
    #[command(flatten)]
    goal: GoalFlag,
    /// The one that the program used: a name or a formula
    #[arg(long, allow_hyphen_values = true, value_parser = method::heuristic, default_value = "manhattan")]
    heuristic: Heuristic,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let Args { board, trace, expanded, heuristic, json, .. } = args;
    ensure!(board != "-" || trace.as_deref() != Some("-"), "only one can come from standard input");
    let text = if input::is_file(&board) { input::text(&board, MAX_TEXT)? } else { board };
    let problem = text.parse::<Problem>();
    let task = problem.map(|Problem { board, goal }| (board, args.goal.or_own(goal, board)));
    let Some(trace) = trace else {
        let counted =
            |(board, goal)| Counted { board, goal, heuristic, expanded: expanded.unwrap_or(0) };
        let report = task.map(counted).and_then(cache::run::<CountCheck>);
        return print(&report, json, |report| (report.passed, count(report)));
    };
    // A pasted trace is no file's name.
    let is_typed = !input::is_file(&trace) && trace.contains([' ', '\n']);
    let text = if is_typed { trace } else { input::text(&trace, MAX_TRACE)? };
    let traced = |(board, goal)| Traced { board: Some(board), goal, heuristic, text };
    let report = task.map(traced).and_then(cache::run::<AtOnce<Traced>>);
    print(&report, json, |report| (report.passed, steps(report)))
}

fn print<Report: Serialize>(
    report: &Result<Report, Error>,
    is_json: bool,
    judge: fn(&Report) -> (bool, String),
) -> anyhow::Result<Status> {
    stdout::divert(&None)?;
    let judged = report.as_ref().map(judge);
    match &judged {
        _ if is_json => {
            stdout::print(&ProgressBar::hidden(), &json_line(&Json::new(report, &1.into())))?
        }
        Ok((_, text)) => stdout::print(&ProgressBar::hidden(), text)?,
        Err(error) => complain(&error.to_string()),
    }
    Ok(if let Ok((false, _)) = judged { Status::Unsolved } else { Status::of(report) })
}

fn verdict(passed: bool, words: String) -> String {
    if passed {
        format!("{GOOD}✓ {words}{GOOD:#}\n")
    } else {
        format!("{BAD}✗ {words}{BAD:#}\n")
    }
}

fn rules(Task { goal, heuristic, .. }: &Task) -> String {
    format!("{QUIET}Goal: {goal}. Heuristic: {heuristic}.{QUIET:#}\n")
}

fn steps(TraceReport { passed, findings, notes, steps, task }: &TraceReport) -> String {
    let words = match passed {
        true => format!("A correct A* could take these {}", plural(*steps, "step")),
        false => format!("No correct A* could take step {}", steps + 1),
    };
    verdict(*passed, words) + &describe(findings, notes) + &rules(task)
}

fn count(report: &CountReport) -> String {
    let CountReport { passed, findings, expanded, ways, task, .. } = report;
    let Range { ours, fewest, most, most_counted, .. } = report.range;
    let words = if *passed { "A correct A* can count" } else { "No correct A* counts" };
    let range = format!(
        "A* expands from {fewest} to {most} nodes here, by how it breaks ties, and ours expands {ours}. \
         Counting the goal and outdated entries too gives up to {most_counted}. A tree search, with no closed set, may count more."
    );
    let way = |way: &Way| {
        let orders: Vec<_> = way.orders.iter().map(ToString::to_string).collect();
        let orders = if orders.len() == 24 { "any".to_owned() } else { orders.join(", ") };
        let Way { ties, counting, duplicates, .. } = way;
        let again = match duplicates {
            Duplicates::Better => String::new(),
            _ => format!(" A board is added again {duplicates}."),
        };
        let rest = format!("Move order: {orders}. It counts {counting}.{again}");
        format!("  {STRONG}Ties go to {ties}{STRONG:#}\n{}", paragraph(&rest))
    };
    let how = match (passed, ways.is_empty(), report.tried_all) {
        (false, ..) if findings[0].cause.is_none() => String::new(),
        (false, ..) => describe(findings, &[]),
        (_, false, _) => ways.iter().map(way).collect(),
        (_, _, true) => paragraph(
            "None of the usual rules gives exactly this count, but another tie-break may.",
        ),
        _ => paragraph("None of the rules that there was time to try gives exactly this count."),
    };
    verdict(*passed, format!("{words} {expanded}")) + &paragraph(&range) + &how + &rules(task)
}
