//! All that one player is doing: the game in play, the games before it, and what Shuffle deals.
//! This file has the moves, Undo and the timer, and each file beside it one more kind of action.

mod boards;
mod daily;
mod help;
mod history;
mod results;
mod route;
mod save;
mod streak;
mod view;

use board::{BoardError, Direction, Result};

use self::history::History;
pub use self::history::MAX_GAMES;
use self::route::Route;
pub use self::route::{Hint, Purpose};
pub use self::save::SavedTab;
pub use self::streak::{CarriedDay, Today};
pub use self::view::View;
use crate::daily::Clock;
use crate::{Deal, Game, Mover};

/// What a player is doing, and the games that bear on it.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayState {
    history: History,
    deal: Deal,
    route: Option<Route>,
    carried_days: Vec<CarriedDay>,
    is_paused: bool,
    /// How many times a game has been put on the board.
    games_shown: u32,
    /// The time, which a host that stores games keeps up to date.
    pub clock: Clock,
}

impl Default for PlayState {
    fn default() -> Self {
        let deal = Deal::default();
        Self {
            history: History::new(deal.at_goal()),
            deal,
            route: None,
            carried_days: Vec::new(),
            is_paused: false,
            games_shown: 0,
            clock: Clock::default(),
        }
    }
}

impl PlayState {
    /// The game in play.
    pub fn game(&self) -> &Game {
        self.history.current()
    }

    /// Makes the player's `moves` as one step for Undo, or none of them if one can't be made.
    pub fn play(&mut self, moves: &[Direction]) -> Result<()> {
        self.play_by(moves, Mover::Player)
    }

    pub(super) fn play_by(&mut self, moves: &[Direction], mover: Mover) -> Result<()> {
        self.make_moves(moves, mover)?;
        self.finish_if_won();
        self.route.iter_mut().for_each(|route| route.is_playback = false);
        Ok(())
    }

    pub(super) fn make_moves(&mut self, moves: &[Direction], mover: Mover) -> Result<()> {
        self.game().check(moves)?;
        let game = self.history.current_to_play();
        game.play(moves, mover);
        game.is_tried_here |= mover == Mover::Player;
        if mover != Mover::Solver && game.finish.is_none() {
            game.began.get_or_insert(self.clock.now);
        }
        self.history.bring_to_front();
        self.is_paused = false;
        self.leave_route_if_off_it();
        Ok(())
    }

    /// A key: moves the blank that way, or with `is_tile_direction`, slides a tile that way.
    pub fn steer(&mut self, direction: Direction, is_tile_direction: bool) -> Result<()> {
        direction.steer(is_tile_direction, |way| self.slide(way, 1, Mover::Player))
    }

    /// A tap: slides `tile`, and any tiles between it and the blank.
    pub fn push(&mut self, tile: u8, mover: Mover) -> Result<()> {
        let (direction, tiles) = self
            .game()
            .board()
            .line_to(tile)
            .ok_or(BoardError::TileNotBeside { tile: tile.into() })?;
        self.slide(direction, tiles.len(), mover)
    }

    /// A key or a tap too many doesn't spoil a win, and on a hidden board it only ends the pause.
    fn slide(&mut self, direction: Direction, count: usize, mover: Mover) -> Result<()> {
        if std::mem::take(&mut self.is_paused) || self.win().is_some() {
            return Ok(());
        }
        self.play_by(&vec![direction; count], mover)
    }

    /// The tiles that a push on `tile` would move, nearest the blank first, if it is in line.
    pub fn tiles_pushed_by(&self, tile: u8) -> Vec<u8> {
        self.game().board().line_to(tile).map(|(_, tiles)| tiles).unwrap_or_default()
    }

    /// Whether there is a move, or an earlier board, to go back to.
    pub fn can_undo(&self) -> bool {
        self.game().move_count() > 0 || self.history.current > 0
    }

    /// Whether anything that was undone is still there.
    pub fn can_redo(&self) -> bool {
        self.game().can_redo() || self.history.current + 1 < self.history.games.len()
    }

    /// Takes back the last move, or with none left, the last new board.
    pub fn undo(&mut self) {
        self.is_paused = false;
        if self.game().move_count() > 0 {
            self.history.current_to_play().undo();
            self.leave_route_if_off_it();
        } else if self.can_undo() {
            self.change_game(|history| history.go_to(history.current - 1));
        }
    }

    /// Reverses an undo.
    pub fn redo(&mut self) {
        self.is_paused = false;
        if self.game().can_redo() {
            self.history.current_to_play().redo();
            self.leave_route_if_off_it();
        } else if self.can_redo() {
            self.change_game(|history| history.go_to(history.current + 1));
        }
    }

    /// The timer runs from the first move, even if that is undone, until the first win.
    pub fn is_timed(&self) -> bool {
        self.game().is_unfinished() && !self.is_in_playback() && !self.is_paused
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
