//! The daily puzzle and its streak. Days are counted from 1970 in UTC, so all players share them.

use serde::Serialize;

use super::{Deal, Difficulty, Game, Origin, Par, Round};
use crate::board::{Board, Goal};
use crate::error::Result;
use crate::shuffle::{Level, Shuffler};

/// Milliseconds from 1970 by the host's clock, which may be wrong, and may go back.
pub type Moment = u64;

/// The milliseconds in a day.
pub const DAY: Moment = 86_400_000;
/// The day of puzzle #1: 4 October 2024.
const FIRST_DAY: u32 = 20_000;
/// The last day of the year 9999.
const LAST_DAY: u32 = 2_932_896;
/// How long after midnight a puzzle that was begun before it still counts.
const GRACE: Moment = DAY / 24;
/// A win up to this many days ahead shows that the clock was set back. One further ahead is more likely
/// from a clock that was wrong then, and mustn't stop every streak until that day comes.
const SET_BACK_DAYS: u32 = 7;

/// The day that a moment is in.
fn day_of(moment: Moment) -> u32 {
    (moment / DAY).min(LAST_DAY.into()) as u32
}

pub(super) fn read_day(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&day| day <= LAST_DAY)
}

/// The name that a day's best is stored under.
pub(super) fn best_of_day(day: u32) -> String {
    format!("daily:{day}")
}

/// Reads what [`best_of_day`] wrote.
pub(super) fn day_of_best(category: &str) -> Option<u32> {
    category.strip_prefix("daily:").and_then(read_day)
}

pub(super) fn read_moment(text: &str) -> Option<Moment> {
    text.parse().ok().filter(|&moment| moment / DAY <= LAST_DAY.into())
}

/// A day's number. Those before the first have none.
pub fn number(day: u32) -> Option<u32> {
    Some(day.checked_sub(FIRST_DAY)? + 1)
}

/// The puzzle of a day: a hard 3×3.
fn board(day: u32) -> Result<Board> {
    let deal = Deal { difficulty: Difficulty::Level(Level::Hard), ..Deal::default() };
    deal.draw(&mut Shuffler::new(day.into()))
}

pub(super) fn par(day: u32) -> Option<Par> {
    Round::new(board(day).ok()?, Goal::Ordered, Origin::Daily(day)).ok()?.par()
}

/// The days whose puzzles were won on the day, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct WonDays(pub Vec<u32>);

impl WonDays {
    pub fn has(&self, day: u32) -> bool {
        self.0.binary_search(&day).is_ok()
    }

    pub fn add(&mut self, day: u32) {
        if let Err(place) = self.0.binary_search(&day) {
            self.0.insert(place, day);
        }
    }

    /// Adds the day of a puzzle that has just been won, unless that day is over.
    pub fn add_if_on_time(&mut self, day: u32, began: Moment, now: Moment) {
        let is_in_grace = day_of(began) == day && day_of(now.saturating_sub(GRACE)) == day;
        let is_set_back = (day + 1..=day + SET_BACK_DAYS).any(|later| self.has(later));
        if (day_of(now) == day || is_in_grace) && !is_set_back {
            self.add(day);
        }
    }

    fn runs(&self) -> impl Iterator<Item = &[u32]> {
        self.0.chunk_by(|day, next| day + 1 == *next)
    }
}

/// Where the player stands with the daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Today {
    /// The day.
    pub day: u32,
    /// Whether its puzzle has been won.
    pub is_won: bool,
    /// The days won in a row. It holds until a whole day has been missed.
    pub streak: usize,
    /// The longest that it has been.
    pub longest: usize,
    /// The minutes until the next puzzle, rounded up.
    pub minutes_left: u32,
}

impl Game {
    /// Opens the puzzle of a day where the player left it: under way, or at its result.
    pub fn daily(&mut self, day: u32) -> Result<()> {
        // A first try that is under way here may have been won in another tab.
        let preferences: [fn(&Round) -> bool; 3] = [
            |round| round.finish.is_some() || round.is_retry && round.is_unfinished(),
            Round::is_unfinished,
            Round::is_open,
        ];
        self.open_try(
            day,
            preferences.into_iter().find_map(|is_wanted| self.latest_try(day, is_wanted)),
        )
    }

    /// Opens a friend's link as the daily puzzle that it names, and never at a result. Returns
    /// false if `start` isn't that day's board, or the day has not come.
    pub fn shared_daily(&mut self, start: Board, number: u32, now: Moment) -> Result<bool> {
        let day = number.saturating_add(FIRST_DAY - 1);
        let is_daily = day <= day_of(now) && board(day)? == start;
        if is_daily {
            self.open_try(day, self.latest_try(day, Round::is_open))?;
        }
        Ok(is_daily)
    }

    /// The streak, and the time to the next puzzle.
    pub fn today(&self, now: Moment) -> Today {
        let day = day_of(now);
        let is_alive = |run: &&[u32]| run[0] <= day && day <= run[run.len() - 1] + 1;
        Today {
            day,
            is_won: self.won_days.has(day),
            streak: self.won_days.runs().find(is_alive).map_or(0, <[u32]>::len),
            longest: self.won_days.runs().map(<[u32]>::len).max().unwrap_or(0),
            minutes_left: (DAY - now % DAY).div_ceil(60_000) as u32,
        }
    }

    /// Whether a day's puzzle was won on that day.
    pub fn was_won_on(&self, day: u32) -> bool {
        self.won_days.has(day)
    }

    /// Counts a stored best for the streak, if it is a daily puzzle's. Only a win on the day sets a
    /// first one, and the first release kept no other sign of it.
    pub fn count_best(&mut self, category: &str) {
        if let Some(day) = day_of_best(category) {
            self.won_days.add(day);
        }
    }

    fn latest_try(&self, day: u32, is_wanted: fn(&Round) -> bool) -> Option<usize> {
        let is_it = |round: &Round| round.origin() == Origin::Daily(day) && is_wanted(round);
        self.history.rounds.iter().rposition(is_it)
    }

    fn open_try(&mut self, day: u32, index: Option<usize>) -> Result<()> {
        match index {
            Some(index) => self.reopen(index),
            None => self.begin(Round::new(board(day)?, Goal::Ordered, Origin::Daily(day))?),
        }
        Ok(())
    }
}
