//! How a beam remembers its nodes' moves, in two bits each.
//!
//! A node holds only its latest moves. Before those outgrow their word, they become a `Leg` that its
//! descendants share, and that is freed when the last of them is dropped.

use std::sync::Arc;

use board::Direction;

use crate::heuristics::learned::scored::Scored;

/// The most moves in a trail.
pub const ROOM: u8 = 31;

/// Some moves, with the first in the lowest bits.
#[derive(Clone, Copy, Default)]
#[repr(C, packed)]
pub struct Trail {
    moves: u64,
    pub length: u8,
}

/// A trail, and all the moves before it.
#[derive(Default)]
pub struct Leg {
    pub before: Option<Arc<Leg>>,
    pub trail: Trail,
}

impl Trail {
    /// With `count` more moves in one direction.
    #[inline(always)]
    pub fn then(self, direction: Direction, count: u8) -> Self {
        let line = (direction as u64 * (u64::MAX / 3)) & ((1 << (2 * count)) - 1);
        Self { moves: self.moves | line << (2 * self.length), length: self.length + count }
    }

    #[inline(always)]
    fn direction(self, index: u8) -> Direction {
        Direction::from_bits(self.moves >> (2 * index))
    }

    /// Takes `board` from the end of this trail back to where it forks from `to`, and to that one's end.
    #[inline(always)]
    pub fn lead(self, board: &mut Scored, to: Self) {
        let alike = ((self.moves ^ to.moves).trailing_zeros() / 2) as u8;
        let fork = alike.min(self.length).min(to.length);
        (fork..self.length).rev().for_each(|index| board.slide(self.direction(index).opposite()));
        (fork..to.length).for_each(|index| board.slide(to.direction(index)));
    }

    /// The same, where the two follow different legs that have as many legs before them.
    #[inline(never)]
    pub fn lead_across(self, board: &mut Scored, to: Self, [own, other]: [&Leg; 2]) {
        self.lead(board, Self::default());
        match own.before.as_ref().zip(other.before.as_ref()) {
            Some((one, two)) if !Arc::ptr_eq(one, two) => {
                own.trail.lead_across(board, other.trail, [one, two]);
            }
            _ => own.trail.lead(board, other.trail),
        }
        Self::default().lead(board, to);
    }

    /// All the moves of `leg`, and then these.
    pub fn after(self, leg: &Leg) -> Vec<Direction> {
        let legs = std::iter::successors(Some(leg), |leg| leg.before.as_deref());
        let trails = [self].into_iter().chain(legs.map(|leg| leg.trail));
        let backwards = |trail: Self| (0..trail.length).rev().map(move |at| trail.direction(at));
        let mut all = Vec::from_iter(trails.flat_map(backwards));
        all.reverse();
        all
    }
}
