//! Every game that was kept, and what they show. Games are only ever added, and adding one twice
//! changes nothing, so tabs and devices can share them in any order.

mod average;
mod group;
mod summary;

use std::collections::{BTreeMap, HashMap};

pub use self::average::{Average, Averages};
pub use self::group::{Group, GroupName};
pub use self::summary::{Listed, Summary};
use super::daily::Moment;
use super::{Best, Record};
use crate::board::Board;

/// The games, in the order that they were played, and the stored bests, which may be older than any.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    games: Vec<Record>,
    places: HashMap<(Moment, Board), usize>,
    /// By the names that they are stored under.
    pub bests: BTreeMap<String, Best>,
}

impl Record {
    fn identity(&self) -> (Moment, Board) {
        (self.began, self.start)
    }

    /// With what another record of the same game adds: its end, or more of its par. A win stays.
    fn updated(&self, other: &Self) -> Self {
        let is_further = !self.is_won && (other.is_won || other.milliseconds > self.milliseconds);
        let par = self.par.zip(other.par).map(|(ours, theirs)| ours.within(theirs));
        Self {
            par: par.or(self.par).or(other.par),
            ..(if is_further { other } else { self }).clone()
        }
    }
}

impl Records {
    /// Every game, the oldest first.
    pub fn games(&self) -> &[Record] {
        &self.games
    }

    /// The record of the same game as `record`.
    fn find(&self, record: &Record) -> Option<&Record> {
        self.places.get(&record.identity()).map(|&place| &self.games[place])
    }

    /// Whether adding this would change anything.
    pub fn lacks(&self, record: &Record) -> bool {
        self.find(record).is_none_or(|ours| ours.updated(record) != *ours)
    }

    /// Adds games that were just played here. They are the latest, whatever the clock said.
    pub fn add(&mut self, games: Vec<Record>) {
        for game in games {
            let place = *self.places.entry(game.identity()).or_insert(self.games.len());
            match self.games.get_mut(place) {
                Some(ours) => *ours = ours.updated(&game),
                None => self.games.push(game),
            }
        }
    }

    /// Adds games from elsewhere among these by their dates, and keeps the order within each.
    pub fn merge(&mut self, games: Vec<Record>) {
        let own_count = self.games.len();
        self.add(games);
        let mut theirs = self.games.split_off(own_count).into_iter().peekable();
        for ours in std::mem::take(&mut self.games) {
            self.games
                .extend(std::iter::from_fn(|| theirs.next_if(|game| game.began < ours.began)));
            self.games.push(ours);
        }
        self.games.extend(theirs);
        self.places = self.games.iter().map(Record::identity).zip(0..).collect();
    }
}
