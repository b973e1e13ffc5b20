//! What counts as help: being shown a way to solve a board, or making a list of moves at once.
//! It holds for every try at that puzzle, and a helped win sets no best.

use super::{Game, Origin, Round};
use crate::board::{Board, Direction};
use crate::error::Result;

impl Game {
    /// Notes that the player was shown a way to solve the round in play.
    pub fn mark_helped(&mut self) {
        self.mark_tries_at(self.round().ends());
        self.saw_solution(self.round().board(), self.round().target());
    }

    /// Notes that a solution of `board` was shown elsewhere, as Learn and Real puzzle do.
    /// Returns whether that was news for any round.
    pub fn saw_solution(&mut self, board: Board, target: Board) -> bool {
        let rounds = self.history.rounds.iter().filter(|round| {
            round.target() == target
                && board != target
                && [round.start(), round.board()].contains(&board)
        });
        let unaware: Vec<_> = rounds.filter(|round| !round.is_helped).map(Round::ends).collect();
        unaware.iter().for_each(|&ends| self.mark_tries_at(ends));
        !unaware.is_empty()
    }

    /// Makes a list of moves, which could have come from anywhere and takes no time.
    pub fn play_list(&mut self, moves: &[Direction]) -> Result<()> {
        self.round().clone().play(moves)?;
        self.mark_helped();
        self.play(moves)
    }

    /// Spreads help from each round to the other tries at its puzzle.
    pub(super) fn share_help(&mut self) {
        let helped = self.history.rounds.iter().filter(|round| match round.origin() {
            Origin::Daily(day) if self.helped_days.contains(&day) => true,
            _ => round.is_helped,
        });
        for ends in helped.map(|round| round.ends()).collect::<Vec<_>>() {
            self.mark_tries_at(ends);
        }
    }

    pub(super) fn mark_tries_at(&mut self, ends: (Board, Board)) {
        for round in self.history.rounds.iter_mut().filter(|round| round.ends() == ends) {
            round.is_helped = true;
            if let Origin::Daily(day) = round.origin()
                && !self.helped_days.contains(&day)
            {
                self.helped_days.push(day);
            }
        }
    }
}
