//! Sliding puzzles from 2×2 to 10×10, and a solver that is honest about what it has proven.
//!
//! ```
//! use eight_puzzle::{Board, Goal, SolveOptions, solve};
//!
//! let mut board: Board = "8 1 3/4 0 2/7 6 5".parse()?;
//! let solution = solve(&board, &SolveOptions::default())?;
//! assert_eq!((solution.length, solution.optimal, solution.nodes_expanded), (14, true, 43));
//!
//! for direction in solution.moves {
//!     board = board.moved(direction)?;
//! }
//! assert!(board.is_goal(&Goal::Ordered));
//! # Ok::<(), eight_puzzle::Error>(())
//! ```

// With fewer exports, some of what they use is left over.
#![cfg_attr(all(target_arch = "wasm32", not(feature = "wasm")), allow(dead_code, unused_imports))]

mod board;
#[cfg(solver)]
mod classroom;
#[cfg(solver)]
mod console;
mod edges;
mod error;
#[cfg(solver)]
mod heuristic;
#[cfg(solver)]
mod job;
#[cfg(solver)]
mod lessons;
mod notation;
#[cfg(solver)]
mod offered;
#[cfg(solver)]
mod play;
#[cfg(feature = "internal-real")]
mod real;
mod saved;
#[cfg(solver)]
mod search;
#[cfg(solver)]
mod shuffle;
#[cfg(solver)]
mod solver;
#[cfg(feature = "wasm")]
mod store;
#[cfg(solver)]
mod training;
#[cfg(any(test, target_arch = "wasm32"))]
mod wasm;
#[cfg(feature = "internal-workbook")]
mod workbook;

#[cfg(solver)]
pub use offered::*;
