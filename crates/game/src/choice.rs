//! Which solution Solve offers, of those that its own search and the search for par come up with.

use board::{Board, Goal};

/// Keeps the cost of the best solution so far. Its host keeps the solution itself.
#[derive(Clone, Copy, Debug)]
pub struct SolutionChoice {
    board: Board,
    goal: Goal,
    takes_par: bool,
    best: Option<usize>,
}

impl SolutionChoice {
    /// `takes_par` is false if the player chose a method, and so wants to see what that finds.
    pub fn new(board: Board, goal: Goal, takes_par: bool) -> Self {
        Self { board, goal, takes_par, best: None }
    }

    /// Whether a solution of this cost would be worth fetching.
    pub fn would_improve(&self, cost: usize) -> bool {
        self.best.is_none_or(|best| cost < best)
    }

    /// Returns whether Solve's latest solution is now the best. It wins a tie, as it may have been
    /// proven since. It loses if its search was begun again, and has not yet caught up.
    pub fn offer(&mut self, cost: usize) -> bool {
        let is_taken = self.best.is_none_or(|best| cost <= best);
        self.take_if(is_taken, cost)
    }

    /// The same for a solution from the search for par. Two searches of a large board differ, and
    /// that one may have found a shorter solution.
    pub fn offer_from_par(&mut self, board: Board, goal: Goal, cost: usize) -> bool {
        let is_rival = self.takes_par && (board, goal) == (self.board, self.goal);
        self.take_if(is_rival && self.best.is_some_and(|best| cost < best), cost)
    }

    fn take_if(&mut self, is_taken: bool, cost: usize) -> bool {
        if is_taken {
            self.best = Some(cost);
        }
        is_taken
    }
}
