//! `puzzle8 solve`, and the work on many boards that `compare` shares.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use anyhow::ensure;
use classroom::report::{SOLUTION_COLUMNS, solution_row, with_last};
use eight_puzzle::{Board, Error, Goal, Solution, SolveOptions, TakenNode, trace_so_far};
use indicatif::ProgressBar;
use serde::Serialize;
use solver::Solver;
use solver::recipe::Recipe;

use crate::batch::Batch;
use crate::input::Place;
use crate::output::{Format, Json, Printed, Status, escaped, json_line, needs_mark, note};
use crate::solution::{complaint, describe, so_far, title, trace};
use crate::summary::Summary;
use crate::{args, cache, input, stdout};

/// How many boards are read before a CSV is begun.
const LOOKED_THROUGH: usize = 10_000;

#[derive(Serialize)]
struct Line<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    #[serde(flatten)]
    rest: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
}

/// The nodes taken before a limit go beside its error.
#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    answer: Json<'a, Solution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<&'a [TakenNode]>,
}

/// A board's line of JSON.
pub fn json_at(place: &Place, board: Option<Board>, rest: impl Serialize) -> String {
    json_line(&Line { board, rest, file: place.file.as_deref() })
}

/// A row of CSV, which ends with its file if there are several.
pub fn row_at(place: &Place, row: String) -> String {
    match &place.file {
        Some(file) => with_last(&row, file),
        None => row,
    }
}

/// `is_csv` is whether each board gets a row of CSV.
pub fn each_board(
    boards: &args::Boards,
    threads: Option<u16>,
    format: &args::FormatFlags,
    is_csv: bool,
    work: impl Fn(&Place, Result<Board, Error>, Goal) -> Printed + Send + Sync + 'static,
) -> anyhow::Result<Status> {
    let (source, listing) = (&boards.source, boards.listing());
    let mut entries = input::boards(source, listing)?;
    stdout::divert(&format.rest.output)?;
    let is_typed = *source == ["-"] && io::stdin().is_terminal();
    if is_typed {
        note(
            "a board like 1 2 3/4 0 6/7 5 8 is answered at once, and other forms at the end: press Ctrl-D",
        );
    }
    // Only a file's name or an error can bring Thai into the CSV, so the first boards are looked through.
    let ahead = if !is_csv {
        0
    } else if input::is_live(source) {
        1
    } else {
        LOOKED_THROUGH
    };
    let first: Vec<_> = entries.by_ref().take(ahead).collect();
    let has_mark = (is_csv && names_need_mark(source))
        || first
            .iter()
            .any(|(_, entry)| entry.board.as_ref().is_err_and(|it| needs_mark(&it.to_string())));
    let columns = match input::several_files(source) {
        _ if !is_csv => String::new(),
        Some(_) => with_last(SOLUTION_COLUMNS, "file"),
        None => SOLUTION_COLUMNS.to_owned(),
    };
    let heading = [if has_mark { "\u{feff}" } else { "" }, &columns].concat();
    // A bar would draw over boards that are being typed.
    let progress = match is_typed {
        true => ProgressBar::hidden(),
        false => crate::progress::bar("boards", || input::count(source, listing)),
    };
    let flag = boards.goal;
    Batch { threads, heading: &heading, progress }.run(
        first.into_iter().chain(entries),
        move |(place, entry)| {
            let goal = entry
                .board
                .as_ref()
                .map_or(flag.or_usual(), |&board| flag.or_own(entry.goal, board));
            let mut printed = work(&place, entry.board, goal);
            // It is too late for the mark, and without that Excel would garble these.
            if is_csv && !has_mark && printed.error.is_some() {
                printed.text = printed.text.map(|row| escaped(row, |c| needs_mark(&c.to_string())));
            }
            printed
        },
    )
}

fn names_need_mark(source: &[String]) -> bool {
    input::several_files(source).is_some_and(|files| files.iter().any(|file| needs_mark(file)))
}

pub fn solve(args: args::Solve) -> anyhow::Result<Status> {
    let format = Format::from(&args.format);
    for (is_asked, flag) in [(args.steps, "--steps"), (args.trace, "--trace")] {
        ensure!(
            !is_asked || format != Format::Csv,
            "a row of CSV has no room for {flag}: use --json"
        );
    }
    let recipe =
        Recipe { algorithm: args.algorithm, heuristic: args.heuristic, ..args.rules.recipe() };
    recipe.check()?;
    let (is_by_tile, counts_all) = (args.tile_moves, args.all);
    let options = SolveOptions::default()
        .recipe(recipe.clone())
        .all(args.all)
        .steps(args.steps)
        .trace(args.trace)
        .tile_moves(is_by_tile)
        .max_nodes(args.limits.max_nodes)
        .time_limit(args.limits.time_limit);
    options.check_pushes()?;
    let limit_flag = if args.limits.max_nodes.is_some() {
        "--max-nodes or --time-limit"
    } else {
        "--time-limit"
    };
    // Other threads would pile up traces while one is printed.
    let threads = args.threads.or(args.trace.then_some(1));
    let summary = args.summary.then(|| Arc::new(Summary::of(&args.boards.source, recipe.cost())));
    let tally = summary.clone();
    // A row of means among the boards would spoil a spreadsheet's sorting and sums.
    let has_rows = format == Format::Csv && !args.summary;

    let status =
        each_board(&args.boards, threads, &args.format, has_rows, move |place, board, goal| {
            let news = |solver: &Solver, bar: &ProgressBar| match bar.length() {
                Some(1) => so_far(solver, recipe.cost(), counts_all),
                _ => format!("{place}: {}", so_far(solver, recipe.cost(), counts_all)),
            };
            let solve = |board| cache::solve(&board, &options.clone().goal(goal), news);
            let answer = board.clone().and_then(solve);
            if let Some(summary) = &tally {
                summary.add(place, &answer);
            }
            let (board, error) = (board.ok(), answer.as_ref().err());
            let taken = error.and_then(trace_so_far);
            let text = match (format, &answer) {
                (Format::Json, _) => {
                    let rest = Answer { answer: Json::new(&answer, place), trace: taken };
                    Ok(json_at(place, board.filter(|_| answer.is_ok()), rest))
                }
                _ if has_rows => {
                    Ok(row_at(place, solution_row(place.line, board.as_ref(), &goal, &answer)))
                }
                (Format::Csv, Ok(_)) => Ok(String::new()),
                (Format::People, Ok(solution)) => {
                    Ok(describe(solution, &recipe, is_by_tile, limit_flag))
                }
                (_, Err(_)) => Err(complaint(place, error, board, &goal)),
            };
            let solution = answer.as_ref().ok();
            let nodes = solution.map(|found| found.trace.as_deref().unwrap_or_default()).or(taken);
            let preface = match (format, board, nodes) {
                (Format::People, Some(board), Some(nodes)) => {
                    title(place, &board, &goal, solution) + &trace(nodes)
                }
                _ => String::new(),
            };
            Printed { preface, ..Printed::new(text, &answer, place) }
        })?;
    if let Some(summary) = summary {
        stdout::print(&ProgressBar::hidden(), &summary.text(format))?;
    }
    Ok(status)
}
