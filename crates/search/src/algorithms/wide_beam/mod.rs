//! The automatic method's beam search, for very wide beams under the learned score.
//!
//! Unlike the textbook's in `beam.rs`, its nodes hold no boards. A layer stays in the order of the
//! tree that it grew from, so neighbours in it are close cousins, and one board can visit them all
//! with a few moves between each and the next.

mod cut;
mod trail;

use std::sync::Arc;

use board::{Cost, Direction, Puzzle};

use self::cut::Cut;
use self::trail::{LEG, Leg, Trail};
use super::Counts;
use crate::heuristics::learned::model::Model;
use crate::heuristics::learned::scored::Scored;
use crate::heuristics::{keep, manhattan};

/// About the most that a beam holds for each node of its width.
pub const BYTES_EACH: usize = 256;

/// How many layers a beam may go without its score falling.
const PATIENCE: usize = 100;

#[derive(Clone, Copy, Default)]
struct Node {
    hash: u64,
    /// Its moves since its leg.
    moves: u64,
    leg: u32,
    /// From the start's.
    score: i32,
    distance: i16,
}

/// A node that may not be kept, in half the room.
#[derive(Clone, Copy)]
struct Candidate {
    score: i32,
    /// Its parent's index, and then two bits for its move.
    origin: u32,
    distance: i16,
    tile: u8,
    blank: u8,
}

pub enum Outcome {
    Paused,
    Solved(Vec<Direction>),
    /// Its score has stopped falling. These moves lead to the best board that it met.
    Stalled(Vec<Direction>),
    /// No node that it kept can reach the goal in few enough moves.
    TooLong,
}

pub struct Beam {
    /// It may change between layers.
    pub width: usize,
    leniency: f32,
    /// Stands at the node last expanded.
    board: Scored,
    depth: usize,
    layer: Vec<Node>,
    /// How many of the layer have been expanded.
    expanded: usize,
    candidates: Vec<Candidate>,
    spare: Vec<Node>,
    legs: Vec<Option<Arc<Leg>>>,
    cut: Cut,
    /// Hashes of boards lately kept. A clash only loses one node.
    recent: Vec<u32>,
    /// The lowest score so far, and the moves to it.
    nearest: (i32, Vec<Direction>),
}

impl Beam {
    /// `leniency` is from 0 to 1: see [`Cut::apply`].
    pub fn new(puzzle: &Puzzle, model: Arc<Model>, width: usize, leniency: f32) -> Self {
        let distance = manhattan::distance(&puzzle.start, &puzzle.goal, Cost::Moves) as i16;
        Self {
            width,
            leniency,
            board: Scored::new(puzzle, model),
            depth: 0,
            layer: vec![Node { distance, hash: 1, ..Node::default() }],
            expanded: 0,
            candidates: Vec::with_capacity(3 * width),
            spare: Vec::new(),
            legs: vec![None],
            cut: Cut::default(),
            recent: vec![0; (width * 4).next_power_of_two().max(1 << 14)],
            nearest: (i32::MAX, Vec::new()),
        }
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Expands up to `budget` nodes of the layer, and makes the next one if they were its last.
    /// Solutions of `too_long` moves or more are of no use.
    pub fn run(&mut self, budget: usize, too_long: usize, counts: &mut Counts) -> Outcome {
        let end = self.layer.len().min(self.expanded.saturating_add(budget));
        let made = self.candidates.len();
        counts.expanded += (end - self.expanded) as u64;
        let solved = self.expand(end, too_long);
        counts.generated += (self.candidates.len() - made) as u64;
        counts.reach(self.candidates.len(), self.depth + 1);
        match solved {
            Some(moves) if moves.len() < too_long => Outcome::Solved(moves),
            Some(_) => Outcome::TooLong,
            None if end < self.layer.len() => Outcome::Paused,
            None => self.go_deeper(),
        }
    }

    /// Each node of the layer: its score, and a way to get its moves.
    pub fn nodes(&self) -> impl Iterator<Item = (i32, impl Fn() -> Vec<Direction>)> {
        self.layer.iter().map(|node| (node.score, || self.trail(node).directions()))
    }

    fn trail(&self, node: &Node) -> Trail<'_> {
        trail(&self.legs, self.depth, node)
    }

    /// Returns a solution, if one of the candidates is the goal.
    fn expand(&mut self, end: usize, too_long: usize) -> Option<Vec<Direction>> {
        if self.layer[0].distance == 0 {
            return Some(Vec::new());
        }
        let Self { board, layer, legs, candidates, cut, depth, .. } = self;
        let farthest = too_long.saturating_sub(*depth + 2).min(i16::MAX as usize) as i16;
        for index in self.expanded..end {
            let (node, path) = (&layer[index], trail(legs, *depth, &layer[index]));
            trail(legs, *depth, &layer[index.saturating_sub(1)]).lead(board, &path);
            let back = if *depth == 0 { 4 } else { (node.moves & 3) as usize ^ 1 };
            let mut to_goal = None;
            // Written out, so that each is compiled for its own direction.
            macro_rules! consider {
                ($($direction:expr),*) => {$(
                    if $direction as usize != back && board.can_slide($direction) {
                        let change = board.prospect($direction);
                        let candidate = Candidate {
                            score: node.score + change.score,
                            origin: (index as u32) << 2 | $direction as u32,
                            distance: node.distance + change.distance,
                            tile: change.tile,
                            blank: change.blank,
                        };
                        if candidate.distance == 0 {
                            to_goal = Some($direction);
                        } else if candidate.distance <= farthest {
                            cut.note(&candidate);
                            candidates.push(candidate);
                        }
                    }
                )*};
            }
            consider!(Direction::Up, Direction::Down, Direction::Left, Direction::Right);
            if let Some(last) = to_goal {
                return Some([path.directions(), vec![last]].concat());
            }
        }
        self.expanded = end;
        None
    }

    fn go_deeper(&mut self) -> Outcome {
        if self.candidates.is_empty() {
            return Outcome::TooLong;
        }
        let stands_at = self.layer.len() - 1;
        if self.depth > 0 && self.depth.is_multiple_of(LEG as usize) {
            self.begin_legs();
        }
        // The longer the score has not fallen, the freer the blank is to roam.
        let idle = self.depth - self.nearest.1.len();
        let leniency = (self.leniency + idle as f32 / (PATIENCE / 2) as f32).min(1.0);
        std::mem::take(&mut self.cut).apply(&mut self.candidates, self.width, leniency);
        self.spare.clear();
        self.spare.extend(self.candidates.drain(..).map(|candidate| child(&self.layer, candidate)));
        let shift = u64::BITS - self.recent.len().ilog2();
        keep(&mut self.spare, |&Node { hash, .. }| {
            let check = (hash >> 8) as u32;
            std::mem::replace(&mut self.recent[(hash >> shift) as usize], check) != check
        });
        let Some(first) = self.spare.first() else { return self.stalled() };

        // The board goes to the first node's parent, and on to that node.
        let length = self.depth as u32 % LEG;
        let from = Trail { length, ..trail(&self.legs, self.depth, &self.layer[stands_at]) };
        let from = Trail { moves: if length == 0 { 0 } else { from.moves }, ..from };
        let before = self.legs[first.leg as usize].as_ref();
        from.lead(&mut self.board, &Trail { before, moves: first.moves >> 2, length });
        self.board.slide(Direction::ALL[first.moves as usize & 3]);
        std::mem::swap(&mut self.layer, &mut self.spare);
        (self.depth, self.expanded) = (self.depth + 1, 0);

        if let Some(best) = self.layer.iter().min_by_key(|node| node.score)
            && best.score < self.nearest.0
        {
            self.nearest = (best.score, self.trail(best).directions());
        }
        if self.depth > self.nearest.1.len() + PATIENCE { self.stalled() } else { Outcome::Paused }
    }

    fn begin_legs(&mut self) {
        self.legs = self.layer.iter().map(|node| Some(self.trail(node).into_leg())).collect();
        for (node, leg) in self.layer.iter_mut().zip(0..) {
            (node.leg, node.moves) = (leg, 0);
        }
    }

    fn stalled(&mut self) -> Outcome {
        Outcome::Stalled(std::mem::take(&mut self.nearest.1))
    }
}

#[inline(always)]
fn trail<'a>(legs: &'a [Option<Arc<Leg>>], depth: usize, node: &Node) -> Trail<'a> {
    let length = depth.checked_sub(1).map_or(0, |earlier| earlier as u32 % LEG + 1);
    Trail { before: legs[node.leg as usize].as_ref(), moves: node.moves, length }
}

#[inline(always)]
fn child(layer: &[Node], Candidate { score, origin, distance, tile, .. }: Candidate) -> Node {
    let (parent, direction) = (&layer[origin as usize >> 2], origin as usize & 3);
    // A board's hash sums each tile's key times its cell.
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let key = (u64::from(tile) + 1).wrapping_mul(GOLDEN);
    let key = (key ^ key >> 29).wrapping_mul(GOLDEN);
    let hash = parent.hash.wrapping_add(key.wrapping_mul([16, -16, 1, -1i64][direction] as u64));
    Node { hash, moves: parent.moves << 2 | direction as u64, leg: parent.leg, score, distance }
}
