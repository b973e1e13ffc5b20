//! Goes over a finished game: the true distance after each move, and the moves that lost ground.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;

use crate::board::{Board, Direction, Goal};
use crate::error::{Cause, Result};
use crate::heuristic::pattern_db::store::Tables;
use crate::solver::Heuristic;
use crate::solver::{Clock, SolveOptions, Solver};

/// A board that takes longer than this to prove ends the review.
const SECONDS_A_BOARD: f64 = 10.0;

/// A move that led away from the goal.
#[derive(Debug, Serialize)]
pub struct Waste {
    /// Its place in the game, counted from 1.
    pub index: usize,
    /// The board that it was made on.
    pub board: Board,
    /// The move itself.
    pub played: Direction,
    /// A move that leads towards the goal.
    pub better: Direction,
}

/// A review, done or under way.
#[derive(Serialize)]
pub struct Review {
    /// The distance left at the start, and after each move so far.
    pub distances: Vec<u32>,
    /// The moves so far that lost ground.
    pub wasted: Vec<Waste>,
    #[serde(skip)]
    work: Work,
}

struct Work {
    board: Board,
    moves: Vec<Direction>,
    options: SolveOptions,
    /// The distance and best move of every board on a shortest path found so far. Good moves
    /// mostly stay on one, so they cost no search.
    known: HashMap<Board, (u32, Option<Direction>)>,
    solver: Option<Solver>,
    tables: Arc<Tables>,
    clock: Clock,
}

impl Review {
    /// Searches nothing yet.
    pub fn new(
        start: Board,
        goal: Goal,
        moves: Vec<Direction>,
        tables: &Arc<Tables>,
        clock: Clock,
    ) -> Self {
        let options = SolveOptions::default()
            .goal(goal)
            .heuristic(start.size().is_small().then_some(Heuristic::Exact));
        let options = options.time_limit(std::time::Duration::from_secs_f64(SECONDS_A_BOARD));
        let work = Work {
            board: start,
            moves,
            options,
            known: HashMap::new(),
            solver: None,
            tables: tables.clone(),
            clock,
        };
        Self { distances: Vec::new(), wasted: Vec::new(), work }
    }

    /// Works for one slice. Returns whether the review is whole.
    pub fn step(&mut self) -> Result<bool> {
        let work = &mut self.work;
        let index = self.distances.len();
        let played = index.checked_sub(1).map(|last| work.moves[last]);
        let next = work.board.after(played.as_slice())?;
        let Some(&(distance, _)) = work.known.get(&next) else {
            return work.search(next).map(|()| false);
        };
        if let Some(played) = played
            && let Some(&(before, Some(better))) = work.known.get(&work.board)
            && distance > before
        {
            self.wasted.push(Waste { index, board: work.board, played, better });
        }
        self.distances.push(distance);
        work.board = next;
        Ok(index == work.moves.len())
    }
}

impl Work {
    fn search(&mut self, mut board: Board) -> Result<()> {
        let mut solver = self
            .solver
            .take()
            .map_or_else(|| Solver::new(&board, &self.options, &self.tables, self.clock), Ok)?;
        if !solver.step() {
            self.solver = Some(solver);
            return Ok(());
        }
        let solution = Some(solver.answer()?)
            .filter(|solution| solution.optimal)
            .ok_or(Cause::TooHardToProve)?;
        for (&direction, distance) in solution.moves.iter().zip((1..=solution.length).rev()) {
            self.known.insert(board, (distance, Some(direction)));
            board = board.moved(direction)?;
        }
        self.known.insert(board, (0, None));
        Ok(())
    }
}
