//! Reads the boards and directions that programs give.

use board::reading::error::TextError;
use board::reading::text::MAX_TEXT;
use board::{Board, BoardError, Direction, MAX_CELLS, Result, Size, reading as notation};
use wasm_bindgen::prelude::*;

use crate::error::CallError;
use crate::foreign::{self, describe, quote, text_length};

/// A board's text, if the value is a string.
pub fn board_text(value: &JsValue) -> Result<Option<String>> {
    match text_length(value) {
        Some(length) if length > MAX_TEXT => Err(TextError::TooLong { limit: MAX_TEXT }.into()),
        _ => Ok(value.as_string()),
    }
}

/// A string, or the start of anything else as JavaScript prints it.
pub fn name(value: &JsValue) -> String {
    board_text(value).ok().flatten().unwrap_or_else(|| quote(value))
}

pub fn direction(value: &JsValue) -> Result<Direction> {
    foreign::check_stack()?;
    let text = board_text(value).ok().flatten();
    text.ok_or_else(|| BoardError::NotADirection { text: describe(value) })?.parse()
}

fn items(value: &JsValue) -> Result<Option<Vec<JsValue>>> {
    foreign::check_stack()?;
    let unreadable = |thrown| CallError::BoardThrew { text: quote(&thrown) };
    let Some(count) = foreign::list_length(value).map_err(unreadable)? else { return Ok(None) };
    if count > MAX_CELLS {
        return Err(TextError::BadCount { count }.into());
    }
    Ok(Some(foreign::items(value, count).map_err(unreadable)?))
}

/// A tile's number. `null`, `-1` and a blank's usual marks are 0.
fn tile(value: &JsValue, row: usize) -> Result<usize> {
    let tile = match value.as_f64() {
        Some(-1.0) => Some(0),
        Some(number) => (number >= 0.0 && number.fract() == 0.0).then_some(number as usize),
        None if value.is_null_or_undefined() => Some(0),
        None if value.is_object() => None,
        None => notation::tile(&describe(value)),
    };
    Ok(tile.ok_or_else(|| TextError::NotATile { text: describe(value), row })?)
}

/// Text, an array of rows, or the tiles of a square board in one array.
pub fn board(value: &JsValue) -> Result<Board> {
    if let Some(text) = board_text(value)? {
        return text.parse();
    }
    let outer = items(value)?.ok_or_else(|| BoardError::NotABoard { text: describe(value) })?;
    let (count, side) = (outer.len(), outer.len().isqrt());
    let rows = match outer.iter().map(items).collect::<Result<Option<Vec<_>>>>()? {
        Some(rows) => rows,
        None if side * side == count => outer.chunks(side).map(<[JsValue]>::to_vec).collect(),
        None => return Err(TextError::BadCount { count }.into()),
    };
    let size = Size::new(rows.first().map_or(0, Vec::len), rows.len())?;
    let mut tiles = Vec::new();
    for (cells, row) in rows.iter().zip(1..) {
        if cells.len() != size.width() {
            return Err(
                TextError::RaggedRow { row, count: cells.len(), expected: size.width() }.into()
            );
        }
        tiles.extend(cells.iter().map(|cell| tile(cell, row)).collect::<Result<Vec<_>>>()?);
    }
    // With no other blank, it is the highest number.
    if !tiles.contains(&0) {
        tiles.iter_mut().filter(|tile| **tile == size.cells()).for_each(|tile| *tile = 0);
    }
    Board::from_numbers(size, &tiles)
}
