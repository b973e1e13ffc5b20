//! Takes a heuristic apart, and measures it against the truth.

use std::sync::Arc;

use serde::Serialize;

use crate::board::Board;
use crate::board::state::{State, Wide};
use crate::error::Result;
use crate::heuristic::Heuristic;
use crate::heuristic::exact::Exact;
use crate::heuristic::linear_conflict::LinearConflict;
use crate::heuristic::manhattan::manhattan;
use crate::heuristic::misplaced::misplaced;
use crate::heuristic::pattern_db::store::Tables;
use crate::heuristic::tile_costs::TileCosts;
use crate::solver::named::order_pattern_db;

/// One part of h: the moves that some tiles add.
#[derive(Debug, Serialize)]
pub struct Term {
    /// `tile`, `conflict`, `group` or `whole`.
    pub kind: &'static str,
    /// The tiles concerned.
    pub tiles: Vec<u8>,
    /// What they add.
    pub moves: u16,
}

/// Gives the terms whose sum is a board's h.
pub type Explainer = Box<dyn Fn(&Board) -> Vec<Term>>;

fn by_tile(costs: &TileCosts, board: &Board) -> Vec<Term> {
    let cells = board.cells_by_tile();
    (1..board.size().cells() as u8)
        .map(|tile| Term {
            kind: "tile",
            tiles: vec![tile],
            moves: costs.cost(tile, cells[usize::from(tile)]),
        })
        .collect()
}

fn named(kind: &'static str) -> impl Fn((Vec<u8>, u16)) -> Term {
    move |(tiles, moves)| Term { kind, tiles, moves }
}

/// Makes `heuristic` ready to be taken apart.
pub fn explainer(heuristic: Heuristic, goal: &Board, tables: &Arc<Tables>) -> Result<Explainer> {
    let pack = <Wide>::pack;
    let costs = if heuristic == Heuristic::Misplaced { misplaced(goal) } else { manhattan(goal) };
    Ok(match heuristic {
        Heuristic::Manhattan | Heuristic::Misplaced => {
            Box::new(move |board| by_tile(&costs, board))
        }
        Heuristic::LinearConflict => {
            let lines = LinearConflict::new(goal);
            Box::new(move |board| {
                by_tile(&costs, board)
                    .into_iter()
                    .chain(lines.conflicts(&pack(board)).map(named("conflict")))
                    .collect()
            })
        }
        Heuristic::PatternDb => {
            let database = order_pattern_db(goal, tables).finish();
            Box::new(move |board| database.terms(&pack(board)).map(named("group")).collect())
        }
        Heuristic::Exact => {
            let table = Exact::shared(goal, "exact")?;
            Box::new(move |board| {
                vec![Term { kind: "whole", tiles: Vec::new(), moves: table.distance(&pack(board)) }]
            })
        }
    })
}

/// A heuristic's h against the true distance, over every solvable board.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Quality {
    /// `boards[distance][h]` is how many boards have that distance and that h.
    pub boards: Vec<Vec<u32>>,
    /// The mean h so far.
    pub mean: f64,
    /// The mean true distance so far.
    pub true_mean: f64,
    #[serde(skip)]
    table: Arc<Exact>,
    #[serde(skip)]
    explain: Explainer,
    #[serde(skip)]
    next: (u32, u32),
    #[serde(skip)]
    seen: f64,
}

impl Quality {
    /// Measures nothing yet.
    pub fn new(heuristic: Heuristic, goal: &Board, tables: &Arc<Tables>) -> Result<Self> {
        let table = Exact::shared(goal, "distance")?;
        let boards =
            (0..=table.farthest() as usize).map(|distance| vec![0; distance + 1]).collect();
        Ok(Self {
            boards,
            mean: 0.0,
            true_mean: 0.0,
            table,
            explain: explainer(heuristic, goal, tables)?,
            next: (0, 0),
            seen: 0.0,
        })
    }

    /// Measures some more boards. Returns whether that was the last.
    pub fn step(&mut self) -> bool {
        let (distance, first) = self.next;
        let end = self.table.count(distance).min(first + 1000);
        for index in first..end {
            let h: u16 = (self.explain)(&self.table.board(distance, index))
                .iter()
                .map(|term| term.moves)
                .sum();
            self.boards[distance as usize][usize::from(h)] += 1;
            self.seen += 1.0;
            self.mean += (f64::from(h) - self.mean) / self.seen;
            self.true_mean += (f64::from(distance) - self.true_mean) / self.seen;
        }
        self.next =
            if end == self.table.count(distance) { (distance + 1, 0) } else { (distance, end) };
        self.next.0 > self.table.farthest()
    }
}
