//! However a kept table is damaged, the search is the same.

#![no_main]

use std::sync::{Arc, OnceLock};

use eight_puzzle::{Heuristic, SolveOptions};
use search::tables::cache::Storage;
use search::tables::store::Tables;
use solver::Solver;

static SOUND: OnceLock<Vec<u8>> = OnceLock::new();
static EXPANDED: OnceLock<u64> = OnceLock::new();

/// Bytes to change, counted back from the end, and a length to cut or pad to.
struct Damage(Vec<(u32, u8)>, Option<u32>);

impl Storage for Damage {
    fn has(&self, _: &str) -> bool {
        true
    }

    fn load(&self, _: &str, length: usize) -> Option<Vec<u8>> {
        let mut bytes = SOUND.get()?.clone();
        self.0
            .iter()
            .for_each(|&(place, flip)| bytes[length - 1 - place as usize % length] ^= flip);
        bytes.resize(self.1.map_or(length, |cut| cut as usize % (2 * length)), 0);
        Some(bytes)
    }

    fn save(&self, _: &str, parts: [&[u8]; 2]) {
        SOUND.get_or_init(|| parts.concat());
    }
}

libfuzzer_sys::fuzz_target!(|damage: (Vec<(u32, u8)>, Option<u32>)| {
    let tables = Arc::new(Tables::kept_in(Damage(damage.0, damage.1)));
    let (board, options) = (
        "8 1 3/4 0 2/7 6 5/10 11 9".parse().unwrap(),
        SolveOptions::default().heuristic(Heuristic::PatternDb),
    );
    let expanded = Solver::new(&board, &options, &tables, || 0.0)
        .unwrap()
        .finish(|| false)
        .unwrap()
        .nodes_expanded;
    assert_eq!(expanded, *EXPANDED.get_or_init(|| expanded));
});
