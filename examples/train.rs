//! Makes the learned score's weights afresh: `cargo run --release --example train`.

// `wasm-pack test` builds every target, and a browser has no files.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use std::{fs, io, thread};

use board::Cost;
use search::heuristics::learned::model::Kind;
use solver::training::train;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/search/src/heuristics/learned");

/// How many boards each kind learns from.
const BOARDS: [(Cost, [usize; 4]); 2] = [
    (Cost::Moves, [40_000, 80_000, 100_000, 150_000]),
    (Cost::Pushes, [30_000, 100_000, 30_000, 15_000]),
];

fn main() -> io::Result<()> {
    println!("Training. It may take an hour.");
    for (cost, boards) in BOARDS {
        let threads =
            Kind::ALL.map(|kind| thread::spawn(move || train(kind, cost, boards[kind as usize])));
        let weights = threads.into_iter().flat_map(|thread| thread.join().expect("training ends"));
        let file = format!("{FOLDER}/{cost}.bin");
        fs::write(&file, Vec::from_iter(weights.map(i8::cast_unsigned)))?;
        println!("Wrote {file}");
    }
    Ok(())
}
