//! A board whose numbers were read from a photo, and settling what is doubtful in it.

use board::reading::without_skip;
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
    /// Shows the board as read from the picture in hand. Coming this way again with the same pieces
    /// keeps the corrections.
    pub(super) fn take_reading(&mut self, reading: &Reading) {
        let Screen::Frame { subject: Subject::Puzzle, shot } = self.screen else { return };
        let shot = FramedPhoto { grid: reading.grid, ..shot };
        let Some(size) = shot.size().filter(|&size| is_whole(reading, size)) else { return };
        if self.doubts.is_some() && self.beside.is_some_and(|known| known.has_same_pieces(&shot)) {
            (self.beside, self.screen) = (Some(shot), Screen::Entry);
            return;
        }
        self.become_numbered(size);
        self.enter_numbers(&reading.tiles);
        let doubt = |&cell: &usize| Doubt { cell, rival: reading.rivals[cell] };
        let mut doubts: Vec<Doubt> = reading.doubtful.iter().map(doubt).collect();
        // A board that can't be solved is more often misread than put together wrongly.
        if self.entry.board().is_some_and(|board| !board.reaches(&self.goal_board())) {
            let [one, other] = reading.likeliest_swap;
            let pair = [(one, other), (other, one)]
                .map(|(cell, other)| Doubt { cell, rival: reading.tiles[other] });
            doubts.retain(|doubt| !pair.contains(doubt));
            doubts.splice(..0, pair);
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
        let rival = doubts.iter().find(|it| it.cell == cell).map(|it| it.rival);
        let turned_down = if number == old { rival } else { Some(old) };
        // Where the question was whether two cells have each other's numbers, one answer settles both.
        let partner = numbers.iter().position(|&other| Some(other) == turned_down);
        let settled = partner.map(|cell| Doubt { cell, rival: old });
        // A cell that has lost its number has had no say in its new one.
        let robbed = holder.filter(|&it| it != cell && doubts.iter().all(|doubt| doubt.cell != it));
        doubts.retain(|&doubt| doubt.cell != cell && Some(doubt) != settled);
        doubts.extend(robbed.map(|cell| Doubt { cell, rival: number }));
        self.doubts = Some(doubts);
    }

    /// For a change after which the board is no longer the one that was read.
    pub(super) fn forget_reading(&mut self) {
        self.beside.take_if(|_| self.doubts.take().is_some());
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
            // The skip was misread, so a puzzle that has steps goes back to their goal.
            None if self.look == Look::ByHome => {
                let steps = self
                    .walkthrough
                    .as_ref()
                    .filter(|it| matches!(it.look, Look::Numbers | Look::InOrder));
                (self.goal, self.look) =
                    steps.map_or((Goal::Ordered, Look::Numbers), |it| (it.goal, it.look.clone()));
            }
            None => {}
        }
        (self.entry, self.screen) = (board.into(), Screen::Entry);
    }
}

/// The board with these numbers, and the blank's home if they skip its number.
fn numbered(size: Size, numbers: &[u8]) -> Option<(Board, Option<usize>)> {
    let numbers: Vec<usize> = numbers.iter().map(|&number| number.into()).collect();
    let (board, home) = without_skip(size, &numbers)?;
    Some((board, (home + 1 < size.cells()).then_some(home)))
}

fn is_whole(reading: &Reading, size: Size) -> bool {
    let mut cells = reading.doubtful.iter().chain(&reading.likeliest_swap);
    numbered(size, &reading.tiles).is_some()
        && reading.grid.is_sound()
        && reading.rivals.len() == size.cells()
        && cells.all(|&cell| cell < size.cells())
}
