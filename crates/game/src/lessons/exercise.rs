//! One board of a lesson, and what is asked of it.

use board::{Board, Direction};

use super::Lesson;
use crate::coach::{Advice, Coach, Detail};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Take the blank to this cell.
    Blank(usize),
    /// Finish this many tiles.
    Finish(usize),
    /// Make a move each way, across and down, to see what it does to the count of pairs.
    Explore,
    /// Say whether it can be solved. This is the answer so far.
    Judge(Option<bool>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub task: Task,
    pub board: Board,
    pub goal: Board,
    /// For Undo.
    pub earlier: Vec<Board>,
    pub coach: Coach,
}

impl Exercise {
    pub fn new(lesson: Lesson, task: Task, board: Board, least: Detail) -> Self {
        let (goal, coach) = (lesson.goal(), Coach::giving(least));
        let mut exercise = Self { task, board, goal, earlier: Vec::new(), coach };
        exercise.tell_coach(false);
        exercise
    }

    pub fn advice(&self) -> Option<Advice> {
        match self.task {
            Task::Blank(target) => Advice::for_blank(&self.board, target),
            Task::Finish(count) => {
                Advice::on(&self.board, &self.goal).filter(|advice| advice.finished.len() < count)
            }
            Task::Explore | Task::Judge(_) => None,
        }
    }

    fn tell_coach(&mut self, is_move: bool) {
        self.coach.follow(self.advice(), is_move);
    }

    pub fn is_done(&self) -> bool {
        match self.task {
            Task::Blank(_) | Task::Finish(_) => self.advice().is_none(),
            Task::Explore => self.untried_move().is_none(),
            Task::Judge(answer) => answer.is_some(),
        }
    }

    pub fn is_passed(&self) -> bool {
        self.is_done() && self.task != Task::Judge(Some(!self.board.reaches(&self.goal)))
    }

    /// A tap too many doesn't spoil what was finished.
    pub fn is_locked(&self) -> bool {
        self.task != Task::Explore && self.is_done()
    }

    /// Whether each push was up or down.
    pub fn were_vertical(&self) -> impl Iterator<Item = bool> {
        let later = self.earlier.iter().skip(1).chain([&self.board]);
        let row = |board: &Board| board.blank_position().0;
        self.earlier.iter().zip(later).map(move |(before, after)| row(before) != row(after))
    }

    /// A move across, or else up or down, if none such has been made.
    pub fn untried_move(&self) -> Option<Direction> {
        let ways = self.board.neighbours().map(|(direction, _)| direction);
        let untried = ways.filter(|way| self.were_vertical().all(|was| was != way.is_vertical()));
        untried.min_by_key(|way| way.is_vertical())
    }

    pub fn go_to(&mut self, board: Board) {
        self.earlier.push(std::mem::replace(&mut self.board, board));
        self.tell_coach(true);
    }

    pub fn undo(&mut self) {
        self.board = self.earlier.pop().unwrap_or(self.board);
        self.tell_coach(false);
    }
}
