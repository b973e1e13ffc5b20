//! A game's moves, with who made each and which came in one push.

use std::fmt;

use board::Direction;
use board::plain::from_letters;

/// Who or what makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// The player, on purpose.
    Player,
    /// A hovering mouse, which may only be crossing the board on its way to a button.
    PassingMouse,
    /// The solver or the coach.
    Solver,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Mark {
    /// Whether it came in one push with the move before.
    is_joined: bool,
    is_solvers: bool,
}

/// As text, `ULd(DR)`: a lower-case move is part of the push before, and the solver's are in brackets.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moves {
    directions: Vec<Direction>,
    marks: Vec<Mark>,
}

impl Moves {
    /// Each move's direction.
    pub fn directions(&self) -> &[Direction] {
        &self.directions
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.directions.len()
    }

    /// How many of them the solver or the coach made.
    pub fn by_solver(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_solvers).count()
    }

    /// How many are left without the solver's at the end. It is 0 if the player made none.
    pub(super) fn players_end(&self) -> usize {
        self.marks.iter().rposition(|mark| !mark.is_solvers).map_or(0, |last| last + 1)
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.directions.truncate(count);
        self.marks.truncate(count);
    }

    pub(super) fn first(&self, count: usize) -> Self {
        Self { directions: self.directions[..count].to_vec(), marks: self.marks[..count].to_vec() }
    }

    pub(super) fn push(&mut self, moves: &[Direction], mover: Mover) {
        let is_solvers = mover == Mover::Solver;
        self.directions.extend(moves);
        self.marks.extend((0..moves.len()).map(|index| Mark { is_joined: index > 0, is_solvers }));
    }

    /// Where the push that ends at `end` began.
    pub(super) fn push_before(&self, end: usize) -> usize {
        self.marks[..end].iter().rposition(|mark| !mark.is_joined).unwrap_or(0)
    }

    /// Where the push that begins at `start` ends.
    pub(super) fn push_after(&self, start: usize) -> usize {
        start + 1 + self.marks[start + 1..].iter().take_while(|mark| mark.is_joined).count()
    }

    /// Reads what it displays as.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut moves = Self::default();
        for (index, run) in text.split(['(', ')']).enumerate() {
            let mark = |letter: u8| Mark {
                is_joined: letter.is_ascii_lowercase(),
                is_solvers: index % 2 == 1,
            };
            moves.directions.extend(from_letters(run)?);
            moves.marks.extend(run.bytes().map(mark));
        }
        (moves.to_string() == text).then_some(moves)
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut text, mut is_in_brackets) = (String::new(), false);
        for (direction, mark) in self.directions.iter().zip(&self.marks) {
            if mark.is_solvers != is_in_brackets {
                text.push(if is_in_brackets { ')' } else { '(' });
                is_in_brackets = mark.is_solvers;
            }
            let letter = direction.letter();
            text.push(if mark.is_joined { letter.to_ascii_lowercase() } else { letter });
        }
        text.extend(is_in_brackets.then_some(')'));
        f.write_str(&text)
    }
}
