use serde::Serialize;

use crate::{BoardError, Result};

/// The way that **the blank** moves. The tile goes the opposite way.
///
/// It displays as `UP`, `DOWN`, `LEFT` or `RIGHT`, and parses from those or their first letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "UPPERCASE")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
    #[inline]
    pub fn opposite(self) -> Self {
        Self::from_bits(self as u64 ^ 1)
    }

    /// The one whose place in [`Self::ALL`] is in the lowest two bits. This reads no memory.
    #[doc(hidden)]
    #[inline]
    pub fn from_bits(bits: u64) -> Self {
        match bits & 3 {
            0 => Self::Up,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Right,
        }
    }

    /// A key: has `go` move the blank this way, or with `is_tile_direction`, slide a tile this way.
    #[doc(hidden)]
    pub fn steer(self, is_tile_direction: bool, go: impl FnOnce(Self) -> Result<()>) -> Result<()> {
        go(if is_tile_direction { self.opposite() } else { self }).map_err(|error| {
            match error.cause_as() {
                Some(&BoardError::Blocked { edge, .. }) if is_tile_direction => {
                    BoardError::NoTileToSlide { direction: self.to_string(), edge }.into()
                }
                _ => error,
            }
        })
    }

    #[doc(hidden)]
    #[inline]
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    #[doc(hidden)]
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    pub(crate) fn edge(self) -> &'static str {
        ["top", "bottom", "left", "right"][self as usize]
    }
}
