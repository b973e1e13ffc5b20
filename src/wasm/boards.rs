//! Small questions that the page asks about boards, which it holds as plain text.

use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, directions, js};
use crate::board::advice::Position;
use crate::board::layout::{Layout, Step};
use crate::board::plain::Plain;
use crate::board::{Board, Goal};
use crate::error::Result;

/// A board's shape and tiles.
#[wasm_bindgen(js_namespace = internal)]
pub fn layout(board: &str) -> Result<js::Layout> {
    Ok(Layout::of(&Board::from_plain(board)?).cross())
}

/// Whether a board can reach a goal.
#[wasm_bindgen(js_namespace = internal)]
pub fn position(board: &str, goal: &str) -> Result<js::Position> {
    Ok(Position::new(Board::from_plain(board)?, Goal::from_plain(goal)?)?.cross())
}

/// Names the tile of each move.
#[wasm_bindgen(js_namespace = internal)]
pub fn steps(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "internal.Direction[]")] moves: Vec<String>,
) -> Result<Vec<js::Step>> {
    Ok(Step::along(Board::from_plain(board)?, &directions(moves)?)?
        .iter()
        .map(Step::cross)
        .collect())
}

/// The board after some moves.
#[wasm_bindgen(js_namespace = internal)]
pub fn after(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "internal.Direction[]")] moves: Vec<String>,
) -> Result<js::Board> {
    Ok(Board::from_plain(board)?.after(&directions(moves)?)?.cross())
}
