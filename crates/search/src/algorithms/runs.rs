//! A priority queue for any numbers, which is quick where many nodes tie.
//!
//! Nodes with the same f and h join one *run*, and only runs are sorted. A new run that beats all
//! the others, as happens at every step of a dive towards the goal, isn't even sorted.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::rules::Ties;
use crate::heuristics::number::Decimal;

const NONE: u32 = u32::MAX;

/// f, and then h if that breaks ties.
type Key = (Decimal, Decimal);

/// An entry of a heap that gives the lowest f first, then the lowest `tie`, then the lowest `age`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ranked<Tie> {
    pub f: Decimal,
    pub tie: Tie,
    pub age: i32,
}

impl<Tie: Ord> Ord for Ranked<Tie> {
    /// It compares all three, as the processor would often guess wrong which of them decides.
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        let weighed = 4 * other.f.cmp(&self.f) as i8 + 2 * other.tie.cmp(&self.tie) as i8;
        (weighed + other.age.cmp(&self.age) as i8).cmp(&0)
    }
}

impl<Tie: Ord> PartialOrd for Ranked<Tie> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Its age is the id of its first node, negated if the newest go first.
type Run = Ranked<Decimal>;

pub struct Runs {
    ties: Ties,
    sorted: BinaryHeap<Run>,
    /// Each is better than the one before it.
    leaders: Vec<Run>,
    /// For each id, the next to take from its run. Where the newest go first, a run's first node
    /// holds the top of a stack of the others.
    links: Vec<u32>,
    /// The runs that nodes can still join, by a hash of their keys, each with the id to link to.
    joinable: [(Key, u32); 64],
}

fn place((f, h): Key) -> usize {
    (f.scatter().wrapping_add(h.scatter().rotate_left(9)) >> 58) as usize
}

impl Runs {
    pub fn new(ties: Ties) -> Self {
        let (sorted, leaders, links) = Default::default();
        Self { ties, sorted, leaders, links, joinable: [(Key::default(), NONE); 64] }
    }

    /// Ids must count up from 0.
    #[inline]
    pub fn push(&mut self, id: u32, f: Decimal, h: Decimal) {
        let (h, age) = self.ties.rank(h, id);
        let (key, last) = &mut self.joinable[place((f, h))];
        if *key != (f, h) || *last == NONE {
            (*key, *last) = ((f, h), id);
            self.links.push(NONE);
            let run = Run { f, tie: h, age };
            match self.leaders.last() {
                Some(leader) if *leader > run => self.sorted.push(run),
                _ => self.leaders.push(run),
            }
        } else {
            let next = std::mem::replace(&mut self.links[*last as usize], id);
            self.links.push(next);
            if self.ties == Ties::Fifo {
                *last = id;
            }
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        if let Some(&best) = self.sorted.peek()
            && self.leaders.last().is_none_or(|leader| best > *leader)
        {
            self.sorted.pop();
            self.leaders.push(best);
        }
        let Run { f, tie, age } = self.leaders.last_mut()?;
        let first = age.unsigned_abs();
        match self.links[first as usize] {
            NONE => {
                let (_, last) = &mut self.joinable[place((*f, *tie))];
                *last = if *last == first { NONE } else { *last };
                self.leaders.pop();
                Some(first)
            }
            next if self.ties == Ties::Fifo => {
                *age = next as i32;
                Some(first)
            }
            newest => {
                self.links[first as usize] = self.links[newest as usize];
                Some(newest)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;

    use super::*;

    #[test]
    fn nodes_come_out_as_from_a_plain_heap() {
        let mut seed = 1u32;
        let mut below = |end: u32| {
            seed = seed.wrapping_mul(747_796_405).wrapping_add(1);
            (seed >> 12) % end
        };
        for (ties, values) in [Ties::LowH, Ties::Fifo, Ties::Lifo]
            .into_iter()
            .flat_map(|ties| [(ties, 3), (ties, 200)])
        {
            let (mut runs, mut plain) = (Runs::new(ties), BinaryHeap::new());
            for id in 0..20_000 {
                let [f, h] = [below(values), below(3)].map(Decimal::whole);
                runs.push(id, f, h);
                plain.push(Reverse((f, ties.rank(h, id), id)));
                for _ in 0..below(2 + id / 1000 % 3) {
                    assert_eq!(runs.pop(), plain.pop().map(|Reverse((.., id))| id));
                }
            }
        }
    }
}
