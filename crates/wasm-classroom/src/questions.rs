//! Questions for a job whose findings are too large to send whole, and so stay in the worker.

use board::plain::Plain;
use board::{Board, Result};
use classroom::class::Marking;
use classroom::explorer::Explorer;
use wasm_bindgen::prelude::*;
use wasm_jobs::RunningJob;

use crate::values::{ToJs, js};

/// One entry of each array for each node, but for `tiles`, which has all of each node's.
#[wasm_bindgen(js_namespace = internal, getter_with_clone)]
pub struct Tree {
    /// −1 for a start.
    pub parents: Vec<i32>,
    /// The step that took it, or −1.
    pub taken: Vec<i32>,
    /// The step at which a beam dropped it, or −1.
    pub dropped: Vec<i32>,
    pub g: Vec<f64>,
    pub h: Vec<f64>,
    pub f: Vec<f64>,
    /// The place of its move in the order of neighbours.
    pub directions: Vec<u8>,
    pub tiles: Vec<u8>,
}

#[wasm_bindgen(js_namespace = internal, js_name = explorerTree)]
pub fn tree(job: &RunningJob) -> Tree {
    let explorer = job.job::<Explorer>();
    let nodes = || explorer.trace.nodes.iter();
    let order = explorer.rules.order.0;
    let place = |way| order.iter().take_while(|&&earlier| earlier != way).count() as u8;
    let step = |index: Option<u32>| index.map_or(-1, |index| index as i32 + 1);
    Tree {
        parents: nodes().map(|node| node.origin.map_or(-1, |(id, _)| id as i32)).collect(),
        taken: nodes().map(|node| step(node.taken)).collect(),
        dropped: nodes().map(|node| step(node.dropped)).collect(),
        g: nodes().map(|node| node.score.g.value()).collect(),
        h: nodes().map(|node| node.score.h.value()).collect(),
        f: nodes().map(|node| explorer.f(node.score).value()).collect(),
        directions: nodes().map(|node| node.origin.map_or(0, |(_, way)| place(way))).collect(),
        tiles: explorer.tiles.clone(),
    }
}

#[wasm_bindgen(js_namespace = internal, js_name = explorerStep)]
pub fn step(job: &RunningJob, step: usize, listed: usize) -> js::ExplorerStep {
    job.job::<Explorer>().moment(step, listed).to_js()
}

#[wasm_bindgen(js_namespace = internal, js_name = explorerTerms)]
pub fn terms(job: &RunningJob, board: &str) -> Result<Vec<js::Term>> {
    let terms = job.job::<Explorer>().terms(&Board::from_plain(board)?)?;
    Ok(terms.iter().map(ToJs::to_js).collect())
}

#[wasm_bindgen(js_namespace = internal, js_name = explorerTrace)]
pub fn trace(job: &RunningJob, first: usize, end: usize) -> String {
    job.job::<Explorer>().csv(first..end)
}

#[wasm_bindgen(js_namespace = internal, js_name = takeMarksCsv)]
pub fn take_marks_csv(job: &mut RunningJob) -> js::CsvChunk {
    job.job_mut::<Marking>().take_csv().to_js()
}
