//! The open and closed sets of a best-first search: every node that it has added, found by its id
//! or by its board, and all kept under the memory cap.
//!
//! Boards are found through a hash table of chains. Most that a search meets are new, and a bit for
//! each hash says so without a walk along the chain.

use std::ops::Index;

use super::MEMORY_CAP;
use super::open_list::OpenList;
use crate::board::Direction;
use crate::board::state::{Slide, State};

const NONE: u32 = u32::MAX;

/// Nodes enough for most 3×3 boards.
const FIRST_ROOM: usize = 8192;

#[derive(Clone, Copy)]
pub struct Node<S> {
    pub state: S,
    parent: u32,
    pub g: u16,
    pub h: u16,
    pub blank: u8,
    pub last_move: Option<Direction>,
    /// Expanded already, or replaced by a shorter way to the same board.
    is_closed: bool,
}

impl<S> Node<S> {
    pub fn start(state: S, blank: u8, h: u16) -> Self {
        Self { state, parent: 0, g: 0, h, blank, last_move: None, is_closed: false }
    }

    pub fn child(state: S, parent: u32, slide: Slide, g: u16, h: u16) -> Self {
        let (blank, last_move) = (slide.from, Some(slide.direction));
        Self { state, parent, g, h, blank, last_move, is_closed: false }
    }
}

/// Where a board is, with the id of its node.
#[derive(Clone, Copy)]
pub enum Found {
    Nowhere,
    InOpenSet(u32),
    InClosedSet(u32),
}

impl Found {
    pub fn id(self) -> Option<u32> {
        match self {
            Self::Nowhere => None,
            Self::InOpenSet(id) | Self::InClosedSet(id) => Some(id),
        }
    }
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
    closed_count: usize,
    last_popped: u32,
}

impl<S: State> Nodes<S> {
    /// Each also takes up to 12 bytes in the chains and the open list.
    const MOST: usize = MEMORY_CAP / (size_of::<Entry<S>>() + 12);

    pub fn new() -> Self {
        let mut nodes =
            Self { entries: Vec::new(), chains: Vec::new(), closed_count: 0, last_popped: 0 };
        nodes.grow_to(FIRST_ROOM);
        nodes
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn open_count(&self) -> u64 {
        (self.entries.len() - self.closed_count) as u64
    }

    /// The first id in `open` whose node is not outdated. There is none once memory has no
    /// room for its neighbours.
    #[inline(always)]
    pub fn pop_from(&mut self, open: &mut impl OpenList) -> Option<u32> {
        if !self.make_room() {
            return None;
        }
        loop {
            let id = open.pop()?;
            if !self[id].is_closed {
                self.last_popped = id;
                return Some(id);
            }
        }
    }

    pub fn last_popped(&self) -> Option<&Node<S>> {
        self.entries.get(self.last_popped as usize).map(|entry| &entry.node)
    }

    /// Moves a node from the open set to the closed set.
    #[inline]
    pub fn close(&mut self, id: u32) {
        self.entries[id as usize].node.is_closed = true;
        self.closed_count += 1;
    }

    /// Drops an open node whose board has been reached in fewer moves. Its entry in the open list
    /// is then skipped, just as a closed node's would be.
    #[inline]
    pub fn outdate(&mut self, id: u32) {
        self.close(id);
    }

    /// Adds a node to the open set, and returns its id.
    #[inline]
    pub fn add(&mut self, node: Node<S>) -> u32 {
        let id = self.entries.len() as u32;
        let older = self.link(node.state, id);
        self.entries.push(Entry { node, older });
        id
    }

    /// Finds the newest node with this board.
    #[inline(always)]
    pub fn find(&self, state: S) -> Found {
        let (index, bit) = self.place(state);
        let Chain { newest: mut id, hashes } = self.chains[index];
        if hashes & bit == 0 {
            return Found::Nowhere;
        }
        while let Some(Entry { node, older }) = self.entries.get(id as usize) {
            if node.state == state {
                return if node.is_closed { Found::InClosedSet(id) } else { Found::InOpenSet(id) };
            }
            id = *older;
        }
        Found::Nowhere
    }

    /// The moves from the start to a node.
    pub fn path_to(&self, id: u32) -> Vec<Direction> {
        let ancestors = std::iter::successors(Some(&self[id]), |node| Some(&self[node.parent]));
        let mut path: Vec<_> = ancestors.map_while(|node| node.last_move).collect();
        path.reverse();
        path
    }

    /// Makes room for a node's neighbours, unless that would pass the memory cap.
    #[inline]
    fn make_room(&mut self) -> bool {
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
