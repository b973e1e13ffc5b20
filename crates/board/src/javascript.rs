//! How a value, or an error, reaches JavaScript.

use js_sys::Object;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Error, Failure};

/// Plain objects and arrays, with `null` for `None`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).ok().unwrap_throw()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let failure = to_js(&Failure::from(&error));
        Object::assign(&js_sys::Error::new(&error.to_string()), failure.unchecked_ref()).into()
    }
}
