//! `puzzle8 solve`, and the work on many boards that `compare` shares.

use std::io::{self, IsTerminal};

use anyhow::ensure;
use board::reading::boards::ListedBoard;
use classroom::report::{SOLUTION_COLUMNS, solution_row};
use eight_puzzle::{Board, Goal, SolveOptions};
use indicatif::ProgressBar;
use serde::Serialize;
use solver::recipe::Recipe;

use crate::batch::{self, Batch};
use crate::output::{Format, Json, Printed, Status, escaped, json_line, needs_mark, note};
use crate::solution::{complaint, describe};
use crate::{args, cache, input, stdout};

/// How many boards are read before a CSV is begun.
const LOOKED_THROUGH: usize = 10_000;

#[derive(Serialize)]
pub struct WithBoard<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Board>,
    #[serde(flatten)]
    pub rest: T,
}

pub fn each_board(
    boards: &args::Boards,
    threads: Option<u16>,
    format: &args::FormatFlags,
    work: impl Fn(ListedBoard, Goal) -> Printed + Send + Sync + 'static,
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
    // Only an error can bring Thai into the CSV, so the first boards are looked through for one.
    let is_csv = Format::from(format) == Format::Csv;
    let ahead = if !is_csv {
        0
    } else if input::is_live(source) {
        1
    } else {
        LOOKED_THROUGH
    };
    let first: Vec<ListedBoard> = entries.by_ref().take(ahead).collect();
    let has_mark =
        first.iter().any(|entry| entry.board.as_ref().is_err_and(|it| needs_mark(&it.to_string())));
    let heading =
        [if has_mark { "\u{feff}" } else { "" }, if is_csv { SOLUTION_COLUMNS } else { "" }]
            .concat();
    // A bar would draw over boards that are being typed.
    let progress = match is_typed {
        true => ProgressBar::hidden(),
        false => batch::progress("boards", || input::count(source, listing)),
    };
    let flag = boards.goal;
    Batch { threads, heading: &heading, progress }.run(
        first.into_iter().chain(entries),
        move |entry| {
            let goal = entry
                .board
                .as_ref()
                .map_or(flag.or_usual(), |&board| flag.or_own(entry.goal, board));
            let mut printed = work(entry, goal);
            // It is too late for the mark, and without that Excel would garble these.
            if is_csv && !has_mark && printed.error.is_some() {
                printed.text = printed.text.map(|row| escaped(row, |c| needs_mark(&c.to_string())));
            }
            printed
        },
    )
}

pub fn solve(args: args::Solve) -> anyhow::Result<Status> {
    let format = Format::from(&args.format);
    ensure!(
        !args.steps || format != Format::Csv,
        "a row of CSV has no room for --steps: use --json"
    );
    let recipe =
        Recipe { algorithm: args.algorithm, heuristic: args.heuristic, ..args.rules.recipe() };
    recipe.check()?;
    let is_by_tile = args.tile_moves;
    let options = SolveOptions::default()
        .recipe(recipe.clone())
        .all(args.all)
        .steps(args.steps)
        .tile_moves(is_by_tile)
        .time_limit(args.time.time_limit);
    each_board(
        &args.boards,
        args.threads,
        &args.format,
        move |ListedBoard { line, board, .. }, goal| {
            let answer =
                board.clone().and_then(|board| cache::solve(&board, &options.clone().goal(goal)));
            let board = board.ok();
            let text = match (format, &answer, board) {
                (Format::Json, ..) => Ok(json_line(&WithBoard {
                    board: board.filter(|_| answer.is_ok()),
                    rest: Json::new(&answer, line),
                })),
                (Format::Csv, ..) => Ok(solution_row(line, board.as_ref(), &goal, &answer)),
                (Format::People, Ok(solution), Some(board)) => {
                    Ok(describe(&board, solution, &recipe, is_by_tile))
                }
                (Format::People, ..) => Err(complaint(line, answer.as_ref().err(), board, &goal)),
            };
            Printed::new(text, &answer, line)
        },
    )
}
