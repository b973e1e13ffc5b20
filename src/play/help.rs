//! What counts as help: being shown a way to solve a board, or making a list of moves at once.
//! It holds for every try at that puzzle, and a helped win sets no best.

use super::{Game, Mover, Round};
use crate::board::{Board, Direction};
use crate::error::Result;

impl Game {
    /// Notes that the player was shown a way to solve the round in play.
    pub fn mark_helped(&mut self) {
        self.mark_tries_at(self.round().ends());
        self.saw_solution(self.round().board(), self.round().target());
    }

    /// Notes that a solution of `board` was shown elsewhere, as Learn and Real puzzle do.
    pub fn saw_solution(&mut self, board: Board, target: Board) {
        let rounds = self.history.all().filter(|round| {
            round.target() == target
                && board != target
                && [round.start(), round.board()].contains(&board)
        });
        let unaware: Vec<_> = rounds.filter(|round| !round.is_helped).map(Round::ends).collect();
        unaware.iter().for_each(|&ends| self.mark_tries_at(ends));
    }

    /// Makes a list of moves, which could have come from anywhere and takes no time.
    pub fn play_list(&mut self, moves: &[Direction], mover: Mover) -> Result<()> {
        self.round().check(moves)?;
        self.mark_helped();
        self.play_by(moves, mover)
    }

    /// Whether a solution was shown in an earlier try at a round's board.
    pub(super) fn was_helped_with(&self, round: &Round) -> bool {
        let day = round.origin().day();
        self.carried_days.iter().any(|carried| carried.is_helped && Some(carried.day) == day)
            || self.history.all().any(|other| other.is_helped && round.is_another_try_at(other))
    }

    fn mark_tries_at(&mut self, ends: (Board, Board)) {
        for round in self.history.all_mut().filter(|round| round.ends() == ends) {
            round.is_changed |= !round.is_helped;
            round.is_helped = true;
        }
    }
}
