//! Makes the learned score's weights afresh: `cargo run --release --example train`.

// `wasm-pack test` builds every target, and a browser has no files.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use std::{fs, io, thread};

use search::heuristics::learned::model::Kind;
use solver::training::train;

const FILE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/crates/search/src/heuristics/learned/weights.bin");

fn boards(kind: Kind) -> usize {
    match kind {
        Kind::Narrow => 40_000,
        Kind::Small => 60_000,
        Kind::Medium => 40_000,
        Kind::Large => 24_000,
    }
}

fn main() -> io::Result<()> {
    let learn = |kind| {
        let weights = train(kind, boards(kind));
        println!("{kind:?}: {} weights, from {} boards", weights.len(), boards(kind));
        weights
    };
    println!("Training. It takes some minutes.");
    let threads = Kind::ALL.map(|kind| thread::spawn(move || learn(kind)));
    let weights = threads.into_iter().flat_map(|thread| thread.join().expect("training ends"));
    fs::write(FILE, Vec::from_iter(weights.flat_map(i16::to_le_bytes)))?;
    println!("Wrote {FILE}");
    Ok(())
}
