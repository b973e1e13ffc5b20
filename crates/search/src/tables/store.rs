//! Makes each table once, for every search and thread, in pieces small enough to pause between,
//! and keeps as many as fit its budget.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard};

use board::{Cost, Size};

use super::cache::{self, Storage};
use super::shelf::{Shelf, Slot, lock};
use super::{Bits, Building, Design};
use crate::algorithms::MEMORY_CAP;
use crate::heuristics::pattern_db::graph::Graph;

/// Smaller tables are built faster than a file is written.
const WORTH_SAVING: usize = 100_000;

/// Wasm can't give memory back. There, this holds one 4×4 goal's tables, and leaves room for beams.
const BUDGET_BYTES: usize = if cfg!(target_arch = "wasm32") { 44 << 20 } else { 512 << 20 };

/// A size, the cell of the goal's blank, and what is counted.
pub type Kind = (Size, u8, Cost);

/// The tables for the kinds of board lately in hand.
pub struct Tables {
    storage: Option<Box<dyn Storage>>,
    budget_bytes: usize,
    /// Least recently used first.
    shelves: Mutex<Vec<(Kind, Arc<Shelf>)>>,
}

impl Default for Tables {
    fn default() -> Self {
        Self { storage: None, budget_bytes: BUDGET_BYTES, shelves: Mutex::default() }
    }
}

impl Tables {
    /// Tables that outlive this run in `storage`.
    pub fn kept_in(storage: impl Storage + 'static) -> Self {
        Self { storage: Some(Box::new(storage)), ..Self::default() }
    }

    /// The same, with another budget of memory. Only tables in use may exceed it.
    pub fn within(self, budget_bytes: usize) -> Self {
        Self { budget_bytes, ..self }
    }

    /// The memory held by tables, whole or half built, and by their graphs.
    pub fn bytes(&self) -> usize {
        bytes_on(&lock(&self.shelves))
    }

    /// An open list takes its memory in one piece, so in wasm it needs the place of any large tables.
    pub fn make_room_for_an_open_list(&self) {
        if cfg!(target_arch = "wasm32") {
            self.make_room(MEMORY_CAP);
        }
    }

    /// Starts on some tables, the largest first. Nothing is built or loaded until the request is run.
    pub fn request<D: Design + Clone + 'static>(
        self: &Arc<Self>,
        kind: Kind,
        designs: &[D],
    ) -> TableRequest {
        let shelf = self.shelf(kind);
        let wanted = |design: &D| (shelf.slot(design.name()), Box::new(design.clone()) as _);
        let wanted: Vec<(Arc<Slot>, Box<dyn Design>)> = designs.iter().map(wanted).collect();
        // Asking sets the page fetching, so tables at hand are not asked for.
        let missing = wanted.iter().find(|(slot, _)| slot.bits.get().is_none());
        let is_saved = missing.is_none_or(|(_, design)| {
            self.storage.as_ref().is_some_and(|storage| storage.has(&cache::file(&design.name())))
        });
        TableRequest { is_saved, wanted, tables: self.clone(), shelf }
    }

    fn shelf(&self, kind: Kind) -> Arc<Shelf> {
        let mut shelves = lock(&self.shelves);
        let index = shelves.iter().position(|&(other, _)| other == kind);
        let shelf = index.map_or_else(Arc::default, |index| shelves.remove(index).1);
        shelves.push((kind, shelf.clone()));
        shelf
    }

    /// Called before memory is taken, so that what it frees is used again.
    fn make_room(&self, bytes: usize) {
        let mut shelves = lock(&self.shelves);
        for index in 0..shelves.len() {
            if bytes_on(&shelves) + bytes > self.budget_bytes {
                shelves[index].1.clear_if_idle();
            }
        }
    }
}

fn bytes_on(shelves: &[(Kind, Arc<Shelf>)]) -> usize {
    shelves.iter().map(|(_, shelf)| shelf.bytes()).sum()
}

/// The tables of one heuristic, on their way.
pub struct TableRequest {
    /// Whether the largest table that is missing seems to need only loading.
    pub is_saved: bool,
    tables: Arc<Tables>,
    shelf: Arc<Shelf>,
    wanted: Vec<(Arc<Slot>, Box<dyn Design>)>,
}

impl TableRequest {
    /// All the tables, once they are there.
    pub fn ready(&self) -> Option<Vec<Bits>> {
        self.wanted.iter().map(|(slot, _)| slot.bits.get().cloned()).collect()
    }

    /// Adds to the nodes spent on this kind of board by all searches, and returns the total.
    pub fn count_nodes(&self, nodes: u64) -> u64 {
        self.shelf.nodes_searched.fetch_add(nodes, Ordering::Relaxed) + nodes
    }

    /// Works on a table that no other thread is busy with. Returns whether there was one.
    pub fn run(&self, budget: u64) -> bool {
        let mut free = self
            .missing()
            .filter_map(|(slot, design)| Some((slot, design, slot.building.try_lock().ok()?)));
        free.next()
            .map(|(slot, design, building)| self.advance(slot, &**design, building, budget))
            .is_some()
    }

    /// As `run`, but takes turns with other threads rather than do nothing.
    pub fn run_or_wait(&self, budget: u64) {
        if !self.run(budget)
            && let Some((slot, design)) = self.missing().next()
        {
            self.advance(slot, &**design, lock(&slot.building), budget);
        }
    }

    /// How many threads could work on it at once.
    pub fn tables_missing(&self) -> usize {
        // Two views of a board may read the same table.
        let mut slots = Vec::from_iter(self.missing().map(|(slot, _)| Arc::as_ptr(slot)));
        slots.dedup();
        slots.len()
    }

    /// The graph that all groups of so many tiles share.
    pub fn graph(&self, size: Size, tiles: usize) -> &Arc<Graph> {
        let make = || Arc::new(Graph::new(size, tiles, |bytes| self.tables.make_room(bytes)));
        self.shelf.graphs[tiles].get_or_init(make)
    }

    fn missing(&self) -> impl Iterator<Item = &(Arc<Slot>, Box<dyn Design>)> {
        self.wanted.iter().filter(|(slot, _)| slot.bits.get().is_none())
    }

    fn advance(
        &self,
        slot: &Slot,
        design: &dyn Design,
        mut building: MutexGuard<Option<Building>>,
        budget: u64,
    ) {
        if slot.bits.get().is_some() {
            return;
        }
        let (length, bytes_to_build) = design.bytes(self);
        let reserve = |bytes| {
            slot.bytes.store(0, Ordering::Relaxed);
            self.tables.make_room(bytes);
            slot.bytes.store(bytes, Ordering::Relaxed);
        };
        let storage = self.tables.storage.as_deref().filter(|_| length >= WORTH_SAVING);
        let kept = storage.filter(|_| building.is_none()).and_then(|storage| {
            reserve(length);
            cache::load(storage, &design.name(), length)
        });
        let was_kept = kept.is_some();
        let start = || {
            reserve(bytes_to_build);
            design.start_building(self)
        };
        let Some(bits) = kept.or_else(|| building.get_or_insert_with(start)(budget)) else {
            return;
        };
        *building = None;
        slot.bytes.store(length, Ordering::Relaxed);
        let bits = slot.bits.get_or_init(|| Arc::new(bits));
        if let Some(storage) = storage.filter(|_| !was_kept) {
            cache::save(storage, &design.name(), bits);
        }
    }
}
