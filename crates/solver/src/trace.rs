//! Each node that a search took, in order.

use std::fmt;

use board::{Cause, Error, ErrorCode, Result};
use search::algorithms::observer::Score;
use search::algorithms::trace::{MAX_STEPS, Trace};
use search::heuristics::number::Number;
use serde::Serialize;

use crate::error::SolverError;
use crate::named::Named;
use crate::strategy::{Allowance, Findings, Progress, Strategy};
use crate::{Solution, Solver, TakenNode};

impl Strategy for Named<Trace> {
    fn run(&mut self, allowance: Allowance, findings: &mut Findings) -> Result<Progress> {
        let trace = findings.trace.get_or_insert_default();
        let room = MAX_STEPS - trace.steps.len();
        if room == 0 {
            return Err(SolverError::TraceFull { most: MAX_STEPS }.into());
        }
        trace.counts.limit = findings.counts.limit;
        let status = self.advance(allowance.budget.min(room as u64), trace)?;
        findings.counts = trace.counts;
        self.report(status, findings)
    }
}

impl Solver {
    /// The answer with its trace. A search that met a limit has its trace in the error.
    pub(crate) fn with_trace(&self, answer: Result<Solution>) -> Result<Solution> {
        let trace = self.nodes_taken()?;
        match answer {
            Ok(solution) => Ok(Solution { trace: Some(trace), ..solution }),
            Err(cause) if cause.code() == ErrorCode::Limit => {
                Err(Unfinished { cause, trace }.into())
            }
            Err(error) => Err(error),
        }
    }

    fn nodes_taken(&self) -> Result<Vec<TakenNode>> {
        let Some(Trace { nodes, steps, .. }) = &self.findings.trace else { return Ok(Vec::new()) };
        let weight = self.options.recipe.rules()?.weight;
        let mut taken: Vec<TakenNode> = Vec::with_capacity(steps.len());
        for node in steps.iter().map(|step| &nodes[step.node as usize]) {
            let board = match node.origin {
                Some((parent, direction)) => {
                    let step = nodes[parent as usize].taken.expect("a parent was taken");
                    taken[step as usize].board.moved(direction)?
                }
                None => self.puzzle.start,
            };
            let Score { g, h, .. } = node.score;
            let f = g + weight * h;
            taken.push(TakenNode { board, g: g.rounded_up(), h: h.value(), f: f.value() });
        }
        Ok(taken)
    }
}

/// An error that reads just as its cause does, and carries the trace up to it.
#[derive(Serialize)]
#[serde(transparent)]
struct Unfinished {
    cause: Error,
    #[serde(skip)]
    trace: Vec<TakenNode>,
}

impl Cause for Unfinished {
    fn code(&self) -> ErrorCode {
        self.cause.code()
    }
}

impl fmt::Display for Unfinished {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cause.fmt(f)
    }
}

/// The nodes that a search with a trace took before a limit ended it.
///
/// ```
/// use eight_puzzle::{SolveOptions, solve, trace_so_far};
///
/// let options = SolveOptions::default().trace(true).max_nodes(5);
/// let error = solve(&"7 2 4/5 0 6/8 3 1".parse()?, &options).unwrap_err();
/// // The last was tested for the goal, and not expanded.
/// assert_eq!(trace_so_far(&error).map(<[_]>::len), Some(6));
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
pub fn trace_so_far(error: &Error) -> Option<&[TakenNode]> {
    error.cause_as().map(|Unfinished { trace, .. }| &trace[..])
}
