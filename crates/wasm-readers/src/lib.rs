//! The exports that read a board or a goal as a person typed it. Two modules link them: the page's
//! `wasm-places`, and the npm package's `wasm-api`, for `<sliding-puzzle>`.

#![cfg(target_arch = "wasm32")]

#[macro_use(values)]
extern crate wasm_common;

mod values;

use board::reading::Problem;
use board::{Board, Goal, Result};
use wasm_bindgen::prelude::*;

use crate::values::{ToJs, js};

/// A board's plain text, however it was written.
#[wasm_bindgen(js_namespace = internal, js_name = readBoard)]
pub fn read_board(text: &str) -> Result<js::Board> {
    Ok(text.parse::<Board>()?.to_js())
}

/// The same, for a text that may also say what the goal is.
#[wasm_bindgen(js_namespace = internal, js_name = readProblem)]
pub fn read_problem(text: &str) -> Result<js::Problem> {
    Ok(text.parse::<Problem>()?.to_js())
}

/// A goal's name or plain text, however it was written.
#[wasm_bindgen(js_namespace = internal, js_name = readGoal)]
pub fn read_goal(text: &str) -> Result<js::Goal> {
    Ok(text.parse::<Goal>()?.to_js())
}
