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
#![cfg_attr(all(target_arch = "wasm32", not(feature = "wasm")), allow(dead_code))]

mod board;
mod classroom;
mod console;
mod error;
mod heuristic;
mod notation;
mod play;
mod search;
mod shuffle;
mod solver;
#[cfg(target_arch = "wasm32")]
mod wasm;

use std::sync::{Arc, LazyLock};

pub use board::{Board, Direction, Goal, Size};
pub use error::{Error, ErrorCode};
pub use shuffle::ShuffleOptions;
pub use solver::{Algorithm, Heuristic, Method, Solution, SolveOptions};

/// What our own page, program and tests need. Promised to no one: it may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::classroom::check::Verdict;
    pub use crate::classroom::report::{
        SOLUTION_COLUMNS, VERDICT_COLUMNS, solution_row, verdict_row,
    };
    pub use crate::classroom::{effective_branching, explain, explorer, study, ties};
    pub use crate::console::{Console, Request, comparison, outcome, screens};
    pub use crate::error::{Cause, excerpt, plural, printable};
    pub use crate::heuristic::pattern_db::cache::Storage;
    pub use crate::heuristic::pattern_db::store::Tables;
    pub use crate::notation::{draw, moves, reader, sheet, text};
    pub use crate::play::advice::Unsolvable;
    pub use crate::play::review::Review;
    pub use crate::play::{Difficulty, Game, Origin};
    pub use crate::shuffle::{Level, Shuffler};
    pub use crate::solver::{Solver, catalogue, time_limit};

    /// Seconds since some fixed moment.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn now() -> f64 {
        static START: std::sync::LazyLock<std::time::Instant> =
            std::sync::LazyLock::new(std::time::Instant::now);
        START.elapsed().as_secs_f64()
    }

    #[cfg(target_arch = "wasm32")]
    pub use crate::wasm::now;

    /// A seed from the system, or from the clock where the system has none to give.
    pub fn fresh_seed() -> u64 {
        getrandom::u64().unwrap_or_else(|_| now().to_bits())
    }
}

/// Finds a solution: by default a proven shortest one up to 16 cells, and the best in 2 seconds above.
///
/// Tables that a search builds are kept in memory for later calls. Nothing is written to disk.
///
/// # Errors
///
/// [`ErrorCode::Unsolvable`], [`ErrorCode::InvalidOption`] for options that don't fit the board,
/// or [`ErrorCode::Limit`] if an algorithm or heuristic that was named runs out of time or memory.
pub fn solve(board: &Board, options: &SolveOptions) -> Result<Solution, Error> {
    static TABLES: LazyLock<Arc<internal::Tables>> = LazyLock::new(Arc::default);
    solver::Solver::new(board, options, &TABLES, internal::now)?.finish(|| false)
}

/// Draws a solvable board.
///
/// ```
/// use eight_puzzle::{ShuffleOptions, SolveOptions, shuffle, solve};
///
/// let board = shuffle(&ShuffleOptions::default().distance(12).seed(7))?;
/// assert_eq!(solve(&board, &SolveOptions::default())?.length, 12);
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
///
/// # Errors
///
/// [`ErrorCode::InvalidOption`] if the goal doesn't fit the size, or no board is at that distance.
pub fn shuffle(options: &ShuffleOptions) -> Result<Board, Error> {
    let shuffler = shuffle::Shuffler::new(options.seed.unwrap_or_else(internal::fresh_seed));
    Ok(shuffler.boards(options, 1)?.next().expect("one board was asked for"))
}
