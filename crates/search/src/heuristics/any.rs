//! Any heuristic behind one type, for work that is not worth compiling once for each.

use std::sync::{Arc, OnceLock};

use board::state::{Packed, Slide, State, Wide};
use board::{Board, Direction, Error, Result, Size};

use super::number::Decimal;
use super::tile_costs::TileCosts;
use super::{Estimator, Measure, Term};
use crate::error::SearchError;

/// Checks every value that its heuristic gives.
#[derive(Clone)]
pub struct AnyEstimator {
    size: Size,
    pub(super) measure: Arc<dyn Measure>,
    /// The same, where a move's change can be read from a table.
    tile_costs: Option<Arc<TileCosts>>,
    /// The first failure during a search, which every copy sees.
    fault: Arc<OnceLock<Error>>,
}

impl AnyEstimator {
    pub fn new(size: Size, measure: impl Measure) -> Self {
        let tile_costs = measure.tile_costs().map(Arc::new);
        Self { size, measure: Arc::new(measure), tile_costs, fault: Arc::default() }
    }

    /// For a search with no heuristic.
    pub fn zero(goal: &Board) -> Self {
        Self::new(goal.size(), OnBoards(TileCosts::zero(goal)))
    }

    /// A board's h, worked out from nothing.
    pub fn h(&self, board: &Board) -> Result<Decimal> {
        checked(self.measure.h(board)?, board)
    }

    /// The h of the board that a move leads to, worked out from this board's `h` as a search does.
    pub fn h_after(&self, board: &Board, h: Decimal, direction: Direction) -> Option<Decimal> {
        let (slide, after) = board.slide(direction)?;
        match &self.tile_costs {
            Some(costs) => Some(h.plus(costs.change(slide))),
            None => Decimal::new(self.measure.h_after(h.value(), slide, &after).ok()?),
        }
    }

    /// What a board's h is made of.
    pub fn terms(&self, board: &Board) -> Vec<Term> {
        self.measure.terms(board)
    }

    /// Whether the heuristic has failed in a search. From then on it gave 0, and was not asked again.
    pub fn check(&self) -> Result<()> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    #[inline(never)]
    fn in_search(&self, state: &impl State, h: impl Fn(&Board) -> Result<f64>) -> Decimal {
        if self.fault.get().is_some() {
            return Decimal::default();
        }
        let board = state.board(self.size);
        h(&board).and_then(|h| checked(h, &board)).unwrap_or_else(|error| {
            self.fault.get_or_init(|| error);
            Decimal::default()
        })
    }
}

/// Refuses an h that is negative, vast or no number.
#[inline]
pub fn checked(h: f64, board: &Board) -> Result<Decimal> {
    Decimal::new(h).ok_or_else(|| {
        let (board, value) = (board.to_string(), h.to_string());
        match h {
            _ if !h.is_finite() => SearchError::NoValue { board },
            ..0.0 => SearchError::NegativeValue { value, board },
            _ => SearchError::VastValue { most: Decimal::MOST, board },
        }
        .into()
    })
}

impl Estimator<Decimal> for AnyEstimator {
    fn estimate(&self, state: &impl State) -> Decimal {
        self.in_search(state, |board| self.measure.h(board))
    }

    #[inline(always)]
    fn update(&self, before: Decimal, slide: Slide, after: &impl State) -> Decimal {
        match &self.tile_costs {
            Some(costs) => before.plus(costs.change(slide)),
            None => {
                self.in_search(after, |board| self.measure.h_after(before.value(), slide, board))
            }
        }
    }
}

/// Runs the very estimator that the usual searches use, on the kind of state that they use.
pub struct OnBoards<H>(pub H);

impl<H: Estimator> Measure for OnBoards<H> {
    fn tile_costs(&self) -> Option<TileCosts> {
        self.0.tile_costs()
    }

    fn terms(&self, board: &Board) -> Vec<Term> {
        self.0.explain(board)
    }

    fn h(&self, board: &Board) -> Result<f64> {
        Ok(f64::from(match board.size().cells() {
            ..=Packed::CELLS => self.0.estimate(&Packed::pack(board)),
            _ => self.0.estimate(&<Wide>::pack(board)),
        }))
    }

    fn h_after(&self, before: f64, slide: Slide, after: &Board) -> Result<f64> {
        Ok(f64::from(match after.size().cells() {
            ..=Packed::CELLS => self.0.update(before as u16, slide, &Packed::pack(after)),
            _ => self.0.update(before as u16, slide, &<Wide>::pack(after)),
        }))
    }
}
