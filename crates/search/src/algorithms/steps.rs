//! The steps that a proof counts: single moves, or pushes.

use board::state::{Grid, Slide, State};
use board::{Direction, Size};

pub trait Steps: Send + Sync + 'static {
    /// How far apart the costs of two solutions of one board are, at the least.
    const STRIDE: u16;

    fn on(size: Size) -> Self;

    /// Visits each step that is worth taking after one in the direction `last`, and its board.
    fn each<S: State>(
        &self,
        state: S,
        blank: u8,
        last: Option<Direction>,
        visit: impl FnMut(Slide, S),
    );
}

impl Steps for Grid {
    /// All solutions of a board are odd, or all are even.
    const STRIDE: u16 = 2;

    fn on(size: Size) -> Self {
        Self::new(size)
    }

    #[inline(always)]
    fn each<S: State>(
        &self,
        state: S,
        blank: u8,
        last: Option<Direction>,
        mut visit: impl FnMut(Slide, S),
    ) {
        self.slides(state, blank, last).for_each(|slide| visit(slide, state.after(slide)));
    }
}

/// For each cell and axis, the moves that take the blank from there to each end of its line.
pub struct Pushes(Vec<[Vec<Slide>; 2]>);

impl Steps for Pushes {
    const STRIDE: u16 = 1;

    fn on(size: Size) -> Self {
        let line = |blank: usize, direction| {
            let next = move |to| Some((size.beside(to, direction)?, to));
            let moves = std::iter::successors(next(blank), move |&(from, _)| next(from));
            moves.map(move |(from, to)| Slide {
                tile: 0,
                from: from as u8,
                to: to as u8,
                direction,
            })
        };
        let axes = [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]];
        let from =
            |blank| axes.map(|ways| ways.into_iter().flat_map(|way| line(blank, way)).collect());
        Self((0..size.cells()).map(from).collect())
    }

    /// Two pushes in a row along one line are never better than one.
    #[inline(always)]
    fn each<S: State>(
        &self,
        state: S,
        blank: u8,
        last: Option<Direction>,
        mut visit: impl FnMut(Slide, S),
    ) {
        let lines = &self.0[usize::from(blank)];
        let lines = last.map_or(&lines[..], |last| &lines[usize::from(!last.is_vertical())..][..1]);
        let mut pushed = state;
        for line in lines {
            for &slide in line {
                let before = if slide.to == blank { state } else { pushed };
                pushed = before.after(Slide { tile: before.tile(slide.from), ..slide });
                visit(Slide { to: blank, ..slide }, pushed);
            }
        }
    }
}
