//! What the modules that run in a worker share: a job that JavaScript can step, and the page's store
//! of pattern tables.

#![cfg(target_arch = "wasm32")]

mod running;
mod tables;

use board::{Cost, Result};
use js_sys::Reflect;
use saved::{Fields, plain};
use solver::comparison::Comparison;
use solver::job::Tools;
use solver::search_job::{SearchJob, SearchTask};
use wasm_bindgen::prelude::*;
use wasm_common::JsFields;

pub use self::running::RunningJob;
pub use self::tables::{tools, tools_with};

/// Starts a search or a comparison that names no method. Its task is read field by field, which
/// keeps serde's readers and the formula parser out of a module.
pub fn start_default_job(task: &JsValue, tools: &Tools) -> Result<RunningJob> {
    let recipe = Reflect::get(task, &"recipe".into()).unwrap_or_default();
    let (task, recipe): (&dyn Fields, &dyn Fields) = (&JsFields(task), &JsFields(&recipe));
    let (board, goal) = (task.required("board", plain)?, task.required("goal", plain)?);
    let mut search =
        SearchTask::new(board, goal, task.required("timeBudget", |text| text.parse().ok())?);
    search.recipe.cost = recipe.text("cost").filter(|cost| cost == "pushes").map(|_| Cost::Pushes);
    match task.text("kind").as_deref() {
        Some("comparison") => RunningJob::start::<Comparison>(search, tools),
        _ => RunningJob::start::<SearchJob>(search, tools),
    }
}
