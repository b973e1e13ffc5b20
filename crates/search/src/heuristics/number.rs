//! The numbers that g, h and f are. The usual searches count in `u16`, which is the fastest. Any
//! with a weight, a cost or a fraction counts in [`Decimal`].

use std::ops::{Add, Mul};

use board::Cost;
use board::state::GOLDEN;
use serde::{Serialize, Serializer};

pub trait Number: Copy + Ord + Default + Add<Output = Self> + Send + 'static {
    const MAX: Self;

    /// What it costs to move this tile.
    fn of_move(cost: Cost, tile: u8) -> Self;

    fn decimal(self) -> Decimal;

    /// Costs are whole, so a bound on one can be rounded up.
    fn rounded_up(self) -> u32;
}

impl Number for u16 {
    const MAX: Self = Self::MAX;

    /// Only searches that count moves use it, and they are faster for knowing so.
    #[inline]
    fn of_move(_: Cost, _: u8) -> Self {
        1
    }

    #[inline]
    fn decimal(self) -> Decimal {
        Decimal::whole(self.into())
    }

    #[inline]
    fn rounded_up(self) -> u32 {
        self.into()
    }
}

/// A number from 0, to six places. Sums of these are exact, so 1 + (1 + √2) ties with 2 + √2,
/// where floating point would leave that to chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
// Loosely aligned, so that nodes need no padding.
#[repr(C, packed(4))]
pub struct Decimal(u64);

const ONE: u64 = 1_000_000;

impl Decimal {
    /// The greatest h. Times the greatest weight, it still leaves room for any g.
    pub const MOST: u32 = 1_000_000_000;

    /// A whole number.
    #[inline]
    pub const fn whole(number: u32) -> Self {
        Self(number as u64 * ONE)
    }

    /// The nearest to `value`, unless that is below 0, above [`Self::MOST`], or no number.
    #[inline]
    pub fn new(value: f64) -> Option<Self> {
        // The cast rounds down, and `round` would be a call.
        let millionths = value * ONE as f64 + 0.5;
        let is_within = 0.0 < millionths && millionths < f64::from(Self::MOST) * ONE as f64 + 1.0;
        is_within.then_some(Self(millionths as i64 as u64))
    }

    /// With a whole number added, which must leave it no less than 0.
    #[inline]
    pub fn plus(self, change: i32) -> Self {
        Self(self.0.wrapping_add_signed(i64::from(change) * ONE as i64))
    }

    /// A hash that is well mixed in its high bits.
    #[inline]
    pub fn scatter(self) -> u64 {
        self.0.wrapping_mul(GOLDEN)
    }

    /// The nearest floating-point number.
    #[inline]
    pub fn value(self) -> f64 {
        self.0 as f64 / ONE as f64
    }
}

impl Number for Decimal {
    const MAX: Self = Self(u64::MAX);

    #[inline]
    fn of_move(cost: Cost, tile: u8) -> Self {
        cost.of(tile).into()
    }

    #[inline]
    fn decimal(self) -> Decimal {
        self
    }

    #[inline]
    fn rounded_up(self) -> u32 {
        self.0.div_ceil(ONE).try_into().unwrap_or(u32::MAX)
    }
}

impl From<u8> for Decimal {
    #[inline]
    fn from(number: u8) -> Self {
        Self::whole(number.into())
    }
}

impl Add for Decimal {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul for Decimal {
    type Output = Self;

    /// Rounds down. It is taken in two parts, so that no product overflows.
    #[inline]
    fn mul(self, other: Self) -> Self {
        match self.0 {
            ONE => other,
            _ => Self(self.0 * (other.0 / ONE) + self.0 * (other.0 % ONE) / ONE),
        }
    }
}

impl std::fmt::Display for Decimal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.value().fmt(f)
    }
}

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_f64(self.value())
    }
}
