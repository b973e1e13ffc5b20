//! What is wrong with someone's A*, in any language: from the boards that it expanded, or from its
//! count of them. Every move order and tie-break is right, so a mistake is named only when a search
//! that makes it would have done just what the program did.
//!
//! ```
//! use diagnosis::finding::Mistake;
//! use diagnosis::trace::Traced;
//! use solver::job::{Quick, Tools};
//!
//! let diagnose = |text: &str| {
//!     let (goal, heuristic) = (board::Goal::Ordered, solver::Heuristic::Manhattan);
//!     let traced = Traced { board: None, goal, heuristic, text: text.to_owned() };
//!     traced.answer(&Tools::new(Default::default(), || 0.0))
//! };
//! assert!(diagnose("123406758\n123456708\n123456780")?.passed);
//! // It tries every move before it follows the one that helps.
//! let blind = diagnose("123406758\n103426758\n123456708\n123046758\n123460758")?;
//! assert_eq!(blind.findings[0].cause, Some(Mistake::NoHeuristic));
//! # Ok::<(), board::Error>(())
//! ```

pub mod count;
pub mod error;
pub mod evidence;
pub mod exposing;
pub mod finding;
pub mod graph;
pub mod model;
mod printout;
pub mod range;
pub mod replay;
pub mod simulation;
pub mod task;
pub mod trace;
