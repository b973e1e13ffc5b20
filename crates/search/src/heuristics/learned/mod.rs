//! The score that guides the automatic method's beams. It is no count of moves, and no bound: it
//! only ranks boards that are equally far from one start. Its weights are learned, by `training`.
//!
//! - [`features`] lists what has a weight. None of it knows a size or a goal.
//! - [`model`] holds the weights, and adds up in advance those that one move changes together.
//! - [`scored`] is a board that can tell how each move would change its score.

pub mod features;
pub mod model;
pub mod scored;
