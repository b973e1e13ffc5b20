//! `puzzle8`: the lab sheet's game and the solver, in a terminal.

// `wasm-pack test` builds every target, and a browser has no terminal.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod args;
mod batch;
mod cache;
mod check;
mod class;
mod compare;
mod destination;
mod diagnose;
mod findings;
mod grade;
mod heuristic;
mod input;
mod interrupt;
mod lines;
mod method;
mod output;
mod play;
mod progress;
mod prompt;
mod python;
mod solution;
mod solve;
mod stdout;
mod study;
mod submissions;
mod summary;
mod tidy;

use std::io;
use std::process::ExitCode;

use board::platform::fresh_seed;
use classroom::problems::Problems;
use classroom::report::PROBLEM_COLUMNS;
use indicatif::ProgressBar;

use crate::args::Command;
use crate::output::Status;

fn main() -> ExitCode {
    let finished = run(args::read().command).and_then(|status| stdout::finish().map(|()| status));
    stdout::abandon();
    let status = finished.unwrap_or_else(|error| {
        // Whoever closed the pipe has all that they wanted.
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return Status::Success;
        }
        output::complain(&format!("{error:#}"));
        Status::Unreadable
    });
    ExitCode::from(status as u8)
}

fn run(command: Option<Command>) -> anyhow::Result<Status> {
    let Some(command) = command else { return play::run() };
    interrupt::watch();
    match command {
        Command::Solve(args) => solve::solve(args),
        Command::Compare(args) => compare::run(args),
        Command::Check(args) => check::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Diagnose(args) => diagnose::run(args),
        Command::Shuffle(args) => shuffle(args),
        Command::Study(args) => study::run(args),
        Command::Heuristic(args) => heuristic::run(args),
    }
}

fn shuffle(args: args::Shuffle) -> anyhow::Result<Status> {
    let args::Shuffle { size, goal, distance, moves, expose, seed, count, format } = args;
    let (goal, seed) = (goal.or_usual(), seed.unwrap_or_else(fresh_seed));
    let boards = Problems { size, goal, distance, moves, expose, count, seed }.boards()?;
    stdout::divert(&format.output)?;
    let (heading, ending) =
        if format.is_csv() { (PROBLEM_COLUMNS, format!(",{goal}")) } else { Default::default() };
    let progress = ProgressBar::hidden();
    stdout::print(&progress, heading)?;
    for board in boards {
        let (board, _) = board?;
        stdout::print(&progress, &format!("{board}{ending}\n"))?;
    }
    Ok(Status::Success)
}
