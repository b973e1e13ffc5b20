//! What a teacher is told was not marked.

use board::message::plural;
use serde::Serialize;

/// Something that is not marked.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "kind")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Note {
    #[error("line {line}, '{text}', is taken for a title, and is not marked")]
    Title { line: usize, text: String },
    #[error("line {line}, '{text}', is taken for the answer key, and is not marked")]
    KeyRow { line: usize, text: String },
    #[error("line {line}, '{text}', is taken for a summary, and is not marked")]
    Summary { line: usize, text: String },
    #[error("line {line} begins a second table, '{text}', with {}, which is not marked", plural(*rows, "row"))]
    OtherTable { line: usize, text: String, rows: usize },
    #[error("{text} is taken for a key or a handout, and is not marked")]
    KeyFile { text: String },
    #[error("{} of these students can't hold an answer, such as {text}", plural(*count, "other file"))]
    OtherFiles { count: usize, text: String },
}
