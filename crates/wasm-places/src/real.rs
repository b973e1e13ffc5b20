//! The Real puzzle place's state. `real::Real` and `real::TypedBoard` describe each method.

use board::plain::Plain;
use board::reading::numbered_by_home;
use board::{Board, Goal, Result, Size};
use real::Walkthrough;
use real::undo::{Snapshot, Undo};
use saved::parse;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;
use wasm_common::directions;

use crate::values::{ToJs, js};

#[wasm_bindgen(js_namespace = internal)]
#[derive(Default)]
pub struct Real {
    real: real::Real,
    undo: Undo,
    /// The puzzle before the change that is being made.
    before: Option<Snapshot>,
}

#[wasm_bindgen(js_namespace = internal)]
impl Real {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn view(&self) -> js::RealView {
        self.real.view().to_js()
    }

    /// Every move of the walkthrough.
    pub fn steps(&self) -> Vec<js::Step> {
        self.real.walkthrough().map(Walkthrough::steps).iter().flatten().map(ToJs::to_js).collect()
    }

    pub fn tap(&mut self, tile: u8) {
        self.real.tap(tile);
    }

    pub fn choose(&mut self, cell: usize) {
        self.real.entry.choose(cell);
    }

    pub fn backspace(&mut self) {
        self.real.backspace();
    }

    pub fn resize(&mut self, width: usize, height: usize) -> Result<()> {
        self.real.resize(Size::new(width, height)?);
        Ok(())
    }

    pub fn enter(&mut self, board: &str) -> Result<()> {
        self.real.enter(Board::from_plain(board)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = aimFor)]
    pub fn aim_for(&mut self, goal: &str) -> Result<()> {
        self.real.aim_for(Goal::from_plain(goal)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = enterByHome)]
    pub fn enter_by_home(&mut self, text: &str) {
        if let Some((board, blank_home)) = numbered_by_home(text) {
            self.real.enter_by_home(board, blank_home);
        }
    }

    #[wasm_bindgen(js_name = sendBlankTo)]
    pub fn send_blank_to(&mut self, cell: usize, is_by_home: bool) {
        self.real.send_blank_to(cell, is_by_home);
    }

    #[wasm_bindgen(js_name = liftOut)]
    pub fn lift_out(&mut self, one: u8, other: u8) {
        self.real.lift_out([one, other]);
    }

    pub fn step(&mut self, is_forward: bool) {
        self.real.step(is_forward);
    }

    pub fn follow(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.Direction[]")] moves: Vec<String>,
    ) -> Result<bool> {
        Ok(self.real.follow(directions(moves)?))
    }

    pub fn seek(&mut self, position: usize) {
        self.real.seek(position);
    }

    #[wasm_bindgen(js_name = loseTheWay)]
    pub fn lose_the_way(&mut self) {
        self.real.lose_the_way();
    }

    #[wasm_bindgen(js_name = takeAdvice)]
    pub fn take_advice(&mut self, goal: &str) -> Result<()> {
        Goal::from_plain(goal).map(|goal| self.real.take_advice(goal))
    }

    #[wasm_bindgen(js_name = startAnother)]
    pub fn start_another(&mut self) {
        self.real.start_another();
    }

    #[wasm_bindgen(js_name = takeIsAnother)]
    pub fn take_is_another(&mut self) -> bool {
        self.real.take_is_another()
    }

    /// As JSON, so that its fractions are written as they are everywhere else.
    pub fn save(&self) -> String {
        serde_json::to_string(&self.real.save()).expect("it has no maps")
    }

    pub fn load(&mut self, text: &str) -> Result<()> {
        real::Real::read(&parse(text)).map(|real| self.real = real)
    }
}

/// Undo.
#[wasm_bindgen(js_namespace = internal)]
impl Real {
    #[wasm_bindgen(js_name = beginUndoable)]
    pub fn begin_undoable(&mut self, id: String) {
        self.before = Some(Snapshot::of(&self.real, id));
    }

    #[wasm_bindgen(js_name = endUndoable)]
    pub fn end_undoable(&mut self) {
        if let Some(before) = self.before.take() {
            self.undo.record(before, &self.real);
        }
    }

    #[wasm_bindgen(js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.undo.is_possible()
    }

    #[wasm_bindgen(js_name = forgetUndo)]
    pub fn forget_undo(&mut self) {
        self.undo.forget();
    }

    pub fn undo(&mut self) -> Option<String> {
        self.undo.apply(&mut self.real)
    }
}

/// A puzzle from a photo.
#[wasm_bindgen(js_namespace = internal)]
impl Real {
    pub fn pictures(&self) -> Vec<f64> {
        self.real.pictures().into_iter().map(|name| name as f64).collect()
    }

    pub fn frame(&mut self, shot: js::FramedPhoto) -> Result<(), JsValue> {
        self.real.frame(from_value(shot.into())?);
        Ok(())
    }

    #[wasm_bindgen(js_name = moveCorner)]
    pub fn move_corner(&mut self, corner: usize, x: f32, y: f32) {
        self.real.move_corner(corner, [x, y]);
    }

    #[wasm_bindgen(js_name = resizeGrid)]
    pub fn resize_grid(&mut self, width: usize, height: usize) -> Result<()> {
        self.real.resize_grid(Size::new(width, height)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = turnGrid)]
    pub fn turn_grid(&mut self) {
        self.real.turn_grid();
    }

    #[wasm_bindgen(js_name = markBlank)]
    pub fn mark_blank(&mut self, cell: usize) {
        self.real.mark_blank(cell);
    }

    #[wasm_bindgen(js_name = takeNumbers)]
    pub fn take_numbers(&mut self) {
        self.real.take_numbers();
    }

    #[wasm_bindgen(js_name = takePhoto)]
    pub fn take_photo(&mut self, picture: f64, found: js::FoundPuzzle) -> Result<(), JsValue> {
        self.real.take_photo(picture as u64, &from_value(found.into())?);
        Ok(())
    }

    #[wasm_bindgen(js_name = takeFound)]
    pub fn take_found(&mut self, found: js::FoundPuzzle) -> Result<(), JsValue> {
        self.real.take_found(&from_value(found.into())?);
        Ok(())
    }

    pub fn correct(&mut self, cell: usize, number: u8) {
        self.real.correct(cell, number);
    }

    #[wasm_bindgen(js_name = adjustGrid)]
    pub fn adjust_grid(&mut self) {
        self.real.adjust_grid();
    }

    #[wasm_bindgen(js_name = takePieces)]
    pub fn take_pieces(&mut self, guess: js::Fit, likeness: js::Likeness) -> Result<(), JsValue> {
        self.real.take_pieces(&from_value(guess.into())?, from_value(likeness.into())?);
        Ok(())
    }

    #[wasm_bindgen(js_name = takeFit)]
    pub fn take_fit(&mut self, fit: js::Fit) -> Result<(), JsValue> {
        self.real.take_fit(&from_value(fit.into())?);
        Ok(())
    }

    #[wasm_bindgen(js_name = takeClearFit)]
    pub fn take_clear_fit(&mut self, fit: js::Fit) -> Result<(), JsValue> {
        self.real.take_clear_fit(&from_value(fit.into())?);
        Ok(())
    }

    #[wasm_bindgen(js_name = acceptHome)]
    pub fn accept_home(&mut self) {
        self.real.accept_home();
    }

    pub fn touch(&mut self, cell: usize) {
        self.real.touch(cell);
    }

    pub fn swap(&mut self, one: u8, other: u8) {
        self.real.swap([one, other]);
    }

    pub fn shift(&mut self, which: usize) {
        self.real.shift(which);
    }

    #[wasm_bindgen(js_name = restoreHome)]
    pub fn restore_home(&mut self, cell: usize) {
        self.real.restore_home(cell);
    }

    #[wasm_bindgen(js_name = swapTwins)]
    pub fn swap_twins(&mut self) {
        self.real.swap_twins();
    }

    pub fn revisit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.Screen")] screen: JsValue,
    ) -> bool {
        from_value(screen).is_ok_and(|screen| self.real.revisit(screen))
    }

    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&mut self) {
        self.real.go_back();
    }
}
