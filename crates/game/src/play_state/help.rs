//! What counts as help: being shown a way to solve a board, or making a list of moves at once.
//! It holds for every try at that board, and a helped win sets no best.

use board::{Board, Direction, Result};

use super::PlayState;
use crate::review::PlayedGame;

use crate::{Game, Mover};

impl PlayState {
    /// Notes that the player was shown a way to solve the game in play.
    pub fn mark_helped(&mut self) {
        self.mark_tries_at(self.game().ends());
        self.saw_solution(self.game().board(), self.game().goal_board());
    }

    /// Notes that a solution of `board` was shown elsewhere, as Learn and Real puzzle do.
    pub fn saw_solution(&mut self, board: Board, goal_board: Board) {
        let games = self.history.all().filter(|game| {
            game.goal_board() == goal_board
                && board != goal_board
                && [game.start(), game.board()].contains(&board)
        });
        let unaware: Vec<_> = games.filter(|game| !game.is_helped).map(Game::ends).collect();
        unaware.iter().for_each(|&ends| self.mark_tries_at(ends));
    }

    /// Makes a list of moves, which could have come from anywhere and takes no time.
    pub fn play_list(&mut self, moves: &[Direction], mover: Mover) -> Result<()> {
        self.game().check(moves)?;
        self.mark_helped();
        self.play_by(moves, mover)
    }

    /// Whether to offer the lessons.
    pub fn is_stuck(&self) -> bool {
        self.is_timed() && self.game().is_stuck()
    }

    /// Whether a solution was shown in an earlier try at a game's board.
    pub(super) fn was_helped_with(&self, game: &Game) -> bool {
        let day = game.origin().day();
        self.carried_days.iter().any(|carried| carried.is_helped && Some(carried.day) == day)
            || self.history.all().any(|other| other.is_helped && game.is_another_try_at(other))
    }

    fn mark_tries_at(&mut self, ends: (Board, Board)) {
        for game in self.history.all_mut().filter(|game| game.ends() == ends) {
            game.is_changed |= !game.is_helped;
            game.is_helped = true;
        }
    }

    /// The game in play, to review. That shows its solution, so it is help for any later try.
    pub fn ask_for_review(&mut self) -> PlayedGame {
        self.mark_helped();
        let game = self.game();
        PlayedGame { start: game.start(), goal: game.goal(), moves: game.moves().to_vec() }
    }
}
