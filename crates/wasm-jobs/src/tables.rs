//! Lends the solver the page's store of tables.

use std::cell::RefCell;
use std::sync::Arc;

use board::platform::now;
use js_sys::Uint8Array;
use search::tables::cache::Storage;
use search::tables::store::Tables;
use solver::job::Tools;
use solver::methods::Methods;
use wasm_bindgen::prelude::*;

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
    static TABLES: Arc<Tables> = Arc::new(Tables::kept_in(PageTableStore));
}

/// The tools of a module that builds tables.
pub fn tools(methods: &'static dyn Methods) -> Tools {
    tools_with(methods, TABLES.with(Arc::clone))
}

/// For a module that builds no tables, this is all that a job needs.
pub fn tools_with(methods: &'static dyn Methods, tables: Arc<Tables>) -> Tools {
    // Browsers blur their clocks by up to a millisecond.
    Tools { tables, clock: now, measurable_seconds: 0.005, cores: None, methods }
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

struct PageTableStore;

impl Storage for PageTableStore {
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
