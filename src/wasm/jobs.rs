//! Long work for the page's worker. Each job has `step`, which works for a moment and says whether
//! it is done, and `report`, which tells what it has so far. `www/types.d.ts` describes the reports.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::api::SolveOptions;
use super::storage::tables;
use super::{Failure, now, options, to_js};
use crate::Board;
use crate::classroom::effective_branching;
use crate::error::Result;
use crate::notation::moves::Replay;
use crate::play::review;
use crate::solver::{Solution, Solver};

/// Browsers blur their clocks, so a search that ends sooner than this is repeated to time it.
const MEASURABLE_SECONDS: f64 = 0.005;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SearchReport {
    solution: Option<Solution>,
    failure: Option<Failure>,
    lower_bound: u32,
    expanded: u64,
    generated: u64,
    peak_open: u64,
    branching: Option<f64>,
    seconds: f64,
}

#[wasm_bindgen(js_namespace = internal)]
pub struct Search {
    board: Board,
    options: crate::SolveOptions,
    solver: Solver,
    mean_seconds: Option<f64>,
}

#[wasm_bindgen(js_namespace = internal)]
impl Search {
    /// The worker keeps the time, so the options' limit is left aside.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, options: SolveOptions) -> Result<Self> {
        let (board, options) = (
            board.parse()?,
            options::for_solve(Some(&options))?.time_limit(std::time::Duration::MAX),
        );
        Ok(Self {
            board,
            options,
            solver: Solver::new(&board, &options, &tables(), now)?,
            mean_seconds: None,
        })
    }

    pub fn step(&mut self) -> Result<bool> {
        let is_done = self.solver.step();
        if is_done && self.solver.seconds() < MEASURABLE_SECONDS && self.board.size().is_small() {
            let (started, mut runs) = (now(), 0.0);
            while now() - started < MEASURABLE_SECONDS {
                Solver::new(&self.board, &self.options, &tables(), || 0.0)?.finish(|| false)?;
                runs += 1.0;
            }
            self.mean_seconds = (runs > 0.0).then(|| (now() - started) / runs);
        }
        Ok(is_done)
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        let (answer, counts) = (self.solver.answer(), self.solver.counts());
        let seconds = self.mean_seconds.unwrap_or(self.solver.seconds());
        to_js(&SearchReport {
            failure: answer.as_ref().err().map(Failure::from),
            lower_bound: answer
                .as_ref()
                .map_or(self.solver.lower_bound(), |solution| solution.lower_bound),
            branching: answer
                .as_ref()
                .ok()
                .and_then(|solution| effective_branching(counts.generated, solution.length)),
            solution: answer.ok().map(|solution| Solution { seconds, ..solution }),
            expanded: counts.expanded,
            generated: counts.generated,
            peak_open: counts.peak_open,
            seconds,
        })
    }
}

#[wasm_bindgen(js_namespace = internal)]
pub struct Review(review::Review);

#[wasm_bindgen(js_namespace = internal)]
impl Review {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, goal: &str, moves: &str) -> Result<Self> {
        let board = board.parse()?;
        Ok(Self(review::Review::new(
            board,
            goal.parse()?,
            Replay::whole(board, moves)?.played,
            &tables(),
            now,
        )))
    }

    pub fn step(&mut self) -> Result<bool> {
        self.0.step()
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0)
    }
}
