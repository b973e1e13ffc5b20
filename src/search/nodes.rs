//! Every node that a best-first search has added, found by its id or by its board.
//!
//! Boards are found through a hash table of chains. Most that a search meets are new, and a bit for
//! each hash says so without a walk along the chain.

use std::ops::{Index, IndexMut};

use super::MEMORY_CAP;
use crate::board::Direction;
use crate::board::state::State;

const NONE: u32 = u32::MAX;

/// Nodes enough for most 3×3 boards.
const FIRST_ROOM: usize = 8192;

#[derive(Clone, Copy)]
pub struct Node<S> {
    pub state: S,
    pub parent: u32,
    pub g: u16,
    pub h: u16,
    pub blank: u8,
    pub last_move: Option<Direction>,
    /// Taken already, or replaced by a shorter way to the same board.
    pub is_closed: bool,
}

struct Entry<S> {
    node: Node<S>,
    /// The id before this one in its chain.
    older: u32,
}

/// The boards whose hashes begin alike.
#[derive(Clone, Copy)]
struct Chain {
    newest: u32,
    /// A bit for each way that those hashes go on.
    hashes: u32,
}

pub struct Nodes<S> {
    /// A node's id is its index here.
    entries: Vec<Entry<S>>,
    chains: Vec<Chain>,
}

impl<S: State> Nodes<S> {
    /// Each also takes up to 12 bytes in the chains and the open list.
    const MOST: usize = MEMORY_CAP / (size_of::<Entry<S>>() + 12);

    pub fn new() -> Self {
        let mut nodes = Self { entries: Vec::new(), chains: Vec::new() };
        nodes.grow_to(FIRST_ROOM);
        nodes
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Returns its id.
    #[inline]
    pub fn add(&mut self, node: Node<S>) -> u32 {
        let id = self.entries.len() as u32;
        let older = self.link(node.state, id);
        self.entries.push(Entry { node, older });
        id
    }

    /// The id of the newest node with this board.
    #[inline]
    pub fn find(&self, state: S) -> Option<u32> {
        let (index, bit) = self.place(state);
        let Chain { newest: mut id, hashes } = self.chains[index];
        if hashes & bit == 0 {
            return None;
        }
        loop {
            let entry = self.entries.get(id as usize)?;
            if entry.node.state == state {
                return Some(id);
            }
            id = entry.older;
        }
    }

    /// Makes room for a node's neighbours, unless that would pass the memory cap.
    #[inline]
    pub fn make_room(&mut self) -> bool {
        let needed = self.entries.len() + Direction::ALL.len();
        if needed > self.entries.capacity() {
            if needed > Self::MOST {
                return false;
            }
            // The last step is a long one, as every step leaves a hole in a wasm heap.
            self.grow_to(if needed * 32 > Self::MOST { Self::MOST } else { needed * 4 });
        }
        true
    }

    #[cold]
    fn grow_to(&mut self, room: usize) {
        self.entries.reserve_exact(room - self.entries.len());
        self.chains = vec![Chain { newest: NONE, hashes: 0 }; room / 4];
        for id in 0..self.entries.len() {
            self.entries[id].older = self.link(self.entries[id].node.state, id as u32);
        }
    }

    /// A board's chain, and its bit there.
    #[inline]
    fn place(&self, state: S) -> (usize, u32) {
        let scaled = (state.scatter() >> 32) * self.chains.len() as u64;
        ((scaled >> 32) as usize, 1 << (scaled as u32 >> 27))
    }

    /// Puts `id` first in its chain, and returns the one that was.
    #[inline]
    fn link(&mut self, state: S, id: u32) -> u32 {
        let (index, bit) = self.place(state);
        self.chains[index].hashes |= bit;
        std::mem::replace(&mut self.chains[index].newest, id)
    }
}

impl<S> Index<u32> for Nodes<S> {
    type Output = Node<S>;

    fn index(&self, id: u32) -> &Node<S> {
        &self.entries[id as usize].node
    }
}

impl<S> IndexMut<u32> for Nodes<S> {
    fn index_mut(&mut self, id: u32) -> &mut Node<S> {
        &mut self.entries[id as usize].node
    }
}
