//! The game and its rules.

pub mod advice;
mod game;
pub mod review;
mod round;
mod save;

pub use self::game::{Difficulty, Game};
pub use self::round::{Origin, Round};
