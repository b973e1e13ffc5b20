//! Averages as speed-solvers count them.

use serde::Serialize;

/// The mean time of some games in a row, without the best and the worst.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Average {
    /// None if more than one game has no time, as only one is dropped.
    pub milliseconds: Option<u32>,
}

/// The averages of so many games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Averages {
    /// How many games each is of.
    pub of: usize,
    /// That of the latest, if there have been enough.
    pub latest: Option<Average>,
    /// The least that it has been.
    pub best: Option<u32>,
}

impl Average {
    /// A game with no time is the worst.
    fn of(times: &[Option<u32>]) -> Self {
        let made = || times.iter().flatten().map(|&time| u64::from(time));
        let dropped = match times.len() - made().count() {
            0 => made().min().zip(made().max()).map(|(best, worst)| best + worst),
            1 => made().min(),
            _ => None,
        };
        let count = times.len() as u64 - 2;
        let rounded_mean = |dropped| ((made().sum::<u64>() - dropped + count / 2) / count) as u32;
        Self { milliseconds: dropped.map(rounded_mean) }
    }
}

impl Averages {
    /// `of` is at least 3.
    pub fn new(of: usize, times: &[Option<u32>]) -> Self {
        let each = || times.windows(of).map(Average::of);
        Self {
            of,
            latest: each().next_back(),
            best: each().filter_map(|one| one.milliseconds).min(),
        }
    }
}
