//! The game and its rules, with the daily puzzle, records, the coach, the lessons and the lab
//! sheet's console. The game never searches: its host gives it solutions.
//!
//! ```
//! use board::{Direction, Goal};
//! use game::PlayState;
//!
//! let mut play = PlayState::default();
//! play.set("1 2 3/4 5 6/7 0 8".parse()?, Goal::Ordered)?;
//! play.steer(Direction::Right, false)?;
//! assert!(play.game().is_solved());
//! # Ok::<(), board::Error>(())
//! ```

mod choice;
pub mod coach;
pub mod console;
pub mod daily;
mod deal;
pub mod error;
mod game;
pub mod lessons;
mod moves;
mod origin;
mod play_state;
mod praise;
pub mod records;
pub mod review;
mod win;

pub use self::choice::SolutionChoice;
pub use self::deal::{Deal, Difficulty};
pub use self::game::{Game, Par, SavedGame};
pub use self::moves::Mover;
pub use self::origin::Origin;

pub use self::play_state::{Hint, MAX_GAMES, PlayState, Purpose, SavedTab, View};
pub use self::praise::stars;
pub use self::win::{Standing, Win};
