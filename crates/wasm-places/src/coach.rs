//! The coach, for Play. `game::coach::Coach` describes each method.

use board::plain::Plain;
use board::{Board, Result};
use game::coach::{self, Advice};
use wasm_bindgen::prelude::*;

use crate::values::{ToJs, js};

#[wasm_bindgen(js_namespace = internal)]
#[derive(Default)]
pub struct Coach(coach::Coach);

#[wasm_bindgen(js_namespace = internal)]
impl Coach {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn view(&self) -> Option<js::Coaching> {
        self.0.view().map(|view| view.to_js())
    }

    pub fn follow(&mut self, board: &str, goal_board: &str, is_move: bool) -> Result<()> {
        self.0.follow(
            Advice::on(&Board::from_plain(board)?, &Board::from_plain(goal_board)?),
            is_move,
        );
        Ok(())
    }

    pub fn ask(&mut self) {
        self.0.ask();
    }

    #[wasm_bindgen(js_name = setShowing)]
    pub fn set_showing(&mut self, is_showing: bool) {
        self.0.set_showing(is_showing);
    }
}
