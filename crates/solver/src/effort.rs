//! What the automatic method brings to each size of board. The figures were tuned on seeded
//! random boards; `docs/performance.md` has the method.

use board::state::{Packed, Wide};
use board::{Puzzle, Size};
use search::algorithms::proof::{Prover, Rounds};
use search::heuristics::linear_conflict::LinearConflict;
use search::heuristics::pattern_db::PatternDb;
use search::heuristics::pattern_db::mirrored::Bound;

use crate::limits::is_provable;

/// A size of pattern tables, and how many nodes must be spent without them before they are made.
/// Each waits for a fraction of its own cost, so easy boards never pay for hard ones.
pub struct Tier {
    pub group: usize,
    build_after: u64,
    load_after: u64,
}

/// Tables of so many tiles take ten seconds to build, and only hard boards repay their loading.
const HUGE_GROUP: usize = 8;
const HARD_NODES: u64 = 2_000_000;

impl Tier {
    /// `nodes` were spent on this kind of board, and `own` of them on this one.
    pub fn is_due(&self, is_saved: bool, nodes: u64, own: u64, has_deadline: bool) -> bool {
        // A build that the deadline cut off would have cost the board its proof.
        let is_worth_it =
            self.group < HUGE_GROUP || own >= HARD_NODES && (is_saved || !has_deadline);
        is_worth_it && nodes >= if is_saved { self.load_after } else { self.build_after }
    }
}

/// Weakest first.
pub fn tiers(size: Size) -> &'static [Tier] {
    const UP_TO_16: &[Tier] = &[
        Tier { group: 6, build_after: 100_000, load_after: 50_000 },
        Tier { group: 7, build_after: 6_000_000, load_after: 100_000 },
        Tier { group: HUGE_GROUP, build_after: 40_000_000, load_after: 0 },
    ];
    let is_wasm = cfg!(target_arch = "wasm32");
    match (size.width().min(size.height()), size.cells()) {
        // A module has no room for a 4×4's groups of 8, or for a 2×8's of 7.
        (4, 16) if !is_wasm => UP_TO_16,
        (2, 16) if is_wasm => &UP_TO_16[..1],
        (_, ..=16) => &UP_TO_16[..2],
        (_, 17..=25) => &[Tier { group: 5, build_after: 100_000, load_after: 50_000 }],
        _ => &[],
    }
}

/// How many nodes the proof gets before any beam, which is enough for a board near its goal.
pub fn head_start(size: Size) -> f64 {
    if is_provable(size) { 100_000.0 } else { 20_000.0 }
}

/// How many nodes the beams get for each of the proof's, while the best solution may be `gap`
/// moves too long. Where a proof is in reach it gets most of them.
pub fn beams_share(size: Size, gap: u32) -> f64 {
    match size.cells() {
        _ if is_provable(size) => 1.0 / 128.0,
        _ if gap <= 8 => 1.0 / 4.0,
        // Here there are tables to raise the bound with, and beams soon have little to gain.
        ..=25 => 2.0,
        _ => 16.0,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn huge_tables_are_for_hard_boards_and_are_never_built_against_a_deadline() {
        let [.., large, huge] = tiers(Size::new(4, 4).unwrap()) else { panic!() };
        let many = 1 << 30;
        assert!(huge.is_due(false, many, many, false));
        assert!(!huge.is_due(false, many, many, true));
        assert!(huge.is_due(true, many, many, true));
        assert!(!huge.is_due(true, many, 1000, false));
        assert!(large.is_due(false, many, 0, true));
    }
}
