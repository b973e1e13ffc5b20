//! Picks the best of a layer's candidates, and leaves them in their order.

use super::Candidate;
use crate::heuristics::keep;

/// Scores are counted in this many bands, which finds the cut-off with no sorting.
const BANDS: usize = 1024;

/// The lowest score with the blank in each cell.
pub struct Cut([i32; 256]);

impl Default for Cut {
    fn default() -> Self {
        Self([i32::MAX; 256])
    }
}

impl Cut {
    #[inline(always)]
    pub fn note(&mut self, candidate: &Candidate) {
        let lowest = &mut self.0[usize::from(candidate.blank)];
        *lowest = candidate.score.min(*lowest);
    }

    /// A board is judged partly against those with the blank in the same cell, and wholly at a
    /// `leniency` of 1. Otherwise the beam would crowd into one corner, and never cross the board to
    /// the work left there.
    pub fn apply(self, candidates: &mut Vec<Candidate>, width: usize, leniency: f32) {
        let best = self.0.into_iter().min().unwrap_or_default();
        let par = self
            .0
            .map(|own| best.saturating_add((own.saturating_sub(best) as f32 * leniency) as i32));
        let band = |candidate: &Candidate| {
            ((candidate.score - par[usize::from(candidate.blank)]) as usize / 2).min(BANDS - 1)
        };
        let mut counts = [0u32; BANDS];
        candidates.iter().for_each(|candidate| counts[band(candidate)] += 1);
        let (mut last, mut room) = (0, width as u32);
        while last < BANDS - 1 && counts[last] < room {
            room -= counts[last];
            last += 1;
        }
        keep(candidates, |candidate| {
            let band = band(candidate);
            let takes_room = (band == last) & (room > 0);
            room -= u32::from(takes_room);
            (band < last) | takes_room
        });
    }
}
