//! A priority queue for small whole numbers: a stack for each priority, linked through the ids.

const NONE: u32 = u32::MAX;

pub const BLOCK: usize = 64;

/// The stacks of so many priorities.
#[derive(Clone)]
struct Block {
    /// A bit for each stack with anything in it, so that the lowest is found in one step.
    filled: u64,
    tops: [u32; BLOCK],
}

#[derive(Default)]
pub struct Buckets {
    blocks: Vec<Block>,
    /// For each id, the one under it in its stack.
    under: Vec<u32>,
    /// Every block below this one is empty.
    lowest: usize,
}

impl Buckets {
    /// Ids must count up from 0.
    #[inline]
    pub fn push(&mut self, id: u32, priority: usize) {
        let (index, stack) = (priority / BLOCK, priority % BLOCK);
        let block = match self.blocks.get_mut(index) {
            Some(block) => block,
            None => grow(&mut self.blocks, &mut self.under, index),
        };
        self.under.push(std::mem::replace(&mut block.tops[stack], id));
        block.filled |= 1 << stack;
        self.lowest = self.lowest.min(index);
    }

    /// The id added last among those with the lowest priority.
    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        while self.blocks.get(self.lowest)?.filled == 0 {
            self.lowest += 1;
        }
        let block = &mut self.blocks[self.lowest];
        let stack = block.filled.trailing_zeros() as usize % BLOCK;
        let id = block.tops[stack];
        block.tops[stack] = self.under[id as usize];
        block.filled ^= u64::from(block.tops[stack] == NONE) << stack;
        Some(id)
    }
}

/// Makes the block at `index`.
#[cold]
fn grow<'a>(blocks: &'a mut Vec<Block>, under: &mut Vec<u32>, index: usize) -> &'a mut Block {
    blocks.resize(index + 8, Block { filled: 0, tops: [NONE; BLOCK] });
    under.reserve(4096);
    &mut blocks[index]
}
