//! Depth-first search that goes no deeper than a limit.
//!
//! A board first met deep down may be cut off from a solution that a shorter way to it would reach,
//! so it is added again. That happens many times over, and the best-first loop would keep every
//! one of those nodes. This loop keeps only each board's least depth.

use std::collections::HashMap;

use board::state::{Grid, State};
use board::{Direction, Puzzle};

use super::observer::{Observer, Score};
use super::rules::Order;
use super::{MEMORY_CAP, Search, Status};
use crate::heuristics::number::Decimal;

/// Finds a solution whenever one lies within the limit, though seldom a shortest one.
///
/// ```
/// use eight_puzzle::{Algorithm, ErrorCode, SolveOptions, solve};
///
/// let (board, options) = ("7 2 4/5 0 6/8 3 1".parse()?, SolveOptions::default().algorithm(Algorithm::Dfs));
/// assert_eq!(solve(&board, &options.clone().depth_limit(20))?.length, 20);
/// assert_eq!(solve(&board, &options.depth_limit(19)).unwrap_err().code(), ErrorCode::Limit);
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn depth_limited<S: State, O: Observer>(
    puzzle: &Puzzle,
    order: Order,
    limit: u32,
) -> Box<dyn Search<O>> {
    let (state, blank) = (S::pack(&puzzle.start), puzzle.start.blank() as u8);
    Box::new(DepthLimited {
        grid: Grid::reversed(puzzle.size(), order.0),
        goal: S::pack(&puzzle.goal),
        limit,
        // The most moves that any board of this size needs.
        farthest: match puzzle.size().cells() {
            ..=9 => 36,
            10 => 55,
            _ => u32::MAX,
        },
        stack: vec![Node { state, g: 0, blank, last_move: None, id: 0 }],
        path: Vec::new(),
        newest: HashMap::from([(state, (0, 0))]),
        last_id: 0,
    })
}

struct Node<S> {
    state: S,
    g: u32,
    blank: u8,
    last_move: Option<Direction>,
    id: u32,
}

struct DepthLimited<S> {
    grid: Grid,
    goal: S,
    limit: u32,
    /// Past this depth no board is on a shortest solution, so none need be added again. Under a
    /// generous limit, each would otherwise be added thousands of times.
    farthest: u32,
    /// The open list. None in it is deeper than a new node, so none is ever outdated.
    stack: Vec<Node<S>>,
    /// The moves to the node last taken.
    path: Vec<Direction>,
    /// For each board, the g and the id of its newest node.
    newest: HashMap<S, (u32, u32)>,
    last_id: u32,
}

fn score(g: u32) -> Score<Decimal> {
    Score { g: Decimal::whole(g), h: Decimal::default(), f: Decimal::default() }
}

impl<S: State, O: Observer> Search<O> for DepthLimited<S> {
    fn run(&mut self, budget: u64, observer: &mut O) -> Status {
        for _ in 0..budget {
            let Some(current) = self.stack.pop() else { return Status::OpenListEmpty };
            match current.last_move {
                Some(direction) => {
                    self.path.truncate(current.g as usize - 1);
                    self.path.push(direction);
                }
                None => observer.began(score(0)),
            }
            observer.took(current.id, self.stack.len() as u64 + 1);
            if current.state == self.goal {
                return Status::Solved(std::mem::take(&mut self.path));
            }
            if current.g == self.limit {
                continue;
            }
            // As the table grows it is held twice, and then has room to spare.
            if self.newest.len() > MEMORY_CAP / (5 * size_of::<(S, (u32, u32))>()) {
                return Status::OutOfMemory;
            }
            if observer.is_at_limit() {
                return Status::OutOfNodes;
            }
            observer.expanded();

            // The grid gives them backwards, so that the first move ends on top.
            for slide in self.grid.slides(current.state, current.blank, current.last_move) {
                let (state, g) = (current.state.after(slide), current.g + 1);
                if self.newest.get(&state).is_none_or(|&(old_g, _)| g < old_g && g <= self.farthest)
                {
                    self.last_id = self.last_id.wrapping_add(1);
                    let (id, last_move) = (self.last_id, Some(slide.direction));
                    let replaces = self.newest.insert(state, (g, id)).map(|(_, old)| old);
                    self.stack.push(Node { state, g, blank: slide.from, last_move, id });
                    observer.added(current.id, slide.direction, score(g), replaces);
                }
            }
        }
        Status::Paused
    }

    fn lower_bound(&self) -> u32 {
        0
    }
}
