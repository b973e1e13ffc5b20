//! The npm package's module: the exports that `docs/api.md` describes, and under `internal`, the few
//! that `solveAsync` and `<sliding-puzzle>` need.

#![cfg(target_arch = "wasm32")]

#[macro_use(values)]
extern crate wasm_common;
extern crate wasm_readers;

mod values;

use board::platform::now;
use board::{Board, Result};
use js_sys::{Function, Object};
use search::error::SearchError;
use search::heuristics::function;
use solver::api_job::{ApiJob, SolveFailure};
use solver::methods::AllMethods;
use solver::{Heuristic, Solver};
use wasm_bindgen::prelude::*;
use wasm_common::foreign::{describe, quote};
use wasm_common::options::{self, Options};
use wasm_common::{arguments, to_js};
use wasm_jobs::{RunningJob, tools};

use crate::values::{ToJs, js};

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
) -> Result<JsValue, JsValue> {
    let (board, mut options, function) = options::for_solve(board, options.as_deref())?;
    if let Some(function) = function {
        options = options.heuristic(Heuristic::Function(function::Function::new(move |board| {
            call(&function, board)
        })));
    }
    let mut solver = Solver::new(&board, &options, &tools(&AllMethods).tables, now)?;
    solver.finish(|| false).map(|solution| to_js(&solution)).map_err(|error| {
        let fields = to_js(&SolveFailure::from(&error));
        Object::assign(&js_sys::Error::new(&error.to_string()), fields.unchecked_ref()).into()
    })
}

/// The arguments of `solveAsync`, as a task for its worker.
#[wasm_bindgen(js_namespace = internal, js_name = readCall)]
pub fn read_call(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    options: Option<SolveOptions>,
) -> Result<js::SolveCall> {
    Ok(options::for_solve_async(board, options.as_deref())?.to_js())
}

/// Starts the task that `readCall` gave, in the worker.
#[wasm_bindgen(js_namespace = internal, js_name = startApiJob)]
pub fn start_api_job(
    #[wasm_bindgen(unchecked_param_type = "internal.Task")] task: JsValue,
) -> Result<RunningJob, JsValue> {
    RunningJob::from_js::<ApiJob>(task)
}

/// This module, compiled, so that a worker needn't fetch it again.
#[wasm_bindgen(js_namespace = internal, js_name = compiledModule, unchecked_return_type = "WebAssembly.Module")]
pub fn compiled_module() -> JsValue {
    wasm_bindgen::module()
}

/// What a caller's heuristic throws is caught, as an exception that passed through Rust would leak its stack.
fn call(heuristic: &Function, board: &Board) -> Result<f64> {
    let failed = |text| SearchError::FunctionFailed { board: board.to_string(), text };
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
    Ok(rows(&solver::shuffle::shuffle(&options::for_shuffle(options.as_deref())?)?))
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
