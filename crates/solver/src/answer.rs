//! Turns what a method has found into a solution, and claims no more than is proven.

use board::{Cost, Direction, Result};
use search::algorithms::Counts;
use search::heuristics::manhattan;

use crate::error::SolverError;
use crate::strategy::Best;
use crate::{Solution, Solver, nearer, trust};

impl Solver {
    /// The best solution so far.
    pub fn answer(&self) -> Result<Solution> {
        let answer = self.solution();
        if self.options.trace { self.methods.with_trace(self, answer) } else { answer }
    }

    fn solution(&self) -> Result<Solution> {
        let Counts { expanded, generated, peak_open, max_depth, taken, .. } = self.findings.counts;
        let Some(Best { moves, algorithm, heuristic }) = &self.findings.best else {
            return Err(self.failure.clone().unwrap_or(match self.is_out_of_time() {
                true if self.has_default_limit => {
                    SolverError::OutOfDefaultTime { expanded, seconds: self.time_limit as u32 }
                        .into()
                }
                true => SolverError::OutOfTime { expanded }.into(),
                false => SolverError::Stopped { expanded }.into(),
            }));
        };
        let all = self.findings.all.as_ref();
        if self.options.all && all.is_none() {
            return Err(SolverError::Uncounted.into());
        }
        let (cost, lower_bound) = (self.cost_of(moves), self.lower_bound());
        let nearer = match self.cost() {
            Cost::Moves => nearer::goal(&self.puzzle, lower_bound),
            _ => nearer::goal_beside_any_solution(&self.puzzle, moves.len() as u32),
        };
        let told = |moves: &Vec<Direction>| moves.iter().map(|&way| self.as_asked(way)).collect();

        Ok(Solution {
            moves: told(moves),
            length: moves.len() as u32,
            optimal: lower_bound == cost,
            lower_bound,
            nodes_expanded: expanded,
            nodes_generated: generated,
            seconds: (self.seconds * 1e9).round() / 1e9,
            algorithm: *algorithm,
            heuristic: heuristic.clone(),
            goal: self.options.goal,
            nearer_goal: nearer.map(|(goal, _)| goal),
            nearer_length: nearer.and_then(|(_, length)| length),
            cost,
            peak_open,
            max_depth,
            solution_count: all.map(|all| all.count),
            solutions: all.map(|all| all.listed.iter().map(told).collect()),
            steps: self
                .options
                .steps
                .then(|| self.methods.steps(self, moves, heuristic.as_ref()))
                .transpose()?,
            nodes_taken: taken,
            trace: None,
        })
    }

    /// No solution costs less than this.
    pub fn lower_bound(&self) -> u32 {
        let Self { puzzle, findings, .. } = self;
        let plain = || manhattan::distance(&puzzle.start, &puzzle.goal, self.cost());
        let bound = match self.options.recipe.heuristic_used() {
            // The automatic method's own bounds are the only ones on pushes.
            _ if self.cost() == Cost::Pushes => findings.lower_bound,
            Some(heuristic) if trust::is_stated(heuristic) => findings.lower_bound,
            None => findings.lower_bound.max(plain()),
            // A trial takes time, so it waits for a solution that nothing else proves.
            Some(_)
                if self.best_cost().is_some_and(|cost| cost > plain()) && self.is_admissible() =>
            {
                findings.lower_bound.max(plain())
            }
            Some(_) => plain(),
        };
        // Every move takes the blank to the other colour of a chessboard, so all solutions of a
        // board are odd, or all are even.
        let length = findings
            .best
            .as_ref()
            .filter(|_| self.cost() == Cost::Moves)
            .map(|best| best.moves.len());
        bound + length.map_or(0, |length| (length as u32 - bound) % 2)
    }

    /// Whether the search has no heuristic, or one that is known never to overestimate.
    pub(super) fn is_admissible(&self) -> bool {
        let goal = &self.puzzle.goal;
        let is_known = |heuristic| {
            trust::is_stated(heuristic)
                || self.methods.passes_trial(heuristic, goal, self.cost(), &self.tables)
        };
        self.options.recipe.heuristic_used().is_none_or(is_known)
    }

    pub(super) fn cost(&self) -> Cost {
        self.options.recipe.cost()
    }

    pub(super) fn cost_of(&self, moves: &[Direction]) -> u32 {
        self.cost().total(self.puzzle.start, moves)
    }

    pub(crate) fn as_asked(&self, direction: Direction) -> Direction {
        if self.options.tile_moves { direction.opposite() } else { direction }
    }
}
