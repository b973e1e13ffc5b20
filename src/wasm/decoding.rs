//! The one export of the module that has the encodings' tables.

use wasm_bindgen::prelude::*;

/// The text of a file.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    crate::notation::decode::decode(bytes)
}
