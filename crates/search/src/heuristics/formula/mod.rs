//! A student's own heuristic, such as `sum(dx + dy)` or `max(linear_conflict, gaschnig)`.
//!
//! A formula is data: [`tokens`] cuts its text up, [`parse`] makes a tree of them, and this file
//! works the tree out. No expression crate that we know has a `sum` that binds names and also says
//! where a mistake is.

pub mod error;
mod parse;
mod tokens;

use std::fmt;
use std::sync::Arc;

use board::{Board, Result};

use self::parse::{Expression, Part, Tree};
use super::any::AnyEstimator;
use super::tile_costs::TileCosts;
use super::tile_sum::TileSum;
use super::{Measure, Term};
use crate::heuristics::formula::error::FormulaError;

/// The most characters in a formula.
pub const MAX_LENGTH: usize = 4096;

/// The text of a formula that is known to parse, in ASCII.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Formula(Arc<str>);

impl Formula {
    /// `names` are the heuristics that it may use.
    pub fn new(written: &str, names: &[&str]) -> Result<Self> {
        let characters: Vec<_> = tokens::plain(written).take(MAX_LENGTH + 1).collect();
        if characters.len() > MAX_LENGTH {
            return Err(FormulaError::LongFormula { limit: MAX_LENGTH }.into());
        }
        parse::parse(&characters, names)?;
        Ok(Self(characters.iter().map(|(_, c)| c).collect::<String>().trim().into()))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    fn tree(&self, names: &[&str]) -> Tree {
        let characters: Vec<_> = tokens::plain(self.text()).collect();
        parse::parse(&characters, names).expect("it was read before")
    }

    /// The indices in `names` of the heuristics that it uses.
    pub fn uses(&self, names: &[&str]) -> Vec<usize> {
        let named = |(_, part): (String, Part)| match part {
            Part::Named(index) => Some(index),
            Part::Sum(_) => None,
        };
        self.tree(names).parts.into_iter().filter_map(named).collect()
    }

    /// Whether it reads a tile's number. If not, it is the same for goals that differ only in those.
    pub fn reads_numbers(&self, names: &[&str]) -> bool {
        let reads = |(_, part): &(String, Part)| matches!(part, Part::Sum(body) if body.reads(parse::NUMBER));
        self.tree(names).parts.iter().any(reads)
    }

    /// Makes it ready for `goal`. `used` are the heuristics that [`Self::uses`] lists.
    pub fn compile(&self, names: &[&str], goal: &Board, used: Vec<AnyEstimator>) -> Compiled {
        let (Tree { whole, parts }, mut used) = (self.tree(names), used.into_iter());
        let ready = |(text, part)| match part {
            Part::Named(_) => (text, used.next().expect("one is given for each")),
            // Tabulated once, so a long formula costs no more for each board than a short one.
            Part::Sum(body) => {
                let sum = TileSum::new(goal, |tile, offset| {
                    body.value(&[offset.dx as f64, offset.dy as f64, tile.into()])
                });
                (text, AnyEstimator::new(goal.size(), sum))
            }
        };
        Compiled { whole, parts: parts.into_iter().map(ready).collect() }
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

pub struct Compiled {
    whole: Expression,
    /// Each sum and heuristic in it, with its text.
    parts: Vec<(String, AnyEstimator)>,
}

impl Compiled {
    /// Its one sum or heuristic, if there is no more to it.
    fn only_part(&self) -> Option<&AnyEstimator> {
        match (&self.whole, &*self.parts) {
            (Expression::Input(_), [(_, only)]) => Some(only),
            _ => None,
        }
    }
}

impl Measure for Compiled {
    fn tile_costs(&self) -> Option<TileCosts> {
        self.only_part()?.measure.tile_costs()
    }

    fn terms(&self, board: &Board) -> Vec<Term> {
        if let Some(only) = self.only_part() {
            return only.terms(board);
        }
        let term = |(text, part): &(String, AnyEstimator)| {
            Some(Term { text: text.clone(), ..Term::new("part", [], part.measure.h(board).ok()?) })
        };
        self.parts.iter().filter_map(term).collect()
    }

    fn h(&self, board: &Board) -> Result<f64> {
        // Most formulas have few parts, and then this allocates nothing.
        let (mut few, mut many) = ([0.0; 8], Vec::new());
        let inputs = few.get_mut(..self.parts.len()).unwrap_or_else(|| {
            many.resize(self.parts.len(), 0.0);
            &mut many
        });
        for (input, (_, part)) in inputs.iter_mut().zip(&self.parts) {
            *input = part.measure.h(board)?;
        }
        Ok(self.whole.value(inputs))
    }
}

impl Expression {
    fn reads(&self, input: usize) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Input(index) => *index == input,
            Self::Unary(_, operand) => operand.reads(input),
            Self::Chain(first, rest) => {
                first.reads(input) || rest.iter().any(|(_, it)| it.reads(input))
            }
        }
    }

    /// Once any part of it is no number, neither is the whole: `max` mustn't hide a division by zero.
    fn value(&self, inputs: &[f64]) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Input(index) => inputs[*index],
            Self::Unary(apply, operand) => apply(operand.value(inputs)),
            Self::Chain(first, rest) => {
                rest.iter().fold(first.value(inputs), |left, (apply, right)| {
                    let right = right.value(inputs);
                    if left.is_finite() && right.is_finite() {
                        apply(left, right)
                    } else {
                        f64::NAN
                    }
                })
            }
        }
    }
}
