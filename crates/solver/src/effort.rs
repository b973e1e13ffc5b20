//! What the automatic method brings to each size of board. The figures were tuned on seeded
//! random boards; `docs/performance.md` has the method.

use std::sync::Arc;

use board::state::{Grid, Packed, State, Wide};
use board::{Board, Cost, Puzzle, Size};
use search::algorithms::proof::{Prover, Rounds};
use search::algorithms::steps::{Pushes, Steps};
use search::heuristics::LayerEstimator;
use search::heuristics::linear_conflict::LinearConflict;
use search::heuristics::pattern_db::layout::Layout;
use search::heuristics::pattern_db::mirrored::Bound;
use search::heuristics::pattern_db::{self, PatternDb};
use search::heuristics::pushes::colours::{self, PushTables};
use search::heuristics::pushes::crossings::Crossings;
use search::tables::store::{TableRequest, Tables};

use self::Holding::{Colours, Groups};
use crate::limits::is_provable;

/// A size of pattern tables, and how many nodes must be spent without them before they are made.
/// Each waits for a fraction of its own cost, so easy boards never pay for hard ones.
pub struct Tier {
    tables: Holding,
    build_after: u64,
    load_after: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Holding {
    /// The moves of each group of so many tiles.
    Groups(usize),
    /// The pushes of all tiles, by their colours.
    Colours,
}

/// Tables of so many tiles take ten seconds to build, and only hard boards repay their loading.
const HUGE_GROUP: usize = 8;
const HARD_NODES: u64 = 2_000_000;

impl Tier {
    /// `nodes` were spent on this kind of board, and `own` of them on this one.
    pub fn is_due(&self, is_saved: bool, nodes: u64, own: u64, has_deadline: bool) -> bool {
        // A build that the deadline cut off would have cost the board its proof.
        let is_worth_it =
            self.tables != Groups(HUGE_GROUP) || own >= HARD_NODES && (is_saved || !has_deadline);
        is_worth_it && nodes >= if is_saved { self.load_after } else { self.build_after }
    }

    pub fn request(&self, goal: &Board, tables: &Arc<Tables>) -> TableRequest {
        match self.tables {
            Groups(group) => pattern_db::request(&Layout::new(goal, group), tables),
            Colours => colours::request(goal, tables),
        }
    }

    /// The proof that reads the tables of its [`Self::request`], once they are all there.
    pub fn prover(
        &self,
        puzzle: &Puzzle,
        request: &TableRequest,
        bound: u32,
    ) -> Option<Box<dyn Prover>> {
        let tables = request.ready()?;
        let Groups(group) = self.tables else {
            return Some(rounds::<Packed, Pushes>(
                puzzle,
                PushTables::new(&puzzle.goal, &tables),
                bound,
            ));
        };
        let tables = PatternDb::if_ready(&Layout::new(&puzzle.goal, group), request)?;
        Some(match puzzle.size().cells() {
            ..=Packed::CELLS => rounds::<Packed, Grid>(puzzle, Bound::<3>::new(tables), bound),
            _ => rounds::<Wide<32>, Grid>(puzzle, Bound::<5>::new(tables), bound),
        })
    }
}

/// Weakest first.
pub fn tiers(size: Size, cost: Cost) -> &'static [Tier] {
    const UP_TO_16: &[Tier] = &[
        Tier { tables: Groups(6), build_after: 100_000, load_after: 50_000 },
        Tier { tables: Groups(7), build_after: 6_000_000, load_after: 100_000 },
        Tier { tables: Groups(HUGE_GROUP), build_after: 40_000_000, load_after: 0 },
    ];
    let is_wasm = cfg!(target_arch = "wasm32");
    match (cost, size.width().min(size.height()), size.cells()) {
        (Cost::Pushes, _, ..=12) => {
            &[Tier { tables: Colours, build_after: 10_000, load_after: 10_000 }]
        }
        (Cost::Pushes, ..) if is_provable(size, cost) => {
            &[Tier { tables: Colours, build_after: 200_000, load_after: 20_000 }]
        }
        (Cost::Pushes, ..) => &[],
        // A module has no room for a 4×4's groups of 8, or for a 2×8's of 7.
        (_, 4, 16) if !is_wasm => UP_TO_16,
        (_, 2, 16) if is_wasm => &UP_TO_16[..1],
        (_, _, ..=16) => &UP_TO_16[..2],
        (_, _, 17..=25) => &[Tier { tables: Groups(5), build_after: 100_000, load_after: 50_000 }],
        _ => &[],
    }
}

/// How many nodes the proof gets before any beam, which is enough for a board near its goal.
pub fn head_start(size: Size, cost: Cost) -> f64 {
    if is_provable(size, cost) && cost == Cost::Moves { 100_000.0 } else { 20_000.0 }
}

/// How many nodes the beams get for each of the proof's, while the best solution may be `gap`
/// moves or pushes too long. Where a proof is in reach it gets most of them.
pub fn beams_share(size: Size, cost: Cost, gap: u32) -> f64 {
    match (cost, size.cells()) {
        (Cost::Moves, _) if is_provable(size, cost) => 1.0 / 128.0,
        _ if is_provable(size, cost) => 1.0 / 16.0,
        (Cost::Pushes, _) if gap <= 2 => 1.0 / 4.0,
        (Cost::Moves, _) if gap <= 8 => 1.0 / 4.0,
        // Here there are tables to raise the bound with, and beams soon have little to gain.
        (Cost::Moves, ..=25) => 2.0,
        _ => 32.0,
    }
}

/// The search that raises the lower bound until there are tables.
pub fn first_prover(puzzle: &Puzzle, cost: Cost) -> Box<dyn Prover> {
    let (conflicts, crossings) =
        (|| LinearConflict::new(&puzzle.goal), || Crossings::new(&puzzle.goal));
    match (cost, puzzle.size().cells()) {
        (Cost::Pushes, _) => rounds::<Wide, Pushes>(puzzle, crossings(), 0),
        (_, ..=Packed::CELLS) => rounds::<Packed, Grid>(puzzle, conflicts(), 0),
        _ => rounds::<Wide, Grid>(puzzle, conflicts(), 0),
    }
}

fn rounds<S: State, M: Steps>(
    puzzle: &Puzzle,
    h: impl LayerEstimator,
    bound: u32,
) -> Box<dyn Prover> {
    Box::new(Rounds::<S, _, M>::new(puzzle, h, bound))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn huge_tables_are_for_hard_boards_and_are_never_built_against_a_deadline() {
        let [.., large, huge] = tiers(Size::new(4, 4).unwrap(), Cost::Moves) else { panic!() };
        let many = 1 << 30;
        assert!(huge.is_due(false, many, many, false));
        assert!(!huge.is_due(false, many, many, true));
        assert!(huge.is_due(true, many, many, true));
        assert!(!huge.is_due(true, many, 1000, false));
        assert!(large.is_due(false, many, 0, true));
    }
}
