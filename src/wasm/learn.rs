//! The Learn view's jobs, with the same `step` and `report` as the others.

mod classroom;
mod explorer;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::storage::tables;
use super::to_js;
use crate::classroom::{explain, study};
use crate::error::Result;
use crate::notation::sheet::csv_line;
use crate::{Goal, Size};

#[derive(Serialize)]
struct StudyReport<'a> {
    columns: Vec<String>,
    rows: &'a [study::Row],
    distances: usize,
    csv: String,
}

#[wasm_bindgen(js_namespace = internal)]
pub struct Study(study::Study);

#[wasm_bindgen(js_namespace = internal)]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(per_depth: u32, seed: u32) -> Result<Self> {
        study::Study::new(per_depth, seed.into()).map(Self)
    }

    pub fn step(&mut self) -> Result<bool> {
        self.0.step()
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        let lines =
            [study::Study::columns()].into_iter().chain(self.0.rows.iter().map(study::Row::fields));
        to_js(&StudyReport {
            columns: study::Study::columns(),
            rows: &self.0.rows,
            distances: self.0.distances(),
            csv: lines.map(csv_line).collect(),
        })
    }
}

#[wasm_bindgen(js_namespace = internal)]
pub struct Quality(explain::Quality);

#[wasm_bindgen(js_namespace = internal)]
impl Quality {
    #[wasm_bindgen(constructor)]
    pub fn new(heuristic: &str) -> Result<Self> {
        explain::Quality::new(heuristic.parse()?, &Goal::Ordered.board(Size::default())?, &tables())
            .map(Self)
    }

    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0)
    }
}
