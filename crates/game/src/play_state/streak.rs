//! The streak, worked out from the daily puzzles that were won in time.

use board::Result;
use saved::Fields;
use serde::Serialize;

use super::PlayState;
use crate::daily::{Clock, DAY, Timestamp, read_day, read_timestamp};

/// How long after midnight a puzzle that was begun before it still counts.
const GRACE: Timestamp = DAY / 24;
/// A win up to this far in the future shows that the clock was set back. One further ahead is more
/// likely from a clock that was wrong then, and mustn't stop every streak until that day comes.
const SET_BACK: Timestamp = 7 * DAY;
/// The most that the date differs between two places.
const MOST_DAYS_APART: u32 = 2;

/// What is known of a day whose game may be gone, as earlier releases kept only the latest games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CarriedDay {
    pub(super) day: u32,
    /// When its puzzle was played, if it was won in time. The day was that of UTC then.
    won_at: Option<Timestamp>,
    pub(super) is_helped: bool,
}

impl CarriedDay {
    /// Reads its entry.
    pub fn read(entry: &dyn Fields) -> Result<Self> {
        entry.check_version()?;
        Ok(Self {
            day: entry.required("day", read_day)?,
            won_at: entry.optional("wonAt", read_timestamp)?,
            is_helped: entry.flag("isHelped")?,
        })
    }
}

/// A puzzle that was won in time, with when and where it was begun.
#[derive(Clone, Copy)]
struct WonDay {
    day: u32,
    clock: Clock,
}

impl WonDay {
    /// Whether the streak is still unbroken at a later time. After a change of time zone, it is
    /// enough that no whole day was missed by the calendar of either place.
    fn lasts_until(self, later: Clock) -> bool {
        let is_next_there = Clock { zone: self.clock.zone, ..later }.day() <= self.day + 1;
        let day_here = Clock { zone: later.zone, ..self.clock }.day().max(self.day);
        is_next_there || later.day() <= day_here + 1
    }
}

/// Where the player stands with the daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Today {
    /// The player's date.
    pub day: u32,
    /// Whether its puzzle has been won.
    pub is_won: bool,
    /// The days won in a row. It holds until a whole day has been missed.
    pub streak: usize,
    /// The longest that it has been.
    pub longest: usize,
}

impl PlayState {
    /// The streak as it stands.
    pub fn today(&self) -> Today {
        // In order and with each day once. A library sort would cost the first screen 3 KB.
        let mut days: Vec<WonDay> = Vec::new();
        for won in self.won_days() {
            match days.binary_search_by_key(&won.day, |known| known.day) {
                Ok(place) if won.clock.now < days[place].clock.now => days[place] = won,
                Ok(_) => {}
                Err(place) => days.insert(place, won),
            }
        }
        let follows = |won: &WonDay, next: &WonDay| {
            next.day == won.day + 1
                || next.day <= won.day + 1 + MOST_DAYS_APART && won.lasts_until(next.clock)
        };
        let day = self.clock.day();
        let is_alive = |run: &&[WonDay]| {
            run[0].day <= day + MOST_DAYS_APART && run[run.len() - 1].lasts_until(self.clock)
        };
        let runs = || days.chunk_by(follows);
        Today {
            day,
            is_won: self.was_won_on(day),
            streak: runs().filter(is_alive).map(<[_]>::len).max().unwrap_or(0),
            longest: runs().map(<[_]>::len).max().unwrap_or(0),
        }
    }

    /// Whether a day's puzzle was won in time for the streak.
    pub fn was_won_on(&self, day: u32) -> bool {
        self.won_days().any(|won| won.day == day)
    }

    /// Takes a day as it is now stored.
    pub fn load_day(&mut self, carried: CarriedDay) {
        self.carried_days.retain(|known| known.day != carried.day);
        self.carried_days.push(carried);
    }

    /// Whether a day's puzzle counts for the streak if it is won now. One that a friend further
    /// east has sent may be won early.
    pub(super) fn is_on_time(&self, day: u32, began: Timestamp) -> bool {
        let (now, day_at) = (self.clock.now, |now| Clock { now, ..self.clock }.day());
        let is_in_grace = day_at(began) <= day && day_at(now.saturating_sub(GRACE)) <= day;
        let is_in_future = |won: WonDay| (now + 1..now + SET_BACK).contains(&won.clock.now);
        let is_set_back = self.won_days().filter(|won| won.day > day).any(is_in_future);
        (day_at(now) <= day || is_in_grace) && !is_set_back
    }

    fn won_days(&self) -> impl Iterator<Item = WonDay> {
        let carried = self.carried_days.iter().filter_map(|carried| {
            Some(WonDay { day: carried.day, clock: Clock { now: carried.won_at?, zone: 0 } })
        });
        let played = self.history.all().filter(|game| !game.is_behind).filter_map(|game| {
            let clock = Clock { now: game.began?, zone: game.finish.as_ref()?.zone? };
            Some(WonDay { day: game.origin().day()?, clock })
        });
        carried.chain(played)
    }
}
