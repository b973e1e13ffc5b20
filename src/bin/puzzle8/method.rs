//! The flags that say how to search.

use anyhow::anyhow;
use board::Error;
use board::message::excerpt;
use eight_puzzle::{Cost, Ties};
use search::algorithms::rules::Order;
use search::heuristics::formula::error::FormulaError;
use solver::Heuristic;
use solver::catalogue::{ALGORITHMS, HEURISTICS};
use solver::recipe::Recipe;

/// How many characters of a formula are shown up to its mistake.
const CONTEXT: usize = 30;

#[derive(clap::Args)]
#[command(next_help_heading = "Rules of the search")]
pub struct RuleFlags {
    /// Make f = g + W·h, in astar or idastar
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<f64>,
    /// How many nodes beam keeps in each layer [default: 100]
    #[arg(long, value_name = "K")]
    beam_width: Option<u32>,
    /// The most moves that dfs goes from the start
    #[arg(long, value_name = "N")]
    depth_limit: Option<u32>,
    /// The order of neighbours, by the blank's directions [default: UDLR]
    #[arg(long, value_name = "UDLR")]
    order: Option<Order>,
    /// Among equal f: the lowest h and then the newest, the oldest, the newest, or the lowest board as Python compares tuples [default: low-h]
    #[arg(long, value_name = "low-h|fifo|lifo|board")]
    ties: Option<Ties>,
    /// What a move costs: 1, or its tile's number. With pushes, a line of tiles slid at once costs 1, and no method, other rule, --all or --trace may be given [default: moves]
    #[arg(long, value_name = "moves|tile|pushes")]
    cost: Option<Cost>,
}

impl RuleFlags {
    /// With no algorithm or heuristic yet.
    pub fn recipe(&self) -> Recipe {
        let Self { weight, beam_width, depth_limit, order, ties, cost } = *self;
        Recipe { weight, beam_width, depth_limit, order, ties, cost, ..Recipe::default() }
    }
}

/// Reads a heuristic's name or a formula, and points at a mistake in it.
pub fn heuristic(text: &str) -> anyhow::Result<Heuristic> {
    text.parse().map_err(|error: Error| match error.cause_as() {
        Some(&FormulaError::BadFormula { at, .. }) => {
            let skipped = at.saturating_sub(CONTEXT);
            let near: String = text.chars().skip(skipped).collect();
            let gap = if skipped > 0 { "…" } else { "" };
            let column = gap.chars().count() + at - skipped;
            anyhow!("{error}\n\n    {gap}{}\n    {:>column$}", excerpt(&near), "^")
        }
        _ => error.into(),
    })
}

pub fn algorithms() -> String {
    one_of(ALGORITHMS.iter().map(|info| info.name.to_owned()))
}

pub fn heuristics() -> String {
    let caution = |is_admissible| if is_admissible { "" } else { " (overestimates)" };
    let names =
        HEURISTICS.iter().map(|info| format!("{}{}", info.name, caution(info.is_admissible)));
    one_of(names.chain(["a formula such as \"sum(dx + dy)\"".to_owned()]))
}

/// "a, b or c".
fn one_of(mut names: impl DoubleEndedIterator<Item = String>) -> String {
    let last = names.next_back().unwrap_or_default();
    format!("{} or {last}", names.collect::<Vec<_>>().join(", "))
}
