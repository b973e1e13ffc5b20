//! Every game that was kept, and what they show. Games are only ever added, and adding one twice
//! changes nothing, so tabs and devices can share them freely.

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

/// A game's date and start. A game that was won again in another tab has that win's time and moves too.
type Identity = (Moment, Board, Option<(u32, usize)>);

/// The games, in the order that they were played, and the stored bests, which may be older than any.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    games: Vec<Record>,
    places: HashMap<Identity, usize>,
    /// By the names that they are stored under.
    pub bests: BTreeMap<String, Best>,
}

impl Record {
    fn result(&self) -> Option<(u32, usize)> {
        self.is_won.then_some((self.milliseconds, self.moves.len()))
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

    fn find(&self, identity: Identity) -> Option<&Record> {
        self.places.get(&identity).map(|&place| &self.games[place])
    }

    fn identity(&self, record: &Record) -> Identity {
        let first_win = self.find((record.began, record.start, None)).and_then(Record::result);
        (
            record.began,
            record.start,
            record.result().filter(|&win| first_win.is_some_and(|first| first != win)),
        )
    }

    /// Whether adding this would change anything.
    pub fn lacks(&self, record: &Record) -> bool {
        self.find(self.identity(record)).is_none_or(|ours| ours.updated(record) != *ours)
    }

    /// Adds games that were just played here. They are the latest, whatever the clock said.
    pub fn add(&mut self, games: Vec<Record>) {
        for game in games {
            let place = *self.places.entry(self.identity(&game)).or_insert(self.games.len());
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
        let mut all = Vec::new();
        for ours in self.games.drain(..) {
            all.extend(std::iter::from_fn(|| theirs.next_if(|game| game.began < ours.began)));
            all.push(ours);
        }
        all.extend(theirs);
        self.places.clear();
        self.add(all);
    }
}
