//! A board whose numbers were read from a photo, and settling what is doubtful in it.

use board::{Board, Goal, Size};
use serde::{Deserialize, Serialize};
use vision::findings::Reading;

use crate::look::{FramedPhoto, Look};
use crate::scanning::Subject;
use crate::{Real, Screen};

/// A cell whose number may have been misread.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Doubt {
    /// Which.
    pub cell: usize,
    /// The number that it is likeliest to have instead.
    pub rival: u8,
}

impl Real {
    /// Shows the board as read from the picture in hand. Leaving a grid as it was keeps the corrections.
    pub fn take_reading(&mut self, reading: &Reading) {
        let (Screen::Frame { subject: Subject::Puzzle, shot } | Screen::Blank { shot, .. }) =
            self.screen
        else {
            return;
        };
        if self.doubts.is_some() && self.beside == Some(shot) {
            self.screen = Screen::Entry;
            return;
        }
        let shot = FramedPhoto { grid: reading.grid, ..shot };
        let Some(size) = shot.size().filter(|&size| is_whole(reading, size)) else { return };
        self.become_numbered(size);
        self.enter_numbers(&reading.tiles);
        let doubt = |&cell: &usize| Doubt { cell, rival: reading.rivals[cell] };
        let mut doubts: Vec<Doubt> = reading.doubtful.iter().map(doubt).collect();
        // Any two numbers that are mixed up make a board unsolvable, and few real puzzles are.
        if self.entry.board().is_some_and(|board| !board.reaches(&self.goal_board())) {
            let [one, other] = reading.likeliest_swap;
            let pair = [(one, other), (other, one)];
            doubts.retain(|doubt| !reading.likeliest_swap.contains(&doubt.cell));
            doubts
                .splice(..0, pair.map(|(cell, other)| Doubt { cell, rival: reading.tiles[other] }));
        }
        (self.beside, self.doubts) = (Some(shot), Some(doubts));
    }

    /// Gives a cell of the board as read this number, which may be the one that it has.
    pub fn correct(&mut self, cell: usize, number: u8) {
        let (Some(mut numbers), Some(mut doubts)) = (self.numbers(), self.doubts.clone()) else {
            return;
        };
        let Some(&old) = numbers.get(cell) else { return };
        let holder = numbers.iter().position(|&other| other == number);
        numbers[holder.unwrap_or(cell)] = old;
        numbers[cell] = number;
        if numbered(self.entry.size, &numbers).is_none() {
            return;
        }
        self.drop_advice();
        self.enter_numbers(&numbers);
        let rival_of = |cell: usize| doubts.iter().find(|it| it.cell == cell).map(|it| it.rival);
        // Where two cells could only have each other's numbers, one answer settles both.
        let turned_down = if number == old { rival_of(cell) } else { Some(old) };
        let partner = numbers.iter().position(|&other| Some(other) == turned_down);
        let settled = partner.filter(|&it| rival_of(it) == Some(old));
        // Otherwise, a cell that has lost its number has had no say in its new one.
        let robbed =
            holder.filter(|&it| it != cell && settled != Some(it) && rival_of(it).is_none());
        doubts.retain(|it| it.cell != cell && Some(it.cell) != settled);
        doubts.extend(robbed.map(|cell| Doubt { cell, rival: number }));
        self.doubts = Some(doubts);
    }

    /// Shows the grid of the photo that the board is from.
    pub fn adjust_grid(&mut self) {
        if let Some(shot) = self.beside.filter(|_| self.screen == Screen::Entry) {
            self.screen = Screen::Frame { subject: Subject::Puzzle, shot };
        }
    }

    /// The number on each cell, once all have one.
    pub(super) fn numbers(&self) -> Option<Vec<u8>> {
        let labels = self.look.labels(&self.goal_board());
        Some(self.entry.board()?.tiles().iter().map(|&tile| labels[usize::from(tile)]).collect())
    }

    /// A number that is skipped is that of the blank's home. Otherwise the goal stays.
    fn enter_numbers(&mut self, numbers: &[u8]) {
        let (board, home) = numbered(self.entry.size, numbers).expect("they were checked");
        match home {
            Some(home) => self.send_blank_to(home, true),
            None if self.look == Look::ByHome => self.aim_for(Goal::Ordered),
            None => {}
        }
        (self.entry, self.screen) = (board.into(), Screen::Entry);
    }
}

/// The board with these numbers, and the blank's home if they skip its number.
fn numbered(size: Size, numbers: &[u8]) -> Option<(Board, Option<usize>)> {
    let highest = size.cells() as u8;
    let skipped = (1..=highest).find(|number| !numbers.contains(number))?;
    let tiles: Vec<u8> = numbers.iter().map(|&it| it - u8::from(it > skipped)).collect();
    Some((Board::new(size, &tiles).ok()?, (skipped < highest).then(|| usize::from(skipped) - 1)))
}

fn is_whole(reading: &Reading, size: Size) -> bool {
    let mut cells = reading.doubtful.iter().chain(&reading.likeliest_swap);
    numbered(size, &reading.tiles).is_some()
        && reading.grid.is_sound()
        && reading.rivals.len() == size.cells()
        && cells.all(|&cell| cell < size.cells())
}
