//! The lab sheet's commands, with no I/O. A line is answered with text, and perhaps with a request
//! for a search, which the host runs and feeds back.

pub mod command;
pub mod comparison;
pub mod errand;
pub mod queue;
pub mod screens;

use serde::Serialize;

use self::command::Command;
use self::errand::{Findings, Request, Wish};
use crate::board::advice::Unsolvable;
use crate::board::{Board, Direction};
use crate::error::{AnswerError, Result, excerpt};
use crate::notation::Problem;
use crate::notation::moves::Task;
use crate::notation::text::MAX_TEXT;
use crate::play::{Game, Mover, Purpose};
use crate::shuffle::Shuffler;

/// The answer to a line.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reply {
    /// Whole lines to print.
    pub text: String,
    /// A search to run before the next prompt, whose findings go to [`Console::take`].
    pub request: Option<Request>,
    /// Whether to leave.
    pub quits: bool,
}

impl From<String> for Reply {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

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
    /// The board and the goal that the question is about.
    asked_about: Option<(Board, Board)>,
    /// The last solution, and the board that it starts from.
    solution: Option<(Board, Vec<Direction>)>,
}

impl Console {
    /// What to show before reading a line.
    pub fn prompt(&mut self, game: &Game) -> &'static str {
        self.drop_stale_question(game);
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
        self.drop_stale_question(game);
        let reply = match (std::mem::take(&mut self.question), Command::parse(line)) {
            (Question::ShowSteps, Command::Answer(true)) => Ok(self.show_steps(game)),
            (Question::Shuffle, Command::Answer(true)) => {
                self.obey(Command::Shuffle, line, game, shuffler)
            }
            (Question::ShowSteps | Question::Shuffle, Command::Answer(false)) => {
                Ok(Reply::default())
            }
            (Question::Rows(rows), Command::Nothing) => self.set(&rows, game),
            (Question::Rows(rows), Command::Unknown | Command::Answer(_)) => {
                self.gather(rows + line + "\n", game)
            }
            (Question::Rows(rows), command) if !rows.is_empty() && command != Command::Quit => {
                self.set(&rows, game).map(|set| {
                    let reply = self.respond(line, game, shuffler);
                    Reply { text: format!("{}\n{}", set.text, reply.text), ..reply }
                })
            }
            (_, command) => self.obey(command, line, game, shuffler),
        };
        reply.unwrap_or_else(|error| screens::error(&error.to_string()).into())
    }

    /// Takes what a [`Request`] found, and returns the screen to print. The board stays as it is.
    pub fn take(&mut self, findings: Findings, game: &mut Game) -> String {
        let (screen, moves) = match findings {
            Findings::Screen(screen) => return screen,
            Findings::Route { moves, least } if game.round().is_solved_by(&moves) => {
                game.follow(moves, least, Purpose::Hint);
                return screens::hint(game.hint());
            }
            Findings::Solution { screen, moves } if game.round().is_solved_by(&moves) => {
                (screen, moves)
            }
            _ => return screens::error("the board changed during the search"),
        };
        if !moves.is_empty() {
            game.mark_helped();
        }
        self.ask(Question::ShowSteps, game);
        self.solution = Some((game.round().board(), moves));
        screen
    }

    fn ask(&mut self, question: Question, game: &Game) {
        self.question = question;
        self.asked_about = Some((game.round().board(), game.round().target()));
    }

    fn drop_stale_question(&mut self, game: &Game) {
        let is_stale = self.asked_about != Some((game.round().board(), game.round().target()));
        if is_stale && !matches!(self.question, Question::Rows(_)) {
            self.question = Question::Command;
        }
    }

    fn obey(
        &mut self,
        command: Command,
        line: &str,
        game: &mut Game,
        shuffler: &mut Shuffler,
    ) -> Result<Reply> {
        Ok(match command {
            Command::Nothing => Reply::default(),
            Command::Move(direction) => match game.play(&[direction]) {
                Ok(()) => screens::state(game.round()).into(),
                Err(error) => screens::blocked(&error, &game.round().board()).into(),
            },
            Command::Solve => self.search(Wish::Solve, game),
            Command::Compare => self.search(Wish::Compare, game),
            Command::Hint if game.round().is_solved() || game.hint().is_some() => {
                game.set_paused(false);
                screens::hint(game.hint()).into()
            }
            Command::Hint => self.search(Wish::Hint, game),
            Command::Undo if !game.can_undo() => screens::error("there is nothing to undo").into(),
            Command::Undo => {
                let note = if game.round().move_count() == 0 {
                    "Back to the board before...\n\n"
                } else {
                    ""
                };
                game.undo();
                format!("{note}{}", screens::state(game.round())).into()
            }
            Command::Shuffle => {
                game.shuffle_any(shuffler)?;
                format!("Shuffling puzzle...\n\n{}", screens::state(game.round())).into()
            }
            Command::Reset => {
                game.reset();
                format!("Resetting puzzle...\n\n{}", screens::state(game.round())).into()
            }
            Command::Set("") => self.gather(String::new(), game)?,
            Command::Set(board) => self.set(board, game)?,
            Command::SetGoal(goal) => {
                game.set_goal(goal.parse()?)?;
                self.state_and_warning(game)
            }
            Command::Play(moves) => self.play(moves, game)?.into(),
            Command::Help => screens::HELP.to_owned().into(),
            Command::Quit => Reply { quits: true, .."Goodbye!\n".to_owned().into() },
            Command::Answer(_) | Command::Unknown => screens::invalid(&excerpt(line.trim())).into(),
        })
    }

    fn search(&mut self, wish: Wish, game: &mut Game) -> Reply {
        if let Some(warning) = self.warning(game) {
            return warning.into();
        }
        game.set_paused(false);
        if wish != Wish::Hint {
            game.rewind_playback();
        }
        let (showing, goal) = (game.round().board(), game.round().goal());
        let board = if wish == Wish::Compare { game.subject() } else { showing };
        let text = match wish {
            Wish::Compare => comparison::heading(Some(&board).filter(|&board| *board != showing)),
            Wish::Solve => screens::searching(&board),
            Wish::Hint => String::new(),
        };
        let request = Request { board, goal, wish, patience: Default::default() };
        Reply { request: Some(request), ..text.into() }
    }

    fn show_steps(&mut self, game: &Game) -> Reply {
        self.ask(Question::Continue, game);
        let steps = self.solution.as_ref().map(|(start, moves)| screens::steps(start, moves));
        steps.unwrap_or_default().into()
    }

    fn gather(&mut self, rows: String, game: &mut Game) -> Result<Reply> {
        if rows.len() > MAX_TEXT {
            return self.set(&rows, game);
        }
        self.question = Question::Rows(rows);
        Ok(Reply::default())
    }

    fn set(&mut self, text: &str, game: &mut Game) -> Result<Reply> {
        let Problem { board, goal } = text.parse()?;
        game.set(board, goal.unwrap_or(game.deal().resized(board.size()).goal))?;
        Ok(self.state_and_warning(game))
    }

    fn state_and_warning(&mut self, game: &Game) -> Reply {
        let warning = self.warning(game).map_or(String::new(), |warning| format!("\n{warning}"));
        (screens::state(game.round()) + &warning).into()
    }

    fn warning(&mut self, game: &Game) -> Option<String> {
        let unsolvable = Unsolvable::of(&game.round().board(), &game.round().target())?;
        self.ask(Question::Shuffle, game);
        Some(screens::unsolvable(&unsolvable, &game.round().goal()))
    }

    /// Makes all of the moves or none.
    fn play(&self, text: &str, game: &mut Game) -> Result<String> {
        let round = game.round();
        let own = self
            .solution
            .as_ref()
            .filter(|(start, moves)| *start == round.board() && round.is_solved_by(moves));
        let moves = match own.map(|(_, moves)| &moves[..]).or(game.route_ahead()) {
            _ if !text.is_empty() => {
                let task = Task { start: round.board(), goal: round.target(), tile_moves: false };
                let moves = task.read(text)?.ok_or(AnswerError::NoMoves { text: excerpt(text) })?;
                task.replay(&moves).whole()?
            }
            Some(moves) => moves.to_vec(),
            None => {
                return Ok(screens::error(
                    "there is no solution for this board yet: SOLVE it first, or give the moves",
                ));
            }
        };
        game.play_list(&moves, if text.is_empty() { Mover::Solver } else { Mover::Player })?;
        Ok(screens::state(game.round()))
    }
}
