//! The kinds of game whose records are shown together.

use serde::Serialize;

use super::Records;
use crate::board::Size;
use crate::board::plain::Plain;
use crate::play::daily::day_of_best;
use crate::play::{Best, Difficulty, Origin, Record};
use crate::saved;

/// Games that can be compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    /// Those of a size and a level.
    Shuffled(Size, Difficulty),
    /// The daily puzzles.
    Daily,
    /// Typed and linked boards, which have no level, and so no bests or averages.
    Given(Size),
}

/// A group, for a menu.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GroupName {
    /// What [`Group::from_key`] reads.
    key: String,
    width: usize,
    height: usize,
    level: Option<String>,
    is_daily: bool,
}

impl Group {
    /// The group that a game is in.
    pub fn of(record: &Record) -> Self {
        match record.origin {
            Origin::Shuffle(level) => Self::Shuffled(record.start.size(), level),
            Origin::Daily(_) => Self::Daily,
            Origin::Set | Origin::Link => Self::Given(record.start.size()),
        }
    }

    /// Reads `3x3:easy`, `daily`, or for boards that were given, `3x3`.
    pub fn from_key(key: &str) -> Option<Self> {
        if key == "daily" {
            return Some(Self::Daily);
        }
        let (size, level) =
            key.split_once(':').map_or((key, None), |(size, level)| (size, Some(level)));
        let (width, height) = size.split_once('x')?;
        let size = saved::size(width, height)?;
        match level {
            Some(level) => Some(Self::Shuffled(size, Difficulty::from_plain(level).ok()?)),
            None => Some(Self::Given(size)),
        }
    }

    /// What [`Group::from_key`] reads. A shuffled game's best is stored under it.
    pub(in crate::play) fn key(self) -> String {
        match self {
            Self::Daily => "daily".to_owned(),
            Self::Given(size) => format!("{}x{}", size.width(), size.height()),
            Self::Shuffled(size, level) => format!("{}:{level}", Self::Given(size).key()),
        }
    }

    /// The group of the best that is stored as `3x3:easy` or `daily:20000`.
    pub fn of_best(category: &str) -> Option<Self> {
        match day_of_best(category) {
            Some(_) => Some(Self::Daily),
            None => Self::from_key(category).filter(|group| matches!(group, Self::Shuffled(..))),
        }
    }

    /// Its name.
    pub fn name(self) -> GroupName {
        let (size, level) = match self {
            Self::Shuffled(size, level) => (size, Some(level.to_string())),
            Self::Daily => (Size::default(), None),
            Self::Given(size) => (size, None),
        };
        let (width, height) = (size.width(), size.height());
        GroupName { key: self.key(), width, height, level, is_daily: self == Self::Daily }
    }
}

impl Records {
    /// Those with a game or a best, the one played last first.
    pub fn groups(&self) -> Vec<Group> {
        let played = self.games.iter().rev().map(Group::of);
        let mut groups = Vec::new();
        for group in played.chain(self.bests.keys().filter_map(|name| Group::of_best(name))) {
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
        groups
    }

    /// A group's games, the oldest first.
    pub(super) fn games_in(&self, group: Group) -> impl DoubleEndedIterator<Item = &Record> {
        self.games.iter().filter(move |game| Group::of(game) == group)
    }

    pub(super) fn bests_in(&self, group: Group) -> impl Iterator<Item = Best> {
        let ours = self.bests.iter().filter(move |(name, _)| Group::of_best(name) == Some(group));
        ours.map(|(_, &best)| best)
    }
}
