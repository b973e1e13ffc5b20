//! A program's own function as a heuristic.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use board::{Board, Result};

use super::{Measure, Term};
use crate::error::SearchError;

type Estimate = dyn Fn(&Board) -> Result<f64> + Send + Sync;

/// A function from a board to its h. It equals only its own clones.
#[derive(Clone)]
pub struct Function(Arc<AssertUnwindSafe<Box<Estimate>>>);

impl Function {
    /// For a function that reports its own failures.
    pub fn new(h: impl Fn(&Board) -> Result<f64> + Send + Sync + 'static) -> Self {
        Self(Arc::new(AssertUnwindSafe(Box::new(h))))
    }

    /// For a function that can fail only by panicking.
    pub fn catching_panics(h: impl Fn(&Board) -> f64 + Send + Sync + 'static) -> Self {
        Self::new(move |board| {
            catch_unwind(AssertUnwindSafe(|| h(board))).map_err(|_| {
                let (board, text) = (board.to_string(), "it panicked".into());
                SearchError::FunctionFailed { board, text }.into()
            })
        })
    }
}

impl Measure for Function {
    fn terms(&self, _: &Board) -> Vec<Term> {
        Vec::new()
    }

    fn h(&self, board: &Board) -> Result<f64> {
        (self.0.0)(board)
    }
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Function {}

impl Hash for Function {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("function")
    }
}
