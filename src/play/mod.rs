//! The game and its rules. Only `review` searches: other solutions come from the host.

mod best;
mod boards;
pub mod coach;
pub mod daily;
mod deal;
mod game;
mod help;
mod history;
mod origin;
mod par;
mod praise;
mod record;
pub mod records;
pub mod review;
mod round;
mod route;
mod save;
mod stuck;
pub mod view;

pub use self::best::{Best, Standing, Win};
pub use self::deal::{Deal, Difficulty};
pub use self::game::Game;
pub use self::history::MAX_ROUNDS;
pub use self::origin::Origin;
pub use self::par::Par;
pub use self::praise::stars;
pub use self::record::Record;
pub use self::round::Round;
pub use self::route::{Hint, Purpose};
