//! The records. `game::records` describes each method. Each game comes as the text of its entry.

use board::Result;
use game::Game;
use game::records::{self, Group};
use js_sys::Date;
use saved::{Id, parse, plain};
use store::sheet;
use wasm_bindgen::prelude::*;

use crate::values::{ToJs, js};

#[wasm_bindgen(js_namespace = internal)]
#[derive(Default)]
pub struct Records(records::Records);

#[wasm_bindgen(js_namespace = internal)]
impl Records {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = addGame)]
    pub fn add_game(&mut self, text: &str) -> Result<()> {
        self.0.add_game(&parse(text))
    }

    #[wasm_bindgen(js_name = addBest)]
    pub fn add_best(&mut self, category: &str, text: &str) -> Result<()> {
        self.0.add_best(category, &parse(text))
    }

    pub fn remove(&mut self, id: &str) {
        plain(id).into_iter().for_each(|id| self.0.remove(id));
    }

    pub fn count(&self) -> usize {
        self.0.count()
    }

    pub fn groups(&self) -> Vec<js::GroupName> {
        self.0.groups().into_iter().map(|group| group.name().to_js()).collect()
    }

    #[wasm_bindgen(js_name = groupOf)]
    pub fn group_of(&self, id: &str) -> Option<String> {
        self.0.group_of(plain(id)?).map(Group::key)
    }

    pub fn summary(&self, key: &str) -> Option<js::Summary> {
        Group::from_key(key).map(|group| self.0.summary(group).to_js())
    }

    pub fn rank(&self, id: &str) -> Option<js::Ranking> {
        self.0.rank(plain(id)?).map(|ranking| ranking.to_js())
    }

    pub fn list(&self, key: &str, skipped: usize, count: usize) -> Vec<String> {
        let ids = Group::from_key(key).map(|group| self.0.list(group, skipped, count));
        ids.iter().flatten().map(Id::to_string).collect()
    }

    pub fn recent(&self, shown: Vec<String>) -> Vec<String> {
        let shown: Vec<Id> = shown.iter().filter_map(|id| plain(id)).collect();
        self.0.recent(&shown).iter().map(Id::to_string).collect()
    }

    #[wasm_bindgen(js_name = starsOfDay)]
    pub fn stars_of_day(&self, day: u32) -> Option<u8> {
        self.0.stars_of_day(day)
    }

    /// Nothing if it can't be read.
    pub fn describe(text: &str) -> Option<js::ListedGame> {
        Game::read(&parse(text)).ok().map(|game| game.listed().to_js())
    }

    #[wasm_bindgen(js_name = csvColumns)]
    pub fn csv_columns() -> String {
        sheet::COLUMNS.to_owned()
    }

    /// Nothing for a game with no record.
    #[wasm_bindgen(js_name = csvRow)]
    pub fn csv_row(text: &str) -> Option<String> {
        let game = Game::read(&parse(text)).ok()?;
        let record = game.record()?;
        Some(sheet::row(&record, Date::new(&(record.began as f64).into()).to_iso_string().into()))
    }
}
