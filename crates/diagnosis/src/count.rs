//! Judges a count of nodes expanded: whether a correct A* can give it, and which one does.

use std::sync::Arc;

use board::{Board, Goal, Result};
use search::algorithms::rules::Order;
use search::algorithms::trace::MAX_STEPS;
use search::tables::store::Tables;
use serde::{Deserialize, Serialize};
use solver::Heuristic;
use solver::job::{Count, Job, Tools};
use strum::VariantArray;

use crate::evidence::Evidence;
use crate::finding::{Finding, Mistake, is_native};
use crate::model::{BlankHome, Guide, Model, Priority, Update};
use crate::range::Range;
use crate::simulation::{Duplicates, Outcome, Simulation, Style, TieBreak};
use crate::task::Task;

/// How many nodes all the trials of one count may expand, which takes a few seconds.
const MOST_WORK: usize = 12_000_000;
/// How many ways to a count are listed.
const MOST_WAYS: usize = 4;

/// What a correct program may call its count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Counting {
    #[strum(to_string = "the nodes expanded, without the goal")]
    Expanded,
    #[strum(to_string = "the nodes expanded, and the goal")]
    WithGoal,
    #[strum(to_string = "the nodes expanded until the goal is made, where it stops")]
    OnGeneration,
    #[strum(to_string = "every entry taken, outdated ones too, without the goal")]
    WithOutdated,
    #[strum(to_string = "every entry taken, outdated ones and the goal too")]
    Taken,
}

impl Counting {
    fn of(self, outcome: &Outcome) -> Option<u64> {
        let expanded = outcome.length.map(|_| outcome.expanded.len() as u64);
        let with_outdated = expanded.filter(|_| outcome.skipped > 0).map(|n| n + outcome.skipped);
        match self {
            Self::Expanded => expanded,
            Self::WithGoal => expanded.map(|n| n + 1),
            Self::OnGeneration => outcome.until_goal_made.filter(|&n| Some(n) != expanded),
            Self::WithOutdated => with_outdated,
            Self::Taken => with_outdated.map(|n| n + 1),
        }
    }
}

/// A correct A* that gives the count.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CountWay"))]
pub struct Way {
    /// Any of these.
    pub orders: Vec<Order>,
    pub ties: TieBreak,
    pub counting: Counting,
    pub duplicates: Duplicates,
    /// Those three, in English.
    #[serde(skip_serializing_if = "is_native")]
    words: [String; 3],
}

/// A count, and the search that it is of.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Counted {
    pub board: Board,
    pub goal: Goal,
    pub heuristic: Heuristic,
    pub expanded: u64,
}

/// What is made of a count.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CountReport {
    /// Whether a correct A* can give it.
    pub passed: bool,
    pub findings: Vec<Finding>,
    pub expanded: u64,
    pub range: Range,
    /// The plainest that give just this count.
    pub ways: Vec<Way>,
    /// Whether there was time to try every way.
    pub tried_all: bool,
    #[serde(flatten)]
    pub task: Task,
}

/// Tries a count against one style of A* after another.
pub struct CountCheck {
    task: Task,
    count: u64,
    range: Range,
    simulation: Simulation,
    tables: Arc<Tables>,
    /// The trials, in order. A model's are all together.
    trials: Vec<(Model, Style)>,
    done: usize,
    work: usize,
    ways: Vec<Way>,
    mistakes: Vec<Mistake>,
}

/// The mistakes that may explain a count which is out of range. Every style of every one would match
/// some count by chance, so only the commonest styles are tried.
fn mistaken_trials() -> impl Iterator<Item = (Model, Style)> {
    let right = Model::default();
    let models = [
        right,
        Model { update: Update::Ignored, ..right },
        Model { priority: Priority::OnlyG, ..right },
        Model { priority: Priority::OnlyH, ..right },
        Model { guide: Guide::Other, ..right },
        Model { guide: Guide::WithBlank(BlankHome::AsInGoal), ..right },
    ];
    models
        .into_iter()
        .flat_map(|model| Style::each(Duplicates::Better).take(5).map(move |style| (model, style)))
}

impl Job for CountCheck {
    type Task = Counted;
    type Progress = Count;
    type Output = CountReport;

    fn start(
        Counted { board, goal, heuristic, expanded: count }: Counted,
        tools: &Tools,
    ) -> Result<Self> {
        let (task, tables) = (Task { board, goal, heuristic }, tools.tables.clone());
        let mut simulation =
            Simulation::new(task.puzzle()?, Guide::Asked.estimates(&task, &tables)?);
        let range = Range::by(&mut simulation, &task)?;
        let mut styles: Vec<_> =
            Duplicates::VARIANTS.iter().copied().flat_map(Style::each).collect();
        styles.sort_by_key(|style| style.order != Style::OURS.order);
        let trials = match range.allows(count) {
            true => styles.into_iter().map(|style| (Model::default(), style)).collect(),
            false => mistaken_trials().collect(),
        };
        let (ways, mistakes) = Default::default();
        Ok(Self {
            task,
            count,
            range,
            simulation,
            tables,
            trials,
            done: 0,
            work: 0,
            ways,
            mistakes,
        })
    }

    fn step(&mut self) -> Result<bool> {
        let Some(&(model, style)) = self.trials.get(self.done).filter(|_| self.work < MOST_WORK)
        else {
            return Ok(true);
        };
        let (task, count) = (&self.task, self.count);
        if self.done > 0 && self.trials[self.done - 1].0.guide != model.guide {
            self.simulation.h = model.guide.estimates(task, &self.tables)?;
        }
        let outcome = self.simulation.run(model, style, count.min(MAX_STEPS as u64) as usize);
        (self.done, self.work) = (self.done + 1, self.work + outcome.expanded.len());
        let countings = Counting::VARIANTS.iter().filter(|it| it.of(&outcome) == Some(count));
        if self.range.allows(count) {
            countings.for_each(|&counting| self.add_way(style, counting));
        } else if model != Model::default() {
            self.mistakes.extend(countings.take(1).flat_map(|_| model.mistakes()));
        } else if outcome.length.is_some()
            && [outcome.added, outcome.made].iter().any(|it| it.abs_diff(count) <= 1)
        {
            self.mistakes.push(Mistake::WrongCount);
        }
        Ok(false)
    }

    fn progress(&self) -> Count {
        Count { done: self.done, total: self.trials.len() }
    }

    fn output(&self) -> CountReport {
        let Self { task, count: expanded, range, .. } = self;
        let range = *range;
        let passed = range.allows(*expanded);
        let mut ways = self.ways.clone();
        let has_usual_order = |way: &Way| way.orders[0] == Style::OURS.order;
        ways.sort_by_key(|way| (!has_usual_order(way), way.duplicates as u8, way.counting as u8));
        // The same tie-break again, with a stranger rule for duplicates, tells nothing new.
        let is_new = |at: usize, way: &Way| ways[..at].iter().all(|it| it.ties != way.ties);
        let fresh = ways.iter().enumerate().filter(|&(at, way)| is_new(at, way));
        // Two mistakes that give one count are a coincidence, which names neither.
        let cause =
            self.mistakes.first().filter(|&it| self.mistakes.iter().all(|other| other == it));
        let finding = || impossible(task, &range, *expanded, cause.copied());
        CountReport {
            passed,
            findings: (!passed).then(finding).into_iter().collect(),
            expanded: *expanded,
            range,
            ways: fresh.map(|(_, way)| way.clone()).take(MOST_WAYS).collect(),
            tried_all: self.done == self.trials.len(),
            task: task.clone(),
        }
    }
}

impl CountCheck {
    fn add_way(&mut self, Style { order, ties, duplicates }: Style, counting: Counting) {
        let is_same = |way: &&mut Way| {
            (way.ties, way.duplicates, way.counting) == (ties, duplicates, counting)
        };
        match self.ways.iter_mut().find(is_same) {
            Some(way) => way.orders.push(order),
            None => {
                let words = [ties.to_string(), counting.to_string(), duplicates.to_string()];
                self.ways.push(Way { orders: vec![order], ties, counting, duplicates, words });
            }
        }
    }
}

/// The finding for a count that its range doesn't allow.
pub fn impossible(task: &Task, range: &Range, count: u64, cause: Option<Mistake>) -> Finding {
    let (least, most, heuristic) = (range.fewest, range.most_counted, task.heuristic.to_string());
    let evidence = match cause {
        Some(_) => Evidence::CountOfMistake { count, least, most, heuristic },
        None => Evidence::ImpossibleCount { count, least, most, heuristic },
    };
    Finding::new(cause, evidence).on(task.board)
}
