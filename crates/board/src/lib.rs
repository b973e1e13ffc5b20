//! A valid board, its goal, its moves and its parity, and how boards are written down. Every other
//! crate builds on this one, so it also has the error type and the clock that they share.
//!
//! ```
//! use board::{Board, Direction, Goal};
//!
//! let board: Board = "1 2 3/4 5 6/7 0 8".parse()?;
//! assert!(board.moved(Direction::Right)?.is_goal(&Goal::Ordered));
//! assert!(board.moved(Direction::Down).is_err());
//! # Ok::<(), board::Error>(())
//! ```

pub mod advice;
#[warn(missing_docs)]
mod board;
mod board_error;
#[warn(missing_docs)]
mod cost;
#[warn(missing_docs)]
mod direction;
#[warn(missing_docs)]
mod error;
#[warn(missing_docs)]
mod goal;
#[cfg(target_arch = "wasm32")]
pub mod javascript;
pub mod layout;
pub mod message;
pub mod option;
pub mod plain;
pub mod platform;
pub mod reading;
pub mod replay;
#[warn(missing_docs)]
mod size;
pub mod state;

pub use self::board::{Board, MAX_CELLS, MAX_MOVES, Puzzle};
pub use self::board_error::BoardError;
pub use self::cost::Cost;
pub use self::direction::Direction;
pub use self::error::{Cause, Error, ErrorCode, Failure, Result};
pub use self::goal::Goal;
pub use self::size::Size;
