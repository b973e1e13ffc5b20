//! What the automatic method brings to each size of board. The figures were tuned on seeded
//! random boards; `docs/performance.md` has the method.

use crate::board::state::{Packed, Wide};
use crate::board::{Puzzle, Size};
use crate::heuristic::linear_conflict::LinearConflict;
use crate::heuristic::pattern_db::PatternDb;
use crate::heuristic::pattern_db::mirrored::Bound;
use crate::search::proof::{Prover, Rounds};

/// A size of pattern tables, and how many nodes must be spent without them before they are made.
/// Each waits for a fraction of its own cost, so easy boards never pay for hard ones.
pub struct Tier {
    pub group: usize,
    pub build_after: u64,
    pub load_after: u64,
    /// How many of them must be the board's own.
    pub own: u64,
}

/// Weakest first.
pub fn tiers(size: Size) -> &'static [Tier] {
    const UP_TO_16: &[Tier] = &[
        Tier { group: 6, build_after: 100_000, load_after: 50_000, own: 0 },
        Tier { group: 7, build_after: 6_000_000, load_after: 100_000, own: 0 },
        Tier { group: 8, build_after: 40_000_000, load_after: 0, own: 2_000_000 },
    ];
    let is_wasm = cfg!(target_arch = "wasm32");
    match (size.width().min(size.height()), size.cells()) {
        // A module has no room for a 4×4's groups of 8, or for a 2×8's of 7.
        (4, 16) if !is_wasm => UP_TO_16,
        (2, 16) if is_wasm => &UP_TO_16[..1],
        (_, ..=16) => &UP_TO_16[..2],
        (_, 17..=25) => &[Tier { group: 5, build_after: 100_000, load_after: 50_000, own: 0 }],
        _ => &[],
    }
}

/// The search that raises the lower bound until it meets a solution.
pub fn prover(puzzle: &Puzzle, tables: Option<PatternDb>, lower_bound: u32) -> Box<dyn Prover> {
    let conflicts = || LinearConflict::new(&puzzle.goal);
    match (puzzle.size().cells(), tables) {
        (..=16, Some(tables)) => {
            Box::new(Rounds::<Packed, _>::new(puzzle, Bound::<3>::new(tables), lower_bound))
        }
        (_, Some(tables)) => {
            Box::new(Rounds::<Wide<32>, _>::new(puzzle, Bound::<5>::new(tables), lower_bound))
        }
        (..=16, None) => Box::new(Rounds::<Packed, _>::new(puzzle, conflicts(), lower_bound)),
        (_, None) => Box::new(Rounds::<Wide, _>::new(puzzle, conflicts(), lower_bound)),
    }
}
