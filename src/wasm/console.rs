//! The lab sheet's console, for the command box.

use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, js};
use super::game::Game;
use crate::console::command::Command;
use crate::console::{self, screens};

#[wasm_bindgen(js_namespace = internal)]
#[derive(Default)]
pub struct Console(console::Console);

#[wasm_bindgen(js_namespace = internal)]
impl Console {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Parts pasted text into commands.
    pub fn split(text: &str) -> Vec<String> {
        Command::split(text)
    }

    /// Whether a line says to leave, which needn't wait for a search.
    pub fn quits(line: &str) -> bool {
        Command::parse(line) == Command::Quit
    }

    pub fn opening(game: &Game) -> String {
        screens::opening(game.game.round())
    }

    pub fn prompt(&mut self, game: &Game) -> String {
        self.0.prompt(&game.game).to_owned()
    }

    pub fn respond(&mut self, line: &str, game: &mut Game) -> js::Reply {
        self.0.respond(line, &mut game.game, &mut game.shuffler).cross()
    }

    pub fn take(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.Findings")] findings: JsValue,
        game: &mut Game,
    ) -> Result<String, JsValue> {
        Ok(self.0.take(serde_wasm_bindgen::from_value(findings)?, &mut game.game))
    }
}
