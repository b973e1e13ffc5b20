//! The module that decodes a text file. It is by itself because the encodings' tables are large.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;

/// The text of a file.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    files::decode::decode(bytes)
}
