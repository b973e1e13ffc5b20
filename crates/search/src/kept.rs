//! Keeps the last few things that were slow to make, as they are soon wanted again.

use std::sync::{Mutex, PoisonError};

pub struct Kept<Key, Value> {
    most: usize,
    /// The most recently used first.
    entries: Mutex<Vec<(Key, Value)>>,
}

impl<Key: PartialEq, Value: Clone> Kept<Key, Value> {
    pub const fn new(most: usize) -> Self {
        Self { most, entries: Mutex::new(Vec::new()) }
    }

    /// Other threads wait meanwhile, so that nothing is made twice.
    pub fn get_or_make(&self, key: Key, make: impl FnOnce() -> Value) -> Value {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        let found =
            entries.iter().position(|(own, _)| *own == key).map(|index| entries.remove(index));
        entries.truncate(self.most - 1);
        let value = found.map_or_else(make, |(_, value)| value);
        entries.insert(0, (key, value.clone()));
        value
    }
}
