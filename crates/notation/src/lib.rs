//! Answers, lists and drawn boards, as people write them. `docs/formats.md` has the grammar.
//!
//! ```
//! use notation::moves::Task;
//!
//! let (start, goal) = ("1 2 3/4 0 6/7 5 8".parse()?, "1 2 3/4 5 6/7 8 0".parse()?);
//! let task = Task { start, goal, tile_moves: false };
//! let moves = task.read("Solution: down, then right")?.unwrap();
//! assert!(task.is_solved_by(&moves));
//! # Ok::<(), board::Error>(())
//! ```

pub mod draw;
pub mod error;
pub mod moves;
pub mod sheet;
pub mod values;
