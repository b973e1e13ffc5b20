//! Bounds on the pushes left, for the automatic method. A push slides a line of tiles at once.
//!
//! Two pushes in a row along one line are never better than one, so pushes go across and down by
//! turns, and both bounds know whose turn it is.
//!
//! - [`crossings`] counts, and works on any board.
//! - [`colours`] reads tables, on up to 16 cells. [`lines`] numbers their entries, and [`builder`]
//!   fills them.

mod builder;
pub mod colours;
pub mod crossings;
mod lines;
