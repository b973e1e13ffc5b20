use board::{Cause, ErrorCode};
use serde::Serialize;

/// Why a workbook can't be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum WorkbookError {
    #[error(
        "this file can't be read as a workbook: save it as .xlsx, .ods or CSV, or unpack it if it is an archive"
    )]
    BadWorkbook,
    #[error("this workbook unpacks to more than the limit of {limit} bytes")]
    LargeWorkbook { limit: usize },
}

impl Cause for WorkbookError {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidData
    }
}
