//! Picks a method for a board, runs it a moment at a time, and says what is proven of its answer.
//! It also draws random boards.
//!
//! ```
//! use board::platform::now;
//! use solver::{SolveOptions, Solver};
//!
//! let board = "8 1 3/4 0 2/7 6 5".parse()?;
//! let mut solver = Solver::new(&board, &SolveOptions::default(), &Default::default(), now)?;
//! while !solver.step() {}
//! let solution = solver.answer()?;
//! assert_eq!((solution.length, solution.optimal), (14, true));
//! # Ok::<(), board::Error>(())
//! ```

mod answer;
pub mod api_job;
mod attempt;
mod automatic;
pub mod catalogue;
pub mod comparison;
mod counting;
mod effort;
pub mod error;
pub mod glimpse;
#[warn(missing_docs)]
mod heuristic;
pub mod job;
mod lab_sheet_astar;
pub mod limits;
pub mod methods;
pub mod named;
mod nearer;
#[warn(missing_docs)]
mod options;
pub mod preparing;
pub mod recipe;
pub mod search_job;
mod shortening;
pub mod shuffle;
#[warn(missing_docs)]
mod solution;
mod solver;
mod starting;
mod steps;
mod strategy;
mod trace;
pub mod training;
mod trust;

pub use self::catalogue::Algorithm;
pub use self::heuristic::Heuristic;
pub use self::options::{SolveOptions, time_limit};
pub use self::solution::{Method, Solution, Step, TakenNode, nearer_note};
pub use self::solver::Solver;
pub use self::trace::trace_so_far;
