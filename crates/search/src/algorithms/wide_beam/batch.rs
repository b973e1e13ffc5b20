//! One core's share of a layer: some nodes, and the candidates for the next layer that they lead to.

use std::sync::Arc;

use board::Direction;
use board::state::GOLDEN;

use super::cut::Lowest;
use super::trail::{Leg, Trail};
use crate::heuristics::learned::scored::Scored;

/// What a node's moves have added up to.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub struct Totals {
    /// From the start's.
    pub score: i32,
    /// Each tile's key times its cell, from the start's.
    pub hash: u32,
    /// Manhattan distance.
    pub distance: i16,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub totals: Totals,
    /// Its moves since its leg.
    pub trail: Trail,
    /// The direction of the last. The start has none.
    pub last: Option<Direction>,
    pub leg: u32,
}

/// A node that may not be kept, in less room.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub totals: Totals,
    /// In its batch.
    pub parent: u16,
    pub direction: Direction,
    /// How many tiles it slides.
    pub count: u8,
    pub blank: u8,
}

pub struct Batch {
    pub nodes: Vec<Node>,
    pub candidates: Vec<Candidate>,
    /// One that is the goal.
    pub winner: Option<Candidate>,
}

impl Batch {
    #[inline(always)]
    pub fn child(&self, candidate: &Candidate) -> Node {
        let Candidate { totals, parent, direction, count, .. } = *candidate;
        let Node { trail, leg, .. } = self.nodes[usize::from(parent)];
        Node { totals, trail: trail.then(direction, count), last: Some(direction), leg }
    }
}

/// The one board of a core, which goes from node to node.
#[derive(Clone)]
// So that no two cores write to one line of cache.
#[repr(align(128))]
pub struct Walker {
    board: Scored,
    pub at: Node,
    pub lowest: Lowest,
}

/// Each tile's key for the hash, well mixed.
const KEYS: [u32; 256] = {
    let (mut keys, mut tile) = ([0; 256], 0);
    while tile < 256 {
        let key = (tile as u64 + 1).wrapping_mul(GOLDEN);
        keys[tile] = ((key ^ key >> 29).wrapping_mul(GOLDEN) >> 32) as u32;
        tile += 1;
    }
    keys
};

impl Walker {
    pub fn new(board: Scored) -> Self {
        Self { board, at: Node::default(), lowest: Lowest::default() }
    }

    #[inline(always)]
    pub fn go_to(&mut self, node: &Node, legs: &[Arc<Leg>]) {
        let from = std::mem::replace(&mut self.at, *node);
        if from.leg == node.leg {
            from.trail.lead(&mut self.board, node.trail);
        } else {
            let legs = [from.leg, node.leg].map(|leg| &*legs[leg as usize]);
            from.trail.lead_across(&mut self.board, node.trail, legs);
        }
    }

    /// Tries each move from each node, or with `PUSHES` each push. A board whose Manhattan distance is
    /// above `farthest` is of no use.
    pub fn expand<const PUSHES: bool>(
        &mut self,
        nodes: Vec<Node>,
        legs: &[Arc<Leg>],
        farthest: i16,
    ) -> Batch {
        let (mut candidates, mut winner) = (Vec::with_capacity(3 * nodes.len()), None);
        for (node, parent) in nodes.iter().zip(0..) {
            self.go_to(node, legs);
            // No move undoes the last, and no push goes along the last one's line.
            let is_barred = |direction: Direction| match node.last {
                Some(last) if PUSHES => last.is_vertical() == direction.is_vertical(),
                last => last == Some(direction.opposite()),
            };
            // Written out, so that each is compiled for its own direction.
            macro_rules! consider {
                ($($direction:expr),*) => {$(
                    let (direction, mut totals, mut count) = ($direction, node.totals, 0);
                    while !is_barred(direction) && self.board.can_slide(direction) {
                        let change = self.board.prospect(direction);
                        let step = [16, -16, 1, -1][direction as usize] as u32;
                        totals.hash = totals.hash.wrapping_add(KEYS[usize::from(change.tile)].wrapping_mul(step));
                        totals.score += change.score;
                        totals.distance += change.distance;
                        let candidate = Candidate { totals, parent, direction, count: count + 1, blank: change.blank };
                        if totals.distance == 0 {
                            winner = Some(candidate);
                        } else if totals.distance <= farthest {
                            self.lowest.note(&candidate);
                            candidates.push(candidate);
                        }
                        if !PUSHES {
                            break;
                        }
                        self.board.slide(direction);
                        count += 1;
                    }
                    (0..count).for_each(|_| self.board.slide(direction.opposite()));
                )*};
            }
            consider!(Direction::Up, Direction::Down, Direction::Left, Direction::Right);
        }
        if PUSHES {
            candidates.shrink_to_fit();
        }
        Batch { nodes, candidates, winner }
    }
}
