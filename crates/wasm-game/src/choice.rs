//! `game::SolutionChoice` describes each method.

use board::plain::Plain;
use board::{Board, Goal, Result};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = internal)]
pub struct SolutionChoice(game::SolutionChoice);

#[wasm_bindgen(js_namespace = internal)]
impl SolutionChoice {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, goal: &str, is_automatic: bool) -> Result<Self> {
        Ok(Self(game::SolutionChoice::new(
            Board::from_plain(board)?,
            Goal::from_plain(goal)?,
            is_automatic,
        )))
    }

    #[wasm_bindgen(js_name = wouldImprove)]
    pub fn would_improve(&self, length: usize) -> bool {
        self.0.would_improve(length)
    }

    pub fn offer(&mut self, length: usize) -> bool {
        self.0.offer(length)
    }

    #[wasm_bindgen(js_name = offerFromPar)]
    pub fn offer_from_par(&mut self, board: &str, goal: &str, length: usize) -> Result<bool> {
        Ok(self.0.offer_from_par(Board::from_plain(board)?, Goal::from_plain(goal)?, length))
    }
}
