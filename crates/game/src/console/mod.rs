//! The lab sheet's commands, with no I/O. A line is answered with text, and perhaps with a request
//! for a search, which the host runs and feeds back.

pub mod command;
pub mod comparison;
pub mod queue;
pub mod screens;
pub mod searches;

use board::advice::Unsolvable;
use board::message::excerpt;
use board::reading::Problem;
use board::reading::text::MAX_TEXT;
use board::{Board, Direction, Result};
use notation::error::AnswerError;
use notation::moves::Task;
use serde::Serialize;
use solver::shuffle::Shuffler;

use self::command::Command;
use self::searches::{SearchCommand, SearchReport, SearchRequest};
use crate::{Mover, PlayState, Purpose};

/// The answer to a line.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reply {
    /// Whole lines to print.
    pub text: String,
    /// A search to run before the next prompt, whose report goes to [`Console::take`].
    pub request: Option<SearchRequest>,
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
    pub fn prompt(&mut self, play: &PlayState) -> &'static str {
        self.drop_stale_question(play);
        match self.question {
            Question::Command => "Enter command: ",
            Question::ShowSteps => "Would you like to see step-by-step solution? (Y/N): ",
            Question::Shuffle => "Would you like to shuffle to a solvable configuration? (Y/N): ",
            Question::Continue => "Press Enter to continue...",
            Question::Rows(_) => "Row (or Enter to finish): ",
        }
    }

    /// Answers a line. A command typed in place of an answer is carried out, not lost.
    pub fn respond(&mut self, line: &str, play: &mut PlayState, shuffler: &mut Shuffler) -> Reply {
        self.drop_stale_question(play);
        let reply = match (std::mem::take(&mut self.question), Command::parse(line)) {
            (Question::ShowSteps, Command::Answer(true)) => Ok(self.show_steps(play)),
            (Question::Shuffle, Command::Answer(true)) => {
                self.obey(Command::Shuffle, line, play, shuffler)
            }
            (Question::ShowSteps | Question::Shuffle, Command::Answer(false)) => {
                Ok(Reply::default())
            }
            (Question::Rows(rows), Command::Nothing) => self.set(&rows, play),
            (Question::Rows(rows), Command::Unknown | Command::Answer(_)) => {
                self.gather(rows + line + "\n", play)
            }
            (Question::Rows(rows), command) if !rows.is_empty() && command != Command::Quit => {
                self.set(&rows, play).map(|set| {
                    let reply = self.respond(line, play, shuffler);
                    Reply { text: format!("{}\n{}", set.text, reply.text), ..reply }
                })
            }
            (_, command) => self.obey(command, line, play, shuffler),
        };
        reply.unwrap_or_else(|error| screens::error(&error.to_string()).into())
    }

    /// Takes what a [`SearchRequest`] found, and returns the screen to print. The board stays as it is.
    pub fn take(&mut self, report: SearchReport, play: &mut PlayState) -> String {
        let (screen, moves) = match report {
            SearchReport::Screen(screen) => return screen,
            SearchReport::Route { moves, least } if play.game().is_solved_by(&moves) => {
                play.follow(moves, least, Purpose::Hint);
                return screens::hint(play.hint());
            }
            SearchReport::Solution { screen, moves } if play.game().is_solved_by(&moves) => {
                (screen, moves)
            }
            _ => return screens::error("the board changed during the search"),
        };
        if !moves.is_empty() {
            play.mark_helped();
        }
        self.ask(Question::ShowSteps, play);
        self.solution = Some((play.game().board(), moves));
        screen
    }

    fn ask(&mut self, question: Question, play: &PlayState) {
        self.question = question;
        self.asked_about = Some((play.game().board(), play.game().goal_board()));
    }

    fn drop_stale_question(&mut self, play: &PlayState) {
        let is_stale = self.asked_about != Some((play.game().board(), play.game().goal_board()));
        if is_stale && !matches!(self.question, Question::Rows(_)) {
            self.question = Question::Command;
        }
    }

    fn obey(
        &mut self,
        command: Command,
        line: &str,
        play: &mut PlayState,
        shuffler: &mut Shuffler,
    ) -> Result<Reply> {
        Ok(match command {
            Command::Nothing => Reply::default(),
            Command::Move(direction) => match play.play(&[direction]) {
                Ok(()) => screens::state(play.game()).into(),
                Err(error) => screens::blocked(&error, &play.game().board()).into(),
            },
            Command::Solve => self.search(SearchCommand::Solve, play),
            Command::Compare => self.search(SearchCommand::Compare, play),
            Command::Hint if play.game().is_solved() || play.hint().is_some() => {
                play.set_paused(false);
                screens::hint(play.hint()).into()
            }
            Command::Hint => self.search(SearchCommand::Hint, play),
            Command::Undo if !play.can_undo() => screens::error("there is nothing to undo").into(),
            Command::Undo => {
                let note = if play.game().move_count() == 0 {
                    "Back to the board before...\n\n"
                } else {
                    ""
                };
                play.undo();
                format!("{note}{}", screens::state(play.game())).into()
            }
            Command::Shuffle => {
                play.shuffle_any(shuffler)?;
                format!("Shuffling puzzle...\n\n{}", screens::state(play.game())).into()
            }
            Command::Reset => {
                play.reset();
                format!("Resetting puzzle...\n\n{}", screens::state(play.game())).into()
            }
            Command::Set("") => self.gather(String::new(), play)?,
            Command::Set(board) => self.set(board, play)?,
            Command::SetGoal(goal) => {
                play.set_goal(goal.parse()?)?;
                self.state_and_warning(play)
            }
            Command::Play(moves) => self.play(moves, play)?.into(),
            Command::Help => screens::HELP.to_owned().into(),
            Command::Quit => Reply { quits: true, .."Goodbye!\n".to_owned().into() },
            Command::Answer(_) | Command::Unknown => screens::invalid(&excerpt(line.trim())).into(),
        })
    }

    fn search(&mut self, command: SearchCommand, play: &mut PlayState) -> Reply {
        if let Some(warning) = self.warning(play) {
            return warning.into();
        }
        play.set_paused(false);
        if command != SearchCommand::Hint {
            play.rewind_playback();
        }
        let (showing, goal) = (play.game().board(), play.game().goal());
        let board = if command == SearchCommand::Compare { play.board_to_solve() } else { showing };
        let text = match command {
            SearchCommand::Compare => {
                comparison::heading(Some(&board).filter(|&board| *board != showing))
            }
            SearchCommand::Solve => screens::searching(&board),
            SearchCommand::Hint => String::new(),
        };
        let request = SearchRequest { board, goal, command, time_budget: Default::default() };
        Reply { request: Some(request), ..text.into() }
    }

    fn show_steps(&mut self, play: &PlayState) -> Reply {
        self.ask(Question::Continue, play);
        let steps = self.solution.as_ref().map(|(start, moves)| screens::steps(start, moves));
        steps.unwrap_or_default().into()
    }

    fn gather(&mut self, rows: String, play: &mut PlayState) -> Result<Reply> {
        if rows.len() > MAX_TEXT {
            return self.set(&rows, play);
        }
        self.question = Question::Rows(rows);
        Ok(Reply::default())
    }

    fn set(&mut self, text: &str, play: &mut PlayState) -> Result<Reply> {
        let Problem { board, goal } = text.parse()?;
        play.set(board, goal.unwrap_or(play.deal().resized(board.size()).goal))?;
        Ok(self.state_and_warning(play))
    }

    fn state_and_warning(&mut self, play: &PlayState) -> Reply {
        let warning = self.warning(play).map_or(String::new(), |warning| format!("\n{warning}"));
        (screens::state(play.game()) + &warning).into()
    }

    fn warning(&mut self, play: &PlayState) -> Option<String> {
        let unsolvable = Unsolvable::of(&play.game().board(), &play.game().goal_board())?;
        self.ask(Question::Shuffle, play);
        Some(screens::unsolvable(&unsolvable, &play.game().goal()))
    }

    /// Makes all of the moves or none.
    fn play(&self, text: &str, play: &mut PlayState) -> Result<String> {
        let game = play.game();
        let own = self
            .solution
            .as_ref()
            .filter(|(start, moves)| *start == game.board() && game.is_solved_by(moves));
        let moves = match own.map(|(_, moves)| &moves[..]).or(play.route_ahead()) {
            _ if !text.is_empty() => {
                let task = Task { start: game.board(), goal: game.goal_board(), tile_moves: false };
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
        play.play_list(&moves, if text.is_empty() { Mover::Solver } else { Mover::Player })?;
        Ok(screens::state(play.game()))
    }
}
