//! Follows the boards that a program expanded, and finds the first that a model of A* could not have
//! taken. Ties may go any way, so only the lowest f is ever asked of it.

use std::collections::{BTreeMap, BTreeSet};

use board::Direction;
use search::heuristics::number::Decimal;

use crate::evidence::Scored;
use crate::graph::{Estimates, Graph, Id, wrapped};
use crate::model::{Model, Update};

/// How a program may come to expand a board again, from the most innocent way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Repeat {
    /// It found a shorter way to a closed board.
    Reopened,
    /// The board was added twice before it was closed.
    Outdated,
    /// It is a tree search, which keeps no closed set.
    Tree,
    /// It added the very board that it had come from.
    Back,
}

/// Why a board could not have been taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// Another had a lower f.
    NotLowest(Scored),
    /// It was expanded before, at this step.
    Again(usize),
    /// Only a move round an edge leads to it.
    Wrapped,
    Unreached,
}

#[derive(Clone, Copy)]
struct Seen {
    g: u32,
    first_g: u32,
    /// What it waits under in the open list, and its node's number as our own A* counts them.
    entry: (Decimal, u32),
    /// None once it has been reached from two boards.
    sole_parent: Option<Id>,
    /// The step that closed it.
    closed: Option<usize>,
}

pub struct Replay<'a> {
    model: Model,
    pub graph: &'a mut Graph,
    h: &'a mut Estimates,
    seen: Vec<Option<Seen>>,
    open: BTreeSet<(Decimal, Id)>,
    /// How many more entries a program may hold of a board, by how it got them and their g.
    spare: BTreeMap<(Id, Repeat, u32), u32>,
    nodes: u32,
    /// How many boards it has taken.
    pub steps: usize,
    /// The nodes that it took, without repeats, so that the explorer can take the same.
    pub taken: Vec<u32>,
    /// The least innocent way in which it has expanded a board again.
    pub repeat: Option<Repeat>,
}

impl<'a> Replay<'a> {
    pub fn new(model: Model, graph: &'a mut Graph, h: &'a mut Estimates, start: Id) -> Self {
        let (seen, open, spare, taken) = Default::default();
        let mut replay =
            Self { model, graph, h, seen, open, spare, nodes: 0, steps: 0, taken, repeat: None };
        replay.reach(start, 0, None);
        replay
    }

    fn seen(&self, id: Id) -> Option<Seen> {
        self.seen.get(id).copied().flatten()
    }

    fn f(&mut self, id: Id, g: u32) -> Decimal {
        self.model.f(g, self.h.of(self.graph, id))
    }

    /// Whether an entry could be taken now.
    fn is_lowest(&mut self, id: Id, g: u32) -> bool {
        let f = self.f(id, g);
        self.open.first().is_none_or(|&(lowest, _)| f <= lowest)
    }

    fn is_closed(&self, id: Id) -> bool {
        self.seen(id).is_some_and(|seen| seen.closed.is_some())
    }

    pub fn has_reached(&self, id: Id) -> bool {
        self.seen(id).is_some()
    }

    /// Takes a board and expands it, or else changes nothing and says why it can't.
    pub fn take(&mut self, id: Id) -> Result<(), Slip> {
        let Some(seen) = self.seen(id) else { return Err(self.why_unreached(id)) };
        let g = match seen.closed {
            Some(step) => self.take_spare(id).ok_or(Slip::Again(step))?,
            None if self.is_lowest(id, seen.g) => {
                self.open.remove(&(seen.entry.0, id));
                self.seen[id] = Some(Seen { closed: Some(self.steps + 1), ..seen });
                self.taken.push(seen.entry.1);
                seen.g
            }
            None => return Err(Slip::NotLowest(self.scored(id))),
        };
        self.steps += 1;
        for next in self.graph.neighbours(id, Direction::ALL) {
            self.reach(next, g + 1, Some(id));
        }
        Ok(())
    }

    fn why_unreached(&mut self, id: Id) -> Slip {
        let sources: Vec<_> = wrapped(&self.graph.board(id)).map(|it| self.graph.id(&it)).collect();
        if sources.into_iter().any(|it| self.is_closed(it)) {
            Slip::Wrapped
        } else {
            Slip::Unreached
        }
    }

    /// The g of an entry that explains why a closed board is taken again.
    fn take_spare(&mut self, id: Id) -> Option<u32> {
        let ways = [Repeat::Reopened, Repeat::Outdated, Repeat::Tree, Repeat::Back];
        let allowed = if self.model.forgets { &ways[..] } else { &ways[..3] };
        allowed.iter().find_map(|&way| {
            let (&key @ (_, _, g), _) =
                self.spare.range((id, way, 0)..(id, way, u32::MAX)).next()?;
            self.is_lowest(id, g).then_some(())?;
            let left = self.spare.remove(&key)? - 1;
            self.spare.extend((left > 0).then_some((key, left)));
            self.repeat = self.repeat.max(Some(way));
            Some(g)
        })
    }

    fn reach(&mut self, id: Id, g: u32, parent: Option<Id>) {
        self.seen.resize(self.graph.count(), None);
        let entry = (self.f(id, g), self.nodes);
        let Some(mut seen) = self.seen[id] else {
            self.open.insert((entry.0, id));
            self.seen[id] = Some(Seen { g, first_g: g, entry, sole_parent: parent, closed: None });
            self.nodes += 1;
            return;
        };
        let is_better = g < seen.g && self.model.update != Update::Ignored;
        let is_back = parent.and_then(|it| self.seen(it)?.sole_parent) == Some(id);
        let spare = match seen.closed {
            None => (Repeat::Outdated, if is_better { seen.g } else { g }),
            Some(_) if is_better => (Repeat::Reopened, g),
            Some(_) => (if is_back { Repeat::Back } else { Repeat::Tree }, g),
        };
        *self.spare.entry((id, spare.0, spare.1)).or_default() += 1;
        if is_better && seen.closed.is_none() && self.model.update == Update::Made {
            self.open.remove(&(seen.entry.0, id));
            self.open.insert((entry.0, id));
            seen.entry = entry;
        }
        if is_better {
            (seen.g, self.nodes) = (g, self.nodes + 1);
        }
        let is_rival = seen.sole_parent != parent && spare.0 != Repeat::Back;
        self.seen[id] = Some(Seen { sole_parent: seen.sole_parent.filter(|_| !is_rival), ..seen });
    }

    fn scored(&mut self, id: Id) -> Scored {
        let (g, h) = (self.seen(id).map_or(0, |seen| seen.g), self.h.of(self.graph, id));
        Scored { board: self.graph.board(id), g, h, f: Decimal::whole(g) + h }
    }

    /// A board that is right to take now, its node's number, and the g that it was first reached with.
    /// One that has been reached by a shorter way comes first, as it is the likeliest to be overlooked.
    pub fn best(&mut self) -> Option<(Scored, u32, u32)> {
        let &(lowest, _) = self.open.first()?;
        let tied: Vec<Id> = self.open.range(..=(lowest, Id::MAX)).map(|&(_, id)| id).collect();
        let rank = |id: Id| Some((self.seen(id)?, id));
        let (seen, id) = (tied.into_iter().filter_map(rank))
            .max_by_key(|(seen, _)| (seen.g < seen.first_g, seen.g, seen.entry.1))?;
        Some((self.scored(id), seen.entry.1, seen.first_g))
    }

    /// How many outdated entries a program could have taken from its open list and passed over.
    pub fn outdated(&mut self) -> u64 {
        let entries: Vec<_> = self.spare.iter().map(|(&key, &count)| (key, count)).collect();
        let mut could_take =
            |id, way, g| way <= Repeat::Outdated && self.is_closed(id) && self.is_lowest(id, g);
        let taken = entries.into_iter().filter(|&((id, way, g), _)| could_take(id, way, g));
        taken.map(|(_, count)| u64::from(count)).sum()
    }
}
