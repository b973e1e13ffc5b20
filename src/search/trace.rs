//! The observer that records all that a search did, for looking at afterwards.

use super::observer::{Observer, OpenOrder};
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
    /// The order of the search's open list. A depth-first search has none.
    pub open_order: Option<Box<dyn OpenOrder>>,
    generated: u64,
}

impl Trace {
    fn add_round(&mut self, h: u16, bound: Option<u16>) -> u32 {
        self.rounds.push(Round { first_step: self.steps.len() as u32, bound });
        self.add(Node { origin: None, g: 0, h, replaces: None, taken: None })
    }

    fn add(&mut self, node: Node) -> u32 {
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }
}

impl Observer for Trace {
    fn generated(&mut self) {
        self.generated += 1;
    }

    fn took(&mut self, node: u32, _: u64) {
        self.nodes[node as usize].taken = Some(self.steps.len() as u32);
        let (first_child, generated) = (self.nodes.len() as u32, self.generated);
        self.steps.push(Step { node, first_child, generated });
    }

    fn expanded(&mut self) {}

    fn began(&mut self, h: u16, order: impl OpenOrder) {
        self.open_order = Some(Box::new(order));
        self.add_round(h, None);
        self.generated();
    }

    fn began_round(&mut self, h: u16, bound: u16) -> u32 {
        self.add_round(h, Some(bound))
    }

    fn made(&mut self, parent: u32, by: Direction, h: u16, replaces: Option<u32>) -> u32 {
        let g = self.nodes[parent as usize].g + 1;
        self.add(Node { origin: Some((parent, by)), g, h, replaces, taken: None })
    }
}
