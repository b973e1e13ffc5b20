use board::{Cause, ErrorCode};
use serde::Serialize;

/// Why a backup can't be imported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum BackupError {
    #[error("this file is not an 8-Puzzle backup: choose the .json file that Export saved")]
    NotABackup,
    #[error("this backup is damaged: its '{part}' part can't be read")]
    DamagedBackup { part: String },
    #[error("this backup is damaged: it was cut short or changed after it was saved")]
    BrokenBackup,
    #[error("this backup is from a newer version: go online and reload, then import it again")]
    NewerBackup,
}

impl Cause for BackupError {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidData
    }
}
