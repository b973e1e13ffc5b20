//! The game and its rules. Only `review` searches: other solutions come from the host.

mod boards;
pub mod coach;
pub mod daily;
mod deal;
mod game;
mod help;
mod history;
mod merge;
mod moves;
mod origin;
mod par;
mod praise;
pub mod records;
pub mod review;
mod round;
mod route;
pub mod save;
mod streak;
mod stuck;
pub mod view;
mod win;

pub use self::deal::{Deal, Difficulty};
pub use self::game::Game;
pub use self::history::MAX_ROUNDS;
pub use self::moves::Mover;
pub use self::origin::Origin;
pub use self::par::Par;
pub use self::praise::stars;
pub use self::round::Round;
pub use self::route::{Hint, Purpose};
pub use self::win::{Standing, Win};
