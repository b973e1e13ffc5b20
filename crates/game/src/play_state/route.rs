//! Hints and playbacks follow a route: a solution that is kept for as long as the player stays on it.
//! That is why hints never circle.

use board::layout::Step;
use board::{Board, Direction, Result};
use serde::Serialize;
use solver::limits::is_provable;

use super::PlayState;
use crate::{Game, Mover, Par};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Route {
    /// How many moves the game had when it began.
    pub from: usize,
    pub moves: Vec<Direction>,
    pub is_shortest: bool,
    /// Whether hints may follow it, rather than look for a shorter.
    pub is_for_hints: bool,
    /// Whether the last move along it was the solver's, so that the board is only a playback.
    pub is_playback: bool,
}

impl Route {
    /// Whether the game is on it, and the rest of it leads to the goal.
    pub fn leads_on(&self, game: &Game) -> bool {
        let ahead = game.moves().get(self.from..).and_then(|made| self.moves.strip_prefix(made));
        ahead.is_some_and(|ahead| game.is_solved_by(ahead))
    }
}

/// Why a solution was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To give hints.
    Hint,
    /// To play it back.
    Playback,
}

/// The next move of the route.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    /// The move.
    pub step: Step,
    /// How many are left, this one included.
    pub moves_left: usize,
    /// Whether no way is shorter.
    pub is_shortest: bool,
}

impl PlayState {
    /// Takes up a solution for the board that is showing. Returns false if it isn't one.
    pub fn follow(&mut self, moves: Vec<Direction>, lower_bound: usize, purpose: Purpose) -> bool {
        let (board, from) = (self.game().board(), self.game().move_count());
        if !self.game().is_solved_by(&moves) {
            return false;
        }
        self.narrow_par(board, Par { least: lower_bound, most: moves.len() });
        self.mark_helped();
        self.is_paused = false;
        let (is_shortest, is_playback) = (moves.len() == lower_bound, purpose == Purpose::Playback);
        let is_for_hints =
            is_shortest || !is_playback || !is_provable(board.size(), board::Cost::Moves);
        self.route = Some(Route { from, moves, is_shortest, is_for_hints, is_playback });
        true
    }

    /// The next move, if the player is on a route that is good enough to give hints from.
    pub fn hint(&self) -> Option<Hint> {
        let route = self.route.as_ref().filter(|route| route.is_for_hints)?;
        let ahead = self.route_ahead()?;
        let step = Step::on(&self.game().board(), *ahead.first()?);
        Some(Hint { step, moves_left: ahead.len(), is_shortest: route.is_shortest })
    }

    /// How many moves of the route have been made.
    pub fn route_position(&self) -> Option<usize> {
        self.route.as_ref().map(|route| self.game().move_count() - route.from)
    }

    /// The moves of the route that are still to make.
    pub fn route_ahead(&self) -> Option<&[Direction]> {
        Some(&self.route.as_ref()?.moves[self.route_position()?..])
    }

    /// Plays the route forward or back to a step. Its arrival at the goal is no win.
    pub fn seek(&mut self, step: usize) -> Result<()> {
        let Some(route) = &self.route else { return Ok(()) };
        let end = route.from + step.min(route.moves.len());
        self.rewind_to(end);
        while self.game().move_count() < end
            && let Some(&[next, ..]) = self.route_ahead()
        {
            self.make_moves(&[next], Mover::Solver)?;
        }
        self.route.iter_mut().for_each(|route| route.is_playback = true);
        Ok(())
    }

    /// Whether the solver, not the player, brought the board to where it is.
    pub fn is_in_playback(&self) -> bool {
        self.route.as_ref().is_some_and(|route| route.is_playback)
    }

    /// The board that Solve, Compare and a link are about: the one that was solved, after a
    /// playback or a win, and otherwise the one that is showing.
    pub fn board_to_solve(&self) -> Board {
        let game = self.game();
        match &self.route {
            Some(route) if route.is_playback => {
                game.start().after(&game.moves()[..route.from]).unwrap_or(game.board())
            }
            _ if game.is_won() => game.start(),
            _ => game.board(),
        }
    }

    /// Takes back the solver's moves.
    pub fn rewind_playback(&mut self) {
        if let Some(Route { from, is_playback: true, .. }) = self.route {
            self.rewind_to(from);
        }
    }

    /// Goes back to [`Self::board_to_solve`]. A win is left as it is, for a new try at its board.
    pub fn return_to_board_to_solve(&mut self) {
        if self.game().is_won() && !self.is_in_playback() {
            self.restart();
        }
        self.rewind_playback();
    }

    fn rewind_to(&mut self, count: usize) {
        if count < self.game().move_count() {
            self.history.current_to_play().go_to(count);
        }
    }

    pub(super) fn leave_route_if_off_it(&mut self) {
        let made = self.history.current().moves();
        self.route.take_if(|route| {
            made.get(route.from..).is_none_or(|along| !route.moves.starts_with(along))
        });
    }

    /// Takes in what a search has found, if it was from the start of the game in play.
    pub fn narrow_par(&mut self, from: Board, found: Par) {
        if from == self.game().start() {
            self.history.current_mut().narrow(Some(found));
        }
    }
}
