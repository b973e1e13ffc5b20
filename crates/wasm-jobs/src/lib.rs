//! What the modules that run in a worker share: a job that JavaScript can step, and the page's store
//! of pattern tables.

#![cfg(target_arch = "wasm32")]

mod running;
mod tables;

use board::Result;
use saved::{Fields, plain};
use solver::comparison::Comparison;
use solver::job::Tools;
use solver::search_job::{SearchJob, SearchTask};
use wasm_bindgen::prelude::*;
use wasm_common::JsFields;

pub use self::running::RunningJob;
pub use self::tables::{start_with_tools, tools_with};

/// Starts a search or a comparison that names no method. Its task is read field by field, which
/// keeps serde's readers and the formula parser out of a module.
pub fn start_default_job(task: &JsValue, tools: &Tools) -> Result<RunningJob> {
    let task: &dyn Fields = &JsFields(task);
    let (board, goal) = (task.required("board", plain)?, task.required("goal", plain)?);
    let search =
        SearchTask::new(board, goal, task.required("timeBudget", |text| text.parse().ok())?);
    match task.text("kind").as_deref() {
        Some("comparison") => RunningJob::start::<Comparison>(search, tools),
        _ => RunningJob::start::<SearchJob>(search, tools),
    }
}
