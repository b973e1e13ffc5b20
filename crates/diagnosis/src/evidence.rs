//! What a program was seen to do, a sentence at a time. Other languages have these in `findings.json`.

use std::fmt;

use board::Board;
use board::message::plural;
use search::heuristics::number::Decimal;
use serde::Serialize;

/// A board, with the numbers that a correct A* gives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scored {
    pub board: Board,
    pub g: u32,
    pub h: Decimal,
    pub f: Decimal,
}

impl fmt::Display for Scored {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let Self { board, g, h, f } = self;
        write!(to, "{board} (f = {g} + {h} = {f})")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "seen", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Evidence {
    // The steps of a search.
    #[error("At step {step} it expands {took}, while {best} is waiting.")]
    NotLowest { step: usize, took: Scored, best: Scored },
    #[error(
        "At step {step} it expands {took}, while {best} is waiting. That board was first reached in {first_g} moves, and later by a shorter way."
    )]
    Overlooked { step: usize, took: Scored, best: Scored, first_g: u32 },
    #[error("At step {step} it expands {board} again, as at step {first}, in place of {best}.")]
    ExpandedAgain { step: usize, board: Board, first: usize, best: Scored },
    #[error(
        "At step {step} it expands {board}, which no legal move leads to from a board before it, in place of {best}."
    )]
    Unreached { step: usize, board: Board, best: Scored },
    #[error("Its steps are explained only with this mistake as well.")]
    AlsoFits,
    #[error(
        "Those are the true values of f. Print your own g and h for both boards: if they differ, look at how they are worked out, and if not, at how the open list is kept in order."
    )]
    WhereToLook,
    #[error(
        "These boards form one path. If it is your solution, print instead each board as it is taken from the open list."
    )]
    OnePath,
    #[error("The trace ends before the search reaches the goal, so only this much is judged.")]
    Unfinished,
    #[error(
        "It expands some boards twice, as it doesn't skip an outdated entry of the open list. That costs time, but the solution is still the shortest."
    )]
    RepeatsOutdated,
    #[error(
        "It expands some boards again after it has closed them, as a tree search does. If it is meant to keep a closed set, that isn't working."
    )]
    TreeSearch,

    // Counts.
    #[error(
        "No correct A* with {heuristic} counts {count} on this board: with a closed set, all count from {least} to {most}."
    )]
    ImpossibleCount { count: u64, least: u64, most: u64, heuristic: String },
    #[error(
        "A correct A* with {heuristic} counts from {least} to {most} on this board, and one with this mistake counts exactly {count}."
    )]
    CountOfMistake { count: u64, least: u64, most: u64, heuristic: String },
    #[error("It expands {} here, and returns {count} as nodes_expanded.", plural(*expanded as usize, "node"))]
    Miscounted { expanded: u64, count: String },
    #[error("Its count includes outdated entries, which it takes from the open list and skips.")]
    CountsOutdated,

    // What a search returns.
    #[error("This was with the heuristic '{heuristic}'.")]
    WithHeuristic { heuristic: String },
    #[error("On {board} it returns {length} moves, where {shortest} are enough.")]
    Longer { board: Board, length: usize, shortest: usize },
    #[error("It expands the right boards, so look at how each board's parent and move are kept.")]
    RightOrder,
    #[error("It returns {path}, which doesn't lead from this board to the goal.")]
    WrongPath { path: String },
    #[error("It returns {path} as the path, which is not a list of directions such as 'UP'.")]
    NotMoves { path: String },
    #[error("It returns None in place of a path, though this board can be solved in {}.", plural(*shortest, "move"))]
    NoSolution { shortest: usize },
    #[error("a_star_search returns {value}, where a path and a count are wanted, in that order.")]
    NotAPair { value: String },
    #[error("It had expanded {count} nodes and was still searching, where {most} are enough.")]
    StillSearching { count: usize, most: u64 },
    #[error("It solves this board at first, but gives another answer after other searches.")]
    Differs,
    #[error("Its search never calls get_neighbors, so only its paths and counts could be judged.")]
    Unwatched,

    // The state and solvability.
    #[error("get_neighbors gives {neighbour} for this board, which no move leads to.")]
    FalseNeighbour { neighbour: String },
    #[error("get_neighbors leaves out the blank's move {direction} on this board.")]
    LacksNeighbour { direction: String },
    #[error("After get_neighbors, this board has become {after}.")]
    ParentChanged { after: String },
    #[error("Two states with this board, reached in different ways, are not equal.")]
    Unequal,
    #[error("Two states with this board, reached in different ways, have different hashes.")]
    OtherHash,
    #[error("A state can't be put in a set: a class with __eq__ needs a __hash__ too.")]
    Unhashable,
    #[error("States with this board and with {other} are equal, though their tiles differ.")]
    FalselyEqual { other: Board },
    #[error("{call} returns {value} for this board, where {right} is right.")]
    WrongAnswer { call: String, value: String, right: String },
    #[error("PuzzleState has no __lt__. The lab sheet asks for one, but this search needs none.")]
    NoOrdering,

    // Running it.
    #[error("The program has no {name}.")]
    Missing { name: String },
    #[error("{name} is not written yet.")]
    Unwritten { name: String },
    #[error(
        "That is outside the parts that are tested, and may come only of how the program is run here."
    )]
    Excused,
    #[error("{place} imports {module}.")]
    NoModule { place: String, module: String },
    #[error("{place} raises “{error}”.")]
    Raised { place: String, error: String },
    #[error("The line is “{code}”.")]
    Code { code: String },
    #[error("This was in {call}.")]
    During { call: String },
    #[error("This was while the file was being loaded.")]
    Loading,
    #[error("It was stopped in the loop at {place}.")]
    Looping { place: String },
    #[error("It was still running after {seconds} seconds, and was ended.")]
    Ended { seconds: u32 },
    #[error("It asked for more than the {megabytes} MB that it may have.")]
    TooMuchMemory { megabytes: u32 },
    #[error("Python itself stopped.")]
    Died,
    #[error("{place} ends the program.")]
    Interrupts { place: String },
    #[error("It can't be graded: {cause}.")]
    Unreadable { cause: String },
}
