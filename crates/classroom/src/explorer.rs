//! Records a real search, and tells what it looked like at any step.

use std::ops::Range;
use std::sync::Arc;

use board::{Board, Direction, Error, Failure, Goal, Puzzle, Result};
use search::algorithms::Status;
use search::algorithms::observer::Score;
use search::algorithms::rules::{Rules, Ties};
use search::algorithms::trace::{self, MAX_STEPS, Trace};
use search::heuristics::Term;
use search::heuristics::number::Decimal;
use search::tables::store::Tables;
use serde::{Deserialize, Serialize};
use solver::Algorithm;
use solver::job::{Job, Tools};
use solver::named::Named;
use solver::preparing::estimator;
use solver::recipe::Recipe;

use crate::following::Lead;

/// The most tiles held, over all boards of the tree.
const MAX_TILES: usize = 8_000_000;

/// The search to record.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Exploration {
    pub board: Board,
    pub goal: Goal,
    pub recipe: Recipe,
    /// Nodes that the usual A* is to take first where they tie, as someone's program did.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<u32>>", optional))]
    pub follow: Vec<u32>,
}

/// How much is recorded. The record itself stays, to answer questions.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Recorded {
    steps: usize,
    is_solved: bool,
    /// Why it ended with no open node left, if it did.
    dead_end: Option<Failure>,
}

/// A search and its record.
pub struct Explorer {
    puzzle: Puzzle,
    recipe: Recipe,
    pub rules: Rules,
    lead: Lead,
    tables: Arc<Tables>,
    search: Option<Named<Trace>>,
    pub trace: Trace,
    /// Each node's tiles, end to end.
    pub tiles: Vec<u8>,
    /// Whether the last step took the goal. If not, the record was cut short, or met a dead end.
    pub is_solved: bool,
    dead_end: Option<Error>,
}

/// A node of the tree.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Node {
    pub id: u32,
    pub board: Board,
    pub f: Decimal,
    pub g: Decimal,
    pub h: Decimal,
}

/// What became of a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Fate {
    /// Added for the first time.
    New,
    /// Added again, by a shorter way.
    Improved,
    /// Already reached.
    Seen,
    /// IDA*: within the bound, so it will be tried.
    Within,
    /// IDA*: past the bound.
    Beyond,
    /// IDA*: it would undo the last move.
    Back,
}

/// One move from the node taken.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Neighbour {
    pub direction: Direction,
    pub fate: Fate,
    pub board: Board,
    /// The node that was made for it, if one was.
    pub node: Option<Node>,
}

/// The search just after one step. Step 0 is before the first node is taken.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExplorerStep {
    /// The node taken, or the start.
    pub node: Node,
    /// Whether it is the goal.
    pub is_goal: bool,
    /// Whether it is at the depth limit.
    pub is_cut_off: bool,
    /// How many nodes a beam dropped to begin this step's layer.
    pub dropped: usize,
    /// Its neighbours, unless it is the goal or is cut off.
    pub neighbours: Vec<Neighbour>,
    /// The first open nodes in the order they would be taken, or IDA*'s path back from `node`.
    pub list: Vec<Node>,
    /// How long that list is in all.
    pub list_length: usize,
    /// Nodes expanded so far, which is the size of the closed set where there is one.
    pub expanded: usize,
    /// Nodes generated so far.
    pub generated: u64,
    /// IDA*'s bound.
    pub bound: Option<Decimal>,
    /// IDA*'s round, counted from 0.
    pub round: usize,
}

impl Job for Explorer {
    type Task = Exploration;
    type Progress = Recorded;
    type Output = Recorded;

    fn start(exploration: Exploration, tools: &Tools) -> Result<Self> {
        let Exploration { board, goal, recipe, mut follow } = exploration;
        follow.retain(|_| recipe.is_usual_astar());
        let (puzzle, tables) = (Puzzle::new(board, &goal)?, tools.tables.clone());
        let (rules, lead) = (recipe.rules()?, Lead::new(&follow));
        let mut search = Named::new(puzzle, &recipe, &tables)?;
        if let Some(heuristic) = recipe.heuristic_used().filter(|_| !follow.is_empty()) {
            let h = estimator(heuristic, &puzzle.goal, Default::default(), &tables)?;
            search.take_over(lead.search(&puzzle, h.clone()), h);
        }
        let (trace, tiles) = (Trace::default(), Vec::new());
        Ok(Self {
            puzzle,
            recipe,
            rules,
            lead,
            tables,
            search: Some(search),
            trace,
            tiles,
            is_solved: false,
            dead_end: None,
        })
    }

    fn step(&mut self) -> Result<bool> {
        let Some(search) = &mut self.search else { return Ok(true) };
        let status = search.advance(2000, &mut self.trace)?;
        if let Status::OpenListEmpty = status {
            self.dead_end = Some(search.dead_end(self.trace.counts.expanded).into());
        }
        for id in self.tiles.len() / self.puzzle.size().cells()..self.trace.nodes.len() {
            let board = match self.trace.nodes[id].origin {
                Some((parent, direction)) => {
                    self.board(parent).moved(direction).expect("the search made this move")
                }
                None => self.puzzle.start,
            };
            self.tiles.extend(board.tiles());
        }
        self.is_solved = matches!(status, Status::Solved(_));
        let is_full = self.steps() >= MAX_STEPS || self.tiles.len() >= MAX_TILES;
        Ok(self.search.take_if(|_| is_full || !matches!(status, Status::Paused)).is_some())
    }

    fn progress(&self) -> Recorded {
        Recorded {
            steps: self.steps(),
            is_solved: self.is_solved,
            dead_end: self.dead_end.as_ref().map(Failure::from),
        }
    }

    fn output(&self) -> Recorded {
        self.progress()
    }
}

impl Explorer {
    /// The parts of a board's h.
    pub fn terms(&self, board: &Board) -> Result<Vec<Term>> {
        let Some(guide) = self.recipe.heuristic_used() else { return Ok(Vec::new()) };
        let cost = self.recipe.cost.unwrap_or_default();
        Ok(estimator(guide, &self.puzzle.goal, cost, &self.tables)?.terms(board))
    }

    /// How many nodes were taken.
    pub fn steps(&self) -> usize {
        self.trace.steps.len()
    }

    fn tiles_of(&self, id: u32) -> &[u8] {
        let cells = self.puzzle.size().cells();
        &self.tiles[id as usize * cells..][..cells]
    }

    fn board(&self, id: u32) -> Board {
        let tiles = self.tiles_of(id);
        Board::from_fn(self.puzzle.size(), |cell| tiles[cell])
    }

    fn node(&self, id: u32) -> Node {
        let score @ Score { g, h, .. } = self.trace.nodes[id as usize].score;
        Node { id, board: self.board(id), f: self.f(score), g, h }
    }

    /// The f that is shown, whatever the search itself goes by.
    pub fn f(&self, Score { g, h, .. }: Score<Decimal>) -> Decimal {
        g + self.rules.weight * h
    }

    /// Whether a step, counted from 0, made its node's neighbours.
    fn expands(&self, index: usize) -> bool {
        self.trace.expanded_by(index + 1) > self.trace.expanded_by(index)
    }

    /// The nodes that a step, counted from 0, added.
    fn children(&self, index: usize) -> Range<u32> {
        let step = &self.trace.steps[index];
        let is_child = |id: &u32| {
            self.trace
                .nodes
                .get(*id as usize)
                .and_then(|node| node.origin)
                .is_some_and(|(parent, _)| parent == step.node)
        };
        step.first_child
            ..step.first_child + (step.first_child..).take_while(is_child).count() as u32
    }

    fn round(&self, index: usize) -> usize {
        self.trace.rounds.partition_point(|round| round.first_step as usize <= index) - 1
    }

    fn neighbours(&self, index: usize) -> Vec<Neighbour> {
        if !self.expands(index) {
            return Vec::new();
        }
        let bound = self.trace.rounds[self.round(index)].bound;
        let neighbour = |(direction, board)| {
            let id = self.children(index).find(|&id| {
                self.trace.nodes[id as usize]
                    .origin
                    .is_some_and(|(_, made_by)| made_by == direction)
            });
            let fate = match (id.map(|id| &self.trace.nodes[id as usize]), bound) {
                (None, None) => Fate::Seen,
                (Some(node), None) if node.replaces.is_some() => Fate::Improved,
                (Some(_), None) => Fate::New,
                (None, Some(_)) => Fate::Back,
                (Some(node), Some(bound)) if node.score.f > bound => Fate::Beyond,
                (Some(_), Some(_)) => Fate::Within,
            };
            Neighbour { direction, fate, board, node: id.map(|id| self.node(id)) }
        };
        self.board(self.trace.steps[index].node).neighbours().map(neighbour).collect()
    }

    /// Those of the first `count` nodes that are open after `step`, in the search's own order.
    fn open(&self, count: u32, step: usize) -> Vec<u32> {
        let nodes = &self.trace.nodes[..count as usize];
        let mut is_open: Vec<bool> = nodes
            .iter()
            .map(|node| node.taken.or(node.dropped).is_none_or(|gone| gone as usize >= step))
            .collect();
        for outdated in nodes.iter().filter_map(|node| node.replaces) {
            is_open[outdated as usize] = false;
        }
        let mut ids: Vec<_> = (0..count).filter(|&id| is_open[id as usize]).collect();
        let has_layers = self.recipe.algorithm == Some(Algorithm::Beam);
        ids.sort_by_cached_key(|&id| {
            let Score { g, h, f } = nodes[id as usize].score;
            let tiles = (self.rules.ties == Ties::Board).then(|| self.tiles_of(id));
            (has_layers.then_some(g), f, self.lead.rank(id), tiles, self.rules.ties.rank(h, id))
        });
        ids
    }

    /// The nodes from this one back to the start.
    fn path(&self, id: u32) -> Vec<u32> {
        let parent = |&id: &u32| self.trace.nodes[id as usize].origin.map(|(parent, _)| parent);
        std::iter::successors(Some(id), parent).collect()
    }

    /// The search after `step`, listing at most `listed` nodes.
    pub fn moment(&self, step: usize, listed: usize) -> ExplorerStep {
        let step = step.min(self.steps());
        let index = step.checked_sub(1);
        let id = index.map_or(0, |index| self.trace.steps[index].node);
        let count = index.map_or(1, |index| self.children(index).end);
        let has_open_list = self.trace.rounds[0].bound.is_none();
        let list = if has_open_list { self.open(count, step) } else { self.path(id) };
        let is_goal = self.is_solved && step == self.steps();
        let round = self.round(index.unwrap_or_default());
        let is_dropped_now =
            |node: &&trace::Node| node.dropped.is_some_and(|at| at as usize + 1 == step);
        ExplorerStep {
            node: self.node(id),
            is_goal,
            is_cut_off: !is_goal && index.is_some_and(|index| !self.expands(index)),
            dropped: self.trace.nodes.iter().filter(is_dropped_now).count(),
            neighbours: index.map_or(Vec::new(), |index| self.neighbours(index)),
            list: list.iter().take(listed).map(|&id| self.node(id)).collect(),
            list_length: list.len(),
            expanded: self.trace.expanded_by(step) as usize,
            generated: index
                .filter(|_| !has_open_list)
                .map_or(count.into(), |index| self.trace.steps[index].generated),
            bound: self.trace.rounds[round].bound,
            round,
        }
    }

    /// Some steps, counted from 0, as CSV. The heading comes with the first.
    pub fn csv(&self, indices: Range<usize>) -> String {
        let mut text = if indices.start == 0 {
            "step,board,g,h,f,bound,up,down,left,right\n".to_owned()
        } else {
            String::new()
        };
        for index in indices.start..indices.end.min(self.steps()) {
            let Node { board, f, g, h, .. } = self.node(self.trace.steps[index].node);
            let bound = self.trace.rounds[self.round(index)]
                .bound
                .map(|bound| bound.to_string())
                .unwrap_or_default();
            let mut fates = [const { String::new() }; 4];
            for neighbour in self.neighbours(index) {
                fates[neighbour.direction as usize] = neighbour.fate.to_string();
            }
            text += &format!("{},{board},{g},{h},{f},{bound},{}\n", index + 1, fates.join(","));
        }
        text
    }
}
