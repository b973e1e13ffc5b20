//! Opening a day's puzzle.

use board::{Board, Goal, Result};

use super::PlayState;
use crate::daily::{Clock, EARLIEST_ZONE, FIRST_DAY, board};
use crate::{Game, Origin};

impl PlayState {
    /// Opens the puzzle of a day where the player left it: under way, or at its result.
    pub fn daily(&mut self, day: u32) -> Result<()> {
        // A first try that is under way here may have been won in another tab.
        let preferences: [fn(&Game) -> bool; 3] = [
            |game| game.finish.is_some() || game.is_retry && game.is_unfinished(),
            Game::is_unfinished,
            Game::is_still_to_win,
        ];
        self.open_try(day, &preferences)
    }

    /// Opens a friend's link as the daily puzzle that it names, and never at a result. Returns
    /// false if `start` isn't that day's board, or the day has not come anywhere.
    pub fn shared_daily(&mut self, start: Board, number: u32) -> Result<bool> {
        let day = number.saturating_add(FIRST_DAY - 1);
        let has_come = day <= Clock { zone: EARLIEST_ZONE, ..self.clock }.day();
        let is_daily = has_come && board(day)? == start;
        if is_daily {
            self.open_try(day, &[Game::is_still_to_win])?;
        }
        Ok(is_daily)
    }

    /// Opens the latest try of the first kind that there is one of, or else a new one.
    fn open_try(&mut self, day: u32, preferences: &[fn(&Game) -> bool]) -> Result<()> {
        let tries = || {
            let known = self.history.all().filter(|game| !game.is_behind);
            known.filter(|game| game.origin() == Origin::Daily(day))
        };
        let latest = |is_wanted: &fn(&Game) -> bool| {
            tries().filter(|game| is_wanted(game)).max_by_key(|game| game.began)
        };
        let found = preferences.iter().find_map(latest).map(|game| game.id);
        let fresh = Game::new(board(day)?, Goal::Ordered, Origin::Daily(day))?;
        self.interrupt(|play| match found {
            Some(id) => play.reopen(id),
            None => play.begin(fresh),
        });
        Ok(())
    }
}
