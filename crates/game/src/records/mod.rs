//! All the stored games, and the bests and averages that are worked out from them.

mod average;
mod best;
mod group;
mod record;
mod summary;

use std::collections::{BTreeMap, HashMap};

use board::Result;
use saved::{Fields, Id, number};

pub use self::average::{Average, Averages};
pub use self::best::{Best, Category, Ranking};
pub use self::group::{Group, GroupName};
pub use self::record::{ListedGame, Record};
pub use self::summary::Summary;
use crate::Game;
use crate::daily::Timestamp;

/// What the figures need of one game. Its boards and moves stay in the store until it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Row {
    began: Timestamp,
    changed: Timestamp,
    milliseconds: u32,
    moves: u32,
    /// Its place in [`Records::groups`].
    group: u32,
    day: Option<u32>,
    /// Only a daily puzzle's, for the calendar.
    stars: Option<u8>,
    outcome: Outcome,
    is_retry: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Won,
    WonWithHelp,
    Abandoned,
    /// The player has moved in it, but it has no record.
    Unrecorded,
}

/// The games that the player has moved in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    rows: HashMap<Id, Row>,
    groups: Vec<Group>,
    /// The bests of games from before there were records, by [`Category::name`].
    carried: BTreeMap<String, (Category, Best)>,
}

impl Row {
    fn is_won(&self) -> bool {
        matches!(self.outcome, Outcome::Won | Outcome::WonWithHelp)
    }

    fn is_record(&self) -> bool {
        self.outcome != Outcome::Unrecorded
    }
}

impl Records {
    /// Takes a game's entry, in place of any earlier version of it.
    pub fn add_game(&mut self, entry: &dyn Fields) -> Result<()> {
        let game = Game::read(entry)?;
        let changed = entry.optional("changed", number)?.unwrap_or(0);
        let (record, day) = (game.record(), game.origin().day());
        let outcome = match &record {
            Some(record) if !record.is_won => Outcome::Abandoned,
            Some(record) if record.is_helped => Outcome::WonWithHelp,
            Some(_) => Outcome::Won,
            None if game.has_players_moves() || game.has_ended() => Outcome::Unrecorded,
            None => {
                self.remove(game.id);
                return Ok(());
            }
        };
        let row = Row {
            began: game.began.unwrap_or(0),
            changed,
            milliseconds: game.milliseconds,
            moves: record.as_ref().map_or(0, |record| record.moves.count() as u32),
            group: self.place_of(Group::of(&game)),
            day,
            stars: day.and_then(|_| record?.stars()),
            outcome,
            is_retry: game.is_retry,
        };
        self.rows.insert(game.id, row);
        Ok(())
    }

    /// Forgets a game that has been deleted.
    pub fn remove(&mut self, id: Id) {
        self.rows.remove(&id);
    }

    /// How many games have a record.
    pub fn count(&self) -> usize {
        self.rows.values().filter(|row| row.is_record()).count()
    }

    /// The games that the records have no win of, and those in `shown`, the latest first.
    /// One in `shown` that the player never moved in comes after the one that was shown next.
    pub fn recent(&self, shown: &[Id]) -> Vec<Id> {
        let left = self.rows.iter().filter(|(id, row)| !row.is_won() && !shown.contains(id));
        let mut games: Vec<_> = left.map(|(&id, row)| (row.changed, 0, id)).collect();
        let mut changed = Timestamp::MAX;
        for (place, id) in shown.iter().enumerate().rev() {
            changed = self.rows.get(id).map_or(changed, |row| row.changed.min(changed));
            games.push((changed, place + 1, *id));
        }
        games.sort_unstable();
        games.into_iter().rev().map(|(_, _, id)| id).collect()
    }

    fn place_of(&mut self, group: Group) -> u32 {
        let place = self.groups.iter().position(|&known| known == group);
        place.unwrap_or_else(|| {
            self.groups.push(group);
            self.groups.len() - 1
        }) as u32
    }

    /// A group's records, the oldest first.
    fn games_in(&self, group: Group) -> Vec<(Id, &Row)> {
        let rows = self.rows.iter().map(|(&id, row)| (id, row));
        let mut games: Vec<_> = rows
            .filter(|(_, row)| row.is_record() && self.groups[row.group as usize] == group)
            .collect();
        games.sort_unstable_by_key(|&(id, row)| (row.began, row.changed, id));
        games
    }
}
