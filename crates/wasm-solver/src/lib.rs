//! The module that par, Hint, Solve and Compare load for a larger board. It adds the automatic method
//! to the lab sheet's A*.

#![cfg(target_arch = "wasm32")]

use board::Result;
use solver::methods::PlayMethods;
use wasm_bindgen::prelude::*;
use wasm_jobs::{RunningJob, start_default_job, tools};

#[wasm_bindgen(js_namespace = internal, js_name = startJob)]
pub fn start_job(
    #[wasm_bindgen(unchecked_param_type = "internal.Task")] task: &JsValue,
) -> Result<RunningJob> {
    start_default_job(task, &tools(&PlayMethods))
}
