//! What can be changed about a search, besides its algorithm and its heuristic.

use std::fmt;
use std::str::FromStr;

use board::message::excerpt;
use board::option::choose;
use board::plain::{from_letters, letters};
use board::{Cost, Direction, Error, Result, deserialize_from_text};
use serde::{Serialize, Serializer};

use crate::error::SearchError;
use crate::heuristics::number::Decimal;

#[derive(Clone, Copy, PartialEq)]
pub struct Rules {
    pub order: Order,
    pub cost: Cost,
    pub ties: Ties,
    /// The W of f = g + W·h.
    pub weight: Decimal,
    pub beam_width: u32,
    pub depth_limit: Option<u32>,
}

impl Rules {
    pub const USUAL: Self = Self {
        order: Order(Direction::ALL),
        cost: Cost::Moves,
        ties: Ties::LowH,
        weight: Decimal::whole(1),
        beam_width: 100,
        depth_limit: None,
    };
}

/// Which of the open nodes with the lowest f is taken. It parses from, and displays as, its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
#[warn(missing_docs)]
pub enum Ties {
    /// `low-h`: the lowest h, then the node added last. With no h, as in `ucs`, the node added first.
    #[default]
    LowH,
    /// `fifo`: the node added first.
    Fifo,
    /// `lifo`: the node added last.
    Lifo,
    /// `board`: the lowest board, comparing tiles in reading order with the blank as 0, as Python
    /// compares tuples.
    Board,
}

impl Ties {
    #[doc(hidden)]
    pub const ALL: [Self; 4] = [Self::LowH, Self::Fifo, Self::Lifo, Self::Board];

    /// Among nodes with the same f, the lowest rank is taken first. Ids count up.
    /// [`Self::Board`] compares the boards before this.
    #[doc(hidden)]
    #[inline]
    pub fn rank(self, h: Decimal, id: u32) -> (Decimal, i32) {
        match self {
            Self::LowH => (h, -(id as i32)),
            Self::Fifo | Self::Board => (Decimal::default(), id as i32),
            Self::Lifo => (Decimal::default(), -(id as i32)),
        }
    }
}

impl FromStr for Ties {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        choose("ties", text, &Self::ALL)
    }
}

/// The order in which a node's neighbours are made, by the blank's directions. It parses from, and
/// displays as, their letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Order(pub [Direction; 4]);

impl Order {
    /// Refuses one that leaves a direction out.
    pub fn checked(self) -> Result<Self> {
        match Direction::ALL.iter().all(|direction| self.0.contains(direction)) {
            true => Ok(self),
            false => Err(SearchError::NotAnOrder { text: self.to_string() }.into()),
        }
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let directions = words.map(|word| word.parse().ok()).collect::<Option<Vec<Direction>>>();
        let four = from_letters(text.trim()).or(directions).and_then(|all| all.try_into().ok());
        Self(four.ok_or_else(|| SearchError::NotAnOrder { text: excerpt(text) })?).checked()
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&letters(&self.0))
    }
}

impl Serialize for Order {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

deserialize_from_text!(Ties: Self::from_str, Order: Self::from_str);
