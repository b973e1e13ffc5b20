//! The lab sheet's game: reads lines, prints the console's answers, and runs its searches.

use std::io::{self, IsTerminal, Write};

use clap::builder::styling::Style;
use eight_puzzle::SolveOptions;
use eight_puzzle::internal::comparison::HEURISTICS;
use eight_puzzle::internal::text::Lines;
use eight_puzzle::internal::{
    Console, Game, Request, Shuffler, fresh_seed, outcome, printable, screens,
};

use crate::cache;
use crate::interrupt::{self, Owed};
use crate::output::{BAD, GOOD, STRONG, Status, WARNING};

pub fn run() -> anyhow::Result<Status> {
    let (mut game, mut console, mut shuffler) =
        (Game::default(), Console::default(), Shuffler::new(fresh_seed()));
    let mut out = anstream::stdout();
    let mut lines = Lines::new(io::stdin().lock());
    show(&mut out, &screens::opening(game.round()))?;
    loop {
        write!(out, "{}", console.prompt())?;
        out.flush()?;
        let Some(line) = lines.next().transpose()? else {
            writeln!(out)?;
            return Ok(Status::Success);
        };
        // A terminal shows what was typed. From a pipe, the screens would run together without it.
        if !io::stdin().is_terminal() {
            writeln!(out, "{}", printable(&line))?;
        }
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
            Some(Request::Quit) => return Ok(Status::Success),
            Some(Request::Solve) => show(&mut out, &console.solved(search(None), &mut game))?,
            Some(Request::Compare) => {
                show(&mut out, &console.compared(&HEURISTICS.map(Some).map(search)))?
            }
        }
        interrupt::clear();
    }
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
