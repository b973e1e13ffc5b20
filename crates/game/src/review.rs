//! Goes over a finished game: the true distance after each move, and the moves that lost ground.

use std::collections::HashMap;

use board::layout::Step;
use board::{Board, Direction, Goal, Result};
use serde::{Deserialize, Serialize};
use solver::job::{Count, Job, Tools};
use solver::limits::TimeBudget;
use solver::recipe::Recipe;
use solver::search_job::SearchTask;
use solver::{Heuristic, Solver};

use crate::error::GameError;

/// A game to review.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayedGame {
    /// Where it began.
    pub start: Board,
    /// Where it ended.
    pub goal: Goal,
    /// How it got there.
    pub moves: Vec<Direction>,
}

/// A move that led away from the goal.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Waste {
    /// Its place in the game, counted from 1.
    pub index: usize,
    /// The board that it was made on.
    pub board: Board,
    /// The move itself.
    pub played: Step,
    /// A move that leads towards the goal.
    pub better: Step,
}

/// As much of a game as has been reviewed.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewResult {
    /// The distance left at the start, and after each move.
    pub distances: Vec<u32>,
    /// The moves that lost ground.
    pub wasted: Vec<Waste>,
}

/// A review under way. It fails at a board whose distance takes too long to prove.
pub struct Review {
    game: PlayedGame,
    board: Board,
    reviewed: ReviewResult,
    /// The distance and best move of every board on a shortest path found so far. Good moves
    /// mostly stay on one, so they cost no search.
    known: HashMap<Board, (u32, Option<Direction>)>,
    solver: Option<Solver>,
    tools: Tools,
}

impl Job for Review {
    type Task = PlayedGame;
    type Progress = Count;
    type Output = ReviewResult;

    fn start(game: PlayedGame, tools: &Tools) -> Result<Self> {
        let (board, reviewed, known) = (game.start, ReviewResult::default(), HashMap::new());
        Ok(Self { game, board, reviewed, known, solver: None, tools: tools.clone() })
    }

    fn step(&mut self) -> Result<bool> {
        let (board, index) = (self.board, self.reviewed.distances.len());
        if index > self.game.moves.len() {
            return Ok(true);
        }
        let played = index.checked_sub(1).map(|last| self.game.moves[last]);
        let next = board.after(played.as_slice())?;
        let Some(&(distance, _)) = self.known.get(&next) else {
            return self.search(next).map(|()| false);
        };
        if let Some(played) = played
            && let Some(&(before, Some(better))) = self.known.get(&board)
            && distance > before
        {
            let [played, better] = [played, better].map(|way| Step::on(&board, way));
            self.reviewed.wasted.push(Waste { index, board, played, better });
        }
        self.reviewed.distances.push(distance);
        self.board = next;
        Ok(index == self.game.moves.len())
    }

    fn progress(&self) -> Count {
        let done = self.reviewed.distances.len().saturating_sub(1);
        Count { done, total: self.game.moves.len() }
    }

    fn output(&self) -> ReviewResult {
        self.reviewed.clone()
    }
}

impl Review {
    fn search(&mut self, mut board: Board) -> Result<()> {
        let heuristic = board.size().is_small().then_some(Heuristic::Exact);
        let recipe = Recipe { heuristic, ..Recipe::default() };
        let task =
            SearchTask { recipe, ..SearchTask::new(board, self.game.goal, TimeBudget::Proof) };
        let mut solver = self.solver.take().map_or_else(|| task.solver(&self.tools), Ok)?;
        if !solver.step() {
            self.solver = Some(solver);
            return Ok(());
        }
        let solution = Some(solver.answer()?)
            .filter(|solution| solution.optimal)
            .ok_or(GameError::TooHardToProve)?;
        for (&direction, distance) in solution.moves.iter().zip((1..=solution.length).rev()) {
            self.known.insert(board, (distance, Some(direction)));
            board = board.moved(direction)?;
        }
        self.known.insert(board, (0, None));
        Ok(())
    }
}
