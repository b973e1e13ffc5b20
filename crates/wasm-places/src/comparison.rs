//! Judges the rows of Learn's comparison, and writes them as CSV.

use serde_wasm_bindgen::from_value;
use solver::comparison::RowCost;
use wasm_bindgen::prelude::*;

use crate::values::{ToJs, js};

#[wasm_bindgen(js_namespace = internal, js_name = isBestAmong)]
pub fn is_best_among(row: js::RowCost, rows: Vec<js::RowCost>) -> Result<js::IsBest, JsValue> {
    let read = |row: js::RowCost| from_value::<RowCost>(row.into());
    let rows = rows.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    Ok(read(row)?.is_best_among(&rows).to_js())
}

/// One line of CSV, in which no cell runs as a spreadsheet's formula.
#[wasm_bindgen(js_namespace = internal, js_name = csvLine)]
pub fn csv_line(cells: Vec<String>) -> String {
    notation::sheet::csv_line(cells)
}
