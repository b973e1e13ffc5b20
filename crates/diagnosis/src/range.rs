//! How far the count of a correct A* can vary with the way that it breaks ties.

use std::collections::BTreeMap;
use std::sync::Arc;

use board::{Direction, Result};
use search::algorithms::trace::MAX_STEPS;
use search::heuristics::number::Decimal;
use search::tables::store::Tables;
use serde::Serialize;

use crate::error::DiagnosisError;
use crate::model::{Guide, Model};
use crate::simulation::{Duplicates, Simulation, Style, TieBreak};
use crate::task::Task;

/// Nodes expanded by A* on one board with one heuristic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CountRange"))]
pub struct Range {
    /// By our rule: the lowest h, then the node added last.
    pub ours: u64,
    /// Taking the node added first.
    pub first_in: u64,
    /// With the best of luck.
    pub fewest: u64,
    /// With the worst.
    pub most: u64,
    /// The same, if the goal and the outdated entries of the open list are counted too.
    pub most_counted: u64,
}

impl Range {
    /// Fails if the search is too large, or the heuristic is not consistent.
    pub fn new(task: &Task, tables: &Arc<Tables>) -> Result<Self> {
        let h = Guide::Asked.estimates(task, tables)?;
        Self::by(&mut Simulation::new(task.puzzle()?, h), task)
    }

    pub(crate) fn by(simulation: &mut Simulation, task: &Task) -> Result<Self> {
        let mut run = |ties, duplicates| {
            let style = Style { ties, duplicates, ..Style::OURS };
            let outcome = simulation.run(Model::default(), style, MAX_STEPS);
            simulation.h.check().map(|()| (outcome.expanded.len() as u64, outcome.length))
        };
        let (ours, length) = run(TieBreak::LowH, Duplicates::Better)?;
        let length = length.ok_or(DiagnosisError::LargeSearch { limit: MAX_STEPS })?;
        let first_in = run(TieBreak::Fifo, Duplicates::Better)?.0;
        // These two expand the most duplicates.
        let again = run(TieBreak::LowGFifo, Duplicates::AlwaysExpanded)?.0;
        let again = again.max(run(TieBreak::Fifo, Duplicates::AlwaysExpanded)?.0);
        let (fewest, most, entries) = extremes(simulation, task, length)?;
        Ok(Self { ours, first_in, fewest, most, most_counted: entries.max(again) + 1 })
    }

    /// Whether a correct A* can report this. One that stops as it makes the goal may not have counted
    /// the node that it was expanding.
    pub fn allows(&self, count: u64) -> bool {
        (self.fewest.saturating_sub(1).max(self.fewest.min(1))..=self.most_counted).contains(&count)
    }
}

/// A* must expand every board whose f is below the solution's length, and may expand any whose f
/// equals it. Of those, it can't do without the ones on some path to the goal. Gives the fewest, the
/// most, and how many entries for them there can be with an f that low.
fn extremes(simulation: &mut Simulation, task: &Task, length: u32) -> Result<(u64, u64, u64)> {
    let Simulation { puzzle, graph, h } = simulation;
    let (bound, goal) = (Decimal::whole(length), graph.id(&puzzle.goal));
    let (mut below, mut level, mut entries) = (0, 0, u64::from(length > 0));
    // For each board at this depth: the fewest level boards on a path to it.
    let mut layer = BTreeMap::from([(graph.id(&puzzle.start), 0)]);
    let mut previous = BTreeMap::new();
    let mut is_consistent = h.of(graph, goal) == Decimal::default();
    for g in 0..length {
        let mut next = BTreeMap::new();
        for (&id, &passed) in &layer {
            let own = h.of(graph, id);
            let is_level = Decimal::whole(g) + own == bound;
            *(if is_level { &mut level } else { &mut below }) += 1;
            let mut ways_back = 0;
            for child in graph.neighbours(id, Direction::ALL) {
                let estimate = h.of(graph, child);
                is_consistent &= own <= estimate + Decimal::whole(1);
                let is_within = Decimal::whole(g + 1) + estimate <= bound;
                if previous.contains_key(&child) {
                    // All but its parent may be added again, by a longer way.
                    ways_back += 1;
                    entries += u64::from(is_within && ways_back > 1);
                } else if is_within {
                    let fewest = next.entry(child).or_insert(u64::MAX);
                    *fewest = (passed + u64::from(is_level)).min(*fewest);
                    entries += u64::from(child != goal);
                }
            }
        }
        if below + level > MAX_STEPS as u64 {
            return Err(DiagnosisError::LargeSearch { limit: MAX_STEPS }.into());
        }
        previous = std::mem::replace(&mut layer, next);
    }
    let inconsistent = || DiagnosisError::Inconsistent { heuristic: task.heuristic.to_string() };
    let on_path = layer.get(&goal).filter(|_| is_consistent).ok_or_else(inconsistent)?;
    Ok((below + on_path, below + level, entries))
}
