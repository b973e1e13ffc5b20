//! Lines that were pasted, or typed during a search, and wait their turn as they would in a terminal.

use std::collections::VecDeque;

use super::command::Command;
use crate::PlayState;

/// The lines still to answer.
#[derive(Default)]
pub struct Queue(VecDeque<Line>);

struct Line {
    text: String,
    /// Moves pasted one to a line are a list, as those after `PLAY` are.
    is_listed_move: bool,
}

impl Queue {
    /// Adds what was entered. Returns whether it says to leave, which waits for nothing.
    pub fn add(&mut self, text: &str) -> bool {
        let lines = Command::split(text);
        let commands: Vec<_> = lines.iter().map(|line| Command::parse(line)).collect();
        let is_move = |command: &Command| matches!(command, Command::Move(_));
        let is_list = commands.iter().filter(|command| is_move(command)).count() > 1;
        let quits = commands == [Command::Quit];
        if quits {
            self.0.clear();
        }
        self.0.extend(lines.iter().zip(&commands).map(|(text, command)| Line {
            text: text.clone(),
            is_listed_move: is_list && is_move(command),
        }));
        quits
    }

    /// The next line. None follows one that says to leave.
    /// A listed move is help for the game that it is made in, which an earlier line may have begun.
    pub fn take(&mut self, play: &mut PlayState) -> Option<String> {
        let Line { text, is_listed_move } = self.0.pop_front()?;
        if is_listed_move {
            play.mark_helped();
        }
        if Command::parse(&text) == Command::Quit {
            self.0.clear();
        }
        Some(text)
    }
}
