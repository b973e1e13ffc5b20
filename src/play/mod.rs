//! The game and its rules. It never searches: solutions come in from the host.

mod best;
mod boards;
mod deal;
mod game;
mod help;
mod history;
mod par;
pub mod review;
mod round;
mod route;
mod save;
pub mod view;

pub use self::best::{Best, Standing, Win};
pub use self::deal::{Deal, Difficulty};
pub use self::game::Game;
pub use self::history::MAX_ROUNDS;
pub use self::par::Par;
pub use self::round::{Origin, Round};
pub use self::route::{Hint, Purpose};
