//! The game: the board in play, its history, undo, and the solution being followed. It never searches.

use super::round::{Origin, Round};
use crate::board::{Board, Direction, Goal, Size};
use crate::error::{Cause, Result};
use crate::shuffle::{Level, Shuffler};

/// How many boards back Undo can go.
pub(super) const MAX_ROUNDS: usize = 20;

/// All that a player has done.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Each new board starts a round. Those after `current` were undone.
    pub(super) rounds: Vec<Round>,
    pub(super) current: usize,
    pub(super) route: Option<Route>,
}

/// A way to the goal, kept for as long as the player stays on it. That is why hints never circle.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Route {
    /// How many moves the round had when it began.
    from: usize,
    moves: Vec<Direction>,
}

/// What kind of board to shuffle.
#[derive(Clone, Copy, Debug)]
pub enum Difficulty {
    /// Any solvable board.
    Uniform,
    /// A band of distances.
    Level(Level),
    /// Exactly this many moves from the goal.
    Distance(u32),
}

impl Default for Game {
    fn default() -> Self {
        let start = Goal::Ordered.board(Size::default()).expect("a named goal fits every size");
        Self {
            rounds: vec![Round::towards(start, Goal::Ordered, start, Origin::Set)],
            current: 0,
            route: None,
        }
    }
}

impl Game {
    /// The round in play.
    pub fn round(&self) -> &Round {
        &self.rounds[self.current]
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.rounds[self.current]
    }

    /// Makes `moves` as one step for Undo, or none of them if one can't be made.
    pub fn play(&mut self, moves: &[Direction]) -> Result<()> {
        let stays_on_route = self.route_ahead().is_some_and(|ahead| ahead.starts_with(moves));
        self.round_mut().play(moves)?;
        self.rounds.truncate(self.current + 1);
        self.route.take_if(|_| !stays_on_route);
        Ok(())
    }

    /// The way from the blank to `tile`, and the tiles on that way up to it, if the two are in line.
    pub fn line_to(&self, tile: u8) -> Option<(Direction, Vec<u8>)> {
        let board = self.round().board();
        Direction::ALL.into_iter().find_map(|direction| {
            let cells = std::iter::successors(Some(board.blank()), |&cell| {
                board.size().beside(cell, direction)
            });
            let mut tiles: Vec<u8> = cells.skip(1).map(|cell| board.tiles()[cell]).collect();
            tiles.truncate(tiles.iter().position(|&other| other == tile)? + 1);
            Some((direction, tiles))
        })
    }

    /// Slides `tile`, and any tiles between it and the blank.
    pub fn push(&mut self, tile: u8) -> Result<()> {
        let (direction, tiles) =
            self.line_to(tile).ok_or(Cause::TileNotBeside { tile: tile.into() })?;
        self.play(&vec![direction; tiles.len()])
    }

    /// Starts a round on `start`. Undo leads back to the one before.
    pub fn set(&mut self, start: Board, goal: Goal, origin: Origin) -> Result<()> {
        self.begin(Round::towards(start, goal, goal.board(start.size())?, origin));
        Ok(())
    }

    /// The goal in play, unless it is a board of another size.
    pub fn goal_for(&self, size: Size) -> Goal {
        Some(self.round().goal()).filter(|goal| goal.board(size).is_ok()).unwrap_or_default()
    }

    /// Opens a linked board, unless it is showing already, untouched.
    pub fn open(&mut self, start: Board, goal: Goal) -> Result<()> {
        let round = self.round();
        if (round.start(), round.goal(), round.move_count()) == (start, goal, 0) {
            return Ok(());
        }
        self.set(start, goal, Origin::Link)
    }

    /// Starts a round on the goal itself.
    pub fn reset(&mut self) {
        let round = self.round();
        if round.start() != round.target() || round.move_count() > 0 {
            self.begin(Round::towards(round.target(), round.goal(), round.target(), Origin::Set));
        }
    }

    /// Starts the same board again, with the timer at zero.
    pub fn restart(&mut self) {
        let round = self.round();
        self.begin(Round::towards(
            round.start(),
            round.goal(),
            round.target(),
            round.origin().clone(),
        ));
    }

    /// Starts a round on a random board, by default for the goal in play.
    pub fn shuffle(
        &mut self,
        size: Size,
        goal: Option<Goal>,
        difficulty: Difficulty,
        shuffler: &mut Shuffler,
    ) -> Result<()> {
        let goal = goal.unwrap_or(self.goal_for(size));
        let target = goal.board(size)?;
        let (start, name) = match difficulty {
            Difficulty::Uniform => (shuffler.uniform(&target), "random".to_owned()),
            Difficulty::Level(level) => (shuffler.at_level(&target, level)?, level.to_string()),
            Difficulty::Distance(distance) => {
                (shuffler.at_distance(&target, distance)?, distance.to_string())
            }
        };
        self.set(start, goal, Origin::Shuffle(name))
    }

    /// Opens the puzzle of a day, counted from 1970 in UTC, where the player left it.
    pub fn daily(&mut self, day: u32) -> Result<()> {
        let origin = Origin::Daily(day);
        let latest = self.rounds.iter().rposition(|round| *round.origin() == origin);
        match latest.filter(|&index| !self.rounds[index].is_solved()) {
            Some(index) if index == self.current => {}
            Some(index) => self.begin(self.rounds[index].clone()),
            None => {
                let start = Shuffler::new(day.into())
                    .at_level(&Goal::Ordered.board(Size::default())?, Level::Hard)?;
                self.set(start, Goal::Ordered, origin)?;
            }
        }
        Ok(())
    }

    /// The unfinished round that a link or the daily puzzle took the player away from.
    pub fn interrupted(&self) -> Option<&Round> {
        let is_visit = |round: &Round| matches!(round.origin(), Origin::Link | Origin::Daily(_));
        let (round, earlier) = (self.round(), &self.rounds[..self.current]);
        if (round.origin(), round.move_count()) == (&Origin::Link, 0)
            && let Some(last) = earlier.last().filter(|last| last.is_unfinished())
        {
            return Some(last);
        }
        let mut others = earlier.iter().rev().filter(|other| other.start() != round.start());
        let left = others.find(|other| !is_visit(other) || other.is_unfinished())?;
        (is_visit(round) && !left.is_solved()).then_some(left)
    }

    /// Goes back to the interrupted round.
    pub fn resume(&mut self) {
        if let Some(round) = self.interrupted().cloned() {
            self.begin(round);
        }
    }

    /// Takes in the board that `other` was left on, so that saving this game over it loses nothing.
    /// Undo leads to it.
    pub fn keep_round_of(&mut self, other: &Self) {
        let theirs = other.round();
        if theirs.is_helped() {
            self.mark_tries_at(theirs.ends());
        }
        if theirs.is_solved()
            || theirs.ends() == self.round().ends()
                && self.round().moves().starts_with(theirs.moves())
        {
            return;
        }
        match self.rounds[..self.current].iter_mut().rfind(|ours| ours.ends() == theirs.ends()) {
            Some(earlier_copy) => *earlier_copy = theirs.clone(),
            None => {
                self.rounds.insert(self.current, theirs.clone());
                self.current += 1;
                self.forget_a_round_if_full();
            }
        }
    }

    fn begin(&mut self, mut round: Round) {
        // Having seen a board's solution can't be forgotten by starting again.
        round.is_helped |=
            self.rounds.iter().any(|other| other.is_helped && other.ends() == round.ends());
        self.rounds.truncate(self.current + 1);
        self.rounds.push(round);
        self.current = self.rounds.len() - 1;
        self.forget_a_round_if_full();
        self.route = None;
    }

    fn forget_a_round_if_full(&mut self) {
        if self.rounds.len() <= MAX_ROUNDS {
            return;
        }
        if self.current + 1 < self.rounds.len() {
            self.rounds.pop();
            return;
        }
        // The oldest goes, but one with no unfinished work in it goes first.
        let is_spare = |round: &Round| Some(round) != self.interrupted() && !round.is_unfinished();
        let spare = self.rounds[..MAX_ROUNDS / 2].iter().position(is_spare);
        self.rounds.remove(spare.unwrap_or(usize::from(self.interrupted() == self.rounds.first())));
        self.current -= 1;
    }

    /// Whether there is a move, or an earlier board, to go back to.
    pub fn can_undo(&self) -> bool {
        self.round().move_count() > 0 || self.current > 0
    }

    /// Whether anything that was undone is still there.
    pub fn can_redo(&self) -> bool {
        self.round().can_redo() || self.current + 1 < self.rounds.len()
    }

    /// Takes back the last move, or with none left, the last new board.
    pub fn undo(&mut self) {
        if self.round().move_count() > 0 {
            self.round_mut().undo();
        } else if self.can_undo() {
            (self.current, self.route) = (self.current - 1, None);
        }
        self.leave_route_if_off_it();
    }

    /// Reverses an undo.
    pub fn redo(&mut self) {
        if self.round().can_redo() {
            self.round_mut().redo();
        } else if self.can_redo() {
            (self.current, self.route) = (self.current + 1, None);
        }
        self.leave_route_if_off_it();
    }

    fn leave_route_if_off_it(&mut self) {
        let round = &self.rounds[self.current];
        self.route.take_if(|route| {
            route.from > round.move_count()
                || !route.moves.starts_with(&round.moves()[route.from..])
        });
    }

    /// Adds to the timer, if it is running.
    pub fn tick(&mut self, milliseconds: u32) {
        self.round_mut().tick(milliseconds);
    }

    /// Notes that the player was shown a way to solve this round, and so any other try at its board.
    pub fn mark_helped(&mut self) {
        self.mark_tries_at(self.round().ends());
    }

    fn mark_tries_at(&mut self, ends: (Board, Board)) {
        for round in self.rounds.iter_mut().filter(|round| round.ends() == ends) {
            round.is_helped = true;
        }
    }

    /// Takes up a solution for the board that is showing. Returns false if it isn't one.
    pub fn follow(&mut self, moves: Vec<Direction>) -> bool {
        let solves = self.round().is_solved_by(&moves);
        if solves {
            self.route = Some(Route { from: self.round().move_count(), moves });
            self.mark_helped();
        }
        solves
    }

    /// How many moves of the route have been made.
    pub fn route_position(&self) -> Option<usize> {
        self.route.as_ref().map(|route| self.round().move_count() - route.from)
    }

    /// The moves of the route that are still to make.
    pub fn route_ahead(&self) -> Option<&[Direction]> {
        Some(&self.route.as_ref()?.moves[self.route_position()?..])
    }

    /// Goes forward or back to a step of the route.
    pub fn seek(&mut self, step: usize) -> Result<()> {
        let Some(route) = &self.route else { return Ok(()) };
        let end = route.from + step.min(route.moves.len());
        self.round_mut().rewind_to(end);
        while self.round().move_count() < end
            && let Some(&[next, ..]) = self.route_ahead()
        {
            self.play(&[next])?;
        }
        Ok(())
    }
}
