//! Lends the solver the page's store of tables.

use std::cell::RefCell;
use std::sync::Arc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::edges::now;
use crate::heuristic::pattern_db::cache::Storage;
use crate::heuristic::pattern_db::store::Tables;
use crate::job::Tools;

#[wasm_bindgen]
extern "C" {
    /// Answers at once, from what the worker has fetched ahead.
    #[wasm_bindgen(
        typescript_type = "{ isFetching(): boolean; has(name: string): boolean; take(name: string): Uint8Array | undefined; put(name: string, bytes: Uint8Array): void }"
    )]
    pub type TableStore;
    #[wasm_bindgen(method, js_name = isFetching)]
    fn is_fetching(store: &TableStore) -> bool;
    #[wasm_bindgen(method)]
    fn has(store: &TableStore, name: &str) -> bool;
    #[wasm_bindgen(method)]
    fn take(store: &TableStore, name: &str) -> Option<Uint8Array>;
    #[wasm_bindgen(method)]
    fn put(store: &TableStore, name: &str, bytes: Uint8Array);
}

thread_local! {
    static STORE: RefCell<Option<TableStore>> = const { RefCell::new(None) };
    static TABLES: Arc<Tables> = Arc::new(Tables::kept_in(Lent));
}

/// Starts some work, and only then clears the heap for it. That spares the tables that it has
/// ordered, so a run of short calls can finish one that is half built.
pub fn start_with_tools<T>(start: impl FnOnce(&Tools) -> T) -> T {
    // Browsers blur their clocks by up to a millisecond.
    let tools = Tools { measurable_seconds: 0.005, ..Tools::new(TABLES.with(Arc::clone), now) };
    let work = start(&tools);
    tools.tables.clear_the_way();
    work
}

/// Whether to wait for tables that the store is fetching, rather than build them again.
pub fn is_fetching() -> bool {
    STORE.with_borrow(|store| store.as_ref().is_some_and(TableStore::is_fetching))
}

/// Without a store, tables last as long as the module.
#[wasm_bindgen(js_namespace = internal, js_name = keepTablesIn)]
pub fn keep_tables_in(store: TableStore) {
    STORE.set(Some(store));
}

struct Lent;

impl Storage for Lent {
    fn has(&self, name: &str) -> bool {
        STORE.with_borrow(|store| store.as_ref().is_some_and(|store| store.has(name)))
    }

    fn load(&self, name: &str, length: usize) -> Option<Vec<u8>> {
        let bytes = STORE.with_borrow(|store| store.as_ref()?.take(name))?;
        (bytes.length() as usize == length).then(|| bytes.to_vec())
    }

    fn save(&self, name: &str, [first, second]: [&[u8]; 2]) {
        STORE.with_borrow(|store| {
            if let Some(store) = store {
                let (middle, end) = (first.len() as u32, (first.len() + second.len()) as u32);
                let bytes = Uint8Array::new_with_length(end);
                bytes.subarray(0, middle).copy_from(first);
                bytes.subarray(middle, end).copy_from(second);
                store.put(name, bytes);
            }
        });
    }
}
