//! Boards and tables in the lab sheet's box-drawing style.

use board::Board;

fn rule(widths: &[usize], [left, middle, right]: [&str; 3]) -> String {
    let strokes: Vec<String> = widths.iter().map(|width| "─".repeat(width + 2)).collect();
    format!("{left}{}{right}", strokes.join(middle))
}

/// The lines of a table, with a rule under each of the first `ruled` rows.
pub fn table(widths: &[usize], rows: &[Vec<String>], ruled: usize) -> Vec<String> {
    let mut lines = vec![rule(widths, ["┌", "┬", "┐"])];
    for (index, row) in rows.iter().enumerate() {
        let cells: Vec<String> =
            row.iter().zip(widths).map(|(text, width)| format!(" {text:width$} ")).collect();
        lines.push(format!("│{}│", cells.join("│")));
        if index < ruled {
            lines.push(rule(widths, ["├", "┼", "┤"]));
        }
    }
    lines.push(rule(widths, ["└", "┴", "┘"]));
    lines
}

/// The lines of a drawn board.
pub fn board(board: &Board) -> Vec<String> {
    let size = board.size();
    let width = if size.cells() > 10 { 2 } else { 1 };
    let text = |&tile: &u8| if tile == 0 { String::new() } else { format!("{tile:width$}") };
    let rows: Vec<Vec<String>> = board.rows().map(|row| row.iter().map(text).collect()).collect();
    table(&vec![width; size.width()], &rows, size.height() - 1)
}
