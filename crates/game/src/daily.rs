//! The daily puzzle. Each date has one, the same everywhere, and it comes at the player's own midnight.

use board::{Board, Goal, Result};
use solver::shuffle::{Level, Shuffler};

pub use crate::play_state::{CarriedDay, Today};
use crate::{Deal, Difficulty, Game, Origin, Par};

/// Milliseconds from 1970 by the host's clock, which may be wrong, and may go back.
pub type Timestamp = u64;

/// The milliseconds in a day.
pub const DAY: Timestamp = 86_400_000;
/// The day of puzzle #1: 4 October 2024. Days are counted from 1 January 1970.
pub(crate) const FIRST_DAY: u32 = 20_000;
/// The last day of the year 9999.
const LAST_DAY: u32 = 2_932_896;
/// The time zone where each date begins first.
pub(crate) const EARLIEST_ZONE: i32 = 14 * 60;

/// A time, as it is somewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    /// The moment.
    pub now: Timestamp,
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
pub fn read_timestamp(text: &str) -> Option<Timestamp> {
    text.parse().ok().filter(|&moment| moment / DAY <= LAST_DAY.into())
}

/// A day's number. Those before the first have none.
pub fn number(day: u32) -> Option<u32> {
    Some(day.checked_sub(FIRST_DAY)? + 1)
}

/// The puzzle of a day: a hard 3×3.
pub(crate) fn board(day: u32) -> Result<Board> {
    let deal = Deal { difficulty: Difficulty::Level(Level::Hard), ..Deal::default() };
    deal.draw(&mut Shuffler::new(day.into()))
}

pub(super) fn par(day: u32) -> Option<Par> {
    Game::new(board(day).ok()?, Goal::Ordered, Origin::Daily(day)).ok()?.par()
}
