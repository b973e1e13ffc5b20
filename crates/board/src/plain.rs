//! Plain text, which is how programs pass and store boards: `1 2 3/4 5 6/7 8 0`. Only text from
//! people needs the forgiving readers in `reading`.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::message::excerpt;
use crate::{Board, BoardError, Direction, Goal, MAX_CELLS, Result, Size};

/// A value that is read back from just the text that it displays as.
pub trait Plain: Sized {
    /// Refuses every other way of writing it.
    fn from_plain(text: &str) -> Result<Self>;
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // In one piece, as a batch spends a good part of its time on this.
        let mut text = String::with_capacity(3 * self.size.cells());
        for row in self.rows() {
            for (column, &tile) in row.iter().enumerate() {
                text.push(if column == 0 { '/' } else { ' ' });
                text.extend((tile > 9).then_some(char::from(b'0' + tile / 10)));
                text.push(char::from(b'0' + tile % 10));
            }
        }
        f.write_str(text.trim_start_matches('/'))
    }
}

impl Plain for Board {
    fn from_plain(text: &str) -> Result<Self> {
        let read = || {
            let numbers = text.split([' ', '/']).take(MAX_CELLS).map(|tile| tile.parse().ok());
            let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
            let height = text.split('/').count();
            Self::from_numbers(Size::new(numbers.len() / height, height).ok()?, &numbers).ok()
        };
        let board = read().filter(|board| board.to_string() == text);
        Ok(board.ok_or_else(|| BoardError::NotABoard { text: excerpt(text) })?)
    }
}

impl Plain for Goal {
    fn from_plain(text: &str) -> Result<Self> {
        let named = Self::NAMED.into_iter().find(|goal| goal.to_string() == text);
        named.map_or_else(|| Board::from_plain(text).map(Self::Board), Ok)
    }
}

impl Plain for Direction {
    fn from_plain(text: &str) -> Result<Self> {
        let named = Self::ALL.into_iter().find(|direction| direction.to_string() == text);
        Ok(named.ok_or_else(|| BoardError::NotADirection { text: excerpt(text) })?)
    }
}

/// `UL`, the shortest way to write moves.
pub fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

/// Reads what [`letters`] wrote, in either letter case.
pub fn from_letters(text: &str) -> Option<Vec<Direction>> {
    let read = |letter: char| {
        Direction::ALL.into_iter().find(|way| way.letter() == letter.to_ascii_uppercase())
    };
    text.chars().map(read).collect()
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

#[doc(hidden)]
impl Serialize for Goal {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

/// Lets the page's tasks hold these types, as text. It is no part of the public API.
#[macro_export]
macro_rules! deserialize_from_text {
    ($($name:ty: $read:expr),*) => {$(
        #[doc(hidden)]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                $read(&<String as serde::Deserialize>::deserialize(from)?).map_err(serde::de::Error::custom)
            }
        }
    )*};
}

deserialize_from_text!(Board: Self::from_plain, Goal: Self::from_plain, Direction: Self::from_plain);
