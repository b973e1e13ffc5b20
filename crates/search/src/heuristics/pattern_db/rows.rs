//! A builder's row of bits for each shape.

/// How many rows are allocated together. A wasm heap grows for any block that fits none of its
/// holes, so there they are small.
const TOGETHER: usize = if cfg!(target_arch = "wasm32") { 1 << 8 } else { 1 << 24 };

pub struct Rows {
    words: usize,
    blocks: Vec<Vec<u64>>,
}

impl Rows {
    /// All clear.
    pub fn new(count: usize, words: usize) -> Self {
        let block = |first: usize| vec![0; TOGETHER.min(count - first) * words];
        Self { words, blocks: (0..count).step_by(TOGETHER).map(block).collect() }
    }

    #[inline]
    pub fn get(&self, shape: usize) -> &[u64] {
        &self.blocks[shape / TOGETHER][shape % TOGETHER * self.words..][..self.words]
    }

    #[inline]
    pub fn get_mut(&mut self, shape: usize) -> &mut [u64] {
        &mut self.blocks[shape / TOGETHER][shape % TOGETHER * self.words..][..self.words]
    }
}
