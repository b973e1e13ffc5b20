//! Finds evenly spaced lines in one direction: a board's columns, or its rows.

use std::ops::RangeInclusive;

use crate::plane::Plane;
use crate::ranking::ranked;
use crate::seams::EVEN;
use crate::sums::Sums;

/// In pixels.
pub const NARROWEST_CELL: f32 = 12.0;
const PEAKS: usize = 22;

/// Equal cells side by side, with gutters between their pieces.
#[derive(Clone, Copy)]
pub struct Comb {
    /// The first piece's near side, and the last one's far side.
    pub ends: [usize; 2],
    pub cells: usize,
    pub gutter: f32,
    score: f32,
}

/// The evidence for lines that run down.
pub struct Totals(Sums);

impl Totals {
    pub fn new(seams: &Plane<f32>) -> Self {
        Self(Sums::new(seams))
    }

    /// How well a line shows between two heights.
    pub fn line(&self, x: usize, [top, bottom]: [usize; 2]) -> f32 {
        self.0.mean([x, top], [x + 1, bottom])
    }

    fn profile(&self, band: [usize; 2]) -> Vec<f32> {
        (0..=self.0.width()).map(|x| self.line(x, band)).collect()
    }

    /// Where the clearest lines of any of these bands are, from the left.
    pub fn clearest(&self, bands: &[[usize; 2]], each: usize) -> Vec<usize> {
        let places: Vec<_> =
            bands.iter().flat_map(|&band| peaks(&self.profile(band), each)).collect();
        let mut places = ranked(&places, |&x| x as f32);
        places.dedup_by(|next, kept| *next <= *kept + 1);
        places
    }

    /// The best few combs between two heights, each with its own ends or count.
    pub fn combs(&self, band: [usize; 2], counts: RangeInclusive<usize>, most: usize) -> Vec<Comb> {
        let profile = self.profile(band);
        let peaks = peaks(&profile, PEAKS);
        // The board may take up only a part of this height, and its lines then show less.
        let even = peaks.get(2).map_or(EVEN, |&x| EVEN.min(profile[x] * 0.72));

        let mut combs = Vec::new();
        for (&first, &last) in
            peaks.iter().flat_map(|one| peaks.iter().map(move |other| (one, other)))
        {
            let span = last as f32 - first as f32;
            for cells in counts.clone().take_while(|&cells| span >= NARROWEST_CELL * cells as f32) {
                let (mut best, mut best_gutter) = (f32::MIN, 0);
                for gutter in 0..=(span / cells as f32 * 0.16).min(12.0) as usize {
                    let pitch = (span + gutter as f32) / cells as f32;
                    let sides = (1..cells).map(|cell| first + (pitch * cell as f32 + 0.5) as usize);
                    let shown = sides.map(|side| profile[side] + profile[side - gutter]).sum();
                    if shown > best {
                        (best, best_gutter) = (shown, gutter);
                    }
                }
                let odds = (best + profile[first] + profile[last]) / 2.0 - even * cells as f32;
                if odds > 0.0 {
                    let score = odds * (span / cells as f32).sqrt().sqrt();
                    combs.push(Comb {
                        ends: [first, last],
                        cells,
                        gutter: best_gutter as f32,
                        score,
                    });
                }
            }
        }
        let mut best: Vec<Comb> = Vec::new();
        while best.len() < most {
            let top = combs.iter().max_by(|one, other| one.score.total_cmp(&other.score));
            let Some(&top) = top else { break };
            combs.retain(|comb| !comb.is_like(&top));
            best.push(top);
        }
        best
    }
}

fn peaks(profile: &[f32], most: usize) -> Vec<usize> {
    let is_peak = |&x: &usize| profile[x] > profile[x - 1] && profile[x] >= profile[x + 1];
    let peaks: Vec<usize> = (1..profile.len() - 1).filter(is_peak).collect();
    let mut peaks = ranked(&peaks, |&x| -profile[x]);
    peaks.truncate(most);
    peaks
}

impl Comb {
    pub fn is_like(&self, other: &Self) -> bool {
        self.cells == other.cells && (0..2).all(|end| self.ends[end].abs_diff(other.ends[end]) <= 3)
    }
}
