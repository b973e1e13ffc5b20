use std::str::FromStr;

use serde::Serialize;

use crate::option::choose;
use crate::{Board, Direction, Error, Result, deserialize_from_text};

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
    /// `pushes`: moves in a straight line cost 1 together, as one push slides the whole line.
    Pushes,
}

impl Cost {
    #[doc(hidden)]
    pub const ALL: [Self; 3] = [Self::Moves, Self::Tile, Self::Pushes];

    /// The cost of moving this tile one step, by itself.
    #[inline]
    #[doc(hidden)]
    pub fn of(self, tile: u8) -> u8 {
        match self {
            Self::Moves | Self::Pushes => 1,
            Self::Tile => tile,
        }
    }

    /// Cuts moves into the steps that are paid for: pushes, or else single moves.
    #[doc(hidden)]
    pub fn steps(self, moves: &[Direction]) -> impl Iterator<Item = &[Direction]> {
        moves.chunk_by(move |one, next| self == Self::Pushes && one == next)
    }

    /// How many moves the first `count` of those steps hold.
    #[doc(hidden)]
    pub fn moves_in(self, count: usize, moves: &[Direction]) -> usize {
        self.steps(moves).take(count).map(<[_]>::len).sum()
    }

    /// Each move as far as they are legal, the board that it leads to, and the cost so far.
    #[doc(hidden)]
    pub fn along(
        self,
        start: Board,
        moves: &[Direction],
    ) -> impl Iterator<Item = (Direction, Board, u32)> {
        let marked = self.steps(moves).flat_map(|step| step.iter().enumerate());
        marked.scan((start, 0), move |(board, g), (place, &direction)| {
            let (slide, next) = board.slide(direction)?;
            *board = next;
            *g += if place == 0 { u32::from(self.of(slide.tile)) } else { 0 };
            Some((direction, next, *g))
        })
    }

    /// What legal moves cost in all.
    #[doc(hidden)]
    pub fn total(self, start: Board, moves: &[Direction]) -> u32 {
        match self {
            Self::Moves | Self::Pushes => self.steps(moves).count() as u32,
            Self::Tile => self.along(start, moves).last().map_or(0, |(_, _, g)| g),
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
