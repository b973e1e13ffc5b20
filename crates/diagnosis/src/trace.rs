//! Diagnoses a program from the boards that it expanded, in order.

use std::sync::Arc;

use board::reading::boards::{self, ListedBoard, Listing, Reading};
use board::reading::error::TextError;
use board::{Board, Direction, Error, Goal, Result, Size};
use search::algorithms::trace::MAX_STEPS;
use search::tables::store::Tables;
use serde::{Deserialize, Serialize};
use solver::Heuristic;
use solver::job::{Quick, Tools};

use crate::error::DiagnosisError;
use crate::evidence::Evidence;
use crate::finding::{Finding, Mistake, Note, Route};
use crate::graph::{Estimates, Graph, Id};
use crate::model::{Guide, Model};
use crate::printout::boards_only;
use crate::replay::{Repeat, Replay, Slip};
use crate::task::Task;

/// The most bytes in a trace: room for any 3×3 search, with its boards drawn in rows.
pub const MAX_TRACE: usize = 32 << 20;

/// One search by a program.
pub struct Run {
    pub task: Task,
    graph: Graph,
    /// The boards in the order expanded, from the start.
    boards: Vec<Id>,
    /// How many of those the program didn't list: 1 if it left out the start.
    unlisted: usize,
    tables: Arc<Tables>,
    asked: Estimates,
}

/// How a correct A* could have made a run.
#[derive(Clone, Copy)]
pub struct Sound {
    /// How many boards it expanded, without the goal or whatever was listed after the search.
    pub expanded: u64,
    /// How many outdated entries it could have passed over besides.
    pub outdated: u64,
    pub repeat: Option<Repeat>,
    /// Whether it got as far as the goal.
    pub is_finished: bool,
}

/// The first step of a run that no correct A* could take.
pub struct Fault {
    pub step: usize,
    slip: Slip,
    evidence: Evidence,
    route: Route,
}

impl Run {
    /// Fails unless the boards begin with the start, or just after it.
    pub fn new(
        task: Task,
        listed: impl IntoIterator<Item = Board>,
        tables: &Arc<Tables>,
    ) -> Result<Self> {
        let (asked, start) = (Guide::Asked.estimates(&task, tables)?, task.board);
        let mut graph = Graph::new(start.size());
        let (mut boards, mut unlisted) = (vec![graph.id(&start)], 0);
        for (place, board) in listed.into_iter().enumerate() {
            if place == MAX_STEPS {
                return Err(DiagnosisError::LongTrace { limit: MAX_STEPS }.into());
            }
            if place == 0 && board != start && !board.is_goal(&task.goal) {
                if start.neighbours().all(|(_, next)| next != board) {
                    let (first, start) = (board.to_string(), start.to_string());
                    return Err(DiagnosisError::TraceElsewhere { first, start }.into());
                }
                unlisted = 1;
            }
            // Many programs print the start and the goal before they search.
            if boards.len() > 1 || (board != start && !board.is_goal(&task.goal)) {
                boards.push(graph.id(&board));
            }
        }
        Ok(Self { task, graph, boards, unlisted, tables: tables.clone(), asked })
    }

    /// Replays it as far as a model allows, and gives the replay and any board that was too much.
    fn replay<T>(
        &mut self,
        model: Model,
        then: impl FnOnce(&mut Replay, Id, Option<(Id, Slip)>) -> T,
    ) -> Result<T> {
        let mut own = match model.guide {
            Guide::Asked => None,
            guide => Some(guide.estimates(&self.task, &self.tables)?),
        };
        let goal = self.graph.id(&self.task.puzzle()?.goal);
        let h = own.as_mut().unwrap_or(&mut self.asked);
        let mut replay = Replay::new(model, &mut self.graph, h, self.boards[0]);
        let mut stop = None;
        for &id in &self.boards {
            // It may stop as soon as it makes the goal. What follows is its solution, board by board.
            let is_over = replay.has_reached(goal);
            if id == goal && is_over {
                break;
            } else if let Err(slip) = replay.take(id) {
                stop = Some((id, slip)).filter(|_| !(is_over && matches!(slip, Slip::Again(_))));
                break;
            }
        }
        let answer = then(&mut replay, goal, stop);
        self.asked.check().map(|()| answer)
    }

    /// Whether a correct A* could have made it.
    pub fn check(&mut self) -> Result<std::result::Result<Sound, Box<Fault>>> {
        let (task, unlisted) = (self.task.clone(), self.unlisted);
        self.replay(Model::default(), |replay, goal, stop| {
            let Some((id, slip)) = stop else {
                let (expanded, repeat) = (replay.steps as u64, replay.repeat);
                let (outdated, is_finished) = (replay.outdated(), replay.has_reached(goal));
                return Ok(Sound { expanded, outdated, repeat, is_finished });
            };
            let (step, board) = (replay.steps + 1 - unlisted, replay.graph.board(id));
            let (best, node, first_g) = replay.best().expect("the goal is still to be taken");
            let evidence = match slip {
                Slip::NotLowest(took) if best.g < first_g => {
                    Evidence::Overlooked { step, took, best, first_g }
                }
                Slip::NotLowest(took) => Evidence::NotLowest { step, took, best },
                Slip::Again(first) => {
                    Evidence::ExpandedAgain { step, board, first: first - unlisted, best }
                }
                Slip::Wrapped | Slip::Unreached => Evidence::Unreached { step, board, best },
            };
            let follow = replay.taken.iter().copied().chain([node]).collect();
            Err(Box::new(Fault { step, slip, evidence, route: Route { task, follow } }))
        })
    }

    /// Whether each board is a move from the one before, as in a solution.
    fn is_one_path(&mut self) -> bool {
        let Self { boards, graph, .. } = self;
        boards.len() > 3
            && boards
                .windows(2)
                .all(|pair| graph.neighbours(pair[0], Direction::ALL).any(|next| next == pair[1]))
    }

    fn fits(&mut self, model: Model) -> bool {
        self.replay(model, |_, _, stop| stop.is_none()).unwrap_or(false)
    }
}

/// The fewest mistakes with which a program would have made every one of these runs. There are none
/// if no model fits them all.
pub fn explain(runs: &mut [Run], fault: &Fault) -> Vec<Mistake> {
    if fault.slip == Slip::Wrapped {
        return vec![Mistake::EdgeWrap];
    }
    let fits = |&model: &Model| runs.iter_mut().all(|run| run.fits(model));
    Model::mistaken().into_iter().find(fits).map(Model::mistakes).unwrap_or_default()
}

impl Fault {
    /// One finding for each mistake, or else one with no cause. The step is the first one's evidence.
    pub fn findings(self, mistakes: &[Mistake]) -> Vec<Finding> {
        let Self { step, slip, evidence, route } = self;
        let board = route.task.board;
        let mut first = Finding::new(mistakes.first().copied(), evidence).on(board);
        if mistakes.is_empty() && matches!(slip, Slip::NotLowest(_)) {
            first = first.and(Evidence::WhereToLook);
        }
        let others = mistakes.iter().skip(1);
        let others = others.map(|&it| Finding::new(Some(it), Evidence::AlsoFits).on(board));
        [Finding { step: Some(step), route: Some(route), ..first }]
            .into_iter()
            .chain(others)
            .collect()
    }
}

/// What is made of a trace.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TraceReport {
    /// Whether a correct A* could have taken every step.
    pub passed: bool,
    pub findings: Vec<Finding>,
    pub notes: Vec<Note>,
    /// How many steps were right.
    pub steps: usize,
    #[serde(flatten)]
    pub task: Task,
}

/// A trace, and the search that it is of.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Traced {
    /// By default the trace's first.
    pub board: Option<Board>,
    /// A goal that the trace labels comes first.
    pub goal: Goal,
    pub heuristic: Heuristic,
    /// The boards, in any form.
    pub text: String,
}

impl Quick for Traced {
    type Output = TraceReport;

    fn answer(self, tools: &Tools) -> Result<TraceReport> {
        let size = self.board.map_or_else(Size::default, |board| board.size());
        let reading = Reading { listing: Some(Listing::Each), is_live: false };
        let mut entries = boards::read(boards_only(&self.text, size).map(Ok), reading);
        let on_line = |line, cause| Error::from(DiagnosisError::InTrace { line, cause });
        let ListedBoard { line, board, goal } = entries.next().ok_or(TextError::NoBoard)?;
        let first = board.map_err(|cause| on_line(line, cause))?;
        let (board, goal) = (self.board.unwrap_or(first), goal.unwrap_or(self.goal));
        let task = Task { board, goal, heuristic: self.heuristic };
        let mut unread = None;
        let rest = entries.map_while(|ListedBoard { line, board: next, .. }| {
            let is_alike = |next: Board| Goal::Board(board).board(next.size()).map(|_| next);
            next.and_then(is_alike).map_err(|cause| unread = Some(on_line(line, cause))).ok()
        });
        let mut run = Run::new(task.clone(), [first].into_iter().chain(rest), &tools.tables)?;
        let (steps, findings, notes) = match (run.check()?, unread) {
            // Whatever a program prints once its search is over needn't be boards.
            (Ok(Sound { is_finished: false, .. }), Some(error)) => return Err(error),
            (Ok(sound), _) => {
                let unfinished = (!sound.is_finished).then_some(Evidence::Unfinished);
                let notes = sound.repeat_note().into_iter().chain(unfinished).map(Note::new);
                (sound.expanded as usize, Vec::new(), notes.collect())
            }
            (Err(fault), _) => {
                let mistakes = explain(std::slice::from_mut(&mut run), &fault);
                let notes = run.is_one_path().then(|| Note::new(Evidence::OnePath));
                (fault.step - 1, fault.findings(&mistakes), notes.into_iter().collect())
            }
        };
        Ok(TraceReport { passed: findings.is_empty(), findings, notes, steps, task })
    }
}

impl Sound {
    /// What to say of the boards that it expanded again, which costs time but is no mistake.
    pub fn repeat_note(&self) -> Option<Evidence> {
        match self.repeat? {
            Repeat::Outdated => Some(Evidence::RepeatsOutdated),
            Repeat::Tree => Some(Evidence::TreeSearch),
            Repeat::Reopened | Repeat::Back => None,
        }
    }
}
