//! Decides which of a layer's candidates are kept.

use super::batch::{Batch, Candidate};

/// About so many candidates are looked at, to find the score that the best of them all stay under.
const SAMPLE: usize = 1024;

/// The lowest score with the blank in each cell.
#[derive(Clone)]
pub struct Lowest([i32; 256]);

impl Default for Lowest {
    fn default() -> Self {
        Self([i32::MAX; 256])
    }
}

impl Lowest {
    #[inline(always)]
    pub fn note(&mut self, candidate: &Candidate) {
        let lowest = &mut self.0[usize::from(candidate.blank)];
        *lowest = { candidate.totals.score }.min(*lowest);
    }

    pub fn merged(self, other: Self) -> Self {
        Self(std::array::from_fn(|cell| self.0[cell].min(other.0[cell])))
    }
}

pub struct Cut {
    /// What a score is measured from, with the blank in each cell.
    par: [i32; 256],
    /// The highest rank that is kept.
    last: u32,
}

impl Cut {
    /// Keeps about `width` of the layer's candidates.
    ///
    /// A board is judged partly against those with the blank in the same cell, and wholly at a
    /// `leniency` of 1. Otherwise the beam would crowd into one corner, and never cross the board to
    /// the work left there.
    pub fn new(layer: &[Batch], lowest: &Lowest, width: usize, leniency: f32) -> Self {
        let best = lowest.0.into_iter().min().unwrap_or_default();
        let par =
            |own: i32| best.saturating_add((own.saturating_sub(best) as f32 * leniency) as i32);
        let mut cut = Self { par: lowest.0.map(par), last: u32::MAX };
        let all: usize = layer.iter().map(|batch| batch.candidates.len()).sum();
        if all > width {
            let every = all.div_ceil(SAMPLE);
            let mut ranks = Vec::with_capacity(SAMPLE + layer.len());
            for batch in layer {
                ranks.extend(batch.candidates.iter().step_by(every).map(|it| cut.rank(it)));
            }
            let place = ranks.len() * (width - 1) / all;
            cut.last = *ranks.select_nth_unstable(place).1;
        }
        cut
    }

    /// The hash parts equal scores, so that a crowd of them can't widen the beam.
    #[inline(always)]
    fn rank(&self, Candidate { totals, blank, .. }: &Candidate) -> u32 {
        let behind = (totals.score - self.par[usize::from(*blank)]) as u32;
        behind.min(u32::MAX >> 8) << 8 | totals.hash >> 8 & 255
    }

    #[inline(always)]
    pub fn keeps(&self, candidate: &Candidate) -> bool {
        self.rank(candidate) <= self.last
    }
}

impl Default for Cut {
    fn default() -> Self {
        Self { par: [0; 256], last: u32::MAX }
    }
}
