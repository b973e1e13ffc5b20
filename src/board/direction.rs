use serde::Serialize;

use crate::error::{Cause, Result};

/// The way that **the blank** moves. The tile goes the opposite way.
///
/// It displays as `UP`, `DOWN`, `LEFT` or `RIGHT`, and parses from those or their first letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "UPPERCASE")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[strum(serialize_all = "UPPERCASE")]
pub enum Direction {
    /// Towards the top row.
    Up,
    /// Towards the bottom row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// The four directions, in the order that neighbours are made.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// A key: has `go` move the blank this way, or with `is_the_tiles`, slide a tile this way.
    pub(crate) fn steer(
        self,
        is_the_tiles: bool,
        go: impl FnOnce(Self) -> Result<()>,
    ) -> Result<()> {
        go(if is_the_tiles { self.opposite() } else { self }).map_err(|error| match error.cause() {
            &Cause::Blocked { edge, .. } if is_the_tiles => {
                Cause::NoTileToSlide { direction: self.to_string(), edge }.into()
            }
            _ => error,
        })
    }

    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub(crate) fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    pub(crate) fn edge(self) -> &'static str {
        ["top", "bottom", "left", "right"][self as usize]
    }
}
