//! Keeps idle tables from making a search grow a wasm module past 128 MB. Its heap can't shrink or
//! close its holes, and a search takes its memory in one piece, so counting bytes is not enough.

use std::hint::black_box;

/// Between searches, tables end below this address.
const CEILING: usize = 84 << 20;

/// A heap of this size has room for any search above the ceiling.
const FULL: usize = 120 << 20;

/// So much can wait above the ceiling until its search ends, which is better than losing tables.
pub const MOST_ABOVE_CEILING: usize = 20 << 20;

pub fn is_low(block: &Vec<u8>) -> bool {
    block.as_ptr().addr() + block.capacity() <= CEILING
}

/// Whether blocks of these sizes would go below the ceiling. Only trying can tell.
pub fn has_room_for(blocks: &[usize]) -> bool {
    let Some((&bytes, rest)) = blocks.split_first().filter(|_| cfg!(target_arch = "wasm32")) else {
        return true;
    };
    round_up();
    let trial = black_box(Vec::<u8>::with_capacity(bytes));
    is_low(&trial) && has_room_for(rest)
}

/// Takes a heap that has passed the ceiling to its full size, in small steps. The allocator grows
/// by the whole of a block that doesn't fit, however nearly it did.
pub fn round_up() {
    let mut steps = Vec::new();
    while (CEILING..FULL).contains(&size()) {
        steps.push(black_box(Vec::<u8>::with_capacity(1 << 20)));
    }
}

fn size() -> usize {
    #[cfg(target_arch = "wasm32")]
    return std::arch::wasm32::memory_size::<0>() << 16;
    #[cfg(not(target_arch = "wasm32"))]
    0
}
