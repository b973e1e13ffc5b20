//! Tables as they are kept between runs. `docs/storage.md` describes the format.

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

/// What a table of this name is saved as.
pub fn file(name: &str) -> String {
    format!("{name}.v{VERSION}.pdb")
}

pub fn save(storage: &dyn Storage, name: &str, bits: &[u8]) {
    let name = file(name);
    storage.save(&name, [bits, &trailer(&name, bits)]);
}

pub fn load(storage: &dyn Storage, name: &str, length: usize) -> Option<Vec<u8>> {
    let name = file(name);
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
