//! What Shuffle deals.

use std::fmt;

use board::message::excerpt;
use board::option::OptionError;
use board::plain::Plain;
use board::{Board, Goal, Result, Size};
use search::heuristics::exact::Exact;
use solver::shuffle::{Level, Shuffler};

use crate::{Game, Origin};

/// How far from the goal a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// Any solvable board.
    Uniform,
    /// A band of distances.
    Level(Level),
    /// Exactly this many moves from the goal, on 3×3.
    Distance(u32),
}

impl Difficulty {
    pub(super) const EASY: Self = Self::Level(Level::Easy);

    /// Those with names, in the order that they are offered.
    pub fn named() -> impl Iterator<Item = Self> {
        Level::ALL.into_iter().map(Self::Level).chain([Self::Uniform])
    }

    /// The distances that are offered for a size.
    pub fn distances(size: Size) -> std::ops::Range<u32> {
        if size == Size::default() { 1..32 } else { 0..0 }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Uniform => f.write_str("random"),
            Self::Level(level) => level.fmt(f),
            Self::Distance(distance) => distance.fmt(f),
        }
    }
}

impl Plain for Difficulty {
    fn from_plain(text: &str) -> Result<Self> {
        let mut all = Self::named().chain(Self::distances(Size::default()).map(Self::Distance));
        all.find(|level| level.to_string() == text).ok_or_else(|| {
            let names: Vec<_> = Self::named().map(|level| level.to_string()).collect();
            let choices = names.join(", ");
            OptionError::UnknownChoice { option: "level", text: excerpt(text), choices }.into()
        })
    }
}

/// The kind of board that the player has chosen. The daily puzzle leaves it alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deal {
    /// The board's size.
    pub size: Size,
    /// Its goal.
    pub goal: Goal,
    /// Its level.
    pub difficulty: Difficulty,
}

impl Default for Deal {
    fn default() -> Self {
        Self { size: Size::default(), goal: Goal::Ordered, difficulty: Difficulty::EASY }
    }
}

impl Deal {
    /// For another size, with the default for a goal that doesn't fit it.
    pub fn resized(self, size: Size) -> Self {
        let goal = if self.goal.board(size).is_ok() { self.goal } else { Goal::Ordered };
        Self { size, goal, ..self }
    }

    /// With the hardest level in place of a distance that this goal has no board at.
    pub(super) fn fitted(self) -> Self {
        let Difficulty::Distance(distance) = self.level() else { return self };
        match self.goal.board(self.size).map(|goal_board| Exact::of(&goal_board).farthest()) {
            Ok(farthest) if distance <= farthest => self,
            _ => Self { difficulty: Difficulty::Level(Level::Hardest), ..self },
        }
    }

    /// The level that is dealt. An exact distance waits until the size is 3×3 again.
    pub fn level(&self) -> Difficulty {
        match self.difficulty {
            Difficulty::Distance(_) if Difficulty::distances(self.size).is_empty() => {
                Difficulty::EASY
            }
            difficulty => difficulty,
        }
    }

    /// A game on the goal itself, as the first screen has.
    pub(super) fn at_goal(&self) -> Game {
        let game = |goal_board| Game::new(goal_board, self.goal, Origin::Set);
        self.goal.board(self.size).and_then(game).expect("a deal's goal fits its size")
    }

    pub(super) fn draw(&self, shuffler: &mut Shuffler) -> Result<Board> {
        let goal_board = self.goal.board(self.size)?;
        match self.level() {
            Difficulty::Uniform => Ok(shuffler.uniform(&goal_board)),
            Difficulty::Level(level) => shuffler.at_level(&goal_board, level),
            Difficulty::Distance(distance) => shuffler.at_distance(&goal_board, distance),
        }
    }
}
