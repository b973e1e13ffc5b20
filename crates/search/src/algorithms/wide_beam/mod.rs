//! The automatic method's beam search, for very wide beams under the learned score. A layer is one
//! move deeper than the last, or one push.
//!
//! Unlike the textbook's in `beam.rs`, its nodes hold no boards. A layer stays in the order of the
//! tree that it grew from, so neighbours in it are close cousins, and one board can visit them all
//! with a few moves between each and the next. It is made in batches, which cores can share.

mod batch;
mod crew;
mod cut;
mod trail;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock};

use board::{Cost, Direction, Puzzle};

use self::batch::{Batch, Node, Totals, Walker};
use self::cut::{Cut, Lowest};
use self::trail::{Leg, ROOM, Trail};
use super::Counts;
use crate::heuristics::learned::model::Model;
use crate::heuristics::learned::scored::Scored;
use crate::heuristics::{keep, manhattan};

/// How many layers a beam may go without its score falling.
const PATIENCE: usize = 100;

/// How many candidates one batch's nodes are chosen from.
const BATCH: usize = 2048;

/// A core is worth its thread for so many batches.
const BATCHES_PER_CORE: usize = 2;

pub enum Outcome {
    Paused,
    Solved(Vec<Direction>),
    /// Its score has stopped falling. These moves lead to the best board that it met.
    Stalled(Vec<Direction>),
    /// No node that it kept can reach the goal at a low enough cost.
    TooLong,
}

/// What came of one core's try at a batch.
enum Share {
    Made,
    /// The layer is now whole.
    MadeLast,
    /// Other cores are making the last of them.
    NoneLeft,
}

pub struct Beam {
    /// It may change between layers.
    pub width: usize,
    leniency: f32,
    cost: Cost,
    /// The most moves in one step.
    reach: u8,
    /// One for each core that has taken part.
    walkers: Vec<Mutex<Walker>>,
    depth: usize,
    /// The nodes at `depth`, which have all been expanded.
    layer: Vec<Batch>,
    /// How many candidates it has up to the end of each batch.
    ends: Vec<usize>,
    cut: Cut,
    /// The next layer's batches, each with whether a core has taken it on.
    next: Vec<(AtomicBool, OnceLock<Batch>)>,
    /// How many of them are made.
    made: AtomicUsize,
    legs: Vec<Arc<Leg>>,
    /// Hashes of boards lately kept. A clash only loses one node.
    recent: Vec<AtomicU32>,
    nearest: Nearest,
}

/// The board with the lowest score so far.
#[derive(Default)]
struct Nearest {
    score: i32,
    depth: usize,
    trail: Trail,
    leg: Arc<Leg>,
}

/// The most moves in one step.
fn reach(puzzle: &Puzzle, cost: Cost) -> usize {
    if cost == Cost::Pushes { puzzle.size().width().max(puzzle.size().height()) - 1 } else { 1 }
}

/// About the most that a beam holds for each node of its width: two layers with their candidates,
/// and the legs, of which pushes need more.
pub fn bytes_each(puzzle: &Puzzle, cost: Cost) -> usize {
    200 + 56 * reach(puzzle, cost)
}

impl Beam {
    /// It counts pushes, or else moves. `leniency` is from 0 to 1: see [`Cut::new`].
    pub fn new(
        puzzle: &Puzzle,
        cost: Cost,
        model: Arc<Model>,
        width: usize,
        leniency: f32,
    ) -> Self {
        let distance = manhattan::distance(&puzzle.start, &puzzle.goal, Cost::Moves) as i16;
        let start = Node { totals: Totals { distance, hash: 1, score: 0 }, ..Node::default() };
        let (mut walker, legs) = (Walker::new(Scored::new(puzzle, model)), vec![Arc::default()]);
        let mut beam = Self {
            width,
            leniency,
            cost,
            reach: reach(puzzle, cost) as u8,
            depth: 0,
            layer: vec![expand(&mut walker, cost, vec![start], &legs, i16::MAX)],
            ends: Vec::new(),
            walkers: vec![Mutex::new(walker)],
            cut: Cut::default(),
            next: Vec::new(),
            made: 0.into(),
            legs,
            recent: Vec::from_iter((0..(4 * width).max(1 << 14)).map(|_| AtomicU32::new(0))),
            nearest: Nearest { score: i32::MAX, ..Nearest::default() },
        };
        beam.prepare();
        beam
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Makes a batch of the next layer, or many on several cores, and goes deeper whenever a layer
    /// is whole. Solutions that cost `too_long` or more are of no use.
    pub fn run(&mut self, cores: usize, too_long: usize, counts: &mut Counts) -> Outcome {
        let cores = cores.min(self.next.len() / BATCHES_PER_CORE).max(1);
        while self.walkers.len() < cores {
            let another = own(&mut self.walkers[0]).clone();
            self.walkers.push(Mutex::new(another));
        }
        self.ending(too_long).unwrap_or_else(|| crew::take_turn(self, cores, too_long, counts))
    }

    /// Why there is to be no next layer, if there isn't.
    fn ending(&self, too_long: usize) -> Option<Outcome> {
        match self.solution() {
            _ if self.depth + 1 >= too_long => Some(Outcome::TooLong),
            Some(moves) => Some(Outcome::Solved(moves)),
            None => self.next.is_empty().then_some(Outcome::TooLong),
        }
    }

    /// Each node of the layer: its score, and a way to get its moves.
    pub fn nodes(&self) -> impl Iterator<Item = (i32, impl Fn() -> Vec<Direction>)> {
        self.all_nodes().map(|node| (node.totals.score, || self.moves_to(node)))
    }

    fn all_nodes(&self) -> impl Iterator<Item = &Node> {
        self.layer.iter().flat_map(|batch| &batch.nodes)
    }

    fn moves_to(&self, node: &Node) -> Vec<Direction> {
        node.trail.after(&self.legs[node.leg as usize])
    }

    fn solution(&self) -> Option<Vec<Direction>> {
        let first = self.all_nodes().next().copied().filter(|node| node.totals.distance == 0);
        let winner = || self.layer.iter().find_map(|batch| Some(batch.child(&batch.winner?)));
        first.or_else(winner).map(|node| self.moves_to(&node))
    }

    fn candidates(&self) -> usize {
        self.ends.last().copied().unwrap_or_default()
    }

    fn make_batch(&self, core: usize, too_long: usize, counts: &mut Counts) -> Share {
        // Each core begins at its own part of the layer, whose parents are still in its cache.
        let (all, own) = (self.next.len(), core * self.next.len() / self.walkers.len());
        let is_free = |taken: &AtomicBool| !taken.load(Relaxed) && !taken.swap(true, Relaxed);
        let Some(number) = (own..all).chain((0..own).rev()).find(|&it| is_free(&self.next[it].0))
        else {
            return Share::NoneLeft;
        };
        let (_, place) = &self.next[number];
        let steps_left = too_long.saturating_sub(self.depth + 3);
        let farthest = steps_left.saturating_mul(self.reach.into()).min(i16::MAX as usize) as i16;
        let walker = &mut self.walkers[core].lock().expect("no core panics");
        let batch = place
            .get_or_init(|| expand(walker, self.cost, self.choose(number), &self.legs, farthest));
        counts.expanded += batch.nodes.len() as u64;
        counts.generated += batch.candidates.len() as u64;
        counts.reach(self.candidates(), self.depth + 1);
        if self.made.fetch_add(1, Relaxed) + 1 == self.next.len() {
            Share::MadeLast
        } else {
            Share::Made
        }
    }

    /// The nodes of one batch: those of its share of the candidates that make the cut, and are new.
    fn choose(&self, number: usize) -> Vec<Node> {
        let (first, end) = (number * BATCH, (number + 1) * BATCH);
        let (mut nodes, mut kept) = (Vec::new(), Vec::new());
        let skipped = self.ends.partition_point(|&until| until <= first);
        for (batch, &until) in self.layer.iter().zip(&self.ends).skip(skipped) {
            let from = until - batch.candidates.len();
            if from >= end {
                break;
            }
            kept.clear();
            kept.extend_from_slice(
                &batch.candidates[first.max(from) - from..end.min(until) - from],
            );
            keep(&mut kept, |candidate| self.cut.keeps(candidate));
            keep(&mut kept, |candidate| self.is_new(candidate.totals.hash));
            nodes.extend(kept.iter().map(|candidate| batch.child(candidate)));
        }
        nodes
    }

    #[inline(always)]
    fn is_new(&self, hash: u32) -> bool {
        let slot = &self.recent[((u64::from(hash) * self.recent.len() as u64) >> 32) as usize];
        let is_new = slot.load(Relaxed) != hash;
        slot.store(hash, Relaxed);
        is_new
    }

    /// Returns how the beam has ended, if it has stalled.
    fn go_deeper(&mut self) -> Option<Outcome> {
        self.layer = self.next.drain(..).filter_map(|(_, batch)| batch.into_inner()).collect();
        self.depth += 1;
        let Some(best) = self.all_nodes().min_by_key(|node| node.totals.score) else {
            return Some(self.stalled());
        };
        if best.totals.score < self.nearest.score {
            let (score, leg) = (best.totals.score, self.legs[best.leg as usize].clone());
            self.nearest = Nearest { score, depth: self.depth, trail: best.trail, leg };
        }
        if self.depth > self.nearest.depth + PATIENCE {
            return Some(self.stalled());
        }
        if self.all_nodes().any(|node| node.trail.length + self.reach > ROOM) {
            self.begin_legs();
        }
        self.prepare();
        None
    }

    /// Gets ready to make the next layer from this one.
    fn prepare(&mut self) {
        let count = |total: &mut usize, batch: &Batch| {
            *total += batch.candidates.len();
            Some(*total)
        };
        self.ends = self.layer.iter().scan(0, count).collect();
        self.next.resize_with(self.candidates().div_ceil(BATCH), Default::default);
        self.made = 0.into();
        let noted = self.walkers.iter_mut().map(|walker| std::mem::take(&mut own(walker).lowest));
        let lowest = noted.reduce(Lowest::merged).unwrap_or_default();
        // The longer the score has not fallen, the freer the blank is to roam.
        let idle = self.depth - self.nearest.depth;
        let leniency = (self.leniency + idle as f32 / (PATIENCE / 2) as f32).min(1.0);
        self.cut = Cut::new(&self.layer, &lowest, self.width, leniency);
    }

    /// Makes each node's trail a leg, and leaves every walker at the first.
    fn begin_legs(&mut self) {
        let first = self.all_nodes().next().copied().unwrap_or_default();
        for walker in self.walkers.iter_mut().map(own) {
            walker.go_to(&first, &self.legs);
            walker.at = Node::default();
        }
        let old = std::mem::take(&mut self.legs);
        for node in self.layer.iter_mut().flat_map(|batch| &mut batch.nodes) {
            let before = Some(old[node.leg as usize].clone());
            node.leg = self.legs.len() as u32;
            self.legs.push(Arc::new(Leg { before, trail: std::mem::take(&mut node.trail) }));
        }
    }

    fn stalled(&self) -> Outcome {
        Outcome::Stalled(self.nearest.trail.after(&self.nearest.leg))
    }
}

fn own(walker: &mut Mutex<Walker>) -> &mut Walker {
    walker.get_mut().expect("no core panics")
}

fn expand(
    walker: &mut Walker,
    cost: Cost,
    nodes: Vec<Node>,
    legs: &[Arc<Leg>],
    farthest: i16,
) -> Batch {
    match cost {
        Cost::Pushes => walker.expand::<true>(nodes, legs, farthest),
        _ => walker.expand::<false>(nodes, legs, farthest),
    }
}
