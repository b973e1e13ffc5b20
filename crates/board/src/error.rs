//! The one error type that every crate returns. Each crate has its own enum of causes, and a
//! program holds the words of only those that it can meet.

use std::any::Any;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use serde::{Serialize, Serializer};

/// The result of anything that can refuse its input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something was refused. It displays as one English sentence that names the cause.
///
/// ```
/// use eight_puzzle::{Board, ErrorCode};
///
/// let error = "1 2 3/4 5 5/6 8 0".parse::<Board>().unwrap_err();
/// assert_eq!(error.code(), ErrorCode::InvalidBoard);
/// assert_eq!(error.to_string(), "tile 5 appears twice and 7 is missing");
/// ```
#[derive(Clone)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Cause"))]
pub struct Error(Arc<dyn Cause>);

/// What went wrong. It displays in English. JavaScript gets it as a reason and its values, from
/// which the page words it in Thai.
pub trait Cause: Any + fmt::Display + AsJs + Send + Sync + RefUnwindSafe + UnwindSafe {
    /// Its kind.
    fn code(&self) -> ErrorCode;
}

/// `Serialize` for a `dyn Cause`. Only JavaScript reads a cause's values, so elsewhere it is empty.
pub trait AsJs {
    /// A plain object.
    #[cfg(target_arch = "wasm32")]
    fn as_js(&self) -> wasm_bindgen::JsValue;
}

impl<T: Serialize> AsJs for T {
    #[cfg(target_arch = "wasm32")]
    fn as_js(&self) -> wasm_bindgen::JsValue {
        crate::javascript::to_js(self)
    }
}

/// The kind of an [`Error`]. It displays as the `code` that JSON and JavaScript give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum ErrorCode {
    /// The input is no board.
    InvalidBoard,
    /// The input is no move or list of moves.
    InvalidMove,
    /// An option is unknown or doesn't fit the board, or a heuristic of your own failed.
    InvalidOption,
    /// The move can't be made on this board.
    BlockedMove,
    /// No moves lead from the board to the goal.
    Unsolvable,
    /// Time, memory, nodes, a beam or a depth limit ran out before there was an answer.
    Limit,
    /// Stored work, a backup, a workbook or a list can't be used.
    InvalidData,
}

impl Error {
    /// The kind of this error.
    pub fn code(&self) -> ErrorCode {
        self.0.code()
    }

    /// Its cause, if that is a `C`.
    #[doc(hidden)]
    pub fn cause_as<C: Cause>(&self) -> Option<&C> {
        (self.0.as_ref() as &dyn Any).downcast_ref()
    }
}

impl<C: Cause> From<C> for Error {
    fn from(cause: C) -> Self {
        Self(Arc::new(cause))
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {self}", self.code())
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code() && self.to_string() == other.to_string()
    }
}

impl Eq for Error {}

#[doc(hidden)]
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[cfg(target_arch = "wasm32")]
        return serde_wasm_bindgen::preserve::serialize(&self.0.as_ref().as_js(), to);
        #[cfg(not(target_arch = "wasm32"))]
        to.collect_str(self)
    }
}

/// An error as JavaScript gets it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Failure {
    code: ErrorCode,
    message: String,
    /// Its cause, with the values that the page needs to word it.
    internal: Error,
}

impl From<&Error> for Failure {
    fn from(error: &Error) -> Self {
        Self { code: error.code(), message: error.to_string(), internal: error.clone() }
    }
}

impl From<&Failure> for Error {
    fn from(failure: &Failure) -> Self {
        failure.internal.clone()
    }
}
