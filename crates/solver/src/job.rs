//! Long work, done a moment at a time so that its host can show progress and stop it.

use std::sync::Arc;

use board::Result;
use search::algorithms::cores::Cores;
use search::tables::store::Tables;
use serde::Serialize;

use crate::methods::{AllMethods, Methods};

/// Seconds since any fixed moment.
pub type Clock = fn() -> f64;

/// What a host lends its jobs.
#[derive(Clone)]
pub struct Tools {
    /// Pattern tables, and where they are kept.
    pub tables: Arc<Tables>,
    /// The time.
    pub clock: Clock,
    /// The shortest time that the clock measures well. Browsers blur theirs.
    pub measurable_seconds: f64,
    /// Without these, a job keeps to its caller's core.
    pub cores: Option<&'static Cores>,
    /// The methods that the host has.
    pub methods: &'static dyn Methods,
}

impl Tools {
    /// For a host that has every method, and an exact clock.
    pub fn new(tables: Arc<Tables>, clock: Clock) -> Self {
        Self { tables, clock, measurable_seconds: 0.0, cores: None, methods: &AllMethods }
    }
}

/// Any work that may take longer than a frame.
pub trait Job: Sized {
    /// What to do.
    type Task;
    /// How far it has got. It is small, and costs the same however much is done.
    type Progress;
    /// What it found.
    type Output;

    /// Checks the task, and does none of the long work yet.
    fn start(task: Self::Task, tools: &Tools) -> Result<Self>;

    /// Works for a moment, about a millisecond where it can. Returns whether it is done.
    fn step(&mut self) -> Result<bool>;

    /// How far it has got.
    fn progress(&self) -> Self::Progress;

    /// All that it has found so far, even if it was stopped or has failed.
    fn output(&self) -> Self::Output;

    /// Its user asks for more, after it was stopped or had its time.
    fn go_on(&mut self) {}

    /// Whether there is nothing that it has promised to find first.
    fn may_stop(&self) -> bool {
        true
    }

    /// Works until it is done, or `is_budget_spent`. Returns whether it is done.
    fn work(&mut self, is_budget_spent: impl Fn(&Self) -> bool) -> Result<bool> {
        while !self.step()? {
            if is_budget_spent(self) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Does the whole task, or as much as `should_stop` allows.
    fn run(task: Self::Task, tools: &Tools, should_stop: fn() -> bool) -> Result<Self::Output> {
        let mut job = Self::start(task, tools)?;
        job.work(|job| should_stop() && job.may_stop())?;
        Ok(job.output())
    }
}

/// The progress of a job that has so many things to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Count {
    /// How many are done.
    pub done: usize,
    /// How many there are.
    pub total: usize,
}

/// A task that is over in one step.
pub trait Quick {
    /// What it finds.
    type Output: Clone;

    /// Does it.
    fn answer(self, tools: &Tools) -> Result<Self::Output>;
}

/// The job of such a task.
pub struct AtOnce<Task: Quick>(Task::Output);

impl<Task: Quick> Job for AtOnce<Task> {
    type Task = Task;
    type Progress = ();
    type Output = Task::Output;

    fn start(task: Task, tools: &Tools) -> Result<Self> {
        task.answer(tools).map(Self)
    }

    fn step(&mut self) -> Result<bool> {
        Ok(true)
    }

    fn progress(&self) {}

    fn output(&self) -> Task::Output {
        self.0.clone()
    }
}
