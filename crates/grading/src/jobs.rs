//! Grading as the page does it: one job before its Python runs, and one after each program.

use board::Result;
use serde::{Deserialize, Serialize};
use solver::job::{Quick, Tools};

use crate::file::Given;
use crate::judge::{judge, unreadable};
use crate::plan::plan;
use crate::programs::{Program, find};
use crate::record::Ending;
use crate::report::Report;
use crate::{PROBE, sheet};

/// What was opened or dropped.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HandedIn {
    files: Vec<Given>,
}

/// What there is to run.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Plans {
    probe: &'static str,
    programs: Vec<Planned>,
    passed_over: Vec<String>,
    /// Of the CSV.
    heading: String,
}

/// A program's plan, or its report if it can't be run.
#[derive(Clone, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Planned {
    Ready { file: String, plan: String },
    Unreadable(Graded),
}

impl Quick for HandedIn {
    type Output = Plans;

    fn answer(self, _: &Tools) -> Result<Plans> {
        let found = find(&self.files)?;
        let planned = |Program { name, modules }| match modules {
            Ok(modules) => Planned::Ready { file: name, plan: plan(&modules) },
            Err(error) => Planned::Unreadable(Graded::new(unreadable(&name, &error))),
        };
        let programs = found.programs.into_iter().map(planned).collect();
        Ok(Plans {
            probe: PROBE,
            programs,
            passed_over: found.passed_over,
            heading: sheet::heading(),
        })
    }
}

/// What Python recorded of one program.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Probed {
    file: String,
    recorded: String,
    ending: Ending,
}

/// A report, and its line of the CSV.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Graded {
    report: Report,
    row: String,
}

impl Graded {
    fn new(report: Report) -> Self {
        Self { row: sheet::row(&report), report }
    }
}

impl Quick for Probed {
    type Output = Graded;

    fn answer(self, _: &Tools) -> Result<Graded> {
        Ok(Graded::new(judge(&self.file, &self.recorded, self.ending)))
    }
}
