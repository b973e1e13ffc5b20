//! Tables as they are kept between runs. `docs/storage.md` describes the format.

use super::layout::Pattern;

const MAGIC: &[u8; 4] = b"8PDB";
const VERSION: u32 = 1;
const TRAILER: usize = 12;

/// Somewhere to keep tables. It may lose or damage them: that only costs a rebuild.
pub trait Storage: Send + Sync {
    /// Whether `load` is worth trying. It is asked ahead of time, of a table that is not in memory.
    fn has(&self, name: &str) -> bool;
    /// The bytes saved under `name`, if there are just `length` of them.
    fn load(&self, name: &str, length: usize) -> Option<Vec<u8>>;
    /// Keeps `parts`, joined, under `name`.
    fn save(&self, name: &str, parts: [&[u8]; 2]);
}

pub fn name(pattern: &Pattern) -> String {
    let homes: u128 = pattern.homes.iter().map(|&cell| 1 << cell).sum();
    format!(
        "{}x{}-{}-{homes:x}.v{VERSION}.pdb",
        pattern.size.width(),
        pattern.size.height(),
        pattern.blank
    )
}

pub fn save(storage: &dyn Storage, pattern: &Pattern, bits: &[u8]) {
    let name = name(pattern);
    storage.save(&name, [bits, &trailer(&name, bits)]);
}

pub fn load(storage: &dyn Storage, pattern: &Pattern, length: usize) -> Option<Vec<u8>> {
    let name = name(pattern);
    let mut bits = storage.load(&name, length + TRAILER)?;
    let is_sound =
        bits.split_at_checked(length).is_some_and(|(bits, rest)| rest == trailer(&name, bits));
    bits.truncate(length);
    is_sound.then_some(bits)
}

/// The checksum covers the name too, so that one table can't pass for another.
fn trailer(name: &str, bits: &[u8]) -> Vec<u8> {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(name.as_bytes());
    checksum.update(bits);
    [*MAGIC, VERSION.to_le_bytes(), checksum.finalize().to_le_bytes()].concat()
}
