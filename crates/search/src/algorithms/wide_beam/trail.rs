//! How a beam remembers its nodes' moves, in two bits each.
//!
//! A node holds only its latest moves. Every `LEG` layers, those become a `Leg` that its descendants
//! share, and that is freed when the last of them is dropped.

use std::sync::Arc;

use board::Direction;

use crate::heuristics::learned::scored::Scored;

pub const LEG: u32 = u64::BITS / 2;

/// A path: the moves of the legs before, and then its own, with the latest in the lowest bits.
#[derive(Clone, Copy)]
pub struct Trail<'a> {
    pub before: Option<&'a Arc<Leg>>,
    pub moves: u64,
    pub length: u32,
}

pub struct Leg {
    before: Option<Arc<Leg>>,
    moves: u64,
}

impl Leg {
    fn trail(&self) -> Trail<'_> {
        Trail { before: self.before.as_ref(), moves: self.moves, length: LEG }
    }
}

impl Trail<'_> {
    /// It must be `LEG` moves long.
    pub fn into_leg(self) -> Arc<Leg> {
        Arc::new(Leg { before: self.before.cloned(), moves: self.moves })
    }

    /// The move made `age` moves before the latest.
    #[inline(always)]
    fn direction(&self, age: u32) -> Direction {
        Direction::ALL[(self.moves >> (2 * age)) as usize & 3]
    }

    pub fn directions(&self) -> Vec<Direction> {
        let mut all = self.before.map_or_else(Vec::new, |leg| leg.trail().directions());
        all.extend((0..self.length).rev().map(|age| self.direction(age)));
        all
    }

    /// Takes `board` from the end of this trail to the end of one as long, by way of their fork.
    #[inline(always)]
    pub fn lead(&self, board: &mut Scored, to: &Self) {
        let legs = self.before.zip(to.before).filter(|(own, other)| !Arc::ptr_eq(own, other));
        let since_fork = match legs {
            Some(_) => self.length,
            None => LEG - (self.moves ^ to.moves).leading_zeros() / 2,
        };
        (0..since_fork).for_each(|age| board.slide(self.direction(age).opposite()));
        if let Some((own, other)) = legs {
            lead_between(own, other, board);
        }
        (0..since_fork).rev().for_each(|age| board.slide(to.direction(age)));
    }
}

/// The rare part of `lead`, apart so that the rest can be inlined.
#[inline(never)]
fn lead_between(from: &Leg, to: &Leg, board: &mut Scored) {
    from.trail().lead(board, &to.trail());
}
