use board::{Cause, ErrorCode};
use serde::Serialize;

/// Why the solver refuses its options, or ends with no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum SolverError {
    #[error("the learned score guides only the automatic method: name no heuristic to get that")]
    LearnedAsked,
    #[error("{option} can't be used with the cost pushes, which only the automatic method counts")]
    PushesByMethod { option: &'static str },
    #[error("the time limit must be a number of seconds, 0 or more")]
    BadTimeLimit,
    #[error("the search reached its memory limit after expanding {expanded} nodes")]
    OutOfMemory { expanded: u64 },
    #[error("the search ran out of time after expanding {expanded} nodes, with no solution yet")]
    OutOfTime { expanded: u64 },
    #[error(
        "the search ran out of time after expanding {expanded} nodes, with no solution yet. The time limit is {seconds} seconds unless you set a longer one"
    )]
    OutOfDefaultTime { expanded: u64, seconds: u32 },
    #[error(
        "the search reached its node limit after expanding {expanded} nodes, with no solution yet"
    )]
    OutOfNodes { expanded: u64 },
    #[error("a trace holds at most {most} steps, and this search takes more: solve without one")]
    TraceFull { most: usize },
    #[error("the search was stopped after expanding {expanded} nodes, with no solution yet")]
    Stopped { expanded: u64 },
    #[error("{option} works on 3×3 boards, not {size}")]
    OnlyThreeByThree { option: &'static str, size: String },
    #[error("all works on boards of up to 16 cells, not {size}")]
    TooLargeToCount { size: String },
    #[error("{option} has no meaning for {algorithm}: it is for {users}")]
    NoUse { option: &'static str, algorithm: String, users: String },
    #[error("all needs a proof, which this algorithm, weight or heuristic can't give")]
    AllNeedsProof,
    #[error(
        "a beam of {width} lost every way to the goal after expanding {expanded} nodes: widen it"
    )]
    BeamLost { width: u32, expanded: u64 },
    #[error("no solution lies within the depth limit of {limit}: {expanded} nodes were expanded")]
    TooDeep { limit: u32, expanded: u64 },
    #[error("the search ended before it had counted all the shortest solutions")]
    Uncounted,
}

impl Cause for SolverError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::LearnedAsked
            | Self::PushesByMethod { .. }
            | Self::BadTimeLimit
            | Self::OnlyThreeByThree { .. }
            | Self::TooLargeToCount { .. }
            | Self::NoUse { .. }
            | Self::AllNeedsProof => ErrorCode::InvalidOption,
            Self::OutOfMemory { .. }
            | Self::OutOfTime { .. }
            | Self::OutOfDefaultTime { .. }
            | Self::OutOfNodes { .. }
            | Self::TraceFull { .. }
            | Self::Stopped { .. }
            | Self::BeamLost { .. }
            | Self::TooDeep { .. }
            | Self::Uncounted => ErrorCode::Limit,
        }
    }
}
