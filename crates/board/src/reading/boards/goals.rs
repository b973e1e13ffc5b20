//! Gives boards their goals. A board is held back for as long as its goal is in doubt.

use std::collections::VecDeque;

use super::{ListedBoard, Listing, Reading};
use crate::reading::error::TextError;
use crate::reading::words::{BOARD, GOAL, START, letters};
use crate::{Board, BoardError, Error, Goal, Result};

/// How many boards wait to see whether a goal follows them.
const MAX_HELD: usize = 10_000;

/// What a text says of one of its boards.
#[derive(Default)]
pub struct Caption {
    /// Its label, or else the title above it.
    pub label: String,
    /// That, or any comment or number that goes with it.
    pub tag: String,
    pub is_goal: bool,
    /// Whether its line is nothing but our own plain text.
    pub is_plain: bool,
}

impl Caption {
    pub fn is_start(&self) -> bool {
        !self.label.is_empty() && (START.is_all_of(&self.label) || START.is_in(&self.label))
    }

    /// A comment is a label only if it is nothing else: others say what the boards are for.
    pub fn add_comment(&mut self, comment: &str) {
        if comment.contains(char::is_alphanumeric) {
            self.is_goal |= GOAL.is_all_of(comment);
            self.tag = comment.into();
            if START.is_all_of(comment) {
                self.label = comment.into();
            }
        }
    }
}

pub struct Found {
    pub entry: ListedBoard,
    pub caption: Caption,
}

impl Found {
    pub fn new(line: usize, board: Result<Board>) -> Self {
        Self { entry: ListedBoard { line, board, goal: None }, caption: Caption::default() }
    }

    /// Whether it is a board, or one with a mistake in its tiles.
    fn has_shape(&self) -> bool {
        use BoardError::*;
        let Err(error) = &self.entry.board else { return true };
        matches!(
            error.cause_as(),
            Some(
                ManyBlanks { .. }
                    | RepeatedTile { .. }
                    | RepeatedTileNoBlank { .. }
                    | TileTooHigh { .. }
            )
        ) || matches!(
            error.cause_as(),
            Some(TextError::RaggedRow { .. } | TextError::NoBlank { count: 8.. })
        )
    }

    fn named_goal(&self) -> Option<Goal> {
        let board = self.entry.board.as_ref().ok()?;
        Goal::NAMED.into_iter().find(|goal| board.is_goal(goal))
    }

    /// Whether the two are written as items of one list, as are `Case 1` and `Case 2`.
    fn is_listed_with(&self, next: &Self) -> bool {
        let sizes = [self, next].map(|it| it.entry.board.as_ref().ok().map(Board::size));
        let (tag, next_tag) = (&self.caption.tag, &next.caption.tag);
        let is_alike = !tag.is_empty() && !next_tag.is_empty() && letters(tag) == letters(next_tag);
        let is_plain = self.caption.is_plain && next.caption.is_plain;
        matches!(sizes, [Some(one), Some(other)] if one != other)
            || (is_alike && (tag != next_tag || BOARD.is_all_of(tag)))
            || (is_plain && next.named_goal().is_none_or(|goal| goal == Goal::Ordered))
    }

    fn aim(&mut self, goal: &Result<Goal>) {
        self.entry.goal = goal.clone().ok();
        self.entry.board = self.entry.board.clone().and_then(|board| goal.clone().map(|_| board));
    }
}

#[derive(Default)]
pub struct Goals {
    reading: Reading,
    queue: VecDeque<Found>,
    /// How many at the queue's front are settled.
    ready: usize,
    /// A goal that came before its boards, its line, and whether any has come since.
    leading: Option<(Result<Goal>, usize, bool)>,
    /// Whether boards have gone out with no goal, so that one would now be too late.
    has_released: bool,
    has_any: bool,
    /// Whether the whole text is refused.
    pub is_refused: bool,
}

impl Goals {
    pub fn new(reading: Reading) -> Self {
        Self { reading, ..Self::default() }
    }

    fn held(&self) -> usize {
        self.queue.len() - self.ready
    }

    pub fn add(&mut self, mut found: Found) {
        let Reading { listing, is_live } = self.reading;
        self.has_any = true;
        let is_awaited = is_live && found.caption.is_plain;
        if let Some((goal, _, is_used)) = &mut self.leading {
            found.aim(goal);
            *is_used = true;
        } else if listing == Some(Listing::Pairs) && self.held() == 1 {
            return self.add_goal(found.entry.line, as_goal(found.entry.board));
        }
        self.queue.push_back(found);
        if self.leading.is_some() {
            self.ready = self.queue.len();
        } else if listing != Some(Listing::Pairs) && (is_awaited || self.held() > MAX_HELD) {
            self.release();
        }
    }

    /// It is for the board on its own line, or else those that wait, or else those to come.
    pub fn add_goal(&mut self, line: usize, goal: Result<Goal>) {
        let has_own = self.queue.back().is_some_and(|last| last.entry.line == line);
        let first = if has_own { self.queue.len() - 1 } else { self.ready };
        self.queue.range_mut(first..).for_each(|found| found.aim(&goal));
        if self.has_released && !has_own {
            self.queue.push_back(Found::new(line, Err(TextError::LateGoal.into())));
        } else if first == self.queue.len() {
            self.give_up_goal();
            self.leading = Some((goal, line, false));
        }
        self.ready = self.queue.len();
    }

    /// A goal that no board has is a board itself, as in a lone `goal = […]`.
    fn give_up_goal(&mut self) {
        let unused = match self.leading.take() {
            Some((Ok(Goal::Board(board)), line, false)) => Found::new(line, Ok(board)),
            Some((Err(error), line, false)) => Found::new(line, Err(error)),
            _ => return,
        };
        self.queue.push_back(unused);
    }

    /// Lets the waiting boards go with no goal, unless some of them may be goals.
    fn release(&mut self) {
        let is_open = self.reading.listing.is_none() && !self.has_released;
        let held: Vec<&Found> =
            self.queue.range(self.ready..).filter(|it| it.has_shape()).collect();
        match possible_goal(&held).filter(|_| is_open) {
            None if held.is_empty() && !self.has_released => self.queue.truncate(self.ready + 1),
            None => {}
            Some(1)
                if held
                    .chunks(2)
                    .all(|pair| pair.get(1).is_some_and(|it| it.named_goal().is_some())) =>
            {
                self.reading.listing = Some(Listing::Pairs);
                return self.queue.split_off(self.ready).into_iter().for_each(|it| self.add(it));
            }
            Some(index) => {
                let boards = held.iter().flat_map(|it| &it.entry.board).map(Board::to_string);
                let (line, boards) = (held[index].entry.line, boards.take(2).collect());
                // One question stands for all the boards, but their mistakes are still told.
                let mut question = Some(TextError::PairsOrEach { line, boards }.into());
                for Found { entry, .. } in self.queue.split_off(self.ready) {
                    let error = entry.board.err().or_else(|| question.take());
                    self.queue.extend(error.map(|error| Found::new(entry.line, Err(error))));
                }
                self.is_refused = true;
            }
        }
        (self.ready, self.has_released) = (self.queue.len(), true);
    }

    /// Puts one error in place of the waiting boards, and of any still to come.
    pub fn refuse(&mut self, line: usize, error: Error) {
        self.queue.truncate(self.ready);
        self.queue.push_back(Found::new(line, Err(error)));
        (self.ready, self.is_refused) = (self.queue.len(), true);
    }

    /// A text that gave nothing at all gets this error.
    pub fn end(&mut self, (line, cause): (usize, Error)) {
        if self.reading.listing != Some(Listing::Pairs) {
            self.release();
        }
        if let Some(last) = self.queue.range_mut(self.ready..).next() {
            last.aim(&Err(TextError::NoPair.into()));
        }
        self.give_up_goal();
        if !self.has_any && self.queue.is_empty() {
            self.queue.push_back(Found::new(line, Err(cause)));
        }
        self.ready = self.queue.len();
    }

    pub fn next(&mut self) -> Option<ListedBoard> {
        self.ready = self.ready.checked_sub(1)?;
        self.queue.pop_front().map(|found| found.entry)
    }
}

/// Which of these boards, none labelled as a goal, may be one.
fn possible_goal(boards: &[&Found]) -> Option<usize> {
    let [first, second, rest @ ..] = boards else { return None };
    let is_start = |at: usize| boards[at].caption.is_start();
    // A goal that is given with each start is half of the boards, or a good part if it has a name.
    let is_half = |goal: &Found| {
        boards.iter().filter(|it| it.entry.board == goal.entry.board).count() * 2 == boards.len()
    };
    let solved = boards.iter().filter(|found| found.named_goal().is_some()).count();
    let goes_in_twos = rest.is_empty()
        || (first.entry.line == second.entry.line && rest[0].entry.line > second.entry.line)
        || (2..boards.len()).contains(&solved) && solved * 3 >= boards.len()
        || (second.caption.tag.is_empty()
            && !first.caption.tag.is_empty()
            && first.is_listed_with(rest[0]))
        || is_half(first)
        || is_half(second);
    (1..boards.len())
        .find(|&at| is_start(at - 1) && !is_start(at))
        .or((goes_in_twos && !first.is_listed_with(second)).then_some(1))
        .or(boards.iter().position(|found| GOAL.is_in(&found.caption.label)))
}

/// A board as a goal, or why the goal can't be read.
pub fn as_goal(board: Result<Board>) -> Result<Goal> {
    board.map(Goal::Board).map_err(crate::reading::as_bad_goal)
}
