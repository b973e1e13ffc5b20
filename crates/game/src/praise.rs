//! What a win earns: its stars, and the offer of a harder game.

use board::Size;
use solver::shuffle::Level;

use crate::{Deal, Difficulty, Par};

/// Three stars up to a quarter over par, two up to twice par, and otherwise or with help, one.
/// Until par is proven, the shortest solution found stands for it.
pub fn stars(moves: usize, par: Option<Par>, is_helped: bool) -> Option<u8> {
    if is_helped {
        return Some(1);
    }
    let par = par?.most;
    Some(1 + u8::from(moves <= 2 * par) + u8::from(moves <= par + par / 4))
}

/// Each square leads to the next, and any other shape towards a square.
fn larger(size: Size) -> Option<Size> {
    let side = size.width().min(size.height()) + 1;
    Size::new(size.width().max(side), size.height().max(side)).ok()
}

impl Deal {
    /// The harder kind of game that a win earns: with three stars, or from the hard level on, where
    /// few people get three, with two.
    pub(crate) fn after_win(self, stars: u8) -> Option<Self> {
        let harder = match self.difficulty {
            Difficulty::Level(Level::Easy) => Some(Difficulty::Level(Level::Medium)),
            Difficulty::Level(Level::Medium) => Some(Difficulty::Level(Level::Hard)),
            Difficulty::Distance(distance @ ..=20) => Some(Difficulty::Distance(distance + 4)),
            _ => None,
        };
        Some(match harder {
            Some(difficulty) if stars == 3 => Deal { difficulty, ..self },
            None if stars >= 2 => {
                Deal { difficulty: Difficulty::EASY, ..self.resized(larger(self.size)?) }
            }
            _ => return None,
        })
    }
}
