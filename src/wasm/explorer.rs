//! Questions for a recorded search, which stays in the worker.

use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, js};
use super::jobs::Work;
use crate::board::Board;
use crate::board::plain::Plain;
use crate::classroom::explorer::Explorer;
use crate::error::Result;

/// One entry of each array for each node, but for `tiles`, which has all of each node's.
#[wasm_bindgen(js_namespace = internal, getter_with_clone)]
pub struct Tree {
    /// −1 for a start.
    pub parents: Vec<i32>,
    /// The step that took it, or −1.
    pub taken: Vec<i32>,
    pub g: Vec<u16>,
    pub h: Vec<u16>,
    pub directions: Vec<u8>,
    pub tiles: Vec<u8>,
}

#[wasm_bindgen(js_namespace = internal)]
impl Work {
    pub fn tree(&self) -> Tree {
        let explorer = self.job::<Explorer>();
        let nodes = || explorer.trace.nodes.iter();
        Tree {
            parents: nodes().map(|node| node.origin.map_or(-1, |(id, _)| id as i32)).collect(),
            taken: nodes().map(|node| node.taken.map_or(-1, |index| index as i32 + 1)).collect(),
            g: nodes().map(|node| node.g).collect(),
            h: nodes().map(|node| node.h).collect(),
            directions: nodes().map(|node| node.origin.map_or(0, |(_, way)| way as u8)).collect(),
            tiles: explorer.tiles.clone(),
        }
    }

    pub fn moment(&self, step: usize, listed: usize) -> js::Moment {
        self.job::<Explorer>().moment(step, listed).cross()
    }

    pub fn terms(&self, board: &str) -> Result<Vec<js::Term>> {
        let terms = self.job::<Explorer>().terms(&Board::from_plain(board)?)?;
        Ok(terms.iter().map(Crosses::cross).collect())
    }

    pub fn trace(&self, first: usize, end: usize) -> String {
        self.job::<Explorer>().csv(first..end)
    }
}
