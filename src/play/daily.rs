//! The daily puzzle. Each date has one, the same everywhere, and it comes at the player's own midnight.

use super::{Deal, Difficulty, Game, Origin, Par, Round};
use crate::board::{Board, Goal};
use crate::error::Result;
use crate::shuffle::{Level, Shuffler};

pub use super::streak::{CarriedDay, Today};

/// Milliseconds from 1970 by the host's clock, which may be wrong, and may go back.
pub type Moment = u64;

/// The milliseconds in a day.
pub const DAY: Moment = 86_400_000;
/// The day of puzzle #1: 4 October 2024. Days are counted from 1 January 1970.
const FIRST_DAY: u32 = 20_000;
/// The last day of the year 9999.
const LAST_DAY: u32 = 2_932_896;
/// The time zone where each date begins first.
const EARLIEST_ZONE: i32 = 14 * 60;

/// A time, as it is somewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    /// The moment.
    pub now: Moment,
    /// The time zone, in minutes ahead of UTC.
    pub zone: i32,
}

impl Clock {
    /// The date there.
    pub fn day(self) -> u32 {
        let local = self.now.saturating_add_signed(i64::from(self.zone) * 60_000);
        (local / DAY).min(LAST_DAY.into()) as u32
    }
}

/// Reads a day that a date can be given for.
pub fn read_day(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&day| day <= LAST_DAY)
}

/// Reads a moment that a date can be given for.
pub fn read_moment(text: &str) -> Option<Moment> {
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

impl Game {
    /// Opens the puzzle of a day where the player left it: under way, or at its result.
    pub fn daily(&mut self, day: u32) -> Result<()> {
        // A first try that is under way here may have been won in another tab.
        let preferences: [fn(&Round) -> bool; 3] = [
            |round| round.finish.is_some() || round.is_retry && round.is_unfinished(),
            Round::is_unfinished,
            Round::is_open,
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
            self.open_try(day, &[Round::is_open])?;
        }
        Ok(is_daily)
    }

    /// Opens the latest try of the first kind that there is one of, or else a new one.
    fn open_try(&mut self, day: u32, preferences: &[fn(&Round) -> bool]) -> Result<()> {
        let tries = || {
            let known = self.history.all().filter(|round| !round.is_behind);
            known.filter(|round| round.origin() == Origin::Daily(day))
        };
        let latest = |is_wanted: &fn(&Round) -> bool| {
            tries().filter(|round| is_wanted(round)).max_by_key(|round| round.began)
        };
        let found = preferences.iter().find_map(latest).map(|round| round.id);
        let fresh = Round::new(board(day)?, Goal::Ordered, Origin::Daily(day))?;
        self.interrupt(|game| match found {
            Some(id) => game.reopen(id),
            None => game.begin(fresh),
        });
        Ok(())
    }
}
