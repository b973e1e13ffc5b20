//! Backups, imports and migrations. `store` describes each function.

use board::Result;
use serde_wasm_bindgen::from_value;
use store::{backup, migrations};
use wasm_bindgen::prelude::*;
use wasm_common::to_js;

use crate::values::{ToJs, js};

#[wasm_bindgen(js_namespace = internal)]
pub struct Incoming {
    incoming: store::Incoming,
    unreadable: Vec<String>,
}

#[wasm_bindgen(js_namespace = internal)]
impl Incoming {
    #[wasm_bindgen(js_name = fromBackup)]
    pub fn from_backup(text: &str) -> Result<Self> {
        Ok(Self { incoming: backup::open(text)?, unreadable: Vec::new() })
    }

    #[wasm_bindgen(js_name = fromEarlierRelease)]
    pub fn from_earlier_release(
        #[wasm_bindgen(unchecked_param_type = "[name: string, text: string][]")] old: JsValue,
        level: &str,
        brought: Vec<String>,
    ) -> Result<Self, JsValue> {
        let old: Vec<_> = from_value(old)?;
        let migrations::Migrated { mut incoming, unreadable } =
            migrations::migrate(&old, Some(level));
        incoming.brought = Some(brought.into_iter().collect());
        Ok(Self { incoming, unreadable: unreadable.into_iter().map(|(name, _)| name).collect() })
    }

    /// The names of the old values that gave no entries.
    pub fn unreadable(&self) -> Vec<String> {
        self.unreadable.clone()
    }

    pub fn brought(&self) -> Vec<String> {
        self.incoming.brought.iter().flatten().cloned().collect()
    }

    #[wasm_bindgen(js_name = passedOver)]
    pub fn passed_over(&self) -> Vec<String> {
        self.incoming.passed_over.clone()
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        self.incoming.take(name)
    }

    #[wasm_bindgen(js_name = withNewIds)]
    pub fn with_new_ids(&self, text: &str) -> String {
        self.incoming.with_new_ids(text)
    }

    #[wasm_bindgen(js_name = nextNames)]
    pub fn next_names(&self) -> Vec<String> {
        self.incoming.next_names()
    }

    pub fn weigh(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "(string | null)[]")] stored: JsValue,
    ) -> Result<Vec<js::Change>, JsValue> {
        let stored: Vec<_> = from_value(stored)?;
        Ok(self.incoming.weigh(&stored).iter().map(ToJs::to_js).collect())
    }

    /// How many of each kind were new, and how many were here already.
    #[wasm_bindgen(unchecked_return_type = "Record<string, number | undefined>[]")]
    pub fn counts(&self) -> JsValue {
        to_js(&[&self.incoming.added, &self.incoming.known])
    }
}

#[wasm_bindgen(js_namespace = internal, js_name = backupFrame)]
pub fn backup_frame() -> Vec<String> {
    backup::frame().into()
}

#[wasm_bindgen(js_namespace = internal, js_name = backupLine)]
pub fn backup_line(name: &str, text: &str) -> Result<Option<String>> {
    backup::line(name, text)
}
