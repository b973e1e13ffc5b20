//! Looks for a board on which a heuristic that overestimates makes A* miss the best solution.
//!
//! The nearest board that it overestimates seldom is one, and there may be none: adding 5 to every
//! h changes nothing that A* does.

use std::sync::Arc;

use board::{Board, Cost, Goal, Result, Size};
use search::heuristics::exact::Exact;
use search::tables::store::Tables;
use serde::{Deserialize, Serialize};
use solver::job::{Count, Job, Tools};
use solver::recipe::Recipe;
use solver::{Algorithm, Heuristic, SolveOptions, Solver};

/// How many boards are tried at each distance, at most.
const PER_DISTANCE: u32 = 200;

/// It gives up once its searches have expanded this many nodes, which takes a few seconds.
const MOST_NODES: u64 = 3_000_000;

/// The heuristic to catch out.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Suspect {
    /// A name or a formula.
    pub heuristic: Heuristic,
    /// A board of up to nine cells, or a name for a 3×3 goal.
    pub goal: Goal,
    /// What a solution's cost counts.
    pub cost: Cost,
}

/// A board from which A* finds a solution that is not the best.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Counterexample {
    /// The board.
    pub board: Board,
    /// What A*'s solution costs.
    pub found: u32,
    /// What the best costs.
    pub best: u32,
}

/// Solves a sample of the boards, the nearest first, so that the one it finds is easy to follow.
pub struct CounterexampleSearch {
    options: SolveOptions,
    tables: Arc<Tables>,
    /// Each with its true distance.
    sample: Vec<(Board, u32)>,
    done: usize,
    nodes: u64,
    found: Option<Counterexample>,
}

impl Job for CounterexampleSearch {
    type Task = Suspect;
    type Progress = Count;
    type Output = Option<Counterexample>;

    fn start(Suspect { heuristic, goal, cost }: Suspect, tools: &Tools) -> Result<Self> {
        let end = if let Goal::Board(board) = goal { board } else { goal.board(Size::default())? };
        Exact::shared(&end, "heuristic")?;
        solver::recipe::refuse_pushes(cost, "a heuristic")?;
        let table = &Exact::costing(&end, cost);
        let spread = |distance| {
            let count = table.count(distance);
            let indices = (0..count).step_by(count.div_ceil(PER_DISTANCE).max(1) as usize);
            indices.map(move |index| (table.board(distance, index), distance))
        };
        let recipe = Recipe {
            algorithm: Some(Algorithm::AStar),
            heuristic: Some(heuristic),
            cost: Some(cost),
            ..Recipe::default()
        };
        Ok(Self {
            options: SolveOptions::default().goal(goal).recipe(recipe),
            tables: tools.tables.clone(),
            sample: (1..=table.farthest()).flat_map(spread).collect(),
            done: 0,
            nodes: 0,
            found: None,
        })
    }

    /// Runs one search.
    fn step(&mut self) -> Result<bool> {
        let Some(&(board, best)) = self.sample.get(self.done) else { return Ok(true) };
        let solution =
            Solver::new(&board, &self.options, &self.tables, || 0.0)?.finish(|| false)?;
        self.done += 1;
        self.nodes += solution.nodes_expanded;
        if solution.cost > best {
            self.found = Some(Counterexample { board, found: solution.cost, best });
        }
        Ok(self.found.is_some() || self.nodes > MOST_NODES)
    }

    fn progress(&self) -> Count {
        Count { done: self.done, total: self.sample.len() }
    }

    fn output(&self) -> Option<Counterexample> {
        self.found
    }
}
