//! The Real puzzle place's state. `real::Real` and `real::Entry` describe each method.

use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, directions, js};
use crate::board::plain::Plain;
use crate::board::{Board, Direction, Goal, Size};
use crate::error::Result;
use crate::notation::numbered_by_home;
use crate::real::{self, Guide};
use crate::saved::parse;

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
        self.0.tap(tile);
    }

    pub fn choose(&mut self, cell: usize) {
        self.0.entry.choose(cell);
    }

    pub fn backspace(&mut self) {
        self.0.backspace();
    }

    pub fn resize(&mut self, width: usize, height: usize) -> Result<()> {
        self.0.resize(Size::new(width, height)?);
        Ok(())
    }

    pub fn enter(&mut self, board: &str) -> Result<()> {
        self.0.enter(Board::from_plain(board)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = aimFor)]
    pub fn aim_for(&mut self, goal: &str) -> Result<()> {
        self.0.aim_for(Goal::from_plain(goal)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = enterByHome)]
    pub fn enter_by_home(&mut self, text: &str) {
        if let Some((board, gap_home)) = numbered_by_home(text) {
            self.0.enter_by_home(board, gap_home);
        }
    }

    #[wasm_bindgen(js_name = sendGapTo)]
    pub fn send_gap_to(&mut self, cell: usize, is_by_home: bool) {
        self.0.send_gap_to(cell, is_by_home);
    }

    #[wasm_bindgen(js_name = liftOut)]
    pub fn lift_out(&mut self, one: u8, other: u8) {
        self.0.lift_out([one, other]);
    }

    pub fn step(&mut self, is_forward: bool) {
        self.0.step(is_forward);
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

    #[wasm_bindgen(js_name = takeAdvice)]
    pub fn take_advice(&mut self, goal: &str) -> Result<()> {
        Goal::from_plain(goal).map(|goal| self.0.take_advice(goal))
    }

    #[wasm_bindgen(js_name = startAnother)]
    pub fn start_another(&mut self) {
        self.0.start_another();
    }

    #[wasm_bindgen(js_name = takeIsAnother)]
    pub fn take_is_another(&mut self) -> bool {
        self.0.take_is_another()
    }

    /// As JSON, so that its fractions are written as they are everywhere else.
    pub fn save(&self) -> String {
        serde_json::to_string(&self.0.save()).expect("it has no maps")
    }

    pub fn load(&mut self, text: &str) -> Result<()> {
        real::Real::read(&parse(text)).map(|real| self.0 = real)
    }
}

/// A puzzle from a photo.
#[wasm_bindgen(js_namespace = internal)]
impl Real {
    pub fn pictures(&self) -> Vec<f64> {
        self.0.pictures().into_iter().map(|name| name as f64).collect()
    }

    pub fn frame(&mut self, shot: js::Shot) -> Result<(), JsValue> {
        self.0.frame(from_value(shot.into())?);
        Ok(())
    }

    #[wasm_bindgen(js_name = moveCorner)]
    pub fn move_corner(&mut self, corner: usize, x: f32, y: f32) {
        self.0.move_corner(corner, [x, y]);
    }

    #[wasm_bindgen(js_name = resizeGrid)]
    pub fn resize_grid(&mut self, width: usize, height: usize) -> Result<()> {
        self.0.resize_grid(Size::new(width, height)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = turnGrid)]
    pub fn turn_grid(&mut self) {
        self.0.turn_grid();
    }

    #[wasm_bindgen(js_name = markGap)]
    pub fn mark_gap(&mut self, cell: usize) {
        self.0.mark_gap(cell);
    }

    #[wasm_bindgen(js_name = takeNumbers)]
    pub fn take_numbers(&mut self) {
        self.0.take_numbers();
    }

    #[wasm_bindgen(js_name = takePieces)]
    pub fn take_pieces(&mut self, guess: js::Fit, likeness: js::Likeness) -> Result<(), JsValue> {
        self.0.take_pieces(&from_value(guess.into())?, from_value(likeness.into())?);
        Ok(())
    }

    #[wasm_bindgen(js_name = takeFit)]
    pub fn take_fit(&mut self, fit: js::Fit) -> Result<(), JsValue> {
        self.0.take_fit(&from_value(fit.into())?);
        Ok(())
    }

    #[wasm_bindgen(js_name = acceptHome)]
    pub fn accept_home(&mut self) {
        self.0.accept_home();
    }

    pub fn touch(&mut self, cell: usize) {
        self.0.touch(cell);
    }

    pub fn swap(&mut self, one: u8, other: u8) {
        self.0.swap([one, other]);
    }

    pub fn roll(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.Direction")] way: &str,
    ) -> Result<()> {
        self.0.roll(Direction::from_plain(way)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = swapTwins)]
    pub fn swap_twins(&mut self) -> bool {
        self.0.swap_twins()
    }

    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&mut self) {
        self.0.go_back();
    }
}
