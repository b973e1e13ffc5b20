//! Sets of different boards for a class, and their answer key.

use board::plain::letters;
use board::{Board, Goal, Result, Size};
use serde::{Deserialize, Serialize};
use solver::Solver;
use solver::job::{Count, Job, Tools};
use solver::limits::TimeBudget;
use solver::search_job::SearchTask;
use solver::shuffle::{ShuffleOptions, Shuffler};

use crate::report::{PROBLEM_COLUMNS, SOLUTION_COLUMNS, solution_row, with_last};

/// The most problems that the page lists.
pub const MAX_PROBLEMS: u32 = 1000;

/// Which boards to set.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Problems {
    /// By default the goal's, or 3×3.
    #[serde(skip)]
    pub size: Option<Size>,
    /// What they can reach.
    pub goal: Goal,
    /// How far from it they all are.
    pub distance: Option<u32>,
    /// Or else the length of the random walk to each.
    #[serde(skip)]
    pub moves: Option<u32>,
    /// How many.
    pub count: u64,
    /// The same seed gives the same boards.
    pub seed: u64,
}

impl Problems {
    /// The boards, drawn as they are needed.
    pub fn boards(self) -> Result<Box<dyn Iterator<Item = Board>>> {
        let Self { size, goal, distance, moves, count, seed } = self;
        let options =
            ShuffleOptions::default().size(size).goal(goal).distance(distance).moves(moves);
        Shuffler::new(seed).boards(&options, count)
    }
}

/// Solves each problem in turn.
pub struct ProblemSet {
    problems: Problems,
    boards: Box<dyn Iterator<Item = Board>>,
    in_hand: Option<(Board, Solver)>,
    tools: Tools,
    key: Key,
}

/// The problems that are solved.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Key {
    /// Each board, and a shortest solution.
    pub answers: Vec<(Board, String)>,
    /// The boards and their goal, as CSV.
    pub problems_csv: String,
    /// As `puzzle8 solve` prints it.
    pub key_csv: String,
}

impl Job for ProblemSet {
    type Task = Problems;
    type Progress = Count;
    type Output = Key;

    fn start(problems: Problems, tools: &Tools) -> Result<Self> {
        let (problems_csv, key_csv) =
            (with_last(PROBLEM_COLUMNS, "seed"), with_last(SOLUTION_COLUMNS, "seed"));
        let key = Key { answers: Vec::new(), problems_csv, key_csv };
        Ok(Self { problems, boards: problems.boards()?, in_hand: None, tools: tools.clone(), key })
    }

    fn step(&mut self) -> Result<bool> {
        if self.in_hand.is_none() {
            let Some(board) = self.boards.next() else { return Ok(true) };
            let task = SearchTask::new(board, self.problems.goal, TimeBudget::Interactive);
            self.in_hand = Some((board, task.solver(&self.tools)?));
        }
        let Some((board, solver)) = self.in_hand.take_if(|(_, solver)| solver.step()) else {
            return Ok(false);
        };
        let solution = solver.answer()?;
        self.key.answers.push((board, letters(&solution.moves)));
        let Problems { goal, seed, .. } = self.problems;
        let row = solution_row(self.key.answers.len(), Some(&board), &goal, &Ok(solution));
        self.key.problems_csv += &format!("{board},{goal},{seed}\n");
        self.key.key_csv += &with_last(&row, seed);
        Ok(false)
    }

    fn progress(&self) -> Count {
        Count { done: self.key.answers.len(), total: self.problems.count as usize }
    }

    fn output(&self) -> Key {
        self.key.clone()
    }
}
