//! The module that reads workbooks. It is by itself because its library is large.

#![cfg(target_arch = "wasm32")]

use board::Result;
use wasm_bindgen::prelude::*;
use wasm_common::to_js;

/// A workbook's sheets, each as CSV.
#[wasm_bindgen(unchecked_return_type = "{ name: string, text: string }[]")]
pub fn sheets(bytes: &[u8]) -> Result<JsValue> {
    Ok(to_js(&files::workbook::sheets(bytes)?))
}
