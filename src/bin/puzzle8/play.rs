//! The lab sheet's game: reads lines, prints the console's answers, and runs its searches.

use std::io::{self, Write};

use board::platform::fresh_seed;
use clap::builder::styling::Style;
use game::PlayState;
use game::console::searches::ConsoleSearch;
use game::console::{Console, screens};
use solver::limits::TimeBudget;
use solver::shuffle::Shuffler;

use crate::cache;
use crate::interrupt::{self, Owed};
use crate::output::{BAD, GOOD, STRONG, Status, WARNING};
use crate::prompt::Prompt;

pub fn run() -> anyhow::Result<Status> {
    let (mut play, mut console, mut shuffler) =
        (PlayState::default(), Console::default(), Shuffler::new(fresh_seed()));
    let mut out = anstream::stdout();
    let mut prompt = Prompt::new()?;
    // Only now, as the line editor sets a handler of its own, which would leave a search running.
    interrupt::watch();
    show(&mut out, &screens::opening(play.game()))?;
    while let Some(line) = prompt.ask(console.prompt(&play))? {
        let reply = console.respond(&line, &mut play, &mut shuffler);
        if !reply.text.is_empty() || reply.request.is_some() {
            writeln!(out)?;
        }
        if !reply.text.is_empty() {
            show(&mut out, &reply.text)?;
        }
        if reply.quits {
            break;
        }
        if let Some(mut request) = reply.request {
            let _owed = Owed::new();
            request.time_budget = TimeBudget::Limit(None);
            show(&mut out, &console.take(cache::run::<ConsoleSearch>(request)?, &mut play))?;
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
