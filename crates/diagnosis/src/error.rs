use board::{Cause, Error, ErrorCode};
use serde::Serialize;

/// Why a trace or a count can't be judged, or no boards can be chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum DiagnosisError {
    #[error(
        "line {line} of the trace: {cause}. A board on each line, as a list or as in 123456780, can always be read"
    )]
    InTrace { line: usize, cause: Error },
    #[error("the trace begins with {first}, which is not the board {start}")]
    TraceElsewhere { first: String, start: String },
    #[error("the trace has more than {limit} boards: give its beginning")]
    LongTrace { limit: usize },
    #[error("A* expands more than {limit} nodes on this board, which is too many to try every way")]
    LargeSearch { limit: usize },
    #[error("a count can be judged only with a consistent heuristic, which {heuristic} is not")]
    Inconsistent { heuristic: String },
    #[error(
        "only {found} such boards were found that expose it: try the next distance, or ask for fewer"
    )]
    FewExpose { found: usize },
}

impl Cause for DiagnosisError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::InTrace { cause, .. } => cause.code(),
            Self::TraceElsewhere { .. } | Self::LongTrace { .. } => ErrorCode::InvalidData,
            Self::LargeSearch { .. } => ErrorCode::Limit,
            Self::Inconsistent { .. } | Self::FewExpose { .. } => ErrorCode::InvalidOption,
        }
    }
}
