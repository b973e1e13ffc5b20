//! The exports that stay supported.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::crossing::to_js;
use super::options::{self, Options};
use super::storage;
use crate::edges::now;
use crate::error::{Cause, Course, Result};
use crate::job::Tools;
use crate::solver::Solver;
use crate::{Board, Direction};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("api.d.ts");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "SolveOptions")]
    pub type SolveOptions;
    #[wasm_bindgen(typescript_type = "ShuffleOptions")]
    pub type ShuffleOptions;
    #[wasm_bindgen(typescript_type = "{ goal?: Goal }")]
    pub type GoalOptions;
}

fn rows(board: &Board) -> JsValue {
    to_js(&board.rows().collect::<Vec<_>>())
}

/// Finds a solution: by default a proven shortest one up to 16 cells, and the best in 2 seconds above.
/// It blocks until then, so a page should call it in a worker.
#[wasm_bindgen(unchecked_return_type = "Solution")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    options: Option<SolveOptions>,
) -> Result<JsValue> {
    let (board, options, function) = options::for_solve(board, options.as_deref())?;
    let mut solver = storage::start_with_tools(|Tools { tables, .. }| match function {
        Some(function) => {
            Solver::guided_by(move |board| call(&function, board), &board, &options, tables, now)
        }
        None => Solver::new(&board, &options, tables, now),
    })?;
    Ok(to_js(&solver.finish(|| false)?))
}

/// What a caller's heuristic throws is caught, as an exception that passed through Rust would leak its stack.
fn call(heuristic: &Function, board: &Board) -> Result<f64> {
    let failed = |text| Course::FunctionFailed { board: board.to_string(), text };
    let value = heuristic
        .call1(&JsValue::UNDEFINED, &rows(board))
        .map_err(|thrown| failed(options::quote(&thrown)))?;
    Ok(value
        .as_f64()
        .ok_or_else(|| failed(format!("it gave {}, not a number", options::describe(&value))))?)
}

/// The board after the blank moves one cell.
#[wasm_bindgen(js_name = "move", unchecked_return_type = "number[][]")]
pub fn move_blank(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
) -> Result<JsValue> {
    let board = options::board(board)?;
    let direction: Direction = direction
        .as_string()
        .ok_or_else(|| Cause::NotADirection { text: options::describe(direction) })?
        .parse()?;
    Ok(rows(&board.moved(direction)?))
}

/// A random board that can reach the goal.
#[wasm_bindgen(unchecked_return_type = "number[][]")]
pub fn shuffle(options: Option<ShuffleOptions>) -> Result<JsValue> {
    Ok(rows(&crate::shuffle(&options::for_shuffle(options.as_deref())?)?))
}

/// Whether some moves lead from the board to the goal.
#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    options: Option<GoalOptions>,
) -> Result<bool> {
    let (board, goal) = options::problem(board, &Options::new(options.as_deref(), &["goal"])?)?;
    Ok(board.reaches(&goal.board(board.size())?))
}
