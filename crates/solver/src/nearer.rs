//! Notices a board that was probably made for another goal.

use board::state::{Packed, Wide};
use board::{Board, Cost, Goal, Puzzle};
use search::algorithms::astar::AStar;
use search::algorithms::idastar::idastar;
use search::algorithms::rules::Rules;
use search::algorithms::{Counts, Search, Status};
use search::heuristics::manhattan;
use search::heuristics::tile_costs::TileCosts;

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
        let other = Puzzle { start, goal: named.board(start.size()).ok().filter(|&it| it != aim)? };
        let distance = Some(manhattan(&start, &other.goal))
            .filter(|&distance| distance <= limit && start.reaches(&other.goal))?;
        let (mut search, mut counts) = (by_manhattan(&other), Counts::default());
        for _ in 0..SLICES {
            match search.run(SLICE, &mut counts) {
                Status::Solved(moves) => {
                    let length = moves.len() as u32;
                    return (length <= limit).then_some((named, Some(length)));
                }
                Status::Paused if search.lower_bound() <= limit => {}
                _ => return None,
            }
        }
        (2 * distance <= manhattan(&start, &aim)).then_some((named, None))
    };
    Goal::NAMED.into_iter().filter_map(near).min_by_key(|(_, length)| length.unwrap_or(u32::MAX))
}

/// The same, beside a solution of `length` moves that says nothing of how few would do.
pub fn goal_beside_any_solution(puzzle: &Puzzle, length: u32) -> Option<(Goal, Option<u32>)> {
    // Most boards have no such goal even by this measure, and are spared the search.
    goal(puzzle, length)?;
    let mut search = by_manhattan(puzzle);
    let at_least = match search.run(SLICES as u64 * SLICE, &mut Counts::default()) {
        Status::Solved(moves) => moves.len() as u32,
        _ => search.lower_bound(),
    };
    goal(puzzle, at_least)
}

fn by_manhattan(puzzle: &Puzzle) -> Box<dyn Search> {
    let h = TileCosts::of_moves(&puzzle.goal, manhattan::manhattan);
    match puzzle.size().cells() {
        ..=Packed::CELLS => idastar::<Packed, Counts, _>(puzzle, h, AStar, &Rules::USUAL),
        _ => idastar::<Wide, Counts, _>(puzzle, h, AStar, &Rules::USUAL),
    }
}
