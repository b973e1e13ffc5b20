//! The nodes of searches that go a layer at a time, so that many can be estimated together.

use board::Board;
use board::state::{Slide, State};

use crate::algorithms::steps::Steps;

#[derive(Clone, Copy)]
pub struct Node<S, Estimate> {
    pub state: S,
    pub estimate: Estimate,
    /// The move that led here. For a push, only the blank's cells and its direction count.
    pub slide: Slide,
    /// Its parent's index in the layer before.
    pub parent: u32,
}

impl<S: State, Estimate: Copy> Node<S, Estimate> {
    /// The neighbours of `start`, with its own estimate.
    pub fn around(start: &Board, estimate: Estimate, steps: &impl Steps) -> Vec<Self> {
        let mut nodes = Vec::new();
        let add = |slide, state| nodes.push(Self { state, estimate, slide, parent: 0 });
        steps.each(S::pack(start), start.blank() as u8, None, add);
        nodes
    }

    /// Adds its neighbours but for its parent, with its own estimate.
    #[inline(always)]
    pub fn add_children(&self, index: usize, steps: &impl Steps, nodes: &mut Vec<Self>) {
        let add = |slide, state| nodes.push(Self { state, slide, parent: index as u32, ..*self });
        steps.each(self.state, self.slide.from, Some(self.slide.direction), add);
    }
}
