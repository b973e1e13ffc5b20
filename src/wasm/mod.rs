//! The only code that knows JavaScript.
//!
//! The public exports are in `api`. The page's first screen needs only `game` and `boards`, and is
//! built with nothing else; its worker runs `jobs`. Those three export into `internal`.

#[cfg(feature = "wasm")]
mod api;
#[cfg(feature = "internal-game")]
mod boards;
#[cfg(feature = "internal-game")]
mod game;
#[cfg(feature = "wasm")]
mod jobs;
#[cfg(feature = "wasm")]
mod learn;
#[cfg(feature = "wasm")]
mod options;
#[cfg(feature = "wasm")]
mod storage;

use js_sys::{Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::{Cause, Error, ErrorCode};

/// Seconds on the global `performance` clock, which pages, workers and Node all have.
pub fn now() -> f64 {
    thread_local! {
        static CLOCK: web_sys::Performance = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default().unchecked_into();
    }
    CLOCK.with(web_sys::Performance::now) / 1000.0
}

/// Plain objects and arrays, with `null` for `None`.
fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).ok().unwrap_throw()
}

/// An error as plain data, with the values that the page needs to word it.
#[derive(Serialize)]
struct Failure {
    code: ErrorCode,
    message: String,
    internal: Cause,
}

impl From<&Error> for Failure {
    fn from(error: &Error) -> Self {
        Self { code: error.code(), message: error.to_string(), internal: error.cause().clone() }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        Object::assign(
            &js_sys::Error::new(&error.to_string()),
            to_js(&Failure::from(&error)).unchecked_ref(),
        )
        .into()
    }
}
