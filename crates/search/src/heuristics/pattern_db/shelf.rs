//! What is held in memory for one kind of board, how large it is, and how it is given up.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::builder::Builder;
use super::graph::{Graph, MAX_GROUP};
use super::heap;
use super::layout::Pattern;
use super::table::Table;

/// All that belongs to one size with the goal's blank in one cell.
#[derive(Default)]
pub struct Shelf {
    /// By the number of tiles in a group.
    pub graphs: [OnceLock<Arc<Graph>>; MAX_GROUP + 1],
    slots: Mutex<BTreeMap<Vec<u8>, Arc<Slot>>>,
    pub nodes_searched: AtomicU64,
    /// Whether some of it had to go above the heap's ceiling.
    pub is_high: AtomicBool,
}

#[derive(Default)]
pub struct Slot {
    pub table: OnceLock<Arc<Table>>,
    pub builder: Mutex<Option<Builder>>,
    /// The table's bits, while it has no graph.
    pub spare_bits: Mutex<Option<Vec<u8>>>,
    /// The size of whichever of those it has, to be read without waiting for a builder.
    pub bytes: AtomicUsize,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Slot {
    fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    pub fn has_bits(&self) -> bool {
        self.table.get().is_some() || lock(&self.spare_bits).is_some()
    }
}

impl Shelf {
    pub fn slot(&self, pattern: &Pattern) -> Arc<Slot> {
        lock(&self.slots).entry(pattern.homes.clone()).or_default().clone()
    }

    pub fn bytes(&self) -> usize {
        self.graph_bytes() + lock(&self.slots).values().map(|slot| slot.bytes()).sum::<usize>()
    }

    fn graph_bytes(&self) -> usize {
        self.graphs.iter().filter_map(OnceLock::get).map(|graph| graph.bytes()).sum()
    }

    /// The shelf, unless a search is waiting for its tables or reading them.
    pub fn if_idle(self: &mut Arc<Self>) -> Option<&mut Self> {
        let is_read =
            |slot: &Arc<Slot>| slot.table.get().is_some_and(|table| Arc::strong_count(table) > 1);
        Arc::get_mut(self).filter(|shelf| !lock(&shelf.slots).values().any(is_read))
    }

    /// Keeps the bits of whole tables. A half-built one needs its graph, so a small one goes too,
    /// and a large one keeps them all.
    pub fn drop_graphs(&mut self) {
        let mut slots = lock(&self.slots);
        if slots.values().any(|slot| !slot.has_bits() && slot.bytes() > self.graph_bytes()) {
            return;
        }
        self.graphs = Default::default();
        slots.retain(|_, slot| slot.has_bits());
        for slot in slots.values_mut().filter_map(Arc::get_mut) {
            if let Some(table) = slot.table.take() {
                *lock(&slot.spare_bits) = Arc::into_inner(table).map(Table::into_bits);
            }
        }
    }

    /// Copies the tables to below the heap's ceiling, or drops them if that can't be done.
    pub fn lower(&mut self) {
        self.drop_graphs();
        let lower = |slot: &Arc<Slot>| match &mut *lock(&slot.spare_bits) {
            Some(bits) if heap::is_low(bits) => true,
            Some(bits) => heap::has_room_for(&[bits.len()]).then(|| *bits = bits.clone()).is_some(),
            None => slot.bytes() == 0,
        };
        if lock(&self.slots).values().all(lower) {
            self.is_high = false.into();
        } else {
            *self = Self::default();
        }
    }

    /// The count of nodes goes too, or the next easy board would pay for a rebuild. A shelf with
    /// nothing to free keeps it, and so can earn its tables between boards of other kinds.
    pub fn drop_tables(&mut self) {
        if self.bytes() > 0 {
            *self = Self::default();
        }
    }
}
