//! Notices a board that was probably made for another goal.

use std::sync::Arc;

use super::named::Named;
use super::recipe::Recipe;
use super::{Algorithm, Findings, Heuristic, Progress, Strategy, Turn};
use crate::board::{Board, Cost, Goal, Puzzle};
use crate::heuristic::manhattan;

/// A few milliseconds' worth.
const SLICES: usize = 1000;
const SLICE: u64 = 64;

/// A named goal that is far nearer than `length` moves, and how near if a short search can tell.
pub fn goal(puzzle: &Puzzle, length: u32) -> Option<(Goal, Option<u32>)> {
    let Puzzle { start, goal: aim } = *puzzle;
    // At most half as far, and by enough moves that it is seldom chance.
    let limit = (length / 2).min(length.checked_sub(8)?);
    let manhattan = |start: &Board, goal: &Board| manhattan::distance(start, goal, Cost::Moves);
    let near = |named: Goal| {
        let other = Puzzle::new(start, &named).ok().filter(|other| other.goal != aim)?;
        let distance =
            Some(manhattan(&start, &other.goal)).filter(|&distance| distance <= limit)?;
        let tables = Arc::default();
        let mut search =
            Named::new(other, &Recipe::of(Algorithm::IdaStar, Heuristic::Manhattan), None, &tables)
                .ok()?;
        let mut findings = Findings::default();
        for _ in 0..SLICES {
            if search.run(Turn::of(SLICE), &mut findings) != Ok(Progress::Going)
                || findings.lower_bound > limit
            {
                let length = findings.best?.moves.len() as u32;
                return (length <= limit).then_some((named, Some(length)));
            }
        }
        (2 * distance <= manhattan(&start, &aim)).then_some((named, None))
    };
    Goal::NAMED.into_iter().filter_map(near).min_by_key(|(_, length)| length.unwrap_or(u32::MAX))
}
