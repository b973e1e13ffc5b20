//! The largest module: every method and every job. The page loads it for Learn, the console, Review,
//! and a Solve by a named method.

#![cfg(target_arch = "wasm32")]

#[macro_use(values)]
extern crate wasm_common;

/// Makes `startJob` from the list in `jobs.rs`, which gives each job by the `kind` of its task.
/// `tests/rust/typescript.rs` reads the same list to write out their types.
macro_rules! jobs {
    ($($kind:ident: $job:ty,)*) => {
        use saved::Fields;
        use wasm_bindgen::prelude::*;
        use wasm_jobs::RunningJob;

        #[wasm_bindgen(js_namespace = internal, js_name = startJob)]
        pub fn start_job(
            #[wasm_bindgen(unchecked_param_type = "internal.Task")] task: JsValue,
        ) -> Result<RunningJob, JsValue> {
            match wasm_common::JsFields(&task).text("kind").as_deref() {
                $(Some(stringify!($kind)) => RunningJob::from_js::<$job>(task),)*
                _ => Err(JsError::new("no such job").into()),
            }
        }
    };
}

mod jobs;
mod questions;
mod values;
