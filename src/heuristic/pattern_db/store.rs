//! Makes each table once, for every search and thread, in pieces small enough to pause between.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::PatternDb;
use super::builder::Builder;
use super::cache::{self, Storage};
use super::graph::Graph;
use super::layout::{Layout, Pattern};
use super::table::Table;
use crate::board::Size;

/// Smaller tables are built faster than a file is written.
const WORTH_SAVING: usize = 100_000;

/// The pattern tables for the kind of board in hand.
#[derive(Default)]
pub struct Tables {
    storage: Option<Box<dyn Storage>>,
    shelves: Mutex<Vec<Arc<Shelf>>>,
}

/// A page can't give memory back, so it keeps the tables of one size and goal at a time.
const SHELVES: usize = if cfg!(target_arch = "wasm32") { 1 } else { 8 };

/// All that belongs to one size with the goal's blank in one cell.
struct Shelf {
    size: Size,
    blank: u8,
    graphs: [OnceLock<Arc<Graph>>; 9],
    slots: Mutex<BTreeMap<Vec<u8>, Arc<Slot>>>,
    nodes_searched: AtomicU64,
}

#[derive(Default)]
struct Slot {
    table: OnceLock<Arc<Table>>,
    builder: Mutex<Option<Builder>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Tables {
    /// Tables that outlive this run in `storage`.
    pub fn kept_in(storage: impl Storage + 'static) -> Self {
        Self { storage: Some(Box::new(storage)), ..Self::default() }
    }

    /// Starts on the tables of `layout`. Nothing is built or loaded until the order is run.
    pub(crate) fn order(self: &Arc<Self>, layout: Layout) -> Order {
        let shelf = self.shelf(&layout.groups[0]);
        let slot = |pattern: &Pattern| {
            lock(&shelf.slots).entry(pattern.homes.clone()).or_default().clone()
        };
        let name = cache::name(&layout.groups[0]);
        Order {
            is_saved: self.storage.as_ref().is_some_and(|storage| storage.has(&name)),
            slots: layout.groups.iter().map(slot).collect(),
            tables: self.clone(),
            shelf,
            layout,
        }
    }

    fn shelf(&self, &Pattern { size, blank, .. }: &Pattern) -> Arc<Shelf> {
        let mut shelves = lock(&self.shelves);
        let shelf =
            match shelves.iter().position(|shelf| (shelf.size, shelf.blank) == (size, blank)) {
                Some(index) => shelves.remove(index),
                None => Arc::new(Shelf {
                    size,
                    blank,
                    graphs: Default::default(),
                    slots: Mutex::default(),
                    nodes_searched: 0.into(),
                }),
            };
        shelves.insert(0, shelf.clone());
        shelves.truncate(SHELVES);
        shelf
    }
}

/// The tables of one layout, on their way.
pub struct Order {
    /// Whether the largest table seems to need only loading.
    pub is_saved: bool,
    tables: Arc<Tables>,
    shelf: Arc<Shelf>,
    layout: Layout,
    slots: Vec<Arc<Slot>>,
}

impl Order {
    /// The heuristic, once all its tables are there.
    pub fn ready(&self) -> Option<PatternDb> {
        let tables =
            self.slots.iter().map(|slot| slot.table.get().cloned()).collect::<Option<_>>()?;
        Some(PatternDb { layout: self.layout.clone(), tables })
    }

    /// Adds to the nodes spent on this kind of board by all searches, and returns the total.
    pub fn count_nodes(&self, nodes: u64) -> u64 {
        self.shelf.nodes_searched.fetch_add(nodes, Ordering::Relaxed) + nodes
    }

    /// Works on a table that no other thread is busy with. Returns whether there was one.
    pub fn run(&self, budget: u64) -> bool {
        let mut free = self
            .missing()
            .filter_map(|(slot, pattern)| Some((slot, pattern, slot.builder.try_lock().ok()?)));
        free.next()
            .map(|(slot, pattern, builder)| self.advance(slot, pattern, builder, budget))
            .is_some()
    }

    /// As `run`, but takes turns with other threads rather than do nothing.
    pub fn run_or_wait(&self, budget: u64) {
        if !self.run(budget)
            && let Some((slot, pattern)) = self.missing().next()
        {
            self.advance(slot, pattern, lock(&slot.builder), budget);
        }
    }

    fn missing(&self) -> impl Iterator<Item = (&Arc<Slot>, &Pattern)> {
        self.slots.iter().zip(&self.layout.groups).filter(|(slot, _)| slot.table.get().is_none())
    }

    fn advance(
        &self,
        slot: &Slot,
        pattern: &Pattern,
        mut builder: MutexGuard<Option<Builder>>,
        budget: u64,
    ) {
        if slot.table.get().is_some() {
            return;
        }
        let tiles = pattern.homes.len();
        let graph =
            self.shelf.graphs[tiles].get_or_init(|| Arc::new(Graph::new(pattern.size, tiles)));
        let length = Table::bytes(graph);
        let storage = self.tables.storage.as_deref().filter(|_| length >= WORTH_SAVING);
        let saved = storage
            .filter(|_| builder.is_none())
            .and_then(|storage| cache::load(storage, pattern, length));
        let was_saved = saved.is_some();
        let Some(bits) = saved.or_else(|| {
            builder.get_or_insert_with(|| Builder::new(graph.clone(), pattern)).run(budget)
        }) else {
            return;
        };
        *builder = None;
        let table = slot.table.get_or_init(|| Arc::new(Table::new(graph.clone(), pattern, bits)));
        if let Some(storage) = storage.filter(|_| !was_saved) {
            cache::save(storage, pattern, table.bits());
        }
    }
}
