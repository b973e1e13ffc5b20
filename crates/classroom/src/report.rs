//! The CSV that both the terminal and the page write. `docs/formats.md` lists the columns.

use std::collections::BTreeSet;

use board::plain::letters;
use board::{Board, Cost, Error, Goal, Result};
use notation::sheet::{csv_line, is_number, line_parted_by};
use solver::Solution;
use solver::recipe::Recipe;

use crate::check::Verdict;
use crate::class::answers::{Answer, Answers};
use crate::class::totals::Total;
use crate::marking::Rules;

/// The heading of [`solution_row`].
pub const SOLUTION_COLUMNS: &str = "line,board,length,optimal,lowerBound,moves,nodesExpanded,nodesGenerated,seconds,algorithm,heuristic,error,message,goal,nearerGoal,nearerLength,cost,peakOpen,maxDepth,solutionCount,solutions,nodesTaken\n";

const VERDICT_COLUMNS: &str = "line,name,board,verdict,solves,length,shortestLength,bestLength,lowerBound,illegalMove,error,message,goal,moves";

/// The heading of a set of problems.
pub const PROBLEM_COLUMNS: &str = "board,goal\n";

fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A line of CSV with one more cell.
pub fn with_last(line: &str, cell: impl ToString) -> String {
    format!("{},{}", line.trim_end_matches('\n'), csv_line([cell.to_string()]))
}

/// One board's solution, or its error.
pub fn solution_row(
    line: usize,
    board: Option<&Board>,
    goal: &Goal,
    answer: &Result<Solution>,
) -> String {
    method_row(line, board, goal, None, answer)
}

/// The same, in a comparison, where even an error must say which method it is of.
pub fn method_row(
    line: usize,
    board: Option<&Board>,
    goal: &Goal,
    recipe: Option<&Recipe>,
    answer: &Result<Solution>,
) -> String {
    let field = |read: fn(&Solution) -> String| optional(answer.as_ref().ok().map(read));
    let error = answer.as_ref().err();
    csv_line([
        line.to_string(),
        optional(board),
        field(|solution| solution.length.to_string()),
        field(|solution| solution.optimal.to_string()),
        field(|solution| solution.lower_bound.to_string()),
        field(|solution| letters(&solution.moves)),
        field(|solution| solution.nodes_expanded.to_string()),
        field(|solution| solution.nodes_generated.to_string()),
        field(|solution| solution.seconds.to_string()),
        recipe.map_or(field(|solution| solution.algorithm.to_string()), |recipe| {
            recipe.info().name.into()
        }),
        recipe.map_or(field(|solution| optional(solution.heuristic.as_ref())), |recipe| {
            optional(recipe.heuristic_used())
        }),
        optional(error.map(Error::code)),
        optional(error),
        goal.to_string(),
        field(|solution| optional(solution.nearer_goal)),
        field(|solution| optional(solution.nearer_length)),
        field(|solution| solution.cost.to_string()),
        field(|solution| solution.peak_open.to_string()),
        field(|solution| solution.max_depth.to_string()),
        field(|solution| optional(solution.solution_count)),
        field(|solution| {
            solution
                .solutions
                .iter()
                .flatten()
                .map(|moves| letters(moves))
                .collect::<Vec<_>>()
                .join(" ")
        }),
        field(|solution| solution.nodes_taken.to_string()),
    ])
}

/// A class's marks, with its list's delimiter and other columns.
#[derive(Clone)]
pub struct MarkSheet {
    /// Those of the carried columns. One that was taken has a number, as a program that finds
    /// columns by title would read the wrong one.
    pub titles: Vec<String>,
    delimiter: char,
    rules: Rules,
}

impl MarkSheet {
    /// For these answers, marked by these rules.
    pub fn new(answers: &Answers, rules: Rules) -> Self {
        let sheet = Self { titles: Vec::new(), delimiter: answers.delimiter, rules };
        let mut taken: BTreeSet<String> = sheet.own_titles().map(str::to_lowercase).collect();
        let apart = |title: &String| {
            let mut tries = [title.clone()]
                .into_iter()
                .chain((2..).map(|number| format!("{title} ({number})")));
            tries.find(|title| taken.insert(title.to_lowercase())).unwrap_or_default()
        };
        Self { titles: answers.titles.iter().map(apart).collect(), ..sheet }
    }

    fn own_titles(&self) -> impl Iterator<Item = &'static str> + use<> {
        let costs = if self.rules.cost == Cost::Moves { &[][..] } else { &["cost", "bestCost"] };
        VERDICT_COLUMNS.split(',').chain(costs.iter().copied())
    }

    /// Our titles, and then those carried along.
    pub fn heading(&self) -> String {
        let carried = self.titles.iter().map(|title| kept_as_written(title));
        line_parted_by(self.delimiter, self.own_titles().map(str::to_owned).chain(carried))
    }

    /// One answer's verdict, or why there is none.
    pub fn row(&self, answer: &Answer, verdict: &Result<Verdict>) -> String {
        let field = |read: fn(&Verdict) -> String| optional(verdict.as_ref().ok().map(read));
        let board = answer.problem.as_ref().ok().map(|problem| problem.board);
        let ours = [
            answer.line.to_string(),
            kept_as_written(&answer.name),
            optional(board),
            field(|verdict| verdict.grade().to_string()),
            verdict.as_ref().is_ok_and(|verdict| verdict.solves).to_string(),
            field(|verdict| verdict.length.to_string()),
            field(|verdict| optional(verdict.shortest_length)),
            field(|verdict| optional(verdict.best_length)),
            field(|verdict| optional(verdict.lower_bound)),
            field(|verdict| optional(verdict.illegal_move.as_ref().map(|illegal| illegal.index))),
            optional(verdict.as_ref().err().map(Error::code)),
            verdict.as_ref().map_or_else(Error::to_string, Verdict::sentence),
            optional(board.map(|_| answer.goal_or(self.rules.goal))),
            field(|verdict| letters(&verdict.moves)),
            field(|verdict| verdict.cost.to_string()),
            field(|verdict| optional(verdict.best_cost)),
        ];
        let ours = ours.into_iter().take(self.own_titles().count());
        line_parted_by(
            self.delimiter,
            ours.chain(answer.carried.iter().map(|it| kept_as_written(it))),
        )
    }

    /// The heading of [`Self::total_row`].
    pub fn totals_heading(&self) -> String {
        line_parted_by(self.delimiter, ["name", "answers", "right", "shortest", "unread"])
    }

    /// One student's total.
    pub fn total_row(&self, total: &Total) -> String {
        let counts = [total.answers, total.right, total.shortest, total.unread];
        let name = [kept_as_written(&total.name)].into_iter();
        line_parted_by(self.delimiter, name.chain(counts.map(|count| count.to_string())))
    }
}

/// A spreadsheet would drop the zeros of `007`, round a long ID, and make a date of `1-2`.
fn kept_as_written(cell: &str) -> String {
    let whole = cell.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
    let is_safe =
        is_number(cell) && whole.len() < 12 && !(whole.len() > 1 && whole.starts_with('0'));
    if whole.is_empty() || is_safe { cell.to_owned() } else { format!("'{cell}") }
}
