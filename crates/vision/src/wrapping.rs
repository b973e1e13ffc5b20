//! A picture whose opposite sides fit each other is easily guessed right but wrapped round.

/// Moves every piece along its row (axis 0) or column, off one end and on at the other. The blank stays put.
pub fn rolled(pieces: &[u8], width: usize, blank: u8, axis: usize, by: isize) -> Vec<u8> {
    let mut rolled = pieces.to_vec();
    let line_of = |cell: usize| if axis == 0 { cell / width } else { cell % width };
    for line in 0..=line_of(pieces.len() - 1) {
        let cells: Vec<usize> = (0..pieces.len())
            .filter(|&cell| line_of(cell) == line && pieces[cell] != blank)
            .collect();
        for (place, &cell) in cells.iter().enumerate() {
            let from = (place as isize - by).rem_euclid(cells.len() as isize);
            rolled[cell] = pieces[cells[from as usize]];
        }
    }
    rolled
}

/// The same picture, blank and all, with this cell's piece at the top left.
pub fn wrapped(pieces: &[u8], width: usize, first: usize) -> Vec<u8> {
    let from = |cell: usize| (cell / width + first / width) * width + (cell + first) % width;
    (0..pieces.len()).map(|cell| pieces[from(cell) % pieces.len()]).collect()
}

/// Every way to shift the picture that leaves the blank in its cell.
pub fn shifts(pieces: &[u8], width: usize, blank: u8) -> Vec<Vec<u8>> {
    let hole = |pieces: &[u8]| pieces.iter().position(|&it| it == blank).expect("it has a blank");
    let sides = [width, pieces.len() / width].map(|side| side as isize);
    let mut shifts = Vec::new();
    for first in 0..pieces.len() {
        let mut shifted = wrapped(pieces, width, first);
        let (from, to) = (hole(&shifted), hole(pieces));
        shifted.swap(from, to);
        shifts.push(shifted);
    }
    for (axis, side) in sides.into_iter().enumerate() {
        shifts.extend((1 - side..side).map(|by| rolled(pieces, width, blank, axis, by)));
    }
    shifts
}
