//! Where a game's board came from, which decides what its win counts for.

use std::fmt;

use board::plain::Plain;

use crate::Difficulty;
use crate::daily::read_day;

/// Where a game's board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Entered, or reset.
    Set,
    /// Opened from a link.
    Link,
    /// Shuffled at this level.
    Shuffle(Difficulty),
    /// The puzzle of this day.
    Daily(u32),
}

impl Origin {
    /// The day, if it is a daily puzzle.
    pub fn day(self) -> Option<u32> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }

    /// The level, if it was shuffled.
    pub fn level(self) -> Option<Difficulty> {
        if let Self::Shuffle(level) = self { Some(level) } else { None }
    }

    /// Reads what it displays as.
    pub(super) fn read(text: &str) -> Option<Self> {
        Some(match text.split_once(' ').unwrap_or((text, "")) {
            ("set", "") => Self::Set,
            ("link", "") => Self::Link,
            ("shuffle", level) => Self::Shuffle(Difficulty::from_plain(level).ok()?),
            ("daily", day) => Self::Daily(read_day(day)?),
            _ => return None,
        })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Set => f.write_str("set"),
            Self::Link => f.write_str("link"),
            Self::Shuffle(level) => write!(f, "shuffle {level}"),
            Self::Daily(day) => write!(f, "daily {day}"),
        }
    }
}
