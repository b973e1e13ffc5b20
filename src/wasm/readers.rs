//! The forgiving readers, for text from people.

use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, js};
use crate::board::{Board, Goal};
use crate::error::Result;
use crate::notation::text;

/// A board's plain text, however it was written.
#[wasm_bindgen(js_namespace = internal, js_name = readBoard)]
pub fn read_board(text: &str) -> Result<js::Board> {
    Ok(text.parse::<Board>()?.cross())
}

/// A goal's name or plain text, however it was written.
#[wasm_bindgen(js_namespace = internal, js_name = readGoal)]
pub fn read_goal(text: &str) -> Result<js::Goal> {
    Ok(text.parse::<Goal>()?.cross())
}

/// The text of a file.
#[wasm_bindgen(js_namespace = internal)]
pub fn decode(bytes: &[u8], limit: usize) -> Result<String> {
    text::decode(bytes, limit)
}
