//! What is held in memory for one kind of board, and how large it is.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::{Bits, Building};
use crate::heuristics::pattern_db::graph::{Graph, MAX_GROUP};

/// All that belongs to one size and cost, with the goal's blank in one cell.
#[derive(Default)]
pub struct Shelf {
    /// By the number of tiles in a group.
    pub graphs: [OnceLock<Arc<Graph>>; MAX_GROUP + 1],
    slots: Mutex<BTreeMap<String, Arc<Slot>>>,
    pub nodes_searched: AtomicU64,
}

#[derive(Default)]
pub struct Slot {
    pub bits: OnceLock<Bits>,
    pub building: Mutex<Option<Building>>,
    /// The size of whichever of those it has, to be read without waiting for a builder.
    pub bytes: AtomicUsize,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shelf {
    pub fn slot(&self, name: String) -> Arc<Slot> {
        lock(&self.slots).entry(name).or_default().clone()
    }

    pub fn bytes(&self) -> usize {
        let graphs: usize = self.graphs.iter().filter_map(OnceLock::get).map(|it| it.bytes()).sum();
        graphs
            + lock(&self.slots).values().map(|it| it.bytes.load(Ordering::Relaxed)).sum::<usize>()
    }

    /// Frees it all, unless a search is waiting for its tables or reading them.
    ///
    /// The count of nodes goes too, or the next easy board would pay for a rebuild. A shelf with
    /// nothing to free keeps it, and so can earn its tables between boards of other kinds.
    pub fn clear_if_idle(self: &mut Arc<Self>) {
        let is_read =
            |slot: &Arc<Slot>| slot.bits.get().is_some_and(|it| Arc::strong_count(it) > 1);
        if let Some(shelf) = Arc::get_mut(self)
            && shelf.bytes() > 0
            && !lock(&shelf.slots).values().any(is_read)
        {
            *shelf = Self::default();
        }
    }
}
