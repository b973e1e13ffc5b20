//! The module that Hint, Solve and Compare load for up to nine cells: the lab sheet's A*, and nothing else.

#![cfg(target_arch = "wasm32")]

use board::Result;
use solver::methods::LabSheetMethods;
use wasm_bindgen::prelude::*;
use wasm_jobs::{RunningJob, start_default_job, tools_with};

#[wasm_bindgen(js_namespace = internal, js_name = startJob)]
pub fn start_job(
    #[wasm_bindgen(unchecked_param_type = "internal.Task")] task: &JsValue,
) -> Result<RunningJob> {
    start_default_job(task, &tools_with(&LabSheetMethods, Default::default()))
}
