//! Any job, for the page's worker.

use std::any::Any;

use js_sys::Reflect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, js, to_js};
use super::tables::{is_fetching, start_with_tools};
use crate::classroom::class::Marking;
use crate::edges::now;
use crate::error::Result;
use crate::job::Job;

/// A job whose types are JavaScript's.
trait AnyJob: Any {
    fn work_until(&mut self, deadline: f64) -> Result<bool>;
    fn go_on(&mut self);
    fn progress(&self) -> JsValue;
    fn output(&self) -> JsValue;
}

impl<J: Job<Progress: Serialize, Output: Serialize> + Any> AnyJob for J {
    fn work_until(&mut self, deadline: f64) -> Result<bool> {
        self.work(|_| now() >= deadline || is_fetching())
    }

    fn go_on(&mut self) {
        Job::go_on(self);
    }

    fn progress(&self) -> JsValue {
        to_js(&Job::progress(self))
    }

    fn output(&self) -> JsValue {
        to_js(&Job::output(self))
    }
}

fn start<J: Job<Task: DeserializeOwned> + AnyJob>(
    task: JsValue,
) -> std::result::Result<Work, JsValue> {
    let task = serde_wasm_bindgen::from_value(task)?;
    Ok(Work(Box::new(start_with_tools(|tools| J::start(task, tools))?)))
}

#[wasm_bindgen(js_namespace = internal)]
pub struct Work(Box<dyn AnyJob>);

#[wasm_bindgen(js_namespace = internal)]
impl Work {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "internal.Task")] task: JsValue,
    ) -> std::result::Result<Self, JsValue> {
        let kind = Reflect::get(&task, &"kind".into())?.as_string().unwrap_or_default();
        macro_rules! start_by_kind {
            ($($kind:ident: $job:ty,)*) => {
                match kind.as_str() {
                    $(stringify!($kind) => start::<$job>(task),)*
                    _ => Err(JsError::new("no such job").into()),
                }
            };
        }
        each_job!(start_by_kind)
    }

    /// Works for about this long, or until a stored table is on its way. Returns whether it is done.
    pub fn work(&mut self, seconds: f64) -> Result<bool> {
        self.0.work_until(now() + seconds)
    }

    #[wasm_bindgen(js_name = goOn)]
    pub fn go_on(&mut self) {
        self.0.go_on();
    }

    #[wasm_bindgen(unchecked_return_type = "internal.Jobs[keyof internal.Jobs]['progress']")]
    pub fn progress(&self) -> JsValue {
        self.0.progress()
    }

    #[wasm_bindgen(unchecked_return_type = "internal.Jobs[keyof internal.Jobs]['output']")]
    pub fn output(&self) -> JsValue {
        self.0.output()
    }

    #[wasm_bindgen(js_name = takeCsv)]
    pub fn take_csv(&mut self) -> js::Piece {
        self.job_mut::<Marking>().take_csv().cross()
    }
}

impl Work {
    /// The job itself, for the questions that only its kind answers.
    pub(super) fn job<J: Any>(&self) -> &J {
        (self.0.as_ref() as &dyn Any).downcast_ref().expect_throw("that is another kind of job")
    }

    pub(super) fn job_mut<J: Any>(&mut self) -> &mut J {
        (self.0.as_mut() as &mut dyn Any).downcast_mut().expect_throw("that is another kind of job")
    }
}
