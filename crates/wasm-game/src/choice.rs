//! `game::SolutionChoice` describes each method.

use board::plain::Plain;
use board::{Board, Goal, Result};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = internal)]
pub struct SolutionChoice(game::SolutionChoice);

#[wasm_bindgen(js_namespace = internal)]
impl SolutionChoice {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, goal: &str, takes_par: bool) -> Result<Self> {
        Ok(Self(game::SolutionChoice::new(
            Board::from_plain(board)?,
            Goal::from_plain(goal)?,
            takes_par,
        )))
    }

    #[wasm_bindgen(js_name = wouldImprove)]
    pub fn would_improve(&self, cost: usize) -> bool {
        self.0.would_improve(cost)
    }

    pub fn offer(&mut self, cost: usize) -> bool {
        self.0.offer(cost)
    }

    #[wasm_bindgen(js_name = offerFromPar)]
    pub fn offer_from_par(&mut self, board: &str, goal: &str, cost: usize) -> Result<bool> {
        Ok(self.0.offer_from_par(Board::from_plain(board)?, Goal::from_plain(goal)?, cost))
    }
}
