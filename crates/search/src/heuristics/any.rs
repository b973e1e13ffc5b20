//! Any heuristic behind one type, for work that is not worth compiling once for each.

use std::sync::{Arc, OnceLock};

use board::state::{Packed, Slide, State, Wide};
use board::{Board, Direction, Error, Result, Size};

use super::function::Function;
use super::number::Decimal;
use super::{Estimator, Measure, Term};
use crate::error::SearchError;

/// Checks every value that its heuristic gives.
#[derive(Clone)]
pub struct AnyEstimator {
    size: Size,
    pub(super) measure: Arc<dyn Measure>,
    /// The first failure during a search, which every copy sees.
    fault: Arc<OnceLock<Error>>,
}

impl AnyEstimator {
    pub fn new(size: Size, measure: impl Measure) -> Self {
        Self { size, measure: Arc::new(measure), fault: Arc::default() }
    }

    /// For a search with no heuristic.
    pub fn zero(goal: &Board) -> Self {
        Self::new(goal.size(), Function::new(|_| Ok(0.0)))
    }

    /// A board's h, worked out from nothing.
    pub fn h(&self, board: &Board) -> Result<Decimal> {
        checked(self.measure.h(board)?, board)
    }

    /// The h of the board that a move leads to, worked out from this board's `h` as a search does.
    pub fn h_after(&self, board: &Board, h: Decimal, direction: Direction) -> Option<Decimal> {
        let (slide, after) = board.slide(direction)?;
        Decimal::new(self.measure.h_after(h.value(), slide, &after).ok()?)
    }

    /// What a board's h is made of.
    pub fn terms(&self, board: &Board) -> Vec<Term> {
        self.measure.terms(board)
    }

    /// Whether the heuristic has failed in a search. From then on it gave 0, and was not asked again.
    pub fn check(&self) -> Result<()> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    fn in_search(&self, state: &impl State, h: impl Fn(&Board) -> Result<f64>) -> Decimal {
        if self.fault.get().is_some() {
            return Decimal::default();
        }
        let board = Board::from_fn(self.size, |cell| state.tile(cell as u8));
        h(&board).and_then(|h| checked(h, &board)).unwrap_or_else(|error| {
            self.fault.get_or_init(|| error);
            Decimal::default()
        })
    }
}

/// Refuses an h that is negative, vast or no number.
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

    fn update(&self, before: Decimal, slide: Slide, after: &impl State) -> Decimal {
        self.in_search(after, |board| self.measure.h_after(before.value(), slide, board))
    }
}

/// Runs the very estimator that the usual searches use, on the kind of state that they use.
pub struct OnBoards<H>(pub H);

impl<H: Estimator> Measure for OnBoards<H> {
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
