//! `puzzle8 check` and `puzzle8 shuffle | puzzle8 solve`, for those without a terminal.

use std::time::Duration;
use std::vec;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::classroom::check::Verdict;
use crate::classroom::report::{SOLUTION_COLUMNS, VERDICT_COLUMNS, solution_row, verdict_row};
use crate::classroom::ties::{Ties, ties};
use crate::error::Result;
use crate::notation::moves::letters;
use crate::notation::sheet::{Answer, read_class};
use crate::shuffle::Shuffler;
use crate::solver::Solver;
use crate::wasm::storage::tables;
use crate::wasm::{Failure, now, to_js};
use crate::{Board, Goal, ShuffleOptions, SolveOptions};

/// A page can't be left searching without end, so an answer gets this long for its proof.
const SMALL_BOARD_LIMIT: Duration = Duration::from_secs(10);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Mark {
    line: usize,
    name: String,
    verdict: Option<Verdict>,
    grade: Option<&'static str>,
    played: Option<String>,
    /// Why there is no verdict, or why its illegal move is illegal.
    failure: Option<Failure>,
}

#[derive(Serialize)]
struct Marks {
    marks: Vec<Mark>,
    total: usize,
    csv: String,
    ties: Vec<Ties>,
}

#[wasm_bindgen(js_namespace = internal)]
pub struct Marking {
    goal: Goal,
    tile_moves: bool,
    waiting: vec::IntoIter<Answer>,
    in_hand: Option<(Answer, Verdict, Solver)>,
    marks: Marks,
}

#[wasm_bindgen(js_namespace = internal)]
impl Marking {
    /// Marks the rows of a class list.
    #[wasm_bindgen(constructor)]
    pub fn new(class: &str, goal: &str, tile_moves: bool) -> Result<Self> {
        Ok(Self::of(read_class(class)?, goal.parse()?, tile_moves, Vec::new()))
    }

    /// Marks one answer, and counts the nodes that a correct A* may expand on its board.
    pub fn one(board: String, moves: String, goal: &str, tile_moves: bool) -> Result<Self> {
        let goal = goal.parse()?;
        let ties = ties(&board.parse()?, &goal);
        Ok(Self::of(
            vec![Answer { line: 1, name: String::new(), work: Ok((board, moves)) }],
            goal,
            tile_moves,
            ties,
        ))
    }

    pub fn step(&mut self) -> bool {
        if let Some((answer, verdict, solver)) = self.in_hand.take_if(|(.., solver)| solver.step())
        {
            self.record(answer, solver.answer().map(|best| verdict.against(&best)));
        }
        if self.in_hand.is_none()
            && let Some(answer) = self.waiting.next()
        {
            match self.begin(&answer) {
                Ok((verdict, solver)) => self.in_hand = Some((answer, verdict, solver)),
                Err(error) => self.record(answer, Err(error)),
            }
        }
        self.marks.marks.len() == self.marks.total
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        to_js(&self.marks)
    }
}

impl Marking {
    fn of(answers: Vec<Answer>, goal: Goal, tile_moves: bool, ties: Vec<Ties>) -> Self {
        let marks = Marks {
            marks: Vec::new(),
            total: answers.len(),
            csv: VERDICT_COLUMNS.to_owned(),
            ties,
        };
        Self { goal, tile_moves, waiting: answers.into_iter(), in_hand: None, marks }
    }

    fn begin(&self, answer: &Answer) -> Result<(Verdict, Solver)> {
        let board = answer.board()?;
        let options = SolveOptions::default()
            .goal(self.goal)
            .time_limit((board.size().cells() <= 16).then_some(SMALL_BOARD_LIMIT));
        Ok((
            Verdict::new(&board, &self.goal, answer.moves(), self.tile_moves)?,
            Solver::new(&board, &options, &tables(), now)?,
        ))
    }

    fn record(&mut self, answer: Answer, verdict: Result<Verdict>) {
        self.marks.csv += &verdict_row(&answer, &verdict);
        let Answer { line, name, .. } = answer;
        let failure = verdict
            .as_ref()
            .map_or_else(Some, |verdict| {
                verdict.illegal_move.as_ref().map(|illegal| &illegal.error)
            })
            .map(Failure::from);
        let verdict = verdict.ok();
        let (grade, played) =
            verdict.as_ref().map(|verdict| (verdict.grade(), letters(&verdict.played))).unzip();
        self.marks.marks.push(Mark { line, name, verdict, grade, played, failure });
    }
}

#[derive(Serialize)]
struct Key {
    /// Each board, and a shortest solution.
    problems: Vec<(Board, String)>,
    csv: String,
}

#[wasm_bindgen(js_namespace = internal)]
pub struct ProblemSet {
    boards: Box<dyn Iterator<Item = Board>>,
    goal: Goal,
    key: Key,
}

#[wasm_bindgen(js_namespace = internal)]
impl ProblemSet {
    #[wasm_bindgen(constructor)]
    pub fn new(goal: &str, distance: u32, count: u32, seed: u32) -> Result<Self> {
        let goal = goal.parse()?;
        let boards = Shuffler::new(seed.into())
            .boards(&ShuffleOptions::default().goal(goal).distance(distance), count.into())?;
        Ok(Self {
            boards,
            goal,
            key: Key { problems: Vec::new(), csv: SOLUTION_COLUMNS.to_owned() },
        })
    }

    pub fn step(&mut self) -> Result<bool> {
        let Some(board) = self.boards.next() else { return Ok(true) };
        let solution =
            Solver::new(&board, &SolveOptions::default().goal(self.goal), &tables(), now)?
                .finish(|| false)?;
        self.key.problems.push((board, letters(&solution.moves)));
        self.key.csv += &solution_row(self.key.problems.len(), Some(&board), &Ok(solution));
        Ok(false)
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        to_js(&self.key)
    }
}
