//! Reads the boards and directions that programs give.

use wasm_bindgen::prelude::*;

use super::foreign::{self, describe, quote, text_length};
use crate::board::MAX_CELLS;
use crate::error::{Cause, Course, Result};
use crate::notation::text::MAX_TEXT;
use crate::{Board, Direction, Size};

/// A board's text, if the value is a string.
pub fn board_text(value: &JsValue) -> Result<Option<String>> {
    match text_length(value) {
        Some(length) if length > MAX_TEXT => Err(Cause::TooLong { limit: MAX_TEXT }.into()),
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
    text.ok_or_else(|| Cause::NotADirection { text: describe(value) })?.parse()
}

fn items(value: &JsValue) -> Result<Option<Vec<JsValue>>> {
    foreign::check_stack()?;
    let unreadable = |thrown| Course::BoardThrew { text: quote(&thrown) };
    let Some(count) = foreign::list_length(value).map_err(unreadable)? else { return Ok(None) };
    if count > MAX_CELLS {
        return Err(Cause::BadCount { count }.into());
    }
    Ok(Some(foreign::items(value, count).map_err(unreadable)?))
}

fn row_text(cells: &[JsValue], row: usize) -> Result<String> {
    let text = |cell: &JsValue| {
        let text = describe(cell);
        let is_one_word = text.chars().all(|c| c.is_alphanumeric() || "_.*".contains(c));
        if !cell.is_object() && ["", " ", "-1"].contains(&text.as_str()) {
            Ok("0".to_owned())
        } else if is_one_word && !cell.is_object() {
            Ok(text)
        } else {
            Err(Cause::NotATile { text, row }.into())
        }
    };
    Ok(cells.iter().map(text).collect::<Result<Vec<_>>>()?.join(","))
}

/// Arrays go through the one reader too, so they get the same blanks and the same errors.
pub fn board(value: &JsValue) -> Result<Board> {
    if let Some(text) = board_text(value)? {
        return text.parse();
    }
    let outer = items(value)?.ok_or_else(|| Cause::NotABoard { text: describe(value) })?;
    let Some(rows) = outer.iter().map(items).collect::<Result<Option<Vec<_>>>>()? else {
        return format!("[{}]", row_text(&outer, 1)?).parse();
    };
    let size = Size::new(rows.first().map_or(0, Vec::len), rows.len())?;
    if let Some(row) = rows.iter().position(|row| row.len() != size.width()) {
        return Err(Cause::RaggedRow {
            row: row + 1,
            count: rows[row].len(),
            expected: size.width(),
        }
        .into());
    }
    let rows = rows
        .iter()
        .zip(1..)
        .map(|(cells, row)| row_text(cells, row))
        .collect::<Result<Vec<_>>>()?;
    format!("{size}:{}", rows.join("/")).parse()
}
