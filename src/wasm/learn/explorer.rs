//! A recorded search that stays in the worker to answer questions.

use js_sys::{Int32Array, Uint8Array, Uint16Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use crate::classroom::explain::explainer;
use crate::classroom::explorer;
use crate::error::Result;
use crate::wasm::storage::tables;
use crate::wasm::to_js;
use crate::{Board, Goal, Heuristic};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    steps: usize,
    is_solved: bool,
}

/// One entry of each array for each node. −1 is none.
#[derive(Serialize)]
struct Tree {
    #[serde(with = "preserve")]
    parents: Int32Array,
    #[serde(with = "preserve")]
    taken: Int32Array,
    #[serde(with = "preserve")]
    g: Uint16Array,
    #[serde(with = "preserve")]
    h: Uint16Array,
    #[serde(with = "preserve")]
    directions: Uint8Array,
    #[serde(with = "preserve")]
    tiles: Uint8Array,
}

#[wasm_bindgen(js_namespace = internal)]
pub struct Explorer {
    explorer: explorer::Explorer,
    goal: Board,
    heuristic: Heuristic,
}

#[wasm_bindgen(js_namespace = internal)]
impl Explorer {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, goal: &str, algorithm: &str, heuristic: &str) -> Result<Self> {
        let (board, goal, heuristic): (Board, Goal, _) =
            (board.parse()?, goal.parse()?, heuristic.parse()?);
        let explorer =
            explorer::Explorer::new(board, &goal, algorithm.parse()?, heuristic, &tables())?;
        Ok(Self { explorer, goal: goal.board(board.size())?, heuristic })
    }

    pub fn step(&mut self) -> bool {
        self.explorer.step()
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        to_js(&Report { steps: self.explorer.steps(), is_solved: self.explorer.is_solved })
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn tree(&self) -> JsValue {
        let nodes = || self.explorer.trace.nodes.iter();
        to_js(&Tree {
            parents: nodes()
                .map(|node| node.origin.map_or(-1, |(parent, _)| parent as i32))
                .collect::<Vec<_>>()[..]
                .into(),
            taken: nodes()
                .map(|node| node.taken.map_or(-1, |index| index as i32 + 1))
                .collect::<Vec<_>>()[..]
                .into(),
            g: nodes().map(|node| node.g).collect::<Vec<_>>()[..].into(),
            h: nodes().map(|node| node.h).collect::<Vec<_>>()[..].into(),
            directions: nodes()
                .map(|node| node.origin.map_or(0, |(_, direction)| direction as u8))
                .collect::<Vec<_>>()[..]
                .into(),
            tiles: self.explorer.tiles[..].into(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn moment(&self, step: usize, listed: usize) -> JsValue {
        to_js(&self.explorer.moment(step, listed))
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn explain(&self, board: &str) -> Result<JsValue> {
        Ok(to_js(&explainer(self.heuristic, &self.goal, &tables())?(&board.parse()?)))
    }

    pub fn csv(&self, first: usize, end: usize) -> String {
        self.explorer.csv(first..end)
    }
}
