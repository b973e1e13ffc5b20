//! The lab sheet's comparison: A* with each of two heuristics, and what their counts show.
//! Also the rows of any other comparison.

use board::Result;
use serde::{Deserialize, Serialize};

use crate::job::{Job, Tools};
use crate::recipe::{Recipe, refuse_pushes};
use crate::search_job::{SearchJob, SearchProgress, SearchResult, SearchTask};
use crate::{Algorithm, Heuristic, Solution};

/// The heuristics compared, in the order of their rows.
pub const HEURISTICS: [Heuristic; 2] = [Heuristic::Manhattan, Heuristic::Misplaced];

/// Each algorithm with each heuristic that it can take, and with whichever `shared` options it has a
/// use for. An empty list stands for the sheet's, and a method by itself is set beside the sheet's two.
pub fn methods(
    algorithms: &[Algorithm],
    heuristics: &[Heuristic],
    shared: &Recipe,
) -> Result<Vec<Recipe>> {
    refuse_pushes(shared.cost(), "compare")?;
    let sheets = HEURISTICS;
    let each = |algorithms: &[Algorithm], heuristics: &[Heuristic]| -> Vec<Recipe> {
        let guided = |&algorithm| {
            heuristics.iter().map(move |heuristic| {
                Recipe { heuristic: Some(heuristic.clone()), ..shared.clone() }
                    .for_algorithm(algorithm)
            })
        };
        algorithms.iter().flat_map(guided).collect()
    };
    let algorithms = if algorithms.is_empty() { &[Algorithm::AStar] } else { algorithms };
    let mut asked = each(algorithms, if heuristics.is_empty() { &sheets } else { heuristics });
    // An option must be of use to some row, and then the first that has no use for it says why not.
    let is_used = |given| asked.iter().any(|row| row.parameters().any(|used| used == given));
    if !shared.parameters().all(is_used) {
        Recipe { algorithm: Some(algorithms[0]), ..shared.clone() }.check()?;
    }
    if !heuristics.is_empty() && asked.iter().all(|row| row.heuristic.is_none()) {
        asked[0].check_takes_heuristic()?;
    }
    if asked.iter().all(|row| *row == asked[0]) {
        asked.splice(..0, each(&[Algorithm::AStar], &sheets));
    }
    let mut rows = Vec::new();
    for row in asked {
        row.check()?;
        if !rows.contains(&row) {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// What one row of a comparison found.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RowCost {
    pub cost: u32,
    /// Whether its own search proved that nothing costs less.
    pub optimal: bool,
}

/// Whether a row's solution is a best one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum IsBest {
    Yes,
    No,
    Unproven,
}

impl RowCost {
    /// A method that proves nothing itself is judged by another row's proof.
    pub fn is_best_among(self, rows: &[Self]) -> IsBest {
        match rows.iter().find(|row| row.optimal) {
            Some(proven) if proven.cost == self.cost => IsBest::Yes,
            Some(_) => IsBest::No,
            None => IsBest::Unproven,
        }
    }
}

impl From<&Solution> for RowCost {
    fn from(solution: &Solution) -> Self {
        Self { cost: solution.cost, optimal: solution.optimal }
    }
}

/// Both searches, one after the other so that their times are fair.
pub struct Comparison {
    /// Once it has ended, only its result is kept, so that two searches never hold memory at once.
    first: Option<SearchResult>,
    running: SearchJob,
    second: SearchTask,
    tools: Tools,
}

/// A comparison's result.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ComparisonResult {
    /// The heuristic of each search.
    #[cfg_attr(feature = "typescript", ts(type = "[HeuristicName, HeuristicName]"))]
    pub heuristics: [Heuristic; 2],
    /// What each came to.
    pub searches: [SearchResult; 2],
    /// What that shows.
    pub analysis: Analysis,
}

/// What the counts show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Analysis {
    Tie {
        nodes: u64,
    },
    Fewer {
        #[cfg_attr(feature = "typescript", ts(type = "HeuristicName"))]
        winner: Heuristic,
        fewer: u64,
        more: u64,
    },
    OneFinished {
        #[cfg_attr(feature = "typescript", ts(type = "HeuristicName"))]
        winner: Heuristic,
    },
    NeitherFinished,
    Stopped,
}

impl Job for Comparison {
    /// Its heuristic is left aside.
    type Task = SearchTask;
    type Progress = SearchProgress;
    type Output = ComparisonResult;

    fn start(task: SearchTask, tools: &Tools) -> Result<Self> {
        let [first, second] = HEURISTICS.map(|name| SearchTask {
            recipe: Recipe { heuristic: Some(name), ..task.recipe.clone() },
            ..task
        });
        let running = SearchJob::start(first, tools)?;
        Ok(Self { first: None, running, second, tools: tools.clone() })
    }

    fn step(&mut self) -> Result<bool> {
        let is_done = self.running.step()?;
        if is_done && self.first.is_none() {
            self.first = Some(self.running.output());
            self.running = SearchJob::start(self.second.clone(), &self.tools)?;
            return Ok(false);
        }
        Ok(is_done)
    }

    fn progress(&self) -> SearchProgress {
        self.running.progress()
    }

    fn output(&self) -> ComparisonResult {
        let searches = match &self.first {
            Some(first) => [first.clone(), self.running.output()],
            None => {
                let unstarted = SearchJob::start(self.second.clone(), &self.tools);
                [self.running.output(), unstarted.expect("the first search could start").output()]
            }
        };
        ComparisonResult { heuristics: HEURISTICS, analysis: Analysis::of(&searches), searches }
    }
}

impl Analysis {
    /// Of the searches with each of [`HEURISTICS`].
    pub fn of(searches: &[SearchResult; 2]) -> Self {
        let [first, second] = HEURISTICS;
        let count =
            |search: &SearchResult| search.progress.length.map(|_| search.progress.expanded);
        match searches.each_ref().map(count) {
            _ if searches.iter().any(|search| search.is_stopped) => Self::Stopped,
            [Some(nodes), Some(other)] if nodes == other => Self::Tie { nodes },
            [Some(fewer), Some(more)] if fewer < more => Self::Fewer { winner: first, fewer, more },
            [Some(more), Some(fewer)] => Self::Fewer { winner: second, fewer, more },
            [Some(_), None] => Self::OneFinished { winner: first },
            [None, Some(_)] => Self::OneFinished { winner: second },
            [None, None] => Self::NeitherFinished,
        }
    }
}
