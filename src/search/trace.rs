//! A record of all that a search did, for looking at afterwards.

use crate::board::Direction;

pub struct Node {
    /// The parent and the move from it. A start has none.
    pub origin: Option<(u32, Direction)>,
    pub g: u16,
    pub h: u16,
    /// The longer way to this board that it replaced.
    pub replaces: Option<u32>,
    /// The step that took it.
    pub taken: Option<u32>,
}

pub struct Step {
    pub node: u32,
    /// How many nodes the trace held when this one was taken. Its children come next.
    pub first_child: u32,
    /// The search's count of generated nodes at that moment.
    pub generated: u64,
}

/// One pass of IDA*, or the whole of another search.
pub struct Round {
    pub first_step: u32,
    pub bound: Option<u16>,
}

#[derive(Default)]
pub struct Trace {
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
    pub rounds: Vec<Round>,
}

impl Trace {
    #[cold]
    pub(super) fn add_start(&mut self, h: u16) -> u32 {
        self.add_round(h, None)
    }

    #[cold]
    pub(super) fn add_round(&mut self, h: u16, bound: Option<u16>) -> u32 {
        let start = self.nodes.len() as u32;
        self.rounds.push(Round { first_step: self.steps.len() as u32, bound });
        self.nodes.push(Node { origin: None, g: 0, h, replaces: None, taken: None });
        start
    }

    #[cold]
    pub(super) fn add(
        &mut self,
        parent: u32,
        direction: Direction,
        h: u16,
        replaces: Option<u32>,
    ) -> u32 {
        let g = self.nodes[parent as usize].g + 1;
        self.nodes.push(Node { origin: Some((parent, direction)), g, h, replaces, taken: None });
        self.nodes.len() as u32 - 1
    }

    #[cold]
    pub(super) fn take(&mut self, node: u32, generated: u64) {
        self.nodes[node as usize].taken = Some(self.steps.len() as u32);
        self.steps.push(Step { node, first_child: self.nodes.len() as u32, generated });
    }
}
