//! The lab sheet's game: reads lines, prints the console's answers, and runs its searches.

use std::io::{self, Write};

use clap::builder::styling::Style;
use eight_puzzle::SolveOptions;
use eight_puzzle::internal::comparison::HEURISTICS;
use eight_puzzle::internal::{Console, Game, Request, Shuffler, fresh_seed, outcome, screens};

use crate::cache;
use crate::interrupt::{self, Owed};
use crate::output::{BAD, GOOD, STRONG, Status, WARNING};
use crate::prompt::Prompt;

pub fn run() -> anyhow::Result<Status> {
    let (mut game, mut console, mut shuffler) =
        (Game::default(), Console::default(), Shuffler::new(fresh_seed()));
    let mut out = anstream::stdout();
    let mut prompt = Prompt::new()?;
    show(&mut out, &screens::opening(game.round()))?;
    while let Some(line) = prompt.ask(console.prompt())? {
        let reply = console.respond(&line, &mut game, &mut shuffler);
        if !reply.text.is_empty() {
            writeln!(out)?;
            show(&mut out, &reply.text)?;
        }
        let (board, options) =
            (game.round().board(), SolveOptions::default().goal(game.round().goal()));
        let search = |heuristic| outcome(&cache::solve(&board, &options.heuristic(heuristic)));
        let _owed = Owed::new();
        match reply.request {
            None => {}
            Some(Request::Quit) => break,
            Some(Request::Solve) => show(&mut out, &console.solved(search(None), &mut game))?,
            Some(Request::Compare) => {
                show(&mut out, &console.compared(&HEURISTICS.map(Some).map(search)))?
            }
        }
        interrupt::clear();
    }
    Ok(Status::Success)
}

/// Prints a screen and an empty line, with its verdicts and headings in colour.
fn show(out: &mut impl Write, screen: &str) -> io::Result<()> {
    let marks =
        [("Status: SOLVED", GOOD), ("🎉", GOOD), ("⚠", WARNING), ("❌", BAD), ("═", STRONG)];
    for line in screen.lines() {
        let style = marks
            .iter()
            .find(|(mark, _)| line.starts_with(mark))
            .map_or(Style::new(), |&(_, style)| style);
        writeln!(out, "{style}{line}{style:#}")?;
    }
    writeln!(out)
}
