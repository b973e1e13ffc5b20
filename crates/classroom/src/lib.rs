//! What students and teachers ask for: marks, problem sets, studies of a heuristic, and a search to
//! step through. Every number comes from the real searches.
//!
//! ```
//! use classroom::check::Verdict;
//!
//! let board = "1 2 3/4 0 6/7 5 8".parse()?;
//! assert!(Verdict::new(&board, "down, right", &Default::default())?.solves);
//! assert!(Verdict::new(&board, "up, left", &Default::default())?.solves_flipped);
//! # Ok::<(), board::Error>(())
//! ```

pub mod best;
pub mod breadth_first;
pub mod check;
pub mod class;
pub mod counterexample;
pub mod error;
pub mod explorer;
mod following;
mod given;
pub mod marking;
pub mod problems;
pub mod quality;
pub mod remarks;
pub mod report;
mod sentence;
pub mod study;
pub mod ties;
