//! The game as one value, and the moves, undo and timer of the round in play.

use super::daily::WonDays;
use super::history::History;
use super::route::Route;
use super::{Deal, Origin, Round};
use crate::board::{Direction, Goal, Size};
use crate::error::{Cause, Result};

/// All that a player has done.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) history: History,
    pub(super) deal: Deal,
    pub(super) route: Option<Route>,
    /// The daily puzzles whose solutions were shown. These outlast their rounds.
    pub(super) helped_days: Vec<u32>,
    pub(super) won_days: WonDays,
    pub(super) is_paused: bool,
}

impl Default for Game {
    fn default() -> Self {
        let start = Goal::Ordered.board(Size::default()).expect("a named goal fits every size");
        let rounds = vec![Round::towards(start, Goal::Ordered, start, Origin::Set)];
        let history = History { rounds, current: 0 };
        let (helped_days, won_days) = Default::default();
        Self {
            history,
            deal: Deal::default(),
            route: None,
            helped_days,
            won_days,
            is_paused: false,
        }
    }
}

impl Game {
    /// The round in play.
    pub fn round(&self) -> &Round {
        self.history.current()
    }

    /// Makes `moves` as one step for Undo, or none of them if one can't be made.
    pub fn play(&mut self, moves: &[Direction]) -> Result<()> {
        self.history.current_mut().play(moves)?;
        self.history.take_up(self.history.current);
        self.is_paused = false;
        self.leave_route_if_off_it();
        self.route.iter_mut().for_each(|route| route.is_playback = false);
        Ok(())
    }

    /// A key: moves the blank that way, or with `is_the_tiles`, slides a tile that way.
    pub fn steer(&mut self, direction: Direction, is_the_tiles: bool) -> Result<()> {
        direction.steer(is_the_tiles, |way| self.slide(way, 1))
    }

    /// A tap: slides `tile`, and any tiles between it and the blank.
    pub fn push(&mut self, tile: u8) -> Result<()> {
        let (direction, tiles) =
            self.round().board().line_to(tile).ok_or(Cause::TileNotBeside { tile: tile.into() })?;
        self.slide(direction, tiles.len())
    }

    /// A key or a tap too many doesn't spoil a win, and on a hidden board it only ends the pause.
    fn slide(&mut self, direction: Direction, count: usize) -> Result<()> {
        if std::mem::take(&mut self.is_paused) || self.win().is_some() {
            return Ok(());
        }
        self.play(&vec![direction; count])
    }

    /// The tiles that a push on `tile` would move, nearest the blank first, if it is in line.
    pub fn tiles_pushed_by(&self, tile: u8) -> Vec<u8> {
        self.round().board().line_to(tile).map(|(_, tiles)| tiles).unwrap_or_default()
    }

    /// Whether there is a move, or an earlier board, to go back to.
    pub fn can_undo(&self) -> bool {
        self.round().move_count() > 0 || self.history.current > 0
    }

    /// Whether anything that was undone is still there.
    pub fn can_redo(&self) -> bool {
        self.round().can_redo() || self.history.current + 1 < self.history.rounds.len()
    }

    /// Takes back the last move, or with none left, the last new board.
    pub fn undo(&mut self) {
        self.is_paused = false;
        if self.round().move_count() > 0 {
            self.history.current_mut().settle();
            self.history.current_mut().undo();
            self.leave_route_if_off_it();
        } else if self.can_undo() {
            self.change_round(|history| history.current -= 1);
        }
    }

    /// Reverses an undo.
    pub fn redo(&mut self) {
        self.is_paused = false;
        if self.round().can_redo() {
            self.history.current_mut().redo();
            self.leave_route_if_off_it();
        } else if self.can_redo() {
            self.change_round(|history| history.current += 1);
        }
    }

    /// The timer runs from the first move, even if that is undone, until the first win.
    pub fn is_timed(&self) -> bool {
        self.round().is_unfinished() && !self.is_in_playback() && !self.is_paused
    }

    /// Stops the timer, if it is running, while the board is hidden. Any change of board ends that.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && (self.is_paused || self.is_timed());
    }

    /// Adds to the timer, if it is running.
    pub fn tick(&mut self, milliseconds: u32) {
        if self.is_timed() {
            let played = &mut self.history.current_mut().milliseconds;
            *played = played.saturating_add(milliseconds);
        }
    }
}
