//! A typed line, parsed once.

use board::Direction;
use board::reading::text::{lines, normalise};

/// What a line asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    /// An empty line.
    Nothing,
    Move(Direction),
    Solve,
    Compare,
    Hint,
    Undo,
    Shuffle,
    Reset,
    /// With the board's text, or none to take it row by row.
    Set(&'a str),
    SetGoal(&'a str),
    /// With the moves' text, or none for the last solution's.
    Play(&'a str),
    Help,
    Quit,
    /// The answer to a question.
    Answer(bool),
    /// Anything else, which after `SET` is a row of the board.
    Unknown,
}

impl<'a> Command<'a> {
    /// Reads a line in any letter case.
    pub fn parse(line: &'a str) -> Self {
        let (name, rest) = first_word(line);
        match (name.as_str(), rest.trim()) {
            ("", "") => Self::Nothing,
            ("W", "") => Self::Move(Direction::Up),
            ("S", "") => Self::Move(Direction::Down),
            ("A", "") => Self::Move(Direction::Left),
            ("D", "") => Self::Move(Direction::Right),
            ("SOLVE", "") => Self::Solve,
            ("COMPARE", "") => Self::Compare,
            ("HINT", "") => Self::Hint,
            ("UNDO", "") => Self::Undo,
            ("SHUFFLE", "") => Self::Shuffle,
            ("RESET", "") => Self::Reset,
            ("SET", "") => Self::Set(""),
            ("SET", _) => Self::setting(rest),
            ("PLAY", moves) => Self::Play(moves),
            ("HELP" | "?", "") => Self::Help,
            ("Q" | "QUIT" | "EXIT", "") => Self::Quit,
            ("Y" | "YES", "") => Self::Answer(true),
            ("N" | "NO", "") => Self::Answer(false),
            (name, "") => name.parse().map_or(Self::Unknown, Self::Move),
            _ => Self::Unknown,
        }
    }

    /// What `SET text` means. `goal = [...]` is a board, as a program would write it.
    fn setting(text: &'a str) -> Self {
        match first_word(text) {
            (word, goal) if word == "GOAL" && !goal.trim_start().starts_with('=') => {
                Self::SetGoal(goal)
            }
            _ => Self::Set(text),
        }
    }

    /// Parts pasted text into commands. A board's rows or a list's moves stay with their command.
    pub fn split(text: &str) -> Vec<String> {
        let (mut commands, mut runs_on) = (Vec::<String>::new(), false);
        for line in lines(text.trim_end_matches(['\r', '\n'])) {
            match (Command::parse(line), commands.last_mut()) {
                (Command::Unknown, Some(last)) if runs_on => *last += &format!("\n{line}"),
                (command, _) => {
                    runs_on =
                        matches!(command, Command::Set(_) | Command::SetGoal(_) | Command::Play(_));
                    commands.push(line.to_owned());
                }
            }
        }
        commands
    }
}

/// The first word in upper case, and all after the one space that ends it: a tab there is a cell.
fn first_word(text: &str) -> (String, &str) {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (normalise(word).to_ascii_uppercase(), rest)
}
