//! The exports that stay supported.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, js, to_js};
use super::foreign::{describe, quote};
use super::options::{self, Options};
use super::{arguments, tables};
use crate::Board;
use crate::edges::now;
use crate::error::{Course, Result};
use crate::job::Tools;
use crate::solver::Solver;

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
/// It blocks until then.
#[wasm_bindgen(unchecked_return_type = "Solution")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    options: Option<SolveOptions>,
) -> Result<JsValue> {
    let (board, options, function) = options::for_solve(board, options.as_deref())?;
    let mut solver = tables::start_with_tools(|Tools { tables, .. }| match function {
        Some(function) => {
            Solver::guided_by(move |board| call(&function, board), &board, &options, tables, now)
        }
        None => Solver::new(&board, &options, tables, now),
    })?;
    Ok(to_js(&solver.finish(|| false)?))
}

/// The arguments of `solveAsync`, as a task for its worker.
#[wasm_bindgen(js_namespace = internal, js_name = readCall)]
pub fn read_call(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    options: Option<SolveOptions>,
) -> Result<js::Call> {
    Ok(options::for_solve_async(board, options.as_deref())?.cross())
}

/// This module, compiled, so that a worker needn't fetch it again.
#[wasm_bindgen(js_namespace = internal, js_name = compiledModule, unchecked_return_type = "WebAssembly.Module")]
pub fn compiled_module() -> JsValue {
    wasm_bindgen::module()
}

/// What a caller's heuristic throws is caught, as an exception that passed through Rust would leak its stack.
fn call(heuristic: &Function, board: &Board) -> Result<f64> {
    let failed = |text| Course::FunctionFailed { board: board.to_string(), text };
    let value = heuristic
        .call1(&JsValue::UNDEFINED, &rows(board))
        .map_err(|thrown| failed(quote(&thrown)))?;
    Ok(value
        .as_f64()
        .ok_or_else(|| failed(format!("it gave {}, not a number", describe(&value))))?)
}

/// The board after the blank moves one cell.
#[wasm_bindgen(js_name = "move", unchecked_return_type = "number[][]")]
pub fn move_blank(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
) -> Result<JsValue> {
    Ok(rows(&arguments::board(board)?.moved(arguments::direction(direction)?)?))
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
