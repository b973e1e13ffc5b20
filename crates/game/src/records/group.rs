//! The kinds of game whose records are shown together.

use board::{Goal, Size};
use saved::{Id, number, plain};
use serde::Serialize;

use super::Records;
use crate::{Difficulty, Game, Origin};

/// Games that can be compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    /// Those of a size, a level and a goal.
    Shuffled(Size, Difficulty, Goal),
    /// The daily puzzles.
    Daily,
    /// Typed and linked boards, which have no level, and so no bests or averages.
    Given(Size),
}

/// A group, for a menu.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GroupName {
    /// What [`Group::from_key`] reads.
    key: String,
    width: usize,
    height: usize,
    level: Option<String>,
    goal: Goal,
    is_daily: bool,
}

impl Group {
    /// The group that a game is in.
    pub fn of(game: &Game) -> Self {
        match game.origin() {
            Origin::Shuffle(level) => Self::Shuffled(game.start().size(), level, game.goal()),
            Origin::Daily(_) => Self::Daily,
            Origin::Set | Origin::Link => Self::Given(game.start().size()),
        }
    }

    /// Reads `3x3:easy`, `3x3:easy:spiral`, `daily`, or for boards that were given, `3x3`.
    pub fn from_key(key: &str) -> Option<Self> {
        if key == "daily" {
            return Some(Self::Daily);
        }
        let mut parts = key.splitn(3, ':');
        let (width, height) = parts.next()?.split_once('x')?;
        let size = Size::new(number(width)?, number(height)?).ok()?;
        let Some(level) = parts.next() else { return Some(Self::Given(size)) };
        Some(Self::Shuffled(size, plain(level)?, parts.next().map_or(Some(Goal::Ordered), plain)?))
    }

    /// What [`Group::from_key`] reads.
    pub fn key(self) -> String {
        match self {
            Self::Daily => "daily".to_owned(),
            Self::Given(size) => format!("{}x{}", size.width(), size.height()),
            Self::Shuffled(size, level, Goal::Ordered) => {
                format!("{}:{level}", Self::Given(size).key())
            }
            Self::Shuffled(size, level, goal) => {
                format!("{}:{level}:{goal}", Self::Given(size).key())
            }
        }
    }

    /// Its name.
    pub fn name(self) -> GroupName {
        let (size, level, goal) = match self {
            Self::Shuffled(size, level, goal) => (size, Some(level.to_string()), goal),
            Self::Daily => (Size::default(), None, Goal::Ordered),
            Self::Given(size) => (size, None, Goal::Ordered),
        };
        let (width, height) = (size.width(), size.height());
        GroupName { key: self.key(), width, height, level, goal, is_daily: self == Self::Daily }
    }
}

impl Records {
    /// Those with a record or a best, the one played last first.
    pub fn groups(&self) -> Vec<Group> {
        let mut latest = vec![None; self.groups.len()];
        for row in self.rows.values().filter(|row| row.is_record()) {
            let known = &mut latest[row.group as usize];
            *known = (*known).max(Some((row.began, row.changed)));
        }
        let mut played: Vec<_> = latest.iter().zip(&self.groups).collect();
        played.retain(|(time, _)| time.is_some());
        played.sort_by_key(|&(time, _)| std::cmp::Reverse(time));
        let mut groups: Vec<_> = played.into_iter().map(|(_, &group)| group).collect();
        for (category, _) in self.carried.values() {
            if !groups.contains(&category.group) {
                groups.push(category.group);
            }
        }
        groups
    }

    /// The group of a game that the player has moved in.
    pub fn group_of(&self, id: Id) -> Option<Group> {
        self.rows.get(&id).map(|row| self.groups[row.group as usize])
    }
}
