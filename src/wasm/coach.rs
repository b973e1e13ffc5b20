//! The coach, for Play. `play::coach::Coach` describes each method.

use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, js};
use crate::board::Board;
use crate::board::plain::Plain;
use crate::error::Result;
use crate::play::coach::{self, Advice};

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
        self.0.view().map(|view| view.cross())
    }

    pub fn follow(&mut self, board: &str, target: &str, is_move: bool) -> Result<()> {
        self.0.follow(Advice::on(&Board::from_plain(board)?, &Board::from_plain(target)?), is_move);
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
