//! The nodes of searches that go a layer at a time, so that many can be estimated together.

use board::Board;
use board::state::{Grid, Slide, State};

#[derive(Clone, Copy)]
pub struct Node<S, Estimate> {
    pub state: S,
    pub estimate: Estimate,
    /// The move that led here.
    pub slide: Slide,
    /// Its parent's index in the layer before.
    pub parent: u32,
}

impl<S: State, Estimate: Copy> Node<S, Estimate> {
    /// The neighbours of `start`, with its own estimate.
    pub fn around(start: &Board, estimate: Estimate, grid: &Grid) -> impl Iterator<Item = Self> {
        let state = S::pack(start);
        let child = move |slide| Self { state: state.after(slide), estimate, slide, parent: 0 };
        grid.slides(state, start.blank() as u8, None).map(child)
    }

    /// Its neighbours but for its parent, with its own estimate.
    #[inline]
    pub fn children(&self, index: usize, grid: &Grid) -> impl Iterator<Item = Self> {
        let child = move |slide| Self {
            state: self.state.after(slide),
            slide,
            parent: index as u32,
            ..*self
        };
        grid.slides(self.state, self.slide.from, Some(self.slide.direction)).map(child)
    }
}
