//! The Real puzzle place's state. `real::Real` and `real::Entry` describe each method.

use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, directions, js};
use crate::board::plain::Plain;
use crate::board::{Board, Goal, Size};
use crate::error::Result;
use crate::real::{self, Guide};

#[wasm_bindgen(js_namespace = internal)]
#[derive(Default)]
pub struct Real(real::Real);

#[wasm_bindgen(js_namespace = internal)]
impl Real {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn view(&self) -> js::RealView {
        self.0.view().cross()
    }

    /// Every move of the guide.
    pub fn steps(&self) -> Vec<js::Step> {
        self.0.guide().map(Guide::steps).iter().flatten().map(Crosses::cross).collect()
    }

    pub fn tap(&mut self, tile: u8) {
        self.0.entry.tap(tile);
    }

    pub fn choose(&mut self, cell: usize) {
        self.0.entry.choose(cell);
    }

    pub fn backspace(&mut self) {
        self.0.entry.backspace();
    }

    pub fn resize(&mut self, width: usize, height: usize) -> Result<()> {
        self.0.entry.resize(Size::new(width, height)?);
        Ok(())
    }

    pub fn enter(&mut self, board: &str) -> Result<()> {
        self.0.enter(Board::from_plain(board)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = aimFor)]
    pub fn aim_for(&mut self, goal: &str) -> Result<()> {
        self.0.goal = Goal::from_plain(goal)?;
        Ok(())
    }

    pub fn follow(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.Direction[]")] moves: Vec<String>,
    ) -> Result<bool> {
        Ok(self.0.follow(directions(moves)?))
    }

    pub fn seek(&mut self, position: usize) {
        self.0.seek(position);
    }

    #[wasm_bindgen(js_name = loseTheWay)]
    pub fn lose_the_way(&mut self) {
        self.0.lose_the_way();
    }

    #[wasm_bindgen(js_name = goToEarlier)]
    pub fn go_to_earlier(&mut self) {
        self.0.go_to_earlier();
    }

    #[wasm_bindgen(js_name = takeIn)]
    pub fn take_in(&mut self, saved: &str) -> Result<()> {
        self.0.take_in(real::Real::load(saved)?);
        Ok(())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn load(&mut self, saved: &str) -> Result<()> {
        self.0 = real::Real::load(saved)?;
        Ok(())
    }
}
