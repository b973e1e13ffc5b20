//! The open and closed sets of a best-first search: every node that it has added, found by its id
//! or by its board, and all kept under the memory cap.
//!
//! Boards are found through a hash table of chains. Most that a search meets are new, and a bit for
//! each hash says so without a walk along the chain.

use std::ops::Index;

use board::Direction;
use board::state::{Slide, State};

use super::observer::Observer;
use super::open_list::OpenList;
use super::{MEMORY_CAP, Status};
use crate::heuristics::number::Number;

const NONE: u32 = u32::MAX;

/// Nodes enough for most 3×3 boards.
const FIRST_ROOM: usize = 8192;

#[derive(Clone, Copy)]
pub struct Node<S, N> {
    pub state: S,
    parent: u32,
    pub g: N,
    pub h: N,
    pub blank: u8,
    pub last_move: Option<Direction>,
    /// Taken already, dropped, or replaced by a shorter way to the same board.
    is_closed: bool,
}

impl<S, N: Number> Node<S, N> {
    pub fn start(state: S, blank: u8, h: N) -> Self {
        Self { state, parent: 0, g: N::default(), h, blank, last_move: None, is_closed: false }
    }

    pub fn child(state: S, parent: u32, slide: Slide, g: N, h: N) -> Self {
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

struct ChainedNode<S, N> {
    node: Node<S, N>,
    /// The id before this one in its chain.
    older: u32,
}

/// The boards whose hashes begin alike.
#[derive(Clone, Copy)]
struct Chain {
    newest: u32,
    /// A filter: a bit is set for the next five bits of each one's hash.
    hashes: u32,
}

pub struct Nodes<S, N> {
    /// A node's id is its index here.
    entries: Vec<ChainedNode<S, N>>,
    chains: Vec<Chain>,
    closed_count: usize,
    last_popped: u32,
    /// How many fit under the cap.
    most: usize,
}

impl<S: State, N: Number> Nodes<S, N> {
    /// Each node also takes up to `listed_bytes` in the open list, and 4 in the chains.
    pub fn new(listed_bytes: usize) -> Self {
        let most = MEMORY_CAP / (size_of::<ChainedNode<S, N>>() + listed_bytes + 4);
        let mut nodes =
            Self { entries: Vec::new(), chains: Vec::new(), closed_count: 0, last_popped: 0, most };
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
    pub fn pop_from(
        &mut self,
        open: &mut impl OpenList<S, N>,
        observer: &mut impl Observer,
    ) -> Option<u32> {
        if !self.make_room() {
            return None;
        }
        loop {
            let id = open.pop(|dropped| {
                self.close(dropped);
                observer.dropped(dropped);
            })?;
            if !self[id].is_closed {
                self.last_popped = id;
                return Some(id);
            }
        }
    }

    /// Why [`Self::pop_from`] gave no node.
    #[cold]
    pub fn failure_status(&self) -> Status {
        if self.open_count() == 0 { Status::OpenListEmpty } else { Status::OutOfMemory }
    }

    pub fn last_popped(&self) -> Option<&Node<S, N>> {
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
    pub fn supersede(&mut self, id: u32) {
        self.close(id);
    }

    /// Adds a node to the open set, and returns its id.
    #[inline]
    pub fn add(&mut self, node: Node<S, N>) -> u32 {
        let id = self.entries.len() as u32;
        let older = self.link(node.state, id);
        self.entries.push(ChainedNode { node, older });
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
        while let Some(ChainedNode { node, older }) = self.entries.get(id as usize) {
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
            if needed > self.most {
                return false;
            }
            // The last step is a long one, as every step leaves a hole in a wasm heap.
            self.grow_to(if needed * 32 > self.most { self.most } else { needed * 4 });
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

impl<S, N> Index<u32> for Nodes<S, N> {
    type Output = Node<S, N>;

    fn index(&self, id: u32) -> &Node<S, N> {
        &self.entries[id as usize].node
    }
}
