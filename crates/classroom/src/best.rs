//! Our own best solution of each board that answers are compared with. Each is searched for once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use board::{Board, Cost, Goal, Result};
use solver::job::Tools;
use solver::limits::is_provable;
use solver::recipe::Recipe;
use solver::{Solution, SolveOptions, Solver};

use crate::marking::Rules;
use crate::ties::Ranges;

/// What a search found.
#[derive(Clone, Copy)]
pub struct Best {
    /// No solution costs less.
    pub lower_bound: u32,
    /// The length and the cost of ours. With tile costs, a large board may have none.
    pub solution: Option<(u32, u32)>,
    /// A named goal that is far nearer, by its place among them. A goal itself is large to keep.
    nearer_goal: Option<u8>,
}

impl Best {
    /// A named goal that is far nearer.
    pub fn nearer_goal(&self) -> Option<Goal> {
        self.nearer_goal.map(|place| Goal::NAMED[usize::from(place)])
    }

    fn of(solver: &Solver) -> Self {
        let unsolved =
            Self { lower_bound: solver.lower_bound(), solution: None, nearer_goal: None };
        solver.answer().as_ref().map_or(unsolved, Self::from)
    }
}

impl From<&Solution> for Best {
    fn from(found: &Solution) -> Self {
        let place = Goal::NAMED.iter().position(|&goal| Some(goal) == found.nearer_goal);
        let (solution, nearer_goal) = (Some((found.length, found.cost)), place.map(|it| it as u8));
        Self { lower_bound: found.lower_bound, solution, nearer_goal }
    }
}

enum State {
    SearchJob(Box<Solver>),
    Done(Best),
}

/// One board's search. The answers to that board take turns at it.
#[derive(Clone)]
pub struct Search(Arc<Mutex<State>>);

/// The searches of one class, all under the same rules, and the counts that its boards allow.
#[derive(Clone, Default)]
pub struct Searches(Arc<Mutex<HashMap<String, Search>>>, pub(crate) Ranges);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Searches {
    /// The search for this board and the rules' goal, begun if it is the first.
    pub fn of(&self, board: &Board, rules: &Rules, tools: &Tools) -> Result<Search> {
        let (key, mut searches) = (format!("{board} {}", rules.goal), lock(&self.0));
        if let Some(search) = searches.get(&key) {
            return Ok(search.clone());
        }
        let recipe =
            Recipe { cost: Some(rules.cost).filter(|&it| it != Cost::Moves), ..Recipe::default() };
        let options =
            SolveOptions::default().goal(rules.goal).recipe(recipe).time_limit(rules.time_limit);
        let solver = Solver::new(board, &options, &tools.tables, tools.clock)?;
        // The fewest moves are proven in the end, so that search may use every core and take any time.
        let always_ends = rules.cost == Cost::Moves && is_provable(board.size(), rules.cost);
        let is_bounded = rules.time_limit.is_none() && !always_ends;
        let solver =
            if is_bounded { solver.bounded_by_work() } else { solver.sharing(tools.cores) };
        let search = Search(Arc::new(Mutex::new(State::SearchJob(Box::new(solver)))));
        Ok(searches.entry(key).or_insert(search).clone())
    }
}

impl Search {
    /// Works for a moment. Returns whether it is done.
    pub fn step(&self) -> bool {
        let mut state = lock(&self.0);
        let State::SearchJob(solver) = &mut *state else { return true };
        let is_done = solver.step();
        if is_done {
            *state = State::Done(Best::of(solver));
        }
        is_done
    }

    /// What it has found so far.
    pub fn best(&self) -> Best {
        match &*lock(&self.0) {
            State::SearchJob(solver) => Best::of(solver),
            State::Done(best) => *best,
        }
    }
}
