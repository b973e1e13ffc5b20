//! A numbered puzzle: the keypad, the goal, and where the blank belongs.

use board::{Board, Goal, Size};

use crate::Real;
use crate::look::{Look, in_order};
use crate::reading::Doubt;

impl Real {
    /// The goal as a board, or the usual one if it doesn't fit.
    pub(super) fn goal_board(&self) -> Board {
        let size = self.entry.size;
        self.goal.board(size).unwrap_or_else(|_| in_order(size, size.cells() - 1))
    }

    /// The tile with this number on it.
    pub(super) fn tile_with(&self, label: u8) -> Option<u8> {
        self.look
            .labels(&self.goal_board())
            .iter()
            .position(|&other| other == label)
            .map(|tile| tile as u8)
    }

    /// Enters a number from the keypad.
    pub fn tap(&mut self, label: u8) {
        if let (Some(_), Some(cell)) = (&self.doubts, self.entry.chosen) {
            self.correct(cell, label);
        } else if let Some(tile) = self.tile_with(label) {
            self.drop_advice();
            self.entry.tap(tile);
        }
    }

    /// A picture's pieces, and numbers that were read, are all there and can only be swapped.
    pub fn backspace(&mut self) {
        if self.look.photos().is_none() && self.doubts.is_none() {
            self.drop_advice();
            // A photo fills in the blank before anything is typed.
            self.entry.backspace(self.beside.map(|_| 0));
        }
    }

    /// Makes way for a numbered puzzle from a photo. The goal stays, as it may be the same puzzle.
    pub(super) fn become_numbered(&mut self, size: Size) {
        if self.look.photos().is_some() {
            self.leave_steps();
            self.empty();
        }
        self.drop_advice();
        self.resize(size);
        if self.goal.board(size).is_err() {
            self.aim_for(Goal::Ordered);
        }
    }

    /// A cell that was chosen for the blank means nothing at another size.
    pub fn resize(&mut self, size: Size) {
        if size != self.entry.size {
            self.drop_advice();
            self.leave_steps();
            self.doubts = None;
            if self.look != Look::Numbers {
                self.aim_for(Goal::Ordered);
            }
        }
        self.entry.resize(size);
    }

    /// Takes a goal that was chosen or typed.
    pub fn aim_for(&mut self, goal: Goal) {
        self.renumber(goal, Look::Numbers);
    }

    /// Takes a goal that was advised because the board can't reach its own. It is for this board alone.
    pub fn take_advice(&mut self, goal: Goal) {
        let before = self.goal_before_advice.unwrap_or(self.goal);
        self.aim_for(goal);
        self.goal_before_advice = Some(before);
    }

    pub(super) fn drop_advice(&mut self) {
        self.goal = self.goal_before_advice.take().unwrap_or(self.goal);
    }

    /// Aims for the numbers in order, round a blank in this cell.
    pub fn send_blank_to(&mut self, cell: usize, is_by_home: bool) {
        let size = self.entry.size;
        if cell + 1 >= size.cells() {
            return self.aim_for(Goal::Ordered);
        }
        let goal = if cell == 0 { Goal::BlankFirst } else { Goal::Board(in_order(size, cell)) };
        self.renumber(goal, if is_by_home { Look::ByHome } else { Look::InOrder });
    }

    /// Shows the entry, filled with a board whose pieces are numbered by their home cells.
    pub fn enter_by_home(&mut self, board: Board, blank_home: usize) {
        self.enter(board);
        self.send_blank_to(blank_home, true);
        self.entry = board.into();
    }

    /// The numbers that were entered stay, but for one that no piece has any longer.
    fn renumber(&mut self, goal: Goal, look: Look) {
        let (labels, was_by_home) =
            (self.look.labels(&self.goal_board()), self.look == Look::ByHome);
        let old_tiles = self.entry.tiles();
        (self.goal, self.look, self.goal_before_advice) = (goal, look, None);
        if was_by_home || self.look == Look::ByHome {
            let tile = |old: Option<u8>| self.tile_with(labels[usize::from(old?)]);
            self.entry.taps = self.entry.tiles().into_iter().map(tile).collect();
        }
        // A board that was read stays whole, so the cell that lost its number is asked about.
        let tiles = self.entry.tiles();
        let lost = tiles.iter().position(Option::is_none).zip(self.doubts.as_mut());
        if let Some((cell, doubts)) = lost {
            let free = (0..).find(|&tile| !tiles.contains(&Some(tile))).expect("one is free");
            self.entry.taps[cell] = Some(free);
            doubts.insert(
                0,
                Doubt { cell, rival: labels[usize::from(old_tiles[cell].unwrap_or(0))] },
            );
        }
        self.screen = super::Screen::Entry;
    }
}
