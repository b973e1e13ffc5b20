//! A solution, or the lack of one, in words for people.

use board::advice::Unsolvable;
use board::message::plural;
use board::plain::letters;
use eight_puzzle::{
    Board, Cost, Direction, Error, Goal, Heuristic, Method, Solution, Step, TakenNode,
};
use game::console::screens;
use indicatif::HumanCount;
use notation::draw;
use solver::error::SolverError;
use solver::recipe::Recipe;
use solver::{Solver, nearer_note};

use crate::input::Place;
use crate::output::{GOOD, QUIET, STRONG, WARNING};
use crate::{interrupt, stdout};

/// A longer path may push its verdict off the screen.
const LONG_PATH: u32 = 100;

/// The most characters in a line of a long path.
const LINE: usize = 80;

/// All that follows the title. `limit_flag` is what may have cut the search short.
pub fn describe(
    solution: &Solution,
    recipe: &Recipe,
    is_by_tile: bool,
    limit_flag: &str,
) -> String {
    let cost = recipe.cost();
    let weight = recipe.weight.map(|weight| format!(", f = g + {weight}·h")).unwrap_or_default();
    let costs = if cost == Cost::Tile { ", at tile costs" } else { "" };
    let Solution { nodes_expanded, nodes_generated, nodes_taken, peak_open, max_depth, .. } =
        solution;
    let path = path(&solution.moves, cost, is_by_tile);
    let (method, verdict) = (method(solution), verdict(solution, cost, limit_flag));
    let reminder = if solution.length > LONG_PATH { format!("{verdict}\n") } else { String::new() };
    let (seconds, depth) = (screens::seconds(solution.seconds), depth_title(cost));
    let nodes = plural(*nodes_expanded as usize, "node");
    let steps: String = solution.steps.iter().flatten().enumerate().map(step).collect();
    let work = format!(
        "{nodes} expanded, {nodes_generated} generated, {nodes_taken} taken, {seconds} s, {method}{weight}{costs}"
    );
    let work =
        if stdout::is_terminal() { textwrap::fill(&work, textwrap::termwidth()) } else { work };
    format!(
        "{verdict}\n{path}{steps}{}{reminder}{QUIET}{work}\n\
         Peak open {peak_open}, {} {max_depth}{QUIET:#}\n\n",
        all(solution, cost),
        depth.to_lowercase(),
    )
}

/// As the lab sheet writes it, but with no arrow within a push. It is broken into lines on a
/// terminal, and wherever it is long.
fn path(moves: &[Direction], cost: Cost, is_by_tile: bool) -> String {
    let is_broken = stdout::is_terminal() || moves.len() > LONG_PATH as usize;
    let width = if is_broken { LINE.min(textwrap::termwidth()) } else { usize::MAX };
    let mut lines = vec![if is_by_tile { "The tiles go ".to_owned() } else { String::new() }];
    let mut steps = cost.steps(moves).peekable();
    while let Some(step) = steps.next() {
        let words = Vec::from_iter(step.iter().map(Direction::to_string)).join(" ");
        let step = words + if steps.peek().is_some() { " → " } else { "" };
        match lines.last_mut() {
            Some(line) if line.chars().count() + step.chars().count() <= width => *line += &step,
            _ => lines.push(step),
        }
    }
    lines
        .iter()
        .filter(|_| !moves.is_empty())
        .map(|line| format!("{}\n", line.trim_end()))
        .collect()
}

/// How a search stands.
pub fn so_far(solver: &Solver, cost: Cost, counts_all: bool) -> String {
    let (least, nodes) = (solver.lower_bound(), HumanCount(solver.counts().expanded));
    match solver.best_cost() {
        Some(best) if best == least => format!("{}; counting the solutions", amount(best, cost)),
        Some(best) if counts_all => format!("{} so far, at least {least}", amount(best, cost)),
        Some(best) => format!("{} so far, at least {least}. Ctrl-C takes it", amount(best, cost)),
        None => format!("none yet, at least {}; {nodes} nodes expanded", amount(least, cost)),
    }
}

fn amount(count: u32, cost: Cost) -> String {
    match cost {
        Cost::Moves => plural(count as usize, "move"),
        Cost::Pushes => plural(count as usize, "push"),
        _ => format!("a cost of {count}"),
    }
}

fn method(Solution { algorithm, heuristic, .. }: &Solution) -> String {
    match (algorithm, heuristic) {
        (Method::Beam | Method::Reduction, _) => format!("the automatic method's {algorithm}"),
        (_, Some(heuristic)) => format!("{algorithm} with {heuristic}"),
        (_, None) => algorithm.to_string(),
    }
}

/// What `maxDepth` is called. With tile costs, g may be no depth.
pub fn depth_title(cost: Cost) -> &'static str {
    if cost == Cost::Moves { "Max depth" } else { "Max g" }
}

pub fn best(cost: Cost) -> &'static str {
    match cost {
        Cost::Moves => "shortest",
        Cost::Pushes => "fewest",
        _ => "cheapest",
    }
}

fn verdict(solution: &Solution, cost: Cost, limit_flag: &str) -> String {
    let (length, best) = (plural(solution.length as usize, "move"), best(cost));
    let found = match cost {
        Cost::Moves => length,
        Cost::Pushes => format!("{} ({length})", amount(solution.cost, cost)),
        _ => format!("Cost {}, in {length}", solution.cost),
    };
    if solution.optimal {
        return format!("{GOOD}{found}, {best}{GOOD:#}");
    }
    let why = match solution.heuristic.as_ref().and_then(Heuristic::info) {
        Some(info) if !info.is_admissible => {
            format!("\n{} overestimates, so it proves nothing.", info.name)
        }
        _ if interrupt::is_requested() => String::new(),
        _ if matches!(solution.algorithm, Method::Beam | Method::Reduction) => {
            format!(". A higher {limit_flag} may shorten it")
        }
        _ => String::new(),
    };
    format!(
        "{WARNING}{found}, not proven {best}: at least {}{WARNING:#}{why}",
        solution.lower_bound
    )
}

fn step((number, step): (usize, &Step)) -> String {
    let Step { board, direction, g, h, f, .. } = step;
    let way = direction.map_or("start".to_owned(), |direction| direction.to_string());
    let (h, f) = (short(*h), short(*f));
    format!(
        "\n{STRONG}Step {number} ({way}){STRONG:#}: g = {g}, h = {h}, f = {f}\n{}\n",
        draw::board(board).join("\n")
    )
}

/// A line for each node taken.
pub fn trace(nodes: &[TakenNode]) -> String {
    let line = |(&TakenNode { board, g, h, f, .. }, step): (_, usize)| {
        format!("Step {step}: {board}  g={g} h={} f={}\n", short(h), short(f))
    };
    nodes.iter().zip(1..).map(line).collect()
}

/// To three places at most.
pub fn short(number: f64) -> f64 {
    (number * 1e3).round() / 1e3
}

fn all(solution: &Solution, cost: Cost) -> String {
    let (Some(count), Some(listed)) = (solution.solution_count, &solution.solutions) else {
        return String::new();
    };
    let shown = if count > listed.len() as u64 {
        format!(", of which the first {} are", listed.len())
    } else {
        String::new()
    };
    let lines: String = listed.iter().map(|moves| format!("  {}\n", letters(moves))).collect();
    let solutions = plural(count as usize, &format!("{} solution", best(cost)));
    format!("{STRONG}{solutions}{STRONG:#}{shown}:\n{lines}")
}

/// The lines that name a board and its goal, and any goal that is far nearer.
pub fn title(place: &Place, board: &Board, goal: &Goal, solution: Option<&Solution>) -> String {
    let note = solution.and_then(|found| {
        let note = nearer_note(found.nearer_goal, found.nearer_length)?;
        Some(format!(
            "{WARNING}{note}{WARNING:#} If that is the one, use --goal {}.\n",
            found.nearer_goal?
        ))
    });
    let place =
        if place.file.is_some() { format!("{QUIET}{place}{QUIET:#}\n") } else { String::new() };
    format!(
        "{place}{STRONG}{board}{STRONG:#}\n{QUIET}Goal: {goal}{QUIET:#}\n{}",
        note.unwrap_or_default()
    )
}

/// An error for people, with the ways out if the board is unsolvable.
pub fn complaint(
    place: &Place,
    error: Option<&Error>,
    board: Option<Board>,
    goal: &Goal,
) -> String {
    let unsolvable =
        board.and_then(|board| Unsolvable::of(&board, &goal.board(board.size()).ok()?));
    let advice = unsolvable.map_or(
        String::new(),
        |Unsolvable { swap: [one, other], other_goal, doubts_goal, .. }| {
            if doubts_goal {
                return format!(". The goal is {goal}: use --goal ordered, or check it, or swap tiles {one} and {other}");
            }
            let other_goal =
                other_goal.map(|goal| format!(", or use --goal {goal}")).unwrap_or_default();
            format!(". The goal is {goal}. Check it, or swap tiles {one} and {other}{other_goal}")
        },
    );
    let flag = match error.and_then(Error::cause_as) {
        Some(SolverError::OutOfDefaultTime { .. }) => ", with --time-limit SECONDS",
        _ => "",
    };
    format!("{place}: {}{advice}{flag}", error.map(Error::to_string).unwrap_or_default())
}
