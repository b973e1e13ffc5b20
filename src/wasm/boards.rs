//! Small questions that the page asks about boards. `www/types.d.ts` describes the answers.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::board::{Board, Direction, Goal};
use crate::console::comparison::Analysis;
use crate::console::{self, Found};
use crate::error::Result;
use crate::notation::{moves::Replay, text};
use crate::play::advice::Unsolvable;

/// A board and its goal.
#[derive(Serialize)]
pub struct Position {
    board: Board,
    goal: String,
    target: Board,
    unsolvable: Option<Unsolvable>,
}

impl Position {
    pub fn new(board: Board, goal: Goal, target: Board) -> Self {
        Self { board, goal: goal.to_string(), target, unsolvable: Unsolvable::of(&board, &target) }
    }
}

/// Reads a board and a goal, however they are written.
#[wasm_bindgen(js_namespace = internal, unchecked_return_type = "unknown")]
pub fn inspect(board: &str, goal: &str) -> Result<JsValue> {
    let (board, goal): (Board, Goal) = (board.parse()?, goal.parse()?);
    Ok(to_js(&Position::new(board, goal, goal.board(board.size())?)))
}

/// The text of a file.
#[wasm_bindgen(js_namespace = internal)]
pub fn decode(bytes: &[u8], limit: usize) -> Result<String> {
    text::decode(bytes, limit)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Step {
    direction: Direction,
    tile: u8,
    tile_direction: Direction,
}

/// Names the tile of each move.
#[wasm_bindgen(js_namespace = internal, unchecked_return_type = "unknown")]
pub fn steps(board: &str, list: &str) -> Result<JsValue> {
    let mut board: Board = board.parse()?;
    let mut steps = Vec::new();
    for direction in Replay::whole(board, list)?.played {
        let tile = board.tile_towards(direction).unwrap_or_default();
        steps.push(Step { direction, tile, tile_direction: direction.opposite() });
        board = board.moved(direction)?;
    }
    Ok(to_js(&steps))
}

/// The board after some moves.
#[wasm_bindgen(js_namespace = internal)]
pub fn after(board: &str, list: &str) -> Result<String> {
    Ok(Replay::whole(board.parse()?, list)?.board.to_string())
}

/// What became of a search in the worker.
#[wasm_bindgen(js_namespace = internal)]
pub struct Outcome(pub(super) console::Outcome);

#[wasm_bindgen(js_namespace = internal)]
impl Outcome {
    /// Takes plain values, as reading an object would cost the first screen 12 KB of code.
    pub fn found(
        board: &str,
        moves: &str,
        lower_bound: u32,
        expanded: f64,
        seconds: f64,
        heuristic: &str,
    ) -> Result<Self> {
        let moves = Replay::whole(board.parse()?, moves)?.played;
        Ok(Self(Ok(Found {
            moves,
            lower_bound,
            nodes_expanded: expanded as u64,
            seconds,
            heuristic: heuristic.parse().ok(),
        })))
    }

    pub fn failed(message: String) -> Self {
        Self(Err(message))
    }
}

/// Weighs the outcomes of Manhattan distance and misplaced tiles.
#[wasm_bindgen(js_namespace = internal, unchecked_return_type = "unknown")]
pub fn analyse(first: Outcome, second: Outcome) -> JsValue {
    to_js(&Analysis::of(&[first.0, second.0]))
}
