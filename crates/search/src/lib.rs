//! The search algorithms and the heuristics that guide them, all written by hand.
//!
//! Start with [`algorithms::astar`], and then read its loop in [`algorithms::best_first`].
//!
//! ```
//! use board::state::Packed;
//! use board::{Goal, Puzzle};
//! use search::algorithms::astar::astar;
//! use search::algorithms::{Counts, Status};
//! use search::heuristics::manhattan::manhattan;
//! use search::heuristics::tile_costs::TileCosts;
//!
//! let puzzle = Puzzle::new("8 1 3/4 0 2/7 6 5".parse()?, &Goal::Ordered)?;
//! let h = TileCosts::of_moves(&puzzle.goal, manhattan);
//! let mut counts = Counts::default();
//! let status = astar::<Packed, Counts>(&puzzle, h).run(u64::MAX, &mut counts);
//! assert!(matches!(status, Status::Solved(moves) if moves.len() == 14));
//! assert_eq!(counts.expanded, 43);
//! # Ok::<(), board::Error>(())
//! ```

pub mod algorithms;
pub mod error;
pub mod heuristics;
pub mod kept;
pub mod tables;
