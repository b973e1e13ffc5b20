//! Any job, as JavaScript drives it.

use std::any::Any;

use board::Result;
use board::platform::now;
use serde::Serialize;
use serde::de::DeserializeOwned;
use solver::job::{Job, Tools};
use solver::methods::AllMethods;
use wasm_bindgen::prelude::*;
use wasm_common::to_js;

use crate::tables::{is_fetching, tools};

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

#[wasm_bindgen(js_namespace = internal)]
pub struct RunningJob(Box<dyn AnyJob>);

#[wasm_bindgen(js_namespace = internal)]
impl RunningJob {
    /// Works for about this long, or until a stored table is on its way. Returns whether it is done.
    #[wasm_bindgen(js_name = workFor)]
    pub fn work_for(&mut self, seconds: f64) -> Result<bool> {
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
}

impl RunningJob {
    pub fn start<J: Job<Progress: Serialize, Output: Serialize> + Any>(
        task: J::Task,
        tools: &Tools,
    ) -> Result<Self> {
        Ok(Self(Box::new(J::start(task, tools)?)))
    }

    /// Reads a task of any shape, which may ask for any method.
    pub fn from_js<J: Job<Task: DeserializeOwned, Progress: Serialize, Output: Serialize> + Any>(
        task: JsValue,
    ) -> Result<Self, JsValue> {
        let task = serde_wasm_bindgen::from_value(task)?;
        Ok(Self::start::<J>(task, &tools(&AllMethods))?)
    }

    /// The job itself, for the questions that only its kind answers.
    pub fn job<J: Any>(&self) -> &J {
        (self.0.as_ref() as &dyn Any).downcast_ref().expect_throw("that is another kind of job")
    }

    pub fn job_mut<J: Any>(&mut self) -> &mut J {
        (self.0.as_mut() as &mut dyn Any).downcast_mut().expect_throw("that is another kind of job")
    }
}
