//! The records, and the files made of them. `play::records` and `backup` describe each method.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, js};
use crate::backup;
use crate::error::Result;
use crate::play::records::{self, Group};
use crate::play::{Best, Record};

#[wasm_bindgen(js_namespace = internal)]
#[derive(Default)]
pub struct Records(records::Records);

#[wasm_bindgen(js_namespace = internal)]
impl Records {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, saved: &str) -> Result<()> {
        Record::load_all(saved).map(|games| self.0.add(games))
    }

    pub fn merge(&mut self, saved: &str) -> Result<()> {
        Record::load_all(saved).map(|games| self.0.merge(games))
    }

    #[wasm_bindgen(js_name = setBest)]
    pub fn set_best(&mut self, category: String, moves: usize, milliseconds: u32) {
        self.0.bests.insert(category, Best { moves, milliseconds });
    }

    pub fn count(&self) -> usize {
        self.0.games().len()
    }

    pub fn groups(&self) -> Vec<js::GroupName> {
        self.0.groups().into_iter().map(|group| group.name().cross()).collect()
    }

    pub fn summary(&self, key: &str) -> Option<js::Summary> {
        Group::from_key(key).map(|group| self.0.summary(group).cross())
    }

    pub fn list(&self, key: &str, skipped: usize, count: usize) -> Vec<js::Listed> {
        let games = Group::from_key(key).map(|group| self.0.list(group, skipped, count));
        games.iter().flatten().map(Crosses::cross).collect()
    }

    #[wasm_bindgen(js_name = starsOfDay)]
    pub fn stars_of_day(&self, day: u32) -> Option<u8> {
        self.0.stars_of_day(day)
    }

    pub fn csv(&self) -> String {
        backup::csv(self.0.games(), |at| Date::new(&(at as f64).into()).to_iso_string().into())
    }

    #[wasm_bindgen(js_name = toBackup)]
    pub fn to_backup(
        &self,
        #[wasm_bindgen(unchecked_param_type = "internal.Stored")] stored: JsValue,
    ) -> Result<String, JsValue> {
        Ok(backup::export(&self.0, serde_wasm_bindgen::from_value(stored)?))
    }

    #[wasm_bindgen(js_name = additionsIn)]
    pub fn additions_in(
        &self,
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "internal.Stored")] stored: JsValue,
    ) -> Result<js::Additions, JsValue> {
        Ok(backup::import(text, &self.0, &serde_wasm_bindgen::from_value(stored)?)?.cross())
    }
}
