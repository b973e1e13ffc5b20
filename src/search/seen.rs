//! Finds a board's node: a hash table of ids, with linear probing. The boards stay in the nodes.

use crate::board::state::State;

pub struct Seen {
    /// An id plus one, or 0 for an empty slot.
    slots: Vec<u32>,
    shift: u32,
}

/// Where a board's id is, or would go.
pub struct Slot<'a>(&'a mut u32);

impl Slot<'_> {
    pub fn id(&self) -> Option<u32> {
        self.0.checked_sub(1)
    }

    pub fn set(self, id: u32) {
        *self.0 = id + 1;
    }
}

impl Seen {
    /// A table of `states`, numbered from 0, with room for `capacity` in all.
    pub fn of<S: State>(
        states: impl DoubleEndedIterator<Item = S> + ExactSizeIterator,
        capacity: usize,
    ) -> Self {
        let slots = (capacity * 2).next_power_of_two().max(1 << 14);
        let mut seen = Self { slots: vec![0; slots], shift: 64 - slots.ilog2() };
        // Newest first, so that a board's best node comes before its outdated ones in a probe.
        for (id, state) in states.enumerate().rev() {
            seen.probe(state, |_| false).set(id as u32);
        }
        seen
    }

    pub fn capacity(&self) -> usize {
        self.slots.len() / 2
    }

    #[inline]
    pub fn find<S: State>(&mut self, state: S, state_of: impl Fn(u32) -> S) -> Slot<'_> {
        self.probe(state, |id| state_of(id) == state)
    }

    #[inline]
    fn probe(&mut self, state: impl State, is_match: impl Fn(u32) -> bool) -> Slot<'_> {
        let mut index = (state.scatter() >> self.shift) as usize;
        while self.slots[index].checked_sub(1).is_some_and(|id| !is_match(id)) {
            index = (index + 1) & (self.slots.len() - 1);
        }
        Slot(&mut self.slots[index])
    }
}
