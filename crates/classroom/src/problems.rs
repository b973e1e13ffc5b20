//! Sets of different boards for a class, and their answer key.

use board::plain::letters;
use board::{Board, Goal, Result, Size};
use diagnosis::exposing::Expose;
use diagnosis::finding::Mistake;
use search::heuristics::exact::Exact;
use serde::{Deserialize, Serialize};
use solver::Solver;
use solver::job::{Count, Job, Tools};
use solver::limits::TimeBudget;
use solver::search_job::SearchTask;
use solver::shuffle::{ShuffleOptions, Shuffler};

use crate::report::{PROBLEM_COLUMNS, SOLUTION_COLUMNS, solution_row, with_last};

/// The most problems that the page lists.
pub const MAX_PROBLEMS: u32 = 1000;

/// Each board, with any mistake that it was chosen to expose.
type Drawn = Box<dyn Iterator<Item = Result<(Board, Option<Mistake>)>>>;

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
    /// A mistake in A* that each is to show.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub expose: Option<Expose>,
    /// How many.
    pub count: u64,
    /// The same seed gives the same boards.
    pub seed: u64,
}

impl Problems {
    /// The boards, drawn as they are needed.
    pub fn boards(self) -> Result<Drawn> {
        let Self { size, goal, distance, moves, expose, count, seed } = self;
        let options =
            ShuffleOptions::default().size(size).goal(goal).distance(distance).moves(moves);
        let Some(expose) = expose else {
            return Ok(Box::new(
                Shuffler::new(seed).boards(&options, count)?.map(|board| Ok((board, None))),
            ));
        };
        let exact = Exact::shared(&options.goal_board()?, "expose")?;
        let distances = distance.map_or(1..=exact.farthest(), |distance| distance..=distance);
        let all = distances.map(|distance| u64::from(exact.count(distance))).sum::<u64>();
        let candidates = Shuffler::new(seed).boards(&options, all.max(count))?.collect();
        Ok(Box::new(
            expose
                .among(candidates, goal, count as usize)
                .map(|it| it.map(|(board, mistake)| (board, Some(mistake)))),
        ))
    }
}

/// Solves each problem in turn.
pub struct ProblemSet {
    problems: Problems,
    boards: Drawn,
    in_hand: Option<(Board, Option<Mistake>, Solver)>,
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
        let key_csv =
            if problems.expose.is_some() { with_last(&key_csv, "exposes") } else { key_csv };
        let key = Key { answers: Vec::new(), problems_csv, key_csv };
        Ok(Self { problems, boards: problems.boards()?, in_hand: None, tools: tools.clone(), key })
    }

    fn step(&mut self) -> Result<bool> {
        if self.in_hand.is_none() {
            let Some((board, exposed)) = self.boards.next().transpose()? else { return Ok(true) };
            let task = SearchTask::new(board, self.problems.goal, TimeBudget::Interactive);
            self.in_hand = Some((board, exposed, task.solver(&self.tools)?));
        }
        let Some((board, exposed, solver)) = self.in_hand.take_if(|(.., solver)| solver.step())
        else {
            return Ok(false);
        };
        let solution = solver.answer()?;
        self.key.answers.push((board, letters(&solution.moves)));
        let Problems { goal, seed, .. } = self.problems;
        let row = solution_row(self.key.answers.len(), Some(&board), &goal, &Ok(solution));
        self.key.problems_csv += &format!("{board},{goal},{seed}\n");
        let row = with_last(&row, seed);
        self.key.key_csv += &exposed.map_or(row.clone(), |mistake| with_last(&row, mistake));
        Ok(false)
    }

    fn progress(&self) -> Count {
        Count { done: self.key.answers.len(), total: self.problems.count as usize }
    }

    fn output(&self) -> Key {
        self.key.clone()
    }
}
