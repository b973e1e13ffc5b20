//! The order in which a person fills the board.

use board::{Board, Direction};

/// Cells that are filled together.
#[derive(Clone, Copy)]
pub enum Stage {
    /// A cell of a row, but for its last two.
    Single([usize; 1]),
    /// The last two of a row, or a column of the last two rows, and the way from them to the rest.
    Pair([usize; 2], Direction),
    /// The last 2×2, clockwise.
    Square([usize; 4]),
}

impl Stage {
    pub fn cells(&self) -> &[usize] {
        match self {
            Self::Single(cells) => cells,
            Self::Pair(cells, _) => cells,
            Self::Square(cells) => cells,
        }
    }
}

/// Rows from the top until two are left, then columns from the left. The blank's home must be in the
/// last square, so once that is reached, the lines are taken from the other side.
pub fn stages(goal: &Board) -> Vec<Stage> {
    let (size, (blank_row, blank_column)) = (goal.size(), goal.blank_position());
    let (width, height) = (size.width(), size.height());
    let (top, left) = (blank_row.min(height - 2), blank_column.min(width - 2));
    let mut stages = Vec::new();

    let above = (0..top).map(|row| (row, Direction::Down));
    for (row, inwards) in above.chain((top + 2..height).rev().map(|row| (row, Direction::Up))) {
        stages.extend((0..width - 2).map(|column| Stage::Single([size.cell(row, column)])));
        stages.push(Stage::Pair([size.cell(row, width - 2), size.cell(row, width - 1)], inwards));
    }

    let before = (0..left).map(|column| (column, Direction::Right));
    let after = (left + 2..width).rev().map(|column| (column, Direction::Left));
    for (column, inwards) in before.chain(after) {
        stages.push(Stage::Pair([size.cell(top, column), size.cell(top + 1, column)], inwards));
    }

    let first = size.cell(top, left);
    stages.push(Stage::Square([first, first + 1, first + width + 1, first + width]));
    stages
}
