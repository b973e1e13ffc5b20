//! The lessons' state. `game::lessons::Lessons` describes each method.

use board::plain::Plain;
use board::platform::fresh_seed;
use board::{Direction, Result};
use game::lessons::{self, Lesson};
use saved::parse;
use solver::shuffle::Shuffler;
use wasm_bindgen::prelude::*;
use wasm_common::to_js;

use crate::values::{ToJs, js};

#[wasm_bindgen(js_namespace = internal)]
pub struct Lessons {
    lessons: lessons::Lessons,
    shuffler: Shuffler,
}

#[wasm_bindgen(js_namespace = internal)]
impl Lessons {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self { lessons: lessons::Lessons::default(), shuffler: Shuffler::new(fresh_seed()) }
    }

    pub fn view(&self) -> js::LessonView {
        self.lessons.view().to_js()
    }

    pub fn open(&mut self, #[wasm_bindgen(unchecked_param_type = "internal.Lesson")] name: &str) {
        self.lessons.open(Lesson::named(name).expect("the view gave this name"));
    }

    #[wasm_bindgen(js_name = watchExample)]
    pub fn watch_example(&mut self) {
        self.lessons.watch_example();
    }

    pub fn practise(&mut self) {
        self.lessons.practise(&mut self.shuffler);
    }

    #[wasm_bindgen(js_name = tilesPushedBy)]
    pub fn tiles_pushed_by(&self, tile: u8) -> Vec<u8> {
        self.lessons.tiles_pushed_by(tile)
    }

    pub fn push(&mut self, tile: u8) -> Result<()> {
        self.lessons.push(tile)
    }

    pub fn steer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.Direction")] direction: &str,
        is_tile_direction: bool,
    ) -> Result<()> {
        self.lessons.steer(Direction::from_plain(direction)?, is_tile_direction)
    }

    pub fn undo(&mut self) {
        self.lessons.undo();
    }

    pub fn ask(&mut self) {
        self.lessons.ask();
    }

    pub fn show(&mut self) {
        self.lessons.show();
    }

    #[wasm_bindgen(js_name = showNext)]
    pub fn show_next(&mut self) {
        self.lessons.show_next();
    }

    #[wasm_bindgen(js_name = stopShowing)]
    pub fn stop_showing(&mut self) {
        self.lessons.stop_showing();
    }

    pub fn answer(&mut self, is_solvable: bool) {
        self.lessons.answer(is_solvable);
    }

    #[wasm_bindgen(js_name = boardToPlay)]
    pub fn board_to_play(&mut self) -> js::Board {
        lessons::board_to_play(&mut self.shuffler).to_js()
    }

    #[wasm_bindgen(
        unchecked_return_type = "{ version: number, current: internal.Lesson, lessons: object[] }"
    )]
    pub fn save(&self) -> JsValue {
        to_js(&self.lessons.save())
    }

    pub fn load(&mut self, text: &str) -> Result<()> {
        self.lessons = lessons::Lessons::read(&parse(text))?;
        Ok(())
    }

    pub fn merge(&mut self, text: &str) -> Result<()> {
        self.lessons.merge(lessons::Lessons::read(&parse(text))?);
        Ok(())
    }
}
