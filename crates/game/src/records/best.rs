//! Personal bests.

use board::Result;
use saved::error::SavedError;
use saved::{Fields, Id, number};
use serde::Serialize;

use super::{Group, Outcome, Records, Row};
use crate::daily::{self, read_day};
use crate::{Game, stars};

/// The fewest moves and the least time. They may come from two wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Best {
    /// The fewest moves.
    pub moves: Option<u32>,
    /// The least time.
    pub milliseconds: Option<u32>,
}

/// The wins that compete for one best: a kind of shuffled game, or one day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Category {
    /// The kind of game.
    pub group: Group,
    /// The day, for the daily puzzle.
    pub day: Option<u32>,
}

/// How a win stands among its rivals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ranking {
    /// The best of them all.
    pub best: Best,
    /// Whether it beats all the others in moves or in time. A first win has none to beat.
    pub is_new_best: bool,
}

impl Best {
    /// The better of each figure.
    pub fn with(self, other: Self) -> Self {
        let least = |one: Option<u32>, other| one.into_iter().chain(other).min();
        let milliseconds = least(self.milliseconds, other.milliseconds);
        Self { moves: least(self.moves, other.moves), milliseconds }
    }

    /// Reads the entry of a best that no game is kept for.
    pub fn read(entry: &dyn Fields) -> Result<Self> {
        entry.check_version()?;
        let moves = entry.optional("moves", |text| number(text).filter(|&moves| moves > 0))?;
        Ok(Self { moves, milliseconds: entry.optional("milliseconds", number)? })
    }
}

impl Category {
    /// None for a typed or linked board.
    pub fn of(game: &Game) -> Option<Self> {
        let (group, day) = (Group::of(game), game.origin().day());
        (!matches!(group, Group::Given(_))).then_some(Self { group, day })
    }

    /// Reads a shuffled group's key, or `daily:20000`.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.strip_prefix("daily:") {
            Some(day) => Some(Self { group: Group::Daily, day: Some(read_day(day)?) }),
            None => Group::from_key(name)
                .filter(|group| matches!(group, Group::Shuffled(..)))
                .map(|group| Self { group, day: None }),
        }
    }

    /// What [`Category::from_name`] reads.
    pub fn name(self) -> String {
        self.day.map_or_else(|| self.group.key(), |day| format!("daily:{day}"))
    }
}

impl Row {
    pub(super) fn best(&self) -> Best {
        Best { moves: Some(self.moves), milliseconds: Some(self.milliseconds) }
    }
}

impl Records {
    /// Takes the entry of a best that no game is kept for.
    pub fn add_best(&mut self, name: &str, entry: &dyn Fields) -> Result<()> {
        let category = Category::from_name(name).ok_or(SavedError::DamagedSave)?;
        self.carried.insert(name.to_owned(), (category, Best::read(entry)?));
        Ok(())
    }

    /// Weighs a game against the others of its category, if it is an unaided win that has one.
    pub fn rank(&self, id: Id) -> Option<Ranking> {
        let ours = self.rows.get(&id).filter(|row| row.outcome == Outcome::Won)?;
        let group = self.group_of(id).filter(|group| !matches!(group, Group::Given(_)))?;
        let rivals = self.rows.iter().filter(|&(&other, row)| {
            other != id && (row.group, row.day, row.outcome) == (ours.group, ours.day, Outcome::Won)
        });
        let carried = self.carried_in(Category { group, day: ours.day });
        let others = rivals.map(|(_, row)| row.best()).fold(carried, Best::with);
        let beats = |ours: u32, theirs: Option<u32>| theirs.is_some_and(|theirs| ours < theirs);
        Some(Ranking {
            best: others.with(ours.best()),
            is_new_best: beats(ours.moves, others.moves)
                || beats(ours.milliseconds, others.milliseconds),
        })
    }

    /// The most stars that a day's puzzle has earned.
    pub fn stars_of_day(&self, day: u32) -> Option<u8> {
        let games = self.rows.values().filter(|row| row.day == Some(day));
        let carried = self.carried_in(Category { group: Group::Daily, day: Some(day) }).moves;
        let by_best = carried.and_then(|moves| stars(moves as usize, daily::par(day), false));
        games.filter_map(|row| row.stars).chain(by_best).max()
    }

    fn carried_in(&self, category: Category) -> Best {
        self.carried.get(&category.name()).map_or_else(Best::default, |&(_, best)| best)
    }
}
