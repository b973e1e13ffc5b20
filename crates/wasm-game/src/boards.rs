//! Small questions that the page asks about boards, which it holds as plain text.

use board::advice::Position;
use board::layout::{Layout, Step};
use board::plain::Plain;
use board::{Board, Goal, Result};
use wasm_bindgen::prelude::*;
use wasm_common::directions;

use crate::values::{ToJs, js};

/// A board's shape and tiles.
#[wasm_bindgen(js_namespace = internal)]
pub fn layout(board: &str) -> Result<js::Layout> {
    Ok(Layout::of(&Board::from_plain(board)?).to_js())
}

/// Whether a board can reach a goal.
#[wasm_bindgen(js_namespace = internal)]
pub fn position(board: &str, goal: &str) -> Result<js::Position> {
    Ok(Position::new(Board::from_plain(board)?, Goal::from_plain(goal)?)?.to_js())
}

/// Names the tile of each move.
#[wasm_bindgen(js_namespace = internal)]
pub fn steps(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "internal.Direction[]")] moves: Vec<String>,
) -> Result<Vec<js::Step>> {
    Ok(Step::along(Board::from_plain(board)?, &directions(moves)?)?
        .iter()
        .map(Step::to_js)
        .collect())
}

/// The board after some moves.
#[wasm_bindgen(js_namespace = internal)]
pub fn after(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "internal.Direction[]")] moves: Vec<String>,
) -> Result<js::Board> {
    Ok(Board::from_plain(board)?.after(&directions(moves)?)?.to_js())
}
