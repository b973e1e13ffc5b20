//! The lab sheet's screens.

use board::advice::Unsolvable;
use board::message::plural;
use board::{Board, Direction, Error, Goal};
use notation::draw;
use notation::moves::path;
use solver::{Heuristic, Solution, nearer_note};

use crate::{Game, Hint};

/// How many moves a history shows.
const HISTORY: usize = 100;

pub(super) const HELP: &str = "\
Moves name the way that the blank goes. Letter case doesn't matter.

  W, U or UP       Move the blank up
  S or DOWN        Move the blank down
  A, L or LEFT     Move the blank left
  D, R or RIGHT    Move the blank right (a lone D is right, as in WASD)

  UNDO             Take back a move, or with none left, the last new board
  HINT             Name the next move, and leave it for you to make
  SOLVE            Find a shortest solution, and leave the board as it is
  PLAY             Make the moves of that solution
  PLAY UULDR       Make these moves (in a list, D is down)
  COMPARE          Run A* with both heuristics
  SHUFFLE          Make a random solvable board
  RESET            Go back to the goal
  SET 1 2 3/4 0 6/7 5 8
                   Set the board (SET alone takes it row by row)
  SET GOAL spiral  Set the goal: ordered, blank-first, spiral or a board
  HELP             Show this
  Q or QUIT        Leave
";

/// The first screen.
pub fn opening(game: &Game) -> String {
    format!(
        "\
╔══════════════════════════════════════╗
║     8-Puzzle Game with A* Search     ║
╚══════════════════════════════════════╝

{}
Commands: W/U(Up) S/DOWN(Down) A/L(Left) D/R(Right)
          SOLVE | SHUFFLE | RESET | QUIT
          COMPARE | SET | PLAY | HELP | UNDO | HINT
",
        state(game)
    )
}

pub(super) fn titled(title: &str, board: &Board) -> String {
    format!("{title}:\n{}\n", draw::board(board).join("\n"))
}

pub(super) fn state(game: &Game) -> String {
    let moves = game.moves();
    let status = match moves {
        _ if game.is_solved() => "SOLVED ✓",
        [] if game.board().reaches(&game.goal_board()) => "Not solved (Solvable: Yes)",
        [] => "Not solved (Solvable: No)",
        _ => "Not solved",
    };
    let history = match moves {
        [] => String::new(),
        [last] => format!("Last move: {last}\n"),
        _ if moves.len() > HISTORY => {
            format!("Move history: … → {}\n", path(&moves[moves.len() - HISTORY..]))
        }
        _ => format!("Move history: {}\n", path(moves)),
    };
    format!(
        "{}\nStatus: {status}\nMoves: {}\n{history}",
        titled("Current State", &game.board()),
        moves.len()
    )
}

/// With none, the board is solved.
pub(super) fn hint(hint: Option<Hint>) -> String {
    let Some(Hint { step, moves_left, is_shortest }) = hint else {
        return "This board is solved. SHUFFLE for a new one.\n".to_owned();
    };
    let (way, left) = (step.tile_direction.to_string().to_lowercase(), plural(moves_left, "move"));
    let rest = if is_shortest { format!("{left} to go") } else { format!("This way takes {left}") };
    format!("💡 Hint: {} (tile {} slides {way}). {rest}.\n", step.direction, step.tile)
}

fn capitalised(message: &str) -> String {
    let mut text = message.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub(super) fn error(message: &str) -> String {
    format!("❌ {}\n", capitalised(message))
}

pub(super) fn blocked(error: &Error, board: &Board) -> String {
    format!("⚠️  {}\n\n{}", capitalised(&error.to_string()), titled("Current State", board))
}

pub(super) fn invalid(command: &str) -> String {
    format!(
        "\
❌ Invalid command: '{command}'

Available commands:
  Movement : W/U(Up), S/DOWN(Down), A/L(Left), D/R(Right)
  Actions  : SOLVE, SHUFFLE, RESET, COMPARE, QUIT
  More     : SET, PLAY, HELP, UNDO, HINT
"
    )
}

pub(super) fn unsolvable(why: &Unsolvable, goal: &Goal) -> String {
    let parity = |is_even| if is_even { "even" } else { "odd" };
    let (inversions, has, needs) =
        (why.inversions, parity(!why.needs_even), parity(why.needs_even));
    let (count, rule) = match why.blank_row {
        None => (format!("({has} number)"), "the number of inversions"),
        Some(row) => (
            format!("+ blank in row {row} = {} ({has} number)", inversions + row),
            "the number of inversions plus the blank's row",
        ),
    };
    let offer = why.other_goal.map_or(String::new(), |goal| {
        format!("\nThis board can reach the {goal} goal instead: SET GOAL {goal}\n")
    });
    let (doubt, other) = match why.doubts_goal {
        true => (format!("\nThe goal in force is {goal}.{offer}"), String::new()),
        false => (String::new(), offer),
    };
    format!(
        "\
⚠️  WARNING: This puzzle configuration is NOT solvable!
{doubt}
Current inversions: {inversions} {count}

A puzzle is solvable only if {rule} is {needs}.
{other}"
    )
}

pub(super) fn searching(board: &Board) -> String {
    let (title, method) = match board.size().is_small() {
        true => ("         A* Search in Progress         ", "Manhattan Distance heuristic"),
        false => ("          Search in Progress           ", "the automatic method"),
    };
    format!(
        "\
╔════════════════════════════════════════╗
║ {title}║
╚════════════════════════════════════════╝

{}
Searching with {method}...
",
        titled("Initial State", board)
    )
}

/// To the sheet's three places, or to six where those would all be zero.
pub fn seconds(seconds: f64) -> String {
    if seconds < 0.001 { format!("{seconds:.6}") } else { format!("{seconds:.3}") }
}

pub(super) fn solution(found: &Solution) -> String {
    let length = plural(found.moves.len(), "move");
    let proof = match found.lower_bound {
        bound if bound as usize == found.moves.len() => String::new(),
        bound => format!(" (not proven shortest: at least {bound})"),
    };
    // The sheet's screen is for the usual goal, and doesn't name it.
    let goal = Some(format!("Goal: {}", found.goal)).filter(|_| found.goal != Goal::Ordered);
    let notes = [goal, nearer_note(found.nearer_goal, found.nearer_length)].into_iter().flatten();
    let notes: String = notes.map(|note| format!("\n{note}\n")).collect();
    format!(
        "\
═══════════════ SOLUTION FOUND ═══════════════

Solution Path ({length}):
{}

Statistics:
├─ Nodes Expanded  : {}
├─ Solution Length : {length}{proof}
├─ Time Elapsed    : {} seconds
└─ Heuristic Used  : {}
{notes}",
        if found.moves.is_empty() { "(already solved)".to_owned() } else { path(&found.moves) },
        found.nodes_expanded,
        seconds(found.seconds),
        found.heuristic.as_ref().map_or("None", Heuristic::title),
    )
}

/// The boards two abreast, and the goal by itself.
pub fn steps(start: &Board, moves: &[Direction]) -> String {
    let mut board = *start;
    let mut panels = Vec::new();
    for (step, &direction) in moves.iter().enumerate() {
        let label =
            step.checked_sub(1).map_or("Initial".to_owned(), |last| moves[last].to_string());
        panels.push([vec![format!("Step {step} ({label}):")], draw::board(&board)].concat());
        board = board.moved(direction).unwrap_or(board);
    }
    let mut text = "═══════════ STEP-BY-STEP SOLUTION ═══════════\n\n".to_owned();
    for pair in panels.chunks(2) {
        let width = pair[0][1].chars().count() + 12;
        for (index, left) in pair[0].iter().enumerate() {
            let left = if pair.len() == 2 && index == pair[0].len() / 2 {
                format!("{left}     →")
            } else {
                left.clone()
            };
            text += format!("{left:width$}{}", pair.get(1).map_or("", |right| &right[index]))
                .trim_end();
            text.push('\n');
        }
        text.push('\n');
    }
    text + &titled(&format!("Step {} (Final - GOAL)", moves.len()), &board)
        + "\n🎉 Puzzle Solved!\n"
}
