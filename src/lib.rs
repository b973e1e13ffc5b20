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

#![warn(missing_docs)]

#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod javascript;

use std::sync::{Arc, LazyLock};

use board::platform::now;
pub use board::{Board, Cost, Direction, Error, ErrorCode, Goal, Size};
use search::algorithms::cores::Cores;
pub use search::algorithms::rules::Ties;

use search::tables::store::Tables;
use solver::Solver;
pub use solver::shuffle::{ShuffleOptions, shuffle};
pub use solver::{
    Algorithm, Heuristic, Method, Solution, SolveOptions, Step, TakenNode, trace_so_far,
};

static CORES: Cores = Cores::all();
static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(Arc::default);

/// Finds a solution: by default a proven shortest one up to 16 cells, and the best in 2 seconds above.
///
/// Tables that a search builds are kept in memory for later calls. Nothing is written to disk.
/// A hard board uses any cores that other calls leave idle.
///
/// # Errors
///
/// [`ErrorCode::Unsolvable`], [`ErrorCode::InvalidOption`] for options that don't fit the board,
/// or [`ErrorCode::Limit`] if an algorithm or heuristic that was named runs out of time or memory,
/// a search needs more than its `max_nodes` or fills its trace, or a beam or a depth limit cuts off
/// every solution.
pub fn solve(board: &Board, options: &SolveOptions) -> Result<Solution, Error> {
    Solver::new(board, options, &TABLES, now)?.sharing(Some(&CORES)).finish(|| false)
}

/// Short for [`solve`] with [`Heuristic::function`] in place of any heuristic.
///
/// ```
/// use eight_puzzle::{Board, SolveOptions, solve_with};
///
/// let misplaced = |board: &Board| {
///     board.tiles().iter().zip(1..).filter(|&(&tile, home)| tile != 0 && tile != home).count() as f64
/// };
/// let solution = solve_with(&"8 1 3/4 0 2/7 6 5".parse()?, &SolveOptions::default(), misplaced)?;
/// assert_eq!((solution.length, solution.nodes_expanded, solution.optimal), (14, 206, false));
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
///
/// # Errors
///
/// As for [`solve`], and [`ErrorCode::InvalidOption`] if the function panics, or gives a value that
/// is negative, not finite or above 10⁹.
pub fn solve_with(
    board: &Board,
    options: &SolveOptions,
    heuristic: impl Fn(&Board) -> f64 + Send + Sync + 'static,
) -> Result<Solution, Error> {
    solve(board, &options.clone().heuristic(Heuristic::function(heuristic)))
}
