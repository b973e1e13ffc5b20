//! The lab sheet's console, for the command box.

use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, js};
use super::game::Game;
use crate::console::queue::Queue;
use crate::console::{self, screens};

#[wasm_bindgen(js_namespace = internal)]
#[derive(Default)]
pub struct Console {
    console: console::Console,
    queue: Queue,
}

#[wasm_bindgen(js_namespace = internal)]
impl Console {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Queues what was entered. Returns whether it ends any search at once.
    pub fn enter(&mut self, text: &str) -> bool {
        self.queue.add(text)
    }

    #[wasm_bindgen(js_name = nextLine)]
    pub fn next_line(&mut self, game: &mut Game) -> Option<String> {
        self.queue.take(&mut game.game)
    }

    pub fn opening(game: &Game) -> String {
        screens::opening(game.game.round())
    }

    pub fn prompt(&mut self, game: &Game) -> String {
        self.console.prompt(&game.game).to_owned()
    }

    pub fn respond(&mut self, line: &str, game: &mut Game) -> js::Reply {
        self.console.respond(line, &mut game.game, &mut game.shuffler).cross()
    }

    pub fn take(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.Findings")] findings: JsValue,
        game: &mut Game,
    ) -> Result<String, JsValue> {
        Ok(self.console.take(serde_wasm_bindgen::from_value(findings)?, &mut game.game))
    }
}
