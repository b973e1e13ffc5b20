//! Lines that were pasted, or typed during a search, and wait their turn as they would in a terminal.

use std::collections::VecDeque;

use super::command::Command;
use crate::play::Game;

/// The lines still to answer.
#[derive(Default)]
pub struct Queue(VecDeque<String>);

impl Queue {
    /// Adds what was entered. Returns whether it says to leave, which waits for nothing.
    pub fn add(&mut self, text: &str, game: &mut Game) -> bool {
        let lines = Command::split(text);
        let commands: Vec<_> = lines.iter().map(|line| Command::parse(line)).collect();
        // Moves pasted one to a line are a list, as those after `PLAY` are.
        if commands.iter().filter(|command| matches!(command, Command::Move(_))).count() > 1 {
            game.mark_helped();
        }
        let quits = commands == [Command::Quit];
        if quits {
            self.0.clear();
        }
        self.0.extend(lines);
        quits
    }

    /// The next line. None follows one that says to leave.
    pub fn take(&mut self) -> Option<String> {
        let line = self.0.pop_front()?;
        if Command::parse(&line) == Command::Quit {
            self.0.clear();
        }
        Some(line)
    }
}
