//! Reads an answer: a list of moves, a path of boards, or that there is no solution.
//! `docs/formats.md` has the grammar. What that doesn't settle is refused.

mod claim;
mod drawing;
mod list;
mod path;
mod phrase;
mod text;
mod tokens;

use board::message::excerpt;
use board::plain::from_letters;
use board::reading::error::TextError;
use board::reading::lines::{self, Line};
use board::reading::text::MAX_TEXT;
use board::replay::{Move, Replay};
use board::{Board, BoardError, Direction, Error, MAX_MOVES, Result};

use self::claim::says_no_solution;
use self::drawing::Drawing;
use self::list::{MoveList, lists};
use self::phrase::{Doubt, Phrase};
use self::text::phrases_of;
pub use self::tokens::is_mostly_letters;
use crate::error::AnswerError;

const TOO_MANY: BoardError = BoardError::TooManyMoves { limit: MAX_MOVES };

/// What an answer is to.
#[derive(Clone, Copy)]
pub struct Task {
    /// Where the moves begin.
    pub start: Board,
    /// Where they should end.
    pub goal: Board,
    /// Whether directions are the tiles', and not the blank's.
    pub tile_moves: bool,
}

impl Task {
    /// Makes the moves as far as they are legal.
    pub fn replay(&self, moves: &[Move]) -> Replay {
        Replay::new(self.start, moves.iter().copied())
    }

    /// Whether all the moves are legal, and end on the goal.
    pub fn is_solved_by(&self, moves: &[Move]) -> bool {
        self.replay(moves).ends_on(self.goal)
    }

    /// The moves of an answer, with directions as the blank's, or none if it says that there is
    /// no solution.
    pub fn read(&self, text: &str) -> Result<Option<Vec<Move>>> {
        if text.len() > MAX_TEXT {
            return Err(TextError::TooLong { limit: MAX_TEXT }.into());
        }
        // The commonest form needs none of the work below.
        if let Some(directions) = from_letters(text.trim()).filter(|it| it.len() <= MAX_MOVES) {
            let own = |way: Direction| if self.tile_moves { way.opposite() } else { way };
            return Ok(Some(directions.into_iter().map(own).map(Move::Blank).collect()));
        }
        let lines: Vec<Line> = lines::of(text).collect();
        let drawing = Drawing::new(&lines, self);
        let phrases = phrases_of(&lines, &drawing.rest)?;
        let moves = self.moves(&drawing, &phrases);
        let claim = lines.iter().find(|line| says_no_solution(line.code(), lines.len() == 1));
        if let Some(claim) = claim.filter(|_| self.start != self.goal) {
            return if self.shows_moves(&drawing, &phrases, &moves) {
                Err(on_line(claim.number, AnswerError::MovesAndNoSolution))
            } else {
                Ok(None)
            };
        }
        let is_empty = text.chars().all(|c| c.is_whitespace() || "[](){}'\"".contains(c));
        let needs_none = self.start == self.goal
            && phrases.iter().all(|phrase| phrase.stray.is_none())
            && lines.iter().all(|line| line.comment().is_empty());
        let moves = moves?.or((is_empty || needs_none).then(Vec::new));
        moves
            .ok_or_else(|| on_line(1, AnswerError::NoMoves { text: excerpt(text.trim()) }))
            .map(Some)
    }

    /// Whether there is more than an echo of the task. Numbers that solve nothing are figures.
    fn shows_moves(
        &self,
        drawing: &Drawing,
        phrases: &[Phrase],
        moves: &Result<Option<Vec<Move>>>,
    ) -> bool {
        let counts = |doubt: &Doubt| doubt.is_grave || self.start.reaches(&self.goal);
        phrases.iter().any(|it| !it.directions.is_empty() || it.doubt.as_ref().is_some_and(counts))
            || drawing.boards.iter().any(|(_, board, _)| ![self.start, self.goal].contains(board))
            || matches!(moves, Ok(Some(moves)) if self.replay(moves).played.len() > 1)
    }

    /// `Expected: DDR` may stand above `Mine: none`, or above other moves in tiles.
    fn check_own_answer(
        &self,
        drawing: &Drawing,
        phrases: &[Phrase],
        directions: &[MoveList],
        tiles: &[MoveList],
    ) -> Result<()> {
        // `Your moves: 3` may only count the directions.
        let count = directions.first().map(|list| list.directions().len());
        let counts = |it: &Phrase| it.figure.is_some() && it.figure == count;
        let is_other = |it: &&Phrase| it.is_own && it.directions.is_empty() && !counts(it);
        let Some(own) = phrases.iter().find(is_other) else { return Ok(()) };
        let solves = |list: &MoveList| list.moves(self).is_ok_and(|it| self.is_solved_by(&it));
        let is_right = tiles.iter().any(|list| list.line() == own.line && solves(list));
        let has_rival =
            !directions.is_empty() || (own.numbers.len() > 1 && drawing.boards.len() > 2);
        if has_rival && !is_right {
            return Err(on_line(own.line, AnswerError::OwnAnswerDiffers));
        }
        Ok(())
    }

    /// Those of the path or of the list. Where there are both, they must agree.
    fn moves(&self, drawing: &Drawing, phrases: &[Phrase]) -> Result<Option<Vec<Move>>> {
        let (directions, tiles) = (lists(phrases, true), lists(phrases, false));
        let listed = self.listed(phrases, &directions, &tiles);
        let is_listed_right = matches!(&listed, Ok(Some(moves)) if self.is_solved_by(moves));
        self.check_own_answer(drawing, phrases, &directions, &tiles)?;
        match path::moves(drawing, self) {
            Ok(None) => listed,
            Ok(Some(drawn)) if !drawn.contains(&Move::Jump) => {
                self.check_agreement(&drawn, &directions)?;
                // A path that stops short may show only the first steps of a list.
                let may_go_on = is_listed_right || (listed.is_err() && !directions.is_empty());
                if may_go_on && !self.is_solved_by(&drawn) { listed } else { Ok(Some(drawn)) }
            }
            // Boards that make no path are a trace of the search, if there is a list beside them.
            Ok(Some(_)) if !directions.is_empty() => listed,
            _ if is_listed_right => listed,
            drawn => drawn,
        }
    }

    /// The one list that the text gives, if it gives any.
    fn listed(
        &self,
        phrases: &[Phrase],
        directions: &[MoveList],
        tiles: &[MoveList],
    ) -> Result<Option<Vec<Move>>> {
        let doubts = || phrases.iter().filter_map(|it| Some((it.line, it.doubt.clone()?)));
        let refuse = |(line, doubt): (usize, Doubt)| Err(on_line(line, doubt.cause));
        doubts().find(|(_, doubt)| doubt.is_grave).map_or(Ok(()), refuse)?;
        let [first, others @ ..] = (if directions.is_empty() { tiles } else { directions }) else {
            return doubts().next().map_or(Ok(()), refuse).map(|()| None);
        };
        let moves = first.moves(self)?;
        let two_answers = |other: &MoveList| {
            on_line(other.line(), AnswerError::TwoAnswers { other: first.line() })
        };
        let played = self.replay(&moves).played;
        for other in others {
            let again = other.moves(self)?;
            if again.len() != moves.len() || self.replay(&again).played != played {
                return Err(two_answers(other));
            }
        }
        // An answer fails only if nothing else in the text could be the rest of it, or the right one.
        if !self.is_solved_by(&moves) {
            doubts().next().map_or(Ok(()), refuse)?;
            let is_right = |list: &&MoveList| {
                list.moves(self).is_ok_and(|it| it.len() > 1 && self.is_solved_by(&it))
            };
            tiles.iter().find(is_right).map_or(Ok(()), |other| Err(two_answers(other)))?;
        }
        Ok(Some(moves))
    }

    /// Directions beside a path must be its own. Arrows between its boards and a legend are none.
    fn check_agreement(&self, drawn: &[Move], lists: &[MoveList]) -> Result<()> {
        let played = self.replay(drawn).played;
        let is_legend = |written: &[Move]| {
            written.len() == 4
                && Direction::ALL.iter().all(|&it| written.contains(&Move::Blank(it)))
        };
        let mut lists = lists.iter().filter(|it| !it.is_arrows() && !is_legend(&it.directions()));
        let (Some(list), None) = (lists.next(), lists.next()) else { return Ok(()) };
        let written = list.directions();
        // Captions may repeat a board's move, and the goal's is often worded otherwise.
        let are_captions = |flip: fn(Direction) -> Direction| {
            let mut captions = written.iter();
            let mut steps = played[..(played.len() - 1).max(1)].iter();
            steps.all(|&way| captions.any(|&caption| caption == Move::Blank(flip(way))))
        };
        let is_captioned =
            list.is_stepwise() && (are_captions(|way| way) || are_captions(Direction::opposite));
        if is_captioned || agree(&written, &played) {
            Ok(())
        } else {
            Err(on_line(list.line(), AnswerError::ListAgainstPath))
        }
    }
}

/// Whether directions are those played, be they all the blank's or all the tiles'.
fn agree(written: &[Move], played: &[Direction]) -> bool {
    let played = || played.iter().map(|&direction| Move::Blank(direction));
    written.iter().copied().eq(played()) || written.iter().map(|step| step.flipped()).eq(played())
}

fn on_line(line: usize, cause: AnswerError) -> Error {
    AnswerError::InAnswer { line, cause: Box::new(cause) }.into()
}

/// `UP → LEFT`, as the lab sheet writes a path.
pub fn path(moves: &[Direction]) -> String {
    moves.iter().map(Direction::to_string).collect::<Vec<_>>().join(" → ")
}
