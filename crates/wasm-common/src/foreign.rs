//! Looks at a caller's values without trusting them. An exception that passed through Rust would leak
//! its stack, and memory never shrinks, so whatever may throw is caught and nothing long is copied in.

use board::message::{excerpt, printable};
use js_sys::{Array, ArrayBuffer, Function, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::error::CallError;

/// A value, or what JavaScript threw.
pub type Caught<T> = Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Caught<JsString>;
    #[wasm_bindgen(js_namespace = Array, js_name = isArray, catch)]
    fn is_array(value: &JsValue) -> Caught<bool>;
    #[wasm_bindgen(js_namespace = Object, catch)]
    pub fn keys(value: &JsValue) -> Caught<Array>;
}

pub fn get(value: &JsValue, key: &str) -> Caught<JsValue> {
    Reflect::get(value, &key.into())
}

/// The class that JavaScript gives an object, such as `Map`.
pub fn class_of(value: &JsValue) -> Caught<String> {
    let to_string: Function = get(&Object::new(), "toString")?.unchecked_into();
    let tag = start_of(&to_string.call0(value)?);
    Ok(tag.trim_start_matches("[object ").trim_end_matches(']').to_owned())
}

fn start_of(value: &JsValue) -> String {
    stringify(value).map(|text| text.slice(0, 200).into()).unwrap_or_default()
}

/// A value for a message. An object is only named, as printing it would run its code.
pub fn describe(value: &JsValue) -> String {
    excerpt(&match value.is_object() {
        true => format!("[object {}]", class_of(value).as_deref().unwrap_or("Object")),
        false => start_of(value),
    })
}

/// A value as JavaScript prints it, at enough length for an error's message.
pub fn quote(thrown: &JsValue) -> String {
    printable(&start_of(thrown))
}

/// A string's length, in the units that JavaScript counts.
pub fn text_length(value: &JsValue) -> Option<usize> {
    value.dyn_ref::<JsString>().map(|text| text.length() as usize)
}

/// The length of an array or a typed array.
pub fn list_length(value: &JsValue) -> Caught<Option<usize>> {
    if !is_array(value)? && !ArrayBuffer::is_view(value) {
        return Ok(None);
    }
    Ok(get(value, "length")?.as_f64().map(|length| length as usize))
}

/// By index, as a list's own iterator might never end.
pub fn items(list: &JsValue, length: usize) -> Caught<Vec<JsValue>> {
    (0..length).map(|index| Reflect::get_u32(list, index as u32)).collect()
}

/// Refuses a call from a getter or a heuristic that has already called back too often. The stack
/// is the first megabyte of memory and grows down, and a module that overran it would be lost.
pub fn check_stack() -> board::Result<()> {
    let here = 0_u8;
    let room = std::ptr::from_ref(std::hint::black_box(&here)).addr();
    if room < 1 << 19 { Err(CallError::CallsItself.into()) } else { Ok(()) }
}
