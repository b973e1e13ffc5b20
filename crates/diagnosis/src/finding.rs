//! One thing that is wrong with a program, and the mistakes that have names.

use board::Board;
use serde::Serialize;
use strum::EnumMessage;

use crate::evidence::Evidence;
use crate::task::Task;

/// A cause. Its message is its title, and its detailed message says where to look, with no code.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, EnumMessage, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Mistake {
    #[strum(
        message = "A shorter way to a board already seen is ignored",
        detailed_message = "When a neighbour is already in the open list, compare its new g with the one stored for that board, not with the new state's own. If it is lower, the board must move up in the list."
    )]
    NoUpdate,
    #[strum(
        message = "f lacks g, so the search is greedy",
        detailed_message = "Nodes are taken by h alone. Check that f adds the moves made so far, and that a neighbour's depth is one more than its parent's."
    )]
    Greedy,
    #[strum(
        message = "f lacks h, so the search is blind",
        detailed_message = "Nodes are taken by g alone. Check that h is worked out for each neighbour, and that the open list is ordered by the sum."
    )]
    NoHeuristic,
    #[strum(
        message = "h counts the blank",
        detailed_message = "The blank is no tile. Counting it makes h overestimate, so the solution may not be the shortest."
    )]
    CountsBlank,
    #[strum(
        message = "It searches with the other heuristic",
        detailed_message = "It acts as A* does with the lab sheet's other heuristic. Check that the choice of heuristic reaches every place where h is worked out."
    )]
    IgnoredHeuristic,
    #[strum(
        message = "It aims at another goal",
        detailed_message = "Check where each tile's home is taken to be, and where the blank's. Rows and columns count from 0, but tiles from 1."
    )]
    WrongGoal,
    #[strum(
        message = "A neighbour wraps round an edge",
        detailed_message = "Check the row and the column against both edges. The cell after a row's last is not beside it, and in Python an index of -1 is no error."
    )]
    EdgeWrap,
    #[strum(
        message = "A legal move is never made",
        detailed_message = "Check that all four directions are tried, and that the test for the edge lets the first and last row and column through."
    )]
    MissingMove,
    #[strum(
        message = "Making a neighbour changes its parent",
        detailed_message = "The two share their rows. A copy of the outer list is not a copy of the lists inside it."
    )]
    SharedRows,
    #[strum(
        message = "Equal boards aren't found again",
        detailed_message = "Two states with the same tiles must be equal and have the same hash, whatever their depth or parent, and the search must look each one up among those it has closed."
    )]
    BadHash,
    #[strum(
        message = "The path names the tiles' directions",
        detailed_message = "A move is named after the way that the blank goes, which is opposite to the tile's."
    )]
    TileDirections,
    #[strum(
        message = "Two directions have each other's names",
        detailed_message = "Check each name against its change of row and column. Row 0 is at the top."
    )]
    SwappedDirections,
    #[strum(
        message = "The path is backwards",
        detailed_message = "Following parents leads from the goal to the start, and the moves are wanted from the start to the goal."
    )]
    ReversedPath,
    #[strum(
        message = "The path lacks a move at one end",
        detailed_message = "Check where the walk along the parents begins and where it stops. Only the start has no move."
    )]
    ShortPath,
    #[strum(
        message = "is_solvable counts the blank",
        detailed_message = "An inversion is a pair of tiles out of order, and the blank is no tile."
    )]
    BlankInversions,
    #[strum(
        message = "is_solvable answers the wrong way round",
        detailed_message = "The goal has no inversions, and no move changes whether their number is even."
    )]
    InvertedParity,
    #[strum(
        message = "The count isn't of the nodes expanded",
        detailed_message = "A node is expanded when it is taken from the open list and its neighbours are made. Each neighbour is only generated."
    )]
    WrongCount,
    #[strum(
        message = "One search leaves something behind for the next",
        detailed_message = "Look for a set, a list or a counter that lives outside the function, or in a default argument."
    )]
    LeftoverState,
    #[strum(message = "It crashes")]
    Crash,
    #[strum(message = "It doesn't finish")]
    Timeout,
    #[strum(message = "It runs out of memory")]
    OutOfMemory,
    #[strum(
        message = "A part is missing",
        detailed_message = "Each part must be written, with its name spelt as on the lab sheet."
    )]
    MissingPart,
    #[strum(
        message = "It needs a module that isn't here",
        detailed_message = "The lab sheet asks for Python's standard library only. If the module is your own, give the folder with all your files."
    )]
    MissingPackage,
}

impl Mistake {
    pub fn title(self) -> &'static str {
        self.get_message().unwrap_or_default()
    }

    pub fn advice(self) -> Option<&'static str> {
        self.get_detailed_message().filter(|&advice| advice != self.title())
    }
}

/// How the explorer can show a step.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ExplorerRoute"))]
pub struct Route {
    pub task: Task,
    /// The nodes that the program took, and last the one that it should have.
    pub follow: Vec<u32>,
}

/// Only the page needs a finding's parts, to draw it and to word it in another language.
pub(crate) fn is_native<T>(_: &T) -> bool {
    !cfg!(target_arch = "wasm32")
}

/// One thing that is wrong.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Finding {
    /// None if no mistake that we know explains it.
    pub cause: Option<Mistake>,
    /// All of it, in English.
    pub message: String,
    /// The smallest start that shows it.
    pub board: Option<Board>,
    /// Which board expanded, counted from 1.
    pub step: Option<usize>,
    /// Where in the program.
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "is_native")]
    pub title: Option<&'static str>,
    #[serde(skip_serializing_if = "is_native")]
    pub evidence: Vec<Note>,
    #[serde(skip_serializing_if = "is_native")]
    pub advice: Option<&'static str>,
    #[serde(skip_serializing_if = "is_native")]
    pub route: Option<Route>,
}

impl Finding {
    pub fn new(cause: Option<Mistake>, evidence: Evidence) -> Self {
        let (title, advice) = (cause.map(Mistake::title), cause.and_then(Mistake::advice));
        let (message, evidence_so_far, board, step, line, route) = Default::default();
        Self { cause, message, board, step, line, title, evidence: evidence_so_far, advice, route }
            .and(evidence)
    }

    pub fn on(self, board: impl Into<Option<Board>>) -> Self {
        Self { board: board.into(), ..self }
    }

    /// With one more sentence of evidence.
    pub fn and(mut self, evidence: Evidence) -> Self {
        self.evidence.push(Note::new(evidence));
        let title = self.title.map(|title| format!("{title}."));
        let evidence = self.evidence.iter().map(|note| note.message.clone());
        let sentences = title.into_iter().chain(evidence).chain(self.advice.map(str::to_owned));
        Self { message: sentences.collect::<Vec<_>>().join(" "), ..self }
    }
}

/// Something that was seen, whether or not it is a mistake.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "EvidenceNote"))]
pub struct Note {
    /// In English.
    pub message: String,
    #[serde(skip_serializing_if = "is_native")]
    pub values: Evidence,
}

impl Note {
    pub fn new(values: Evidence) -> Self {
        Self { message: values.to_string(), values }
    }
}
