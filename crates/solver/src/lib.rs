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
mod attempt;
mod automatic;
pub mod catalogue;
pub mod comparison;
mod counting;
mod effort;
pub mod error;
mod heuristic;
pub mod job;
pub mod limits;
pub mod methods;
pub mod named;
mod nearer;
mod options;
pub mod preparing;
pub mod recipe;
pub mod searching;
mod shortening;
pub mod shuffle;
mod solution;
mod solver;
pub mod solving;
mod starting;
mod steps;
mod strategy;
pub mod training;
mod trust;

pub use self::catalogue::Algorithm;
pub use self::heuristic::Heuristic;
pub use self::options::{SolveOptions, time_limit};
pub use self::solution::{Method, Solution, Step, nearer_note};
pub use self::solver::Solver;
