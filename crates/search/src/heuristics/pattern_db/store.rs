//! Makes each table once, for every search and thread, in pieces small enough to pause between,
//! and keeps as many as fit its budget.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard};

use board::Size;

use super::builder::Builder;
use super::cache::{self, Storage};
use super::graph::Graph;
use super::layout::{Layout, Pattern};
use super::shelf::{Shelf, Slot, lock};
use super::table::Table;
use super::{PatternDb, heap};

/// Smaller tables are built faster than a file is written.
const WORTH_SAVING: usize = 100_000;

/// In wasm, which can't give memory back, there is room for one 4×4 goal and one 5×5.
const BUDGET_BYTES: usize = if cfg!(target_arch = "wasm32") { 64 << 20 } else { 512 << 20 };

/// A size, and the cell of the goal's blank.
type Kind = (Size, u8);

/// The pattern tables for the kinds of board lately in hand.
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

    /// Leaves a search that is about to start its memory in one piece, in a heap that can't shrink.
    pub fn clear_the_way(&self) {
        heap::round_up();
        let mut shelves = lock(&self.shelves);
        let high = shelves.iter_mut().filter(|(_, shelf)| shelf.is_high.load(Ordering::Relaxed));
        high.filter_map(|(_, shelf)| shelf.if_idle()).for_each(Shelf::lower);
    }

    /// Starts on the tables of `layout`. Nothing is built or loaded until the order is run.
    pub fn order(self: &Arc<Self>, layout: Layout) -> TableRequest {
        let shelf = self.shelf((layout.groups[0].size, layout.groups[0].blank));
        let slots: Vec<_> = layout.groups.iter().map(|pattern| shelf.slot(pattern)).collect();
        // Asking sets the page fetching, so tables at hand are not asked for.
        let missing = slots.iter().zip(&layout.groups).find(|(slot, _)| !slot.has_bits());
        let is_saved = missing.is_none_or(|(_, pattern)| {
            self.storage.as_ref().is_some_and(|storage| storage.has(&cache::name(pattern)))
        });
        TableRequest { is_saved, slots, tables: self.clone(), shelf, layout }
    }

    fn shelf(&self, kind: Kind) -> Arc<Shelf> {
        let mut shelves = lock(&self.shelves);
        let index = shelves.iter().position(|&(other, _)| other == kind);
        let shelf = index.map_or_else(Arc::default, |index| shelves.remove(index).1);
        shelves.push((kind, shelf.clone()));
        shelf
    }

    /// Called before memory is taken, so that what it frees is used again. Graphs go before any
    /// table, as they are most of a large board's bytes and little of its building time.
    fn make_room(&self, blocks: &[usize]) {
        let bytes: usize = blocks.iter().sum();
        let mut shelves = lock(&self.shelves);
        let steps: [(fn(&mut Shelf), _); 2] =
            [(Shelf::drop_graphs, false), (Shelf::drop_tables, bytes <= heap::MOST_ABOVE_CEILING)];
        for (free, may_go_high) in steps {
            for index in 0..shelves.len() {
                if bytes_on(&shelves) + bytes <= self.budget_bytes
                    && (may_go_high || heap::has_room_for(blocks))
                {
                    return;
                }
                if let Some(shelf) = shelves[index].1.if_idle() {
                    free(shelf);
                }
            }
        }
    }
}

fn bytes_on(shelves: &[(Kind, Arc<Shelf>)]) -> usize {
    shelves.iter().map(|(_, shelf)| shelf.bytes()).sum()
}

/// The tables of one layout, on their way.
pub struct TableRequest {
    /// Whether the largest table that is missing seems to need only loading.
    pub is_saved: bool,
    tables: Arc<Tables>,
    shelf: Arc<Shelf>,
    layout: Layout,
    slots: Vec<Arc<Slot>>,
}

impl TableRequest {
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

    /// How many threads could work on it at once.
    pub fn tables_missing(&self) -> usize {
        self.missing().count()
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
        let graph = self.graph(pattern);
        let length = Table::bytes(graph);
        let reserve = |blocks: &[usize]| {
            slot.bytes.store(0, Ordering::Relaxed);
            self.make_room(blocks);
            slot.bytes.store(blocks.iter().sum(), Ordering::Relaxed);
        };
        let storage = self.tables.storage.as_deref().filter(|_| length >= WORTH_SAVING);
        let spare = lock(&slot.spare_bits).take();
        let kept = spare.or_else(|| {
            let storage = storage.filter(|_| builder.is_none())?;
            reserve(&[length]);
            cache::load(storage, pattern, length)
        });
        let was_kept = kept.is_some();
        let start = || {
            reserve(&Builder::blocks(graph));
            Builder::new(graph.clone(), pattern)
        };
        let Some(bits) = kept.or_else(|| builder.get_or_insert_with(start).run(budget)) else {
            return;
        };
        *builder = None;
        slot.bytes.store(length, Ordering::Relaxed);
        let table = slot.table.get_or_init(|| Arc::new(Table::new(graph.clone(), pattern, bits)));
        if let Some(storage) = storage.filter(|_| !was_kept) {
            cache::save(storage, pattern, table.bits());
        }
    }

    fn make_room(&self, blocks: &[usize]) {
        self.tables.make_room(blocks);
        self.shelf.is_high.fetch_or(!heap::has_room_for(blocks), Ordering::Relaxed);
    }

    fn graph(&self, pattern: &Pattern) -> &Arc<Graph> {
        let tiles = pattern.homes.len();
        self.shelf.graphs[tiles].get_or_init(|| {
            Arc::new(Graph::new(pattern.size, tiles, |bytes| self.make_room(&[bytes])))
        })
    }
}
