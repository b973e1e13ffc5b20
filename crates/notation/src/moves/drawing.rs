//! Finds the boards in an answer. Their size is known, so they are the rows that make such a board.

use board::reading::boards::grid;
use board::reading::boards::piece::{pieces, start_of};
use board::reading::boards::row::{Cell, Row, rows};
use board::reading::lines::Line;
use board::reading::words::{END, GOAL, START, Vocabulary};
use board::replay::Move;
use board::{Board, Error, Size};

use super::{Task, on_line};
use crate::error::AnswerError;

/// The boards of an answer, and what is left of it without them.
#[derive(Default)]
pub struct Drawing {
    /// Each with its line, and what it is called.
    pub boards: Vec<(usize, Board, Title)>,
    /// The first numbers that look like a board, and are none for sure.
    pub hole: Option<Error>,
    /// Each line, with its boards' numbers taken out.
    pub rest: Vec<String>,
}

/// What the label or the title of a board calls it.
#[derive(Clone, Copy, PartialEq)]
pub enum Title {
    Start,
    Goal,
    Other,
}

impl Title {
    fn of(text: &str) -> Self {
        // Beside `goal`, these say that the board was reached, and not merely asked for.
        const ARRIVAL: Vocabulary = Vocabulary::new("reached found achieved solved step move path");
        match GOAL.is_in(text) || END.is_in(text) || GOAL.is_all_of(text) {
            true if !ARRIVAL.is_in(text) => Self::Goal,
            _ if START.is_in(text) => Self::Start,
            _ => Self::Other,
        }
    }
}

/// A row that waits for the others of its board.
struct Waiting<'a> {
    row: Row,
    /// Which of the lines it is on, and its text there.
    index: usize,
    text: &'a str,
    title: Title,
}

impl Drawing {
    pub fn new(lines: &[Line], task: &Task) -> Self {
        let rest = lines.iter().map(|line| line.code().to_owned()).collect();
        let (mut drawing, size) = (Self { rest, ..Self::default() }, task.start.size());
        let (mut waiting, mut title, mut index) = (Vec::new(), Title::Other, 0);
        while let Some(line) = lines.get(index) {
            if drawing.side_by_side(&lines[index..], index, size).is_some() {
                index += size.height();
                continue;
            }
            let count = drawing.boards.len();
            for piece in pieces(line.code()) {
                let mut rows = rows(piece.body);
                rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_word()));
                rows.retain(|row| row.numbers().next().is_some());
                let length: usize = rows.iter().map(Row::len).sum();
                // `Distance to goal: 0` is a figure, and says nothing of the next board.
                let is_figure = length == 1
                    && piece.label.len() + piece.body.matches(char::is_alphabetic).count() > 0;
                let names_board = [GOAL, END, START].iter().any(|words| words.is_in(piece.label));
                if names_board && !is_figure {
                    title = Title::of(piece.label);
                }
                if length + 1 >= size.cells()
                    && drawing.on_one_line(&rows, line.number, title, task)
                {
                    drawing.take_out(lines, index, piece.body);
                    waiting.clear();
                } else if !is_figure {
                    for row in rows {
                        waiting.push(Waiting { row, index, text: piece.body, title });
                        drawing.in_rows(&mut waiting, lines, size);
                    }
                }
                if drawing.boards.len() > count {
                    title = Title::Other;
                }
            }
            let ends_in_figure = line.code().trim_end().ends_with(char::is_numeric)
                && line.code().contains([':', '=']);
            if drawing.boards.len() == count
                && line.code().contains(char::is_alphabetic)
                && !ends_in_figure
            {
                title = Title::of(line.code());
            }
            index += 1;
        }
        drawing.note_hole(&waiting, lines, size);
        drawing
    }

    /// Leaves only the words of this part of a line.
    fn take_out(&mut self, lines: &[Line], index: usize, text: &str) {
        let start = start_of(text, lines[index].code());
        let mut kept = " ".repeat(text.len());
        for word in
            text.split(|c: char| !c.is_alphabetic()).filter(|it| Cell::new(it).tile.is_none())
        {
            let at = start_of(word, text);
            kept.replace_range(at..at + word.len(), word);
        }
        self.rest[index].replace_range(start..start + text.len(), &kept);
    }

    /// Takes any whole boards among these rows. Returns whether there was one.
    fn on_one_line(&mut self, rows: &[Row], line: usize, title: Title, task: &Task) -> bool {
        let size = task.start.size();
        let is_odd = |board: &Board, boards: &[(usize, Board, Title)]| {
            let last = boards.last().map_or(task.start, |&(_, board, _)| board);
            ![last, task.start, task.goal].contains(board)
                && Move::between(&last, board) == Move::Jump
        };
        let mut places = grid::places(rows, size);
        if places.is_empty() {
            // With only a gap for its blank, it could as well be a list of tiles.
            let board = grid::board(rows, Some(size)).ok().filter(|it| !is_odd(it, &self.boards));
            places.extend(board.map(|board| (0, board)));
        }
        if places.is_empty() && rows.iter().any(|row| row.numbers().any(|tile| tile == 0)) {
            self.hole.get_or_insert(on_line(line, AnswerError::HoleInPath));
        }
        let mut rest = &places[..];
        while let [(first, _), ..] = rest {
            // A step's number, or the first tile of the next board, can make another a little way on.
            let near = rest.iter().take_while(|(start, _)| *start < first + size.cells());
            let &(start, board) =
                near.min_by_key(|(_, it)| is_odd(it, &self.boards)).expect("the first is near");
            self.boards.push((line, board, title));
            rest = &rest[rest.partition_point(|&(other, _)| other < start + size.cells())..];
        }
        !places.is_empty()
    }

    /// Takes a board that ends with the last of the waiting rows, be they its rows or its tiles.
    fn in_rows(&mut self, waiting: &mut Vec<Waiting>, lines: &[Line], size: Size) {
        for count in [size.height(), size.cells()] {
            let Some(first) = waiting.len().checked_sub(count) else { return };
            let width = size.cells() / count;
            // The `258` of a figure is no row of a board whose tiles have spaces between them.
            let fits = |Waiting { row, .. }: &Waiting| {
                row.numbers().count().abs_diff(width) <= usize::from(width > 1)
                    && row.is_unspaced() == waiting[first].row.is_unspaced()
            };
            if !waiting[first..].iter().all(fits) {
                continue;
            }
            let mut rows: Vec<Row> = waiting[first..].iter().map(|it| it.row.clone()).collect();
            rows.iter_mut()
                .filter(|row| row.len() > width)
                .for_each(|row| row.cells.retain(|it| it.tile.is_some()));
            if width == 1 {
                rows = vec![Row::of(rows.into_iter().flat_map(|row| row.cells))];
            }
            let line = lines[waiting[first].index].number;
            let Some(board) = self.board(rows, line, size) else { continue };
            self.note_hole(&waiting[..first], lines, size);
            self.boards.push((line, board, waiting[first].title));
            waiting.drain(..).skip(first).for_each(|it| self.take_out(lines, it.index, it.text));
        }
    }

    /// Editors trim a blank at the end of a line, so that is tried, though it is not for sure.
    fn board(&mut self, mut rows: Vec<Row>, line: usize, size: Size) -> Option<Board> {
        grid::board(&rows, Some(size)).ok().or_else(|| {
            rows.iter_mut().find(|row| row.len() + 1 == size.width())?.cells.push(Cell::new("0"));
            let board = grid::board(&rows, Some(size)).ok()?;
            self.hole.get_or_insert(on_line(line, AnswerError::HoleInPath));
            Some(board)
        })
    }

    fn note_hole(&mut self, left: &[Waiting], lines: &[Line], size: Size) {
        let mut rows = left.iter().filter(|it| it.row.len() >= size.width());
        if let (Some(first), Some(_)) = (rows.next(), rows.next()) {
            self.hole.get_or_insert(on_line(lines[first.index].number, AnswerError::HoleInPath));
        }
    }

    /// Takes boards that stand abreast in the first lines. The widest empty columns part them.
    fn side_by_side(&mut self, lines: &[Line], index: usize, size: Size) -> Option<()> {
        let lines = lines.get(..size.height())?;
        let is_wide = |line: &Line| {
            let tiles =
                line.code().split(|c: char| !c.is_numeric()).filter(|tile| !tile.is_empty());
            tiles.count() + 2 >= 2 * size.width() && !line.code().contains(['/', '[', '('])
        };
        lines.iter().all(is_wide).then_some(())?;
        let chars: Vec<Vec<char>> =
            lines.iter().map(|line| line.code().replace('\t', "    ").chars().collect()).collect();
        let is_empty =
            |at: usize| chars.iter().all(|line| line.get(at).is_none_or(|&c| " |->→=".contains(c)));
        let columns: Vec<usize> =
            (0..chars.iter().map(Vec::len).max()?).filter(|&at| !is_empty(at)).collect();
        let widest = columns.windows(2).map(|pair| pair[1] - pair[0]).max()?;
        let parts: Vec<&[usize]> =
            columns.chunk_by(|one, next| next - one < widest.max(4) - 1).collect();
        let read = |part: &&[usize]| {
            let cut = |line: &Vec<char>| {
                (part[0]..=part[part.len() - 1])
                    .map(|at| line.get(at).unwrap_or(&' '))
                    .collect::<String>()
            };
            grid::board(
                &chars.iter().flat_map(|line| rows(&cut(line))).collect::<Vec<_>>(),
                Some(size),
            )
            .ok()
        };
        let boards =
            parts.iter().map(read).collect::<Option<Vec<Board>>>().filter(|it| it.len() > 1)?;
        self.boards.extend(boards.into_iter().map(|board| (lines[0].number, board, Title::Other)));
        self.rest[index..index + size.height()].fill(String::new());
        Some(())
    }
}
