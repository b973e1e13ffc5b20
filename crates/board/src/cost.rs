use std::str::FromStr;

use serde::Serialize;

use crate::option::choose;
use crate::{Error, Result, deserialize_from_text};

/// What a move costs. It parses from, and displays as, its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Cost {
    /// `moves`: each costs 1.
    #[default]
    Moves,
    /// `tile`: each costs the number on its tile.
    Tile,
}

impl Cost {
    #[doc(hidden)]
    pub const ALL: [Self; 2] = [Self::Moves, Self::Tile];

    /// The cost of moving this tile one step.
    #[inline]
    #[doc(hidden)]
    pub fn of(self, tile: u8) -> u8 {
        match self {
            Self::Moves => 1,
            Self::Tile => tile,
        }
    }
}

impl FromStr for Cost {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        choose("cost", text, &Self::ALL)
    }
}

deserialize_from_text!(Cost: Self::from_str);
