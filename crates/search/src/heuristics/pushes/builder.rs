//! Fills a table of pushes by breadth-first search from the goal, in no more room than the table.
//!
//! An entry has two bits: its distance modulo 3, or `UNSEEN`. Each layer takes one pass over them
//! all. While the last layer is small, its entries mark their neighbours. Once it outgrows what is
//! left, each unseen entry looks for a neighbour in it.

use std::sync::Arc;

use super::lines::{Lines, Turn};

const UNSEEN: u8 = 3;

/// The low bit of each entry in a word.
const LOW_BITS: u64 = u64::MAX / 3;
const PER_WORD: usize = 32;

/// About how many entries can be tried in the time that a search takes for one node.
const STEPS_PER_NODE: u64 = 4;

pub fn bytes(entries: usize) -> usize {
    entries.div_ceil(PER_WORD) * size_of::<u64>()
}

#[inline(always)]
pub fn read(bits: &[u8], entry: usize) -> u8 {
    bits[entry / 4] >> (2 * (entry % 4)) & 3
}

/// Gives an entry this value, if it is unseen. Returns 1 if it was.
#[inline(always)]
fn mark(bits: &mut [u8], entry: usize, value: u8) -> usize {
    let is_unseen = u8::from(read(bits, entry) == UNSEEN);
    bits[entry / 4] ^= (is_unseen * (UNSEEN ^ value)) << (2 * (entry % 4));
    is_unseen.into()
}

pub struct Builder {
    lines: Arc<Lines>,
    bits: Vec<u8>,
    /// That of the last whole layer.
    distance: u8,
    /// The sizes of that layer and of the one being found.
    layers: [usize; 2],
    /// How many entries were unseen when this pass began.
    unseen: usize,
    /// The next entries to look at: a line and an ending.
    next: usize,
}

impl Builder {
    pub fn new(lines: Arc<Lines>, goal: Turn) -> Self {
        let all = lines.count() * lines.sequences;
        let mut bits = vec![u8::MAX; bytes(all)];
        let found = [0, 1].map(|axis| mark(&mut bits, lines.entry(Turn { axis, ..goal }), 0));
        let layer = found.iter().sum();
        Self { lines, bits, distance: 0, layers: [layer, 0], unseen: all - layer, next: 0 }
    }

    /// Works for about as long as `budget` nodes take. Returns the table once it is whole.
    pub fn run(&mut self, budget: u64) -> Option<Vec<u8>> {
        let mut steps = 0;
        while steps / STEPS_PER_NODE < budget {
            steps += self.look_at_next();
            self.next += 1;
            if self.next == self.lines.count() * self.lines.endings.len() {
                let found = self.layers[1];
                if found == 0 {
                    return Some(std::mem::take(&mut self.bits));
                }
                (self.distance, self.next) = (self.distance + 1, 0);
                (self.layers, self.unseen) = ([found, 0], self.unseen - found);
            }
        }
        None
    }

    /// Returns the steps that it took.
    fn look_at_next(&mut self) -> u64 {
        let Self { lines, bits, layers: [last_layer, found], .. } = self;
        let (line, number) = (self.next / lines.endings.len(), self.next % lines.endings.len());
        let (ending, offset) = (&lines.endings[number], line * lines.sequences);
        let after =
            lines.endings.get(number + 1).map_or(lines.sequences, |next| next.first as usize);
        let entries = offset + ending.first as usize..offset + after;

        let (cells, axis) = (lines.cells_of(line), lines.axis_of(line));
        let blank = cells.clone().last().unwrap_or_default();
        let (last, new) = (self.distance % 3, (self.distance + 1) % 3);
        let is_inwards = self.unseen < *last_layer;
        let wanted = if is_inwards { UNSEEN } else { last };
        let mut steps = 1;
        for word in entries.start / PER_WORD..entries.end.div_ceil(PER_WORD) {
            let differences =
                u64::from_le_bytes(bits.as_chunks().0[word]) ^ (LOW_BITS * u64::from(wanted));
            let mut matches = !(differences | differences >> 1) & LOW_BITS;
            while matches != 0 {
                let entry = word * PER_WORD + matches.trailing_zeros() as usize / 2;
                matches &= matches - 1;
                if !entries.contains(&entry) {
                    continue;
                }
                let beginning = lines.beginnings[ending.beginnings + entry - entries.start];
                let (sequence, before) =
                    (ending.colours | u32::from(beginning), (1 << (2 * blank)) - 1);
                let turn =
                    Turn { colours: sequence & before | (sequence & !before) << 2, blank, axis };
                let neighbours = cells.clone().map(|to| lines.entry(lines.pushed(turn, to)));
                if is_inwards {
                    let is_next =
                        neighbours.fold(false, |is, next| is | (read(bits, next) == last));
                    mark(bits, entry, if is_next { new } else { UNSEEN });
                    *found += usize::from(is_next);
                } else {
                    neighbours.for_each(|next| *found += mark(bits, next, new));
                }
                steps += 1;
            }
        }
        steps + entries.len() as u64 / 256
    }
}
