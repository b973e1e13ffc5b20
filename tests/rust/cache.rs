//! Tables that are kept, lost and damaged.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use board::platform::now;
use eight_puzzle::{Goal, Heuristic, SolveOptions};
use proptest::prelude::*;
use search::tables::cache::Storage;
use search::tables::store::Tables;
use solver::Solver;

use crate::support::{random, seeded, size};

type Files = BTreeMap<String, Vec<u8>>;

/// The files, and how many were written.
#[derive(Clone, Default)]
struct Memory(Arc<Mutex<(Files, usize)>>);

impl Storage for Memory {
    fn has(&self, name: &str) -> bool {
        self.0.lock().unwrap().0.contains_key(name)
    }

    /// Careless of the length, as a storage may be.
    fn load(&self, name: &str, _: usize) -> Option<Vec<u8>> {
        self.0.lock().unwrap().0.get(name).cloned()
    }

    fn save(&self, name: &str, parts: [&[u8]; 2]) {
        let (files, writes) = &mut *self.0.lock().unwrap();
        files.insert(name.to_owned(), parts.concat());
        *writes += 1;
    }
}

/// Solves one board from these files. Returns the nodes expanded, the files after, and the writes.
fn solve_from(files: Files, width: usize, height: usize) -> (u64, Files, usize) {
    let memory = Memory(Arc::new(Mutex::new((files, 0))));
    let (start, options) = (
        random(size(width, height), Goal::Ordered, 5),
        SolveOptions::default().heuristic(Heuristic::PatternDb),
    );
    let solution = Solver::new(&start, &options, &Arc::new(Tables::kept_in(memory.clone())), now)
        .unwrap()
        .finish(|| false)
        .unwrap();
    let (files, writes) = memory.0.lock().unwrap().clone();
    (solution.nodes_expanded, files, writes)
}

#[test]
fn kept_tables_are_used_and_not_built_again() {
    let (expanded, files, writes) = solve_from(Files::new(), 3, 4);
    assert_eq!(writes, 1);
    assert_eq!(solve_from(files.clone(), 3, 4), (expanded, files, 0));
}

/// A change to the tables' contents must come with a new version.
#[test]
fn version_one_is_still_what_it_was() {
    let (_, files, _) = solve_from(Files::new(), 3, 4);
    let (name, bytes) = files.first_key_value().unwrap();
    assert_eq!(
        (name.as_str(), bytes.len(), &bytes[bytes.len() - 12..]),
        ("3x4-11-3f.v1.pdb", 195_852, &b"8PDB\x01\0\0\0\xb7\x62\xc1\x6d"[..])
    );
}

#[test]
fn the_eight_puzzle_keeps_no_tables() {
    assert_eq!(solve_from(Files::new(), 3, 3).2, 0);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_damaged_table_costs_only_a_rebuild(place: prop::sample::Index, flip in 1..=255u8, kind in 0..3) {
        let (expanded, files, _) = solve_from(Files::new(), 3, 4);
        let mut damaged = files.clone();
        for bytes in damaged.values_mut() {
            let place = place.index(bytes.len());
            match kind {
                0 => bytes[place] ^= flip,
                1 => bytes.truncate(place),
                _ => bytes.push(flip),
            }
        }
        prop_assert!(solve_from(damaged, 3, 4) == (expanded, files, 1));
    }
}
