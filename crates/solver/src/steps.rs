//! Each board of a solution, with its g, h and f.

use board::{Cost, Direction, Result};
use search::heuristics::any::AnyEstimator;
use search::heuristics::number::Decimal;

use crate::preparing::estimator;
use crate::{Heuristic, Solver, Step};

impl Solver {
    pub(crate) fn steps(
        &self,
        moves: &[Direction],
        heuristic: Option<&Heuristic>,
    ) -> Result<Vec<Step>> {
        let ready = |heuristic| estimator(heuristic, &self.puzzle.goal, self.cost(), &self.tables);
        // The bounds on pushes hold only between one push and the next.
        let estimator = match heuristic.filter(|_| self.cost() != Cost::Pushes) {
            // The learned score is no count of moves, so a beam's steps show the bound that it used.
            Some(Heuristic::Learned) => ready(&Heuristic::Manhattan)?,
            Some(heuristic) => ready(heuristic)?,
            None => AnyEstimator::zero(&self.puzzle.goal),
        };
        let weight = self.options.recipe.rules()?.weight;
        let step = |(direction, board, g)| {
            let h = estimator.h(&board)?;
            let f = Decimal::whole(g) + weight * h;
            Ok(Step { board, direction, g, h: h.value(), f: f.value() })
        };
        let rest = self
            .cost()
            .along(self.puzzle.start, moves)
            .map(|(way, board, g)| (Some(self.as_asked(way)), board, g));
        [(None, self.puzzle.start, 0)].into_iter().chain(rest).map(step).collect()
    }
}
