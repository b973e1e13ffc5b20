//! A picture whose opposite sides fit each other is easily guessed right but wrapped round.

/// Moves every piece along its row (axis 0) or column, off one end and on at the other. The blank stays put.
pub fn roll(pieces: &mut [u8], width: usize, blank: u8, axis: usize, by: isize) {
    let line_of = |cell: usize| if axis == 0 { cell / width } else { cell % width };
    for line in 0..=line_of(pieces.len() - 1) {
        let cells: Vec<usize> = (0..pieces.len())
            .filter(|&cell| line_of(cell) == line && pieces[cell] != blank)
            .collect();
        let mut moved: Vec<u8> = cells.iter().map(|&cell| pieces[cell]).collect();
        moved.rotate_right(by.rem_euclid(cells.len() as isize) as usize);
        cells.into_iter().zip(moved).for_each(|(cell, piece)| pieces[cell] = piece);
    }
}
