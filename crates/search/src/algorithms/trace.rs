//! The observer that records all that a search did, for looking at afterwards.

use board::Direction;

use super::observer::{Counts, Observer, Score};
use crate::heuristics::number::{Decimal, Number};

/// The most steps to record: enough for any 3×3 search that expands each board once.
pub const MAX_STEPS: usize = 200_000;

pub struct Node {
    /// The parent and the move from it. A start has none.
    pub origin: Option<(u32, Direction)>,
    pub score: Score<Decimal>,
    /// The longer way to this board that it replaced.
    pub replaces: Option<u32>,
    /// The step that took it.
    pub taken: Option<u32>,
    /// The step that began by dropping it from a beam.
    pub dropped: Option<u32>,
}

pub struct Step {
    pub node: u32,
    /// How many nodes the trace held when this one was taken. Its children come next.
    pub first_child: u32,
    /// The search's count of generated nodes at that moment.
    pub generated: u64,
    /// Its count of expanded nodes once the step was over.
    pub expanded: u32,
}

/// One pass of IDA*, or the whole of another search.
pub struct Round {
    pub first_step: u32,
    /// A search with an open list has none.
    pub bound: Option<Decimal>,
}

#[derive(Default)]
pub struct Trace {
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
    pub rounds: Vec<Round>,
    pub counts: Counts,
}

impl Trace {
    fn add_round(&mut self, score: Score<impl Number>, bound: Option<Decimal>) -> u32 {
        self.rounds.push(Round { first_step: self.steps.len() as u32, bound });
        self.add(None, score, None)
    }

    fn add<N: Number>(
        &mut self,
        origin: Option<(u32, Direction)>,
        Score { g, h, f }: Score<N>,
        replaces: Option<u32>,
    ) -> u32 {
        let score = Score { g: g.decimal(), h: h.decimal(), f: f.decimal() };
        self.nodes.push(Node { origin, score, replaces, taken: None, dropped: None });
        self.nodes.len() as u32 - 1
    }

    /// How many nodes the first `steps` steps expanded.
    pub fn expanded_by(&self, steps: usize) -> u32 {
        self.steps[..steps].last().map_or(0, |step| step.expanded)
    }
}

impl Observer for Trace {
    fn generated(&mut self, g: impl Number) {
        self.counts.generated(g);
    }

    fn took(&mut self, node: u32, held: u64) {
        self.counts.took(node, held);
        self.nodes[node as usize].taken = Some(self.steps.len() as u32);
        let (first_child, expanded) = (self.nodes.len() as u32, self.expanded_by(self.steps.len()));
        self.steps.push(Step { node, first_child, generated: self.counts.generated, expanded });
    }

    fn is_at_limit(&self) -> bool {
        self.counts.is_at_limit()
    }

    fn expanded(&mut self) {
        self.counts.expanded();
        self.steps.last_mut().expect("a node was taken").expanded += 1;
    }

    fn dropped(&mut self, id: u32) {
        self.nodes[id as usize].dropped = Some(self.steps.len() as u32);
    }

    fn began<N: Number>(&mut self, score: Score<N>) {
        self.add_round(score, None);
        self.generated(score.g);
    }

    fn began_round<N: Number>(&mut self, score: Score<N>, bound: N) -> u32 {
        self.add_round(score, Some(bound.decimal()))
    }

    fn made<N: Number>(
        &mut self,
        parent: u32,
        by: Direction,
        score: Score<N>,
        replaces: Option<u32>,
    ) -> u32 {
        self.add(Some((parent, by)), score, replaces)
    }
}
