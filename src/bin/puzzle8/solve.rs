//! `puzzle8 solve` and `puzzle8 compare`.

use std::io::{self, IsTerminal};

use eight_puzzle::internal::comparison::{Compared, Comparison};
use eight_puzzle::internal::limits::Patience;
use eight_puzzle::internal::reader::Entry;
use eight_puzzle::internal::report::{SOLUTION_COLUMNS, solution_row};
use eight_puzzle::internal::searching::{Query, Searched};
use eight_puzzle::internal::{Unsolvable, comparison_screen, moves, nearer_note, plural, screens};
use eight_puzzle::{Board, Error, Goal, Solution, SolveOptions};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::batch::{self, Batch};
use crate::output::{Format, GOOD, Json, Printed, QUIET, STRONG, Status, WARNING, json_line};
use crate::{args, cache, input, stdout};

#[derive(Serialize)]
struct WithBoard<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    #[serde(flatten)]
    rest: T,
}

fn run(
    boards: &args::Boards,
    threads: Option<u16>,
    format: &args::FormatFlags,
    work: impl Fn(Entry, Goal) -> Printed + Send + Sync + 'static,
) -> anyhow::Result<Status> {
    let entries = input::boards(&boards.source)?;
    stdout::divert(&format.rest.output, &boards.source)?;
    let heading = if Format::from(format) == Format::Csv { SOLUTION_COLUMNS } else { "" };
    // A bar would draw over boards that are being typed.
    let progress = if boards.source == ["-"] && io::stdin().is_terminal() {
        ProgressBar::hidden()
    } else {
        batch::progress("boards", || input::count(&boards.source))
    };
    let flag = boards.goal;
    Batch { threads, heading, progress }.run(entries, move |entry| {
        let goal =
            entry.board.as_ref().map_or(flag.or_usual(), |&board| flag.or_own(entry.goal, board));
        work(entry, goal)
    })
}

pub fn solve(args: args::Solve) -> anyhow::Result<Status> {
    let format = Format::from(&args.format);
    let options = SolveOptions::default()
        .algorithm(args.algorithm)
        .heuristic(args.heuristic)
        .time_limit(args.time.time_limit);
    run(&args.boards, args.threads, &args.format, move |Entry { line, board, .. }, goal| {
        let answer = board.clone().and_then(|board| cache::solve(&board, &options.goal(goal)));
        let board = board.ok();
        let text = match (format, &answer, board) {
            (Format::Json, ..) => Ok(json_line(&WithBoard {
                board: board.filter(|_| answer.is_ok()),
                rest: Json::new(&answer, line),
            })),
            (Format::Csv, ..) => Ok(solution_row(line, board.as_ref(), &goal, &answer)),
            (Format::People, Ok(solution), Some(board)) => Ok(describe(&board, solution)),
            (Format::People, ..) => Err(complaint(line, answer.as_ref().err(), board, &goal)),
        };
        Printed { text, status: Status::of(&answer) }
    })
}

fn describe(board: &Board, solution: &Solution) -> String {
    let length = plural(solution.length as usize, "move");
    let verdict = match solution.optimal {
        true => format!("{GOOD}{length}, shortest{GOOD:#}"),
        false => format!(
            "{WARNING}{length}, not proven shortest: at least {}{WARNING:#}",
            solution.lower_bound
        ),
    };
    let path = if solution.moves.is_empty() {
        String::new()
    } else {
        format!("{}\n", moves::path(&solution.moves))
    };
    let guide =
        solution.heuristic.map(|heuristic| format!(" with {heuristic}")).unwrap_or_default();
    let Solution { nodes_expanded, nodes_generated, algorithm, .. } = solution;
    let (seconds, title) =
        (screens::seconds(solution.seconds), title(board, &solution.goal, Some(solution)));
    format!(
        "{title}{verdict}\n{path}{QUIET}{nodes_expanded} nodes expanded, {nodes_generated} generated, {seconds} s, {algorithm}{guide}{QUIET:#}\n\n"
    )
}

/// The lines that name a board and its goal, and any goal that is far nearer.
fn title(board: &Board, goal: &Goal, solution: Option<&Solution>) -> String {
    let note = solution.and_then(|found| {
        let note = nearer_note(found.nearer_goal, found.nearer_length)?;
        Some(format!(
            "{WARNING}{note}{WARNING:#} If that is the one, use --goal {}.\n",
            found.nearer_goal?
        ))
    });
    format!("{STRONG}{board}{STRONG:#}\n{QUIET}Goal: {goal}{QUIET:#}\n{}", note.unwrap_or_default())
}

/// An error for people, with the ways out if the board is unsolvable.
fn complaint(line: usize, error: Option<&Error>, board: Option<Board>, goal: &Goal) -> String {
    let unsolvable =
        board.and_then(|board| Unsolvable::of(&board, &goal.board(board.size()).ok()?));
    let advice = unsolvable.map_or(
        String::new(),
        |Unsolvable { swap: [one, other], other_goal, doubts_goal, .. }| {
            if doubts_goal {
                return format!(". The goal is {goal}: use --goal ordered, or check it, or swap tiles {one} and {other}");
            }
            let other_goal =
                other_goal.map(|goal| format!(", or use --goal {goal}")).unwrap_or_default();
            format!(". The goal is {goal}. Check it, or swap tiles {one} and {other}{other_goal}")
        },
    );
    format!("line {line}: {}{advice}", error.map(Error::to_string).unwrap_or_default())
}

#[derive(Serialize)]
struct Both<'a> {
    manhattan: Json<'a, Solution>,
    misplaced: Json<'a, Solution>,
    analysis: String,
    goal: Goal,
}

pub fn compare(args: args::Compare) -> anyhow::Result<Status> {
    let format = Format::from(&args.format);
    run(&args.boards, None, &args.format, move |Entry { line, board, .. }, goal| {
        let compared = board.clone().and_then(|board| {
            Ok((board, cache::run::<Comparison>(Query::new(board, goal, Patience::Limit(None)))?))
        });
        match compared {
            Ok((board, compared)) => describe_both(format, line, board, goal, &compared),
            Err(error) => {
                let (board, refusal) = (board.ok(), Err(error));
                let text = match format {
                    Format::People => Err(complaint(line, refusal.as_ref().err(), board, &goal)),
                    Format::Json => Ok(json_line(&Json::new(&refusal, line))),
                    Format::Csv => Ok(solution_row(line, board.as_ref(), &goal, &refusal)),
                };
                Printed { text, status: Status::of(&refusal) }
            }
        }
    })
}

fn describe_both(
    format: Format,
    line: usize,
    board: Board,
    goal: Goal,
    compared: &Compared,
) -> Printed {
    let answers = compared.searches.each_ref().map(Searched::answer);
    let text = match format {
        Format::People => {
            let title = title(&board, &goal, answers.iter().flatten().next());
            format!("{title}{}\n", comparison_screen::screen(compared))
        }
        Format::Csv => {
            answers.iter().map(|answer| solution_row(line, Some(&board), &goal, answer)).collect()
        }
        Format::Json => {
            let [manhattan, misplaced] = answers.each_ref().map(|answer| Json::new(answer, line));
            let analysis = comparison_screen::analysis(compared.analysis).replace('\n', " ");
            let rest = Both { manhattan, misplaced, analysis, goal };
            json_line(&WithBoard { board: Some(board), rest })
        }
    };
    Printed { text: Ok(text), status: Status::of(&answers[0]).max(Status::of(&answers[1])) }
}
