//! The lab sheet's commands, with no I/O. A line is answered with text, and perhaps with a request
//! for searches, which the host runs and feeds back.

pub mod comparison;
pub mod screens;

use serde::Serialize;

use crate::board::{Board, Direction};
use crate::error::{Result, excerpt};
use crate::notation::{moves::Replay, text::normalise};
use crate::play::advice::Unsolvable;
use crate::play::{Difficulty, Game, Origin};
use crate::shuffle::Shuffler;
use crate::solver::Solution;

/// What the host must do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Solve the board in play by the default method, and call [`Console::solved`].
    Solve,
    /// Run A* with each of [`comparison::HEURISTICS`], and call [`Console::compared`].
    Compare,
    /// Leave.
    Quit,
}

/// The answer to a line.
#[derive(Debug, Serialize)]
pub struct Reply {
    /// Whole lines to print.
    pub text: String,
    /// What to do before the next prompt.
    pub request: Option<Request>,
}

impl From<String> for Reply {
    fn from(text: String) -> Self {
        Self { text, request: None }
    }
}

/// As much of a solution as the screens show.
#[derive(Clone, Debug)]
pub struct Found {
    pub(crate) moves: Vec<Direction>,
    pub(crate) lower_bound: u32,
    pub(crate) nodes_expanded: u64,
    pub(crate) seconds: f64,
    pub(crate) heuristic: Option<crate::solver::Heuristic>,
}

/// A search's solution, or the words of its error.
pub type Outcome = std::result::Result<Found, String>;

/// Turns a solver's answer into what the screens take.
pub fn outcome(answer: &Result<Solution>) -> Outcome {
    let Solution { moves, lower_bound, nodes_expanded, seconds, heuristic, .. } =
        answer.clone().map_err(|error| error.to_string())?;
    Ok(Found { moves, lower_bound, nodes_expanded, seconds, heuristic })
}

const QUIT: [&str; 3] = ["Q", "QUIT", "EXIT"];

#[derive(Default)]
enum Question {
    #[default]
    Command,
    ShowSteps,
    Shuffle,
    Continue,
    /// The rows typed since a bare `SET`.
    Rows(String),
}

/// The state of the conversation. The game is the host's, so that buttons can drive it too.
#[derive(Default)]
pub struct Console {
    question: Question,
    /// The last solution, and the board that it starts from.
    solution: Option<(Board, Vec<Direction>)>,
}

impl Console {
    /// What to show before reading a line.
    pub fn prompt(&self) -> &'static str {
        match self.question {
            Question::Command => "Enter command: ",
            Question::ShowSteps => "Would you like to see step-by-step solution? (Y/N): ",
            Question::Shuffle => "Would you like to shuffle to a solvable configuration? (Y/N): ",
            Question::Continue => "Press Enter to continue...",
            Question::Rows(_) => "Row (or Enter to finish): ",
        }
    }

    /// Answers a line. A command typed in place of an answer is carried out, not lost.
    pub fn respond(&mut self, line: &str, game: &mut Game, shuffler: &mut Shuffler) -> Reply {
        let word = normalise(line).trim().to_ascii_uppercase();
        let (is_yes, is_no) =
            (matches!(word.as_str(), "Y" | "YES"), matches!(word.as_str(), "N" | "NO"));
        let reply = match (std::mem::take(&mut self.question), &self.solution) {
            (Question::ShowSteps, Some((start, moves))) if is_yes => {
                self.question = Question::Continue;
                Ok(screens::steps(start, moves).into())
            }
            (Question::Shuffle, _) if is_yes => self.command("SHUFFLE", game, shuffler),
            (Question::ShowSteps | Question::Shuffle, _) if is_no => Ok(String::new().into()),
            (Question::Rows(rows), _) if word.is_empty() => self.set(&rows, game),
            (Question::Rows(rows), _) if !is_command(line) => self.gather(rows + line + "\n", game),
            (Question::Rows(rows), _) if !rows.is_empty() && !QUIT.contains(&word.as_str()) => {
                self.set(&rows, game).map(|set| {
                    let reply = self.respond(line, game, shuffler);
                    Reply { text: format!("{}\n{}", set.text, reply.text), ..reply }
                })
            }
            _ => self.command(line, game, shuffler),
        };
        reply.unwrap_or_else(|error| screens::error(&error.to_string()).into())
    }

    fn command(&mut self, line: &str, game: &mut Game, shuffler: &mut Shuffler) -> Result<Reply> {
        let (name, rest) = first_word(line);
        let request = |text, request| Reply { text, request: Some(request) };
        Ok(match (name.as_str(), rest.trim(), direction(&name)) {
            ("", ..) => String::new().into(),
            (_, "", Some(direction)) => match game.play(&[direction]) {
                Ok(()) => screens::state(game.round()).into(),
                Err(error) => screens::blocked(&error, &game.round().board()).into(),
            },
            ("SOLVE" | "COMPARE", "", _)
                if !game.round().board().reaches(&game.round().target()) =>
            {
                self.warning(game).unwrap_or_default().into()
            }
            ("SOLVE", "", _) => request(screens::searching(&game.round().board()), Request::Solve),
            ("COMPARE", "", _) => request(comparison::HEADING.to_owned(), Request::Compare),
            ("SHUFFLE", "", _) => {
                game.shuffle(game.round().board().size(), None, Difficulty::Uniform, shuffler)?;
                format!("Shuffling puzzle...\n\n{}", screens::state(game.round())).into()
            }
            ("RESET", "", _) => {
                game.reset();
                format!("Resetting puzzle...\n\n{}", screens::state(game.round())).into()
            }
            ("SET", "", _) => self.gather(String::new(), game)?,
            ("SET", ..) => self.set(rest, game)?,
            ("PLAY", moves, _) => self.play(moves, game)?.into(),
            ("HELP" | "?", "", _) => screens::HELP.to_owned().into(),
            (name, "", _) if QUIT.contains(&name) => {
                request("Goodbye!\n".to_owned(), Request::Quit)
            }
            _ => screens::invalid(&excerpt(line.trim())).into(),
        })
    }

    fn gather(&mut self, rows: String, game: &mut Game) -> Result<Reply> {
        if rows.len() > crate::notation::text::MAX_TEXT {
            return self.set(&rows, game);
        }
        self.question = Question::Rows(rows);
        Ok(String::new().into())
    }

    fn set(&mut self, text: &str, game: &mut Game) -> Result<Reply> {
        let (board, goal) = match first_word(text) {
            (word, goal) if word == "GOAL" && !goal.trim_start().starts_with('=') => {
                (game.round().board(), goal.parse()?)
            }
            _ => text.parse::<Board>().map(|board| (board, game.goal_for(board.size())))?,
        };
        game.set(board, goal, Origin::Set)?;
        let warning = self.warning(game).map_or(String::new(), |warning| format!("\n{warning}"));
        Ok((screens::state(game.round()) + &warning).into())
    }

    fn warning(&mut self, game: &Game) -> Option<String> {
        let unsolvable = Unsolvable::of(&game.round().board(), &game.round().target())?;
        self.question = Question::Shuffle;
        Some(screens::unsolvable(&unsolvable))
    }

    /// Makes all of the moves or none.
    fn play(&self, text: &str, game: &mut Game) -> Result<String> {
        let round = game.round();
        let own = self
            .solution
            .as_ref()
            .filter(|(start, moves)| *start == round.board() && round.is_solved_by(moves));
        let moves = match own.map(|(_, moves)| &moves[..]).or(game.route_ahead()) {
            _ if !text.is_empty() => Replay::whole(round.board(), text)?.played,
            Some(moves) => moves.to_vec(),
            None => {
                return Ok(screens::error(
                    "there is no solution for this board yet: SOLVE it first, or give the moves",
                ));
            }
        };
        game.play(&moves)?;
        // A list could have come from anywhere, and takes no time.
        game.mark_helped();
        Ok(screens::state(game.round()))
    }

    /// Takes the result of [`Request::Solve`]. The board stays as it is.
    pub fn solved(&mut self, outcome: Outcome, game: &mut Game) -> String {
        let start = game.round().board();
        match outcome {
            Err(message) => screens::error(&message),
            Ok(found) if !game.round().is_solved_by(&found.moves) => {
                screens::error("the board changed during the search")
            }
            Ok(found) => {
                game.mark_helped();
                self.question = Question::ShowSteps;
                let text = screens::solution(&found);
                self.solution = Some((start, found.moves));
                text
            }
        }
    }

    /// Takes the results of [`Request::Compare`].
    pub fn compared(&self, outcomes: &[Outcome; 2]) -> String {
        comparison::screen(outcomes)
    }
}

fn direction(name: &str) -> Option<Direction> {
    match name {
        "W" => Some(Direction::Up),
        "S" => Some(Direction::Down),
        "A" => Some(Direction::Left),
        "D" => Some(Direction::Right),
        name => name.parse().ok(),
    }
}

/// Tells a command from a board's row or title.
fn is_command(line: &str) -> bool {
    let (name, rest) = first_word(line);
    let takes_nothing = ["SOLVE", "COMPARE", "SHUFFLE", "RESET", "HELP"].contains(&name.as_str())
        || QUIT.contains(&name.as_str())
        || direction(&name).is_some();
    (takes_nothing && rest.trim().is_empty()) || name == "PLAY" || name == "SET"
}

/// The first word in upper case, and all after the one space that ends it: a tab there is a cell.
fn first_word(text: &str) -> (String, &str) {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (normalise(word).to_ascii_uppercase(), rest)
}
