//! All that the crate offers to Rust: the public API, and `internal`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock};

pub use crate::board::{Board, Cost, Direction, Goal, Size};
pub use crate::error::{Error, ErrorCode};
pub use crate::search::rules::Ties;
pub use crate::shuffle::ShuffleOptions;
pub use crate::solver::{Algorithm, Heuristic, Method, Solution, SolveOptions, Step};
use crate::{edges, error, solver};

/// What our own page, program and tests need. Promised to no one: it may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::MAX_MOVES;
    pub use crate::board::advice::{Position, Unsolvable};
    pub use crate::board::layout::{Layout, Step};
    pub use crate::board::plain::{Plain, letters};
    pub use crate::classroom::check::{Grade, Verdict};
    pub use crate::classroom::{best, class, marking, report};
    pub use crate::classroom::{comparison, explorer, problems, quality, study, ties};
    pub use crate::console::command::Command;
    pub use crate::console::errand::Errand;
    pub use crate::console::queue::Queue;
    pub use crate::console::{Console, comparison as comparison_screen, screens};
    pub use crate::edges::{fresh_seed, now};
    pub use crate::error::{
        AnswerError, Cause, answer_error, excerpt, is_unprintable, place_in_formula, plural,
        printable,
    };
    pub use crate::heuristic::Term;
    pub use crate::heuristic::learned::model::Kind;
    pub use crate::heuristic::number::Decimal;
    pub use crate::heuristic::pattern_db::cache::Storage;
    pub use crate::heuristic::pattern_db::store::Tables;
    pub use crate::job::{Count, Job, Tools};
    pub use crate::lessons::{Lesson, LessonView, Lessons, board_to_play};
    #[cfg(feature = "internal-decode")]
    pub use crate::notation::decode;
    pub use crate::notation::{
        Problem, boards, draw, moves, numbered_by_home, sheet, text, values,
    };
    pub use crate::play::{
        Deal, Difficulty, Game, MAX_ROUNDS, Mover, Origin, Par, Purpose, Round, Standing, coach,
        daily, records, review, stars,
    };
    #[cfg(feature = "internal-real")]
    pub use crate::real::{Entry, Real, Shot, vision};
    pub use crate::saved::Id;
    pub use crate::search::cores::Cores;
    pub use crate::search::rules::Order;
    pub use crate::shuffle::{Level, Shuffler};
    pub use crate::solver::guide::Guide;
    pub use crate::solver::preparing::estimator;
    pub use crate::solver::recipe::Recipe;
    pub use crate::solver::{
        Solver, catalogue, limits, nearer_note, searching, solving, time_limit,
    };
    #[cfg(feature = "wasm")]
    pub use crate::store::{Change, Incoming, backup, migrations, sheet as records_sheet};
    pub use crate::training::train;
    #[cfg(feature = "internal-workbook")]
    pub use crate::workbook::{Sheet, is_packed, sheets};
}

static CORES: internal::Cores = internal::Cores::all();
static TABLES: LazyLock<Arc<internal::Tables>> = LazyLock::new(Arc::default);

/// Finds a solution: by default a proven shortest one up to 16 cells, and the best in 2 seconds above.
///
/// Tables that a search builds are kept in memory for later calls. Nothing is written to disk.
/// A hard board uses any cores that other calls leave idle.
///
/// # Errors
///
/// [`ErrorCode::Unsolvable`], [`ErrorCode::InvalidOption`] for options that don't fit the board,
/// or [`ErrorCode::Limit`] if an algorithm or heuristic that was named runs out of time or memory,
/// or a beam or a depth limit cuts off every solution.
pub fn solve(board: &Board, options: &SolveOptions) -> Result<Solution, Error> {
    solver::Solver::new(board, options, &TABLES, edges::now)?.sharing(Some(&CORES)).finish(|| false)
}

/// Like [`solve`], with your own function in place of any heuristic. As it may overestimate, the
/// search proves nothing.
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
    let guarded = move |board: &Board| {
        catch_unwind(AssertUnwindSafe(|| heuristic(board))).map_err(|_| {
            error::Course::FunctionFailed { board: board.to_string(), text: "it panicked".into() }
                .into()
        })
    };
    solver::Solver::guided_by(guarded, board, options, &TABLES, edges::now)?.finish(|| false)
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
    let shuffler = internal::Shuffler::new(options.seed.unwrap_or_else(edges::fresh_seed));
    Ok(shuffler.boards(options, 1)?.next().expect("one board was asked for"))
}
