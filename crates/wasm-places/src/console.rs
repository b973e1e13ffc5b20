//! The lab sheet's console, for the command box.

use game::console::queue::Queue;
use game::console::{self, screens};
use wasm_bindgen::prelude::*;
use wasm_game::play::PlayState;

use crate::values::{ToJs, js};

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
    pub fn next_line(&mut self, play: &mut PlayState) -> Option<String> {
        self.queue.take(&mut play.play)
    }

    pub fn opening(play: &PlayState) -> String {
        screens::opening(play.play.game())
    }

    pub fn prompt(&mut self, play: &PlayState) -> String {
        self.console.prompt(&play.play).to_owned()
    }

    pub fn respond(&mut self, line: &str, play: &mut PlayState) -> js::Reply {
        self.console.respond(line, &mut play.play, &mut play.shuffler).to_js()
    }

    pub fn take(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.SearchReport")] report: JsValue,
        play: &mut PlayState,
    ) -> Result<String, JsValue> {
        Ok(self.console.take(serde_wasm_bindgen::from_value(report)?, &mut play.play))
    }
}
