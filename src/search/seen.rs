//! Finds a board's node: a hash table of ids, in chains. The boards stay in the nodes.
//!
//! Most boards that a search meets are new. A bit for each hash says so without a look at the
//! chains, and is small enough to stay in the processor's nearest cache.

use crate::board::state::State;

const NONE: u32 = u32::MAX;

/// The hashes that share a chain.
#[derive(Clone, Copy)]
struct Bucket {
    newest: u32,
    /// A bit for each of those hashes that was added.
    hashes: u32,
}

pub struct Seen {
    buckets: Vec<Bucket>,
    /// For each id, the one before it in its chain.
    older: Vec<u32>,
    shift: u32,
}

impl Seen {
    /// A table of `states`, numbered from 0, with room for `capacity` in all.
    pub fn of(states: impl Iterator<Item = impl State>, capacity: usize) -> Self {
        let buckets = (capacity / 4).next_power_of_two().max(2048);
        let mut seen = Self {
            buckets: vec![Bucket { newest: NONE, hashes: 0 }; buckets],
            older: Vec::with_capacity(capacity),
            shift: 64 - buckets.ilog2() - 5,
        };
        states.for_each(|state| seen.add(state));
        seen
    }

    #[inline]
    fn place(&self, state: impl State) -> (usize, u32) {
        let hash = (state.scatter() >> self.shift) as usize;
        (hash / 32, 1 << (hash % 32))
    }

    /// Gives `state` the next id.
    #[inline]
    pub fn add(&mut self, state: impl State) {
        let (index, bit) = self.place(state);
        let bucket = &mut self.buckets[index];
        bucket.hashes |= bit;
        let id = self.older.len() as u32;
        self.older.push(std::mem::replace(&mut bucket.newest, id));
    }

    /// The newest id of `state`.
    #[inline]
    pub fn find<S: State>(&self, state: S, state_of: impl Fn(u32) -> S) -> Option<u32> {
        let (index, bit) = self.place(state);
        let Bucket { newest: mut id, hashes } = self.buckets[index];
        if hashes & bit == 0 {
            return None;
        }
        while id != NONE && state_of(id) != state {
            id = self.older[id as usize];
        }
        (id != NONE).then_some(id)
    }
}
