//! `puzzle8 solve` and `puzzle8 compare`.

use std::io::{self, IsTerminal};

use eight_puzzle::internal::comparison::{Compared, Comparison};
use eight_puzzle::internal::limits::Patience;
use eight_puzzle::internal::reader::Entry;
use eight_puzzle::internal::searching::{Query, Searched};
use eight_puzzle::internal::{
    SOLUTION_COLUMNS, Unsolvable, comparison_screen, moves, plural, screens, solution_row,
};
use eight_puzzle::{Board, Error, Goal, Solution, SolveOptions};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::batch::{self, Batch};
use crate::output::{Format, GOOD, Json, Printed, QUIET, STRONG, Status, WARNING, json_line};
use crate::{args, cache, input};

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
    heading: &'static str,
    work: impl Fn(Entry) -> Printed + Send + Sync + 'static,
) -> anyhow::Result<Status> {
    let entries = input::boards(&boards.source)?;
    // A bar would draw over boards that are being typed.
    let progress = if boards.source == ["-"] && io::stdin().is_terminal() {
        ProgressBar::hidden()
    } else {
        batch::progress("boards", || input::count(&boards.source))
    };
    Batch { threads, heading, progress }.run(entries, work)
}

pub fn solve(args: args::Solve) -> anyhow::Result<Status> {
    let (format, goal) = (Format::from(args.format), args.boards.goal.goal);
    let options = SolveOptions::default()
        .goal(goal)
        .algorithm(args.algorithm)
        .heuristic(args.heuristic)
        .time_limit(args.time.time_limit);
    let heading = if format == Format::Csv { SOLUTION_COLUMNS } else { "" };
    run(&args.boards, args.threads, heading, move |Entry { line, board }| {
        let answer = board.clone().and_then(|board| cache::solve(&board, &options));
        let board = board.ok();
        let text = match (format, &answer, board) {
            (Format::Json, ..) => Ok(json_line(&WithBoard {
                board: board.filter(|_| answer.is_ok()),
                rest: Json::new(&answer, line),
            })),
            (Format::Csv, ..) => Ok(solution_row(line, board.as_ref(), &answer)),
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
    let seconds = screens::seconds(solution.seconds);
    format!(
        "{STRONG}{board}{STRONG:#}\n{verdict}\n{path}{QUIET}{nodes_expanded} nodes expanded, {nodes_generated} generated, {seconds} s, {algorithm}{guide}{QUIET:#}\n\n"
    )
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
            format!(". Check it, or swap tiles {one} and {other}{other_goal}")
        },
    );
    format!("line {line}: {}{advice}", error.map(Error::to_string).unwrap_or_default())
}

#[derive(Serialize)]
struct Both<'a> {
    manhattan: Json<'a, Solution>,
    misplaced: Json<'a, Solution>,
    analysis: String,
}

pub fn compare(args: args::Compare) -> anyhow::Result<Status> {
    let (format, goal) = (Format::from(args.format), args.boards.goal.goal);
    let heading = if format == Format::Csv { SOLUTION_COLUMNS } else { "" };
    run(&args.boards, None, heading, move |Entry { line, board }| {
        let compared = board.clone().and_then(|board| {
            Ok((board, cache::run::<Comparison>(Query::new(board, goal, Patience::Limit(None)))?))
        });
        match compared {
            Ok((board, compared)) => describe_both(format, line, board, &compared),
            Err(error) => {
                let (board, refusal) = (board.ok(), Err(error));
                let text = match format {
                    Format::People => Err(complaint(line, refusal.as_ref().err(), board, &goal)),
                    Format::Json => Ok(json_line(&Json::new(&refusal, line))),
                    Format::Csv => Ok(solution_row(line, board.as_ref(), &refusal)),
                };
                Printed { text, status: Status::of(&refusal) }
            }
        }
    })
}

fn describe_both(format: Format, line: usize, board: Board, compared: &Compared) -> Printed {
    let answers = compared.searches.each_ref().map(Searched::answer);
    let text = match format {
        Format::People => {
            format!("{STRONG}{board}{STRONG:#}\n{}\n", comparison_screen::screen(compared))
        }
        Format::Csv => {
            answers.iter().map(|answer| solution_row(line, Some(&board), answer)).collect()
        }
        Format::Json => {
            let [manhattan, misplaced] = answers.each_ref().map(|answer| Json::new(answer, line));
            let analysis = comparison_screen::analysis(compared.analysis).replace('\n', " ");
            let rest = Both { manhattan, misplaced, analysis };
            json_line(&WithBoard { board: Some(board), rest })
        }
    };
    Printed { text: Ok(text), status: Status::of(&answers[0]).max(Status::of(&answers[1])) }
}
