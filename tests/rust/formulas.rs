//! Heuristics of one's own: formulas, functions and printed values, and how each is judged.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use classroom::counterexample::{CounterexampleSearch, Suspect};
use classroom::quality::{Candidate, Quality, QualityReport};
use eight_puzzle::{
    Algorithm, Board, Cost, Error, ErrorCode, Goal, SolveOptions, solve, solve_with,
};
use proptest::prelude::*;
use search::heuristics::formula::error::FormulaError;
use solver::Heuristic;
use solver::job::Job;
use solver::preparing::estimator;

use crate::support::{board, distances, tools};

const TEXTBOOK: &str = "7 2 4/5 0 6/8 3 1";

fn h_for(goal: &str, formula: &str, text: &str) -> Result<f64, Error> {
    let estimator = estimator(&formula.parse()?, &board(goal), Cost::Moves, &Arc::default())?;
    estimator.h(&board(text)).map(|h| h.value())
}

fn h(formula: &str) -> Result<f64, Error> {
    h_for("123456780", formula, TEXTBOOK)
}

fn judged(formula: &str) -> QualityReport {
    let candidate = Candidate { heuristic: Some(formula.parse().unwrap()), ..Candidate::default() };
    Quality::run(candidate, &tools(), || false).unwrap()
}

#[test]
fn a_formula_is_worked_out_as_in_mathematics() {
    for (formula, value) in [
        ("1 + 2 * 3 - 4 / 8", 6.5),
        ("10 - 3 - 2", 5.0),
        ("2^3^2 - 2**9 + 7 % 4", 3.0),
        ("5 + -2^2 + 2^-1", 1.5),
        ("floor(1.5) + ceil(.5) + round(2.5) + abs(-1) + sqrt(16)", 10.0),
        ("max(1, 5, 3) - min(4, 2)", 3.0),
        ("(1 < 2) + (2 <= 2) + (1 > 2) + (3 >= 4) + (1 == 1) + (1 != 1)", 3.0),
        ("sum(dx + dy)", 14.0),
        ("sum(dx) * 10 + sum(dy)", 77.0),
        ("sum(tile) + sum(dx + dy > 0)", 42.0),
        ("manhattan + misplaced", 20.0),
        ("manhattan-misplaced", 8.0),
        ("h(n) = misplaced", 6.0),
        (" MAX( Linear-Conflict,\n row_column ) ", 14.0),
        ("2 × sum(dx² − dx·dx) + ๓", 3.0),
        ("exact + pattern_db - pattern-db", 20.0),
    ] {
        assert_eq!(h(formula), Ok(value), "{formula}");
    }
    assert_eq!(h("sum(sqrt(dx^2 + dy^2))"), h("euclidean"));
    assert_eq!(h("sum((dx > 0) + (dy > 0))"), h("row-column"));
}

#[test]
fn gaschnigs_and_nilssons_values_follow_their_definitions() {
    // By Nilsson's definition: 12 + 3 × 16, as no tile has its successor, and 5 + 3 × (4 × 2 + 1).
    assert_eq!(h_for("123804765", "nilsson", "216408753"), Ok(60.0));
    assert_eq!(h_for("123804765", "nilsson", "283164705"), Ok(32.0));
    // Jumping a tile into the blank, until it is the goal.
    let goal = board("1 2 3/4 5 0");
    for start in distances(&goal).into_keys() {
        let (mut tiles, mut jumps) = (start.tiles().to_vec(), 0.0);
        while tiles != goal.tiles() {
            let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
            let wanted = goal.tiles()[blank];
            let from = (0..6).find(|&cell| {
                if wanted == 0 { tiles[cell] != goal.tiles()[cell] } else { tiles[cell] == wanted }
            });
            tiles.swap(blank, from.unwrap());
            jumps += 1.0;
        }
        assert_eq!(h_for("1 2 3/4 5 0", "gaschnig", &start.to_string()), Ok(jumps));
    }
}

#[test]
fn a_mistake_is_pointed_at() {
    let deep = format!("{}1{}", "(".repeat(30), ")".repeat(30));
    for (formula, at, reason) in [
        ("", 1, "a number or a name is missing"),
        ("manhattan +", 12, "a number or a name is missing"),
        ("sum(dx + dz)", 10, "'dz' is unknown: use dx, dy, tile"),
        ("manhatan", 1, "use manhattan, misplaced"),
        ("2 × dx", 5, "inside sum"),
        ("sum(sum(1))", 5, "outside sum"),
        ("sum(manhattan)", 5, "outside sum"),
        ("sum(dx² + (dy)", 4, "never closed"),
        ("sum(dx))", 8, "')' is out of place"),
        ("2 manhattan", 3, "missing before 'manhattan'"),
        ("2manhattan", 2, "missing before"),
        ("sum(dx > 0 or dy > 0)", 12, "'or' is unknown"),
        ("sqrt 4", 1, "sqrt needs brackets"),
        ("sqrt(4, 2)", 7, "',' is out of place"),
        ("sum(max(dx))", 5, "two or more"),
        ("1 < 2 < 3", 7, "out of place"),
        ("1.2.3", 1, "unknown"),
        ("nan + inf", 1, "unknown"),
        ("alert(1)", 1, "unknown"),
        ("1 + ก", 5, "unknown"),
        ("h(ก) = 1", 1, "unknown"),
        ("h * 2 + = 1", 1, "unknown"),
        ("1 \u{1b}", 3, "'\u{fffd}' is out of place"),
        (&deep, 22, "nested more than 20"),
    ] {
        let error = formula.parse::<Heuristic>().unwrap_err();
        assert_eq!(
            (error.code(), place_in_formula(&error)),
            (ErrorCode::InvalidOption, Some(at)),
            "{error}"
        );
        assert!(error.to_string().contains(reason), "{formula}: {error}");
    }
    assert_eq!(h(&("1+".repeat(99) + "10")), Ok(109.0));
    assert!(h(&"1+".repeat(1_000_000)).unwrap_err().to_string().contains("up to 4096 characters"));
}

#[test]
fn a_negative_or_non_finite_value_ends_the_search_and_names_its_board() {
    for (formula, reason) in [
        ("manhattan - 15", "h is -1 on 7 2 4/5 0 6/8 3 1"),
        ("manhattan - 10", "never be negative"),
        ("1 / (manhattan - 13)^2", "no finite number"),
        ("max(0, sqrt(-1))", "no finite number"),
        ("min(3, sum(1 / dx))", "no finite number"),
        ("9^99", "above the limit"),
    ] {
        for algorithm in [Algorithm::AStar, Algorithm::IdaStar, Algorithm::Beam] {
            let options = SolveOptions::default().algorithm(algorithm).formula(formula).unwrap();
            let error = solve(&board(TEXTBOOK), &options).unwrap_err();
            assert!(
                error.code() == ErrorCode::InvalidOption && error.to_string().contains(reason),
                "{error}"
            );
        }
    }
}

proptest! {
    #[test]
    fn any_text_is_read_or_refused_and_what_is_read_reads_back(
        parts in prop::collection::vec(prop::sample::select(vec![
            "sum(", "max(", "(", ")", ")", ",", "+", "-", "/", "^", "<", "2", ".5", " ", "dx", "tile", "exact", "gaschnig", "²", "é",
        ]), 0..9),
    ) {
        if let Ok(heuristic) = parts.concat().parse::<Heuristic>() {
            prop_assert_eq!(h(&heuristic.to_string()), h(&parts.concat()));
        }
    }
}

#[test]
fn goals_share_a_trial_only_if_the_formula_reads_no_tile_numbers() {
    // It overestimates, unless tile 1's home is in the middle column.
    let formula = "sum(dx + dy + 9 * (tile == 1) * (dx == 2))";
    let proves = |start: &str, goal: &str| {
        let options = SolveOptions::default().goal(Goal::Board(board(goal))).formula(formula);
        solve(&board(start), &options.unwrap()).unwrap().optimal
    };
    assert!(proves("4 5 0/2 1 3", "2 1 3/4 5 0"));
    assert!(!proves("4 5 0/1 2 3", "1 2 3/4 5 0"));
}

#[test]
fn a_formula_proves_only_what_a_trial_on_every_board_allows() {
    let claim = |text, options: SolveOptions| {
        let found = solve(&board(text), &options).unwrap();
        (found.optimal, found.lower_bound)
    };
    let formula = |text| SolveOptions::default().formula(text).unwrap();
    assert_eq!(claim(TEXTBOOK, formula("max(linear_conflict, gaschnig)")), (true, 20));
    assert_eq!(claim(TEXTBOOK, formula("manhattan * (misplaced % 2)")), (true, 20));
    assert_eq!(claim(TEXTBOOK, formula("manhattan + misplaced")), (false, 14));
    assert_eq!(claim("236107485", formula("sum(tile * (dx + dy))").cost(Cost::Tile)), (true, 63));
    assert!(!claim("236107485", formula("sum(tile * (dx + dy))")).0);
    assert!(!claim("2 1 3 4/6 5 7 8/9 10 11 0", formula("sum(dx + dy)")).0);
}

#[test]
fn a_function_that_fails_ends_only_that_search() {
    let calls = Arc::new(AtomicU32::new(0));
    let counted = calls.clone();
    let failing = move |_: &Board| match counted.fetch_add(1, Ordering::Relaxed) {
        5 => std::panic::resume_unwind(Box::new(())),
        _ => 0.0,
    };
    let (start, usual) = (board(TEXTBOOK), SolveOptions::default());
    assert_eq!(solve_with(&start, &usual, failing).unwrap_err().code(), ErrorCode::InvalidOption);
    assert_eq!(calls.load(Ordering::Relaxed), 6);
    assert!(solve_with(&start, &usual, |_| f64::NAN).is_err());
    assert!(solve_with(&start, &usual.clone().algorithm(Algorithm::Bfs), |_| 0.0).is_err());
    let found = solve_with(&start, &usual, |_| 0.0).unwrap();
    assert_eq!(
        (found.length, found.optimal, found.lower_bound, found.heuristic.unwrap().to_string()),
        (20, false, 14, "function".to_owned())
    );
}

#[test]
fn the_heuristics_have_their_known_means() {
    for (name, mean) in [("misplaced", "7.111"), ("manhattan", "14.000"), ("row-column", "10.667")]
    {
        let quality = judged(name);
        assert_eq!(
            format!("{:.3} {:.2}", quality.mean, quality.true_mean),
            format!("{mean} 21.97")
        );
        let dots = quality.rows.iter().flat_map(|row| &row.dots).map(|(_, boards)| boards);
        assert_eq!((quality.boards, dots.sum()), (181_440, 181_440));
        assert!(quality.is_consistent() && quality.overestimates == 0);
    }
}

#[test]
fn the_nearest_fault_is_shown() {
    let sum = judged("manhattan + misplaced");
    let worst = sum.overestimate.unwrap();
    assert_eq!(
        (sum.overestimates, worst.distance, worst.h.value(), worst.moves.len()),
        (60_669, 1, 2.0, 1)
    );
    assert!(
        worst
            .terms
            .iter()
            .map(|term| (&*term.text, term.moves))
            .eq([("manhattan", 1.0), ("misplaced", 1.0)])
    );

    let patchy = judged("manhattan * (misplaced % 2)");
    assert!(patchy.overestimate.is_none() && !patchy.is_consistent());
    let fault = patchy.inconsistency.unwrap();
    let next = fault.next.unwrap();
    assert_eq!((fault.distance, fault.h.value(), next.h.value()), (3, 3.0, 0.0));
    assert_eq!(fault.board.moved(next.direction), Ok(next.board));

    let raised = judged("manhattan + 1");
    assert!(!raised.is_consistent() && raised.overestimate.unwrap().distance == 0);
}

fn with_values(text: &str, heuristic: Option<&str>) -> Result<QualityReport, Error> {
    let (heuristic, values) = (heuristic.map(|name| name.parse().unwrap()), Some(text.to_owned()));
    Quality::run(
        Candidate { heuristic, values, goal: Goal::Ordered, cost: Cost::Moves },
        &tools(),
        || false,
    )
}

#[test]
fn values_are_read_as_programs_print_them() {
    for form in [
        "1 2 3/4 5 6/7 0 8 2.5",
        "1 2 3 4 5 6 7 0 8 2.5\r\n",
        "123456708,2.5",
        "123456708\t2.50",
        "board,h\n123456708,2.5",
        "state,h\n(1, 2, 3, 4, 5, 6, 7, 0, 8),2.5",
        "h;board;f\n2,5;\"1 2 3/4 5 6/7 0 8\";9",
        "[1, 2, 3, 4, 5, 6, 7, 0, 8] -> 2.5",
        "[[1, 2, 3], [4, 5, 6], [7, 0, 8]]: 2.5",
        "(1, 2, 3, 4, 5, 6, 7, 0, 8) = 25e-1",
        "{\n  \"123456708\": 2.5,\n}",
        "{\"board\": [1,2,3,4,5,6,7,0,8], \"h\": 2.5}",
        "# 1 board\nResults\n1 2 3 4 5 6 7 _ 8  g=4 h=2.5 f=6.5",
        "h(n) = 2.5 [1, 2, 3, 4, 5, 6, 7, 0, 8]",
        "1 2 3\n4 5 6\n7 0 8\nh = 2.5\n",
        "1 2 3\n4 5 6\n7 0 8\n2.5\n\n",
        "+---+\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n| 7 |   | 8 |\nHeuristic: 2.5",
        "[[1 2 3]\n [4 5 6]\n [7 0 8]] 2.5",
        "Board 7: 1 2 3 4 5 6 7 0 8 manhattan: 2.5 time=0.02",
        "123456708 2.5\n123456708 2.5\n213456708 9",
    ] {
        let measured = with_values(form, None).unwrap_or_else(|error| panic!("{form}: {error}"));
        let fault = measured.overestimate.unwrap();
        assert_eq!(
            (measured.boards, fault.board, fault.h.value()),
            (1, board("123456708"), 2.5),
            "{form}"
        );
    }
    for (form, reason) in [
        ("", "followed by its h"),
        ("123456780 0\n123456708", "line 2: a board must be followed by its h"),
        ("1 2 3\n4 5 6\n7 8 0", "line 1: a board must be followed"),
        ("1 2 3 4 5 6 7 8 0", "line 1:"),
        ("123456708 1\n\n123456708 2", "line 3: 1 2 3/4 5 6/7 0 8 was given another h"),
        ("123456708 h1=1 h2=2", "more than one number"),
        ("(1, 2, 3, 4, 5, 6, 7, 0, 8) 1 2", "more than one number"),
        ("board,manhattan,misplaced\n123456708,1,1", "more than one number"),
        ("h = 1\n1 2 3\n4 5 6\n7 0 8", "followed by its h"),
        ("123456708 -1", "never be negative"),
        ("123456708 nan", "no finite number"),
        ("123456788 1", "appears twice"),
        ("1 2/3 0 0", "the board is 2×2"),
        ("213456708 1", "no board here can reach the goal"),
    ] {
        let error = with_values(form, None).err().unwrap_or_else(|| panic!("{form} was read"));
        assert!(error.to_string().contains(reason), "{form}: {error}");
    }
}

#[test]
fn many_values_are_read_a_few_at_a_time() {
    let values = Some("123456708 1\n".repeat(20_000) + "oops 1 2 3 4 5");
    let mut job = Quality::start(Candidate { values, ..Candidate::default() }, &tools()).unwrap();
    assert!((0..50).all(|_| job.step() == Ok(false)));
    assert!(job.work(|_| false).unwrap_err().to_string().starts_with("line 20001: "));
}

#[test]
fn values_are_judged_together_and_against_the_heuristic_that_was_meant() {
    // This program counts the blank.
    let counted_blank =
        with_values("123456780 0\n123456708 2\n123456078 4", Some("manhattan")).unwrap();
    let difference = counted_blank.difference.unwrap();
    assert_eq!(
        (counted_blank.overestimates, difference.boards, difference.expected.value()),
        (2, 2, 1.0)
    );
    let rounded = with_values(
        "123406758 2\n123046758 3\n123460758 3\n023156478 4\n123485760 3.41",
        Some("euclidean"),
    )
    .unwrap();
    assert!(rounded.difference.is_none() && rounded.pairs == 2, "{:?}", rounded.difference);
    for both in
        ["724506831 misplaced=6 manhattan=14 h=0", "state,misplaced,Manhattan\n724506831,6,14"]
    {
        assert_eq!(with_values(both, Some("manhattan")).unwrap().mean, 14.0);
    }
    // To six digits, one fraction can be rounded up and the next down.
    assert!(with_values("724506831 10.6569\n724056831 9.65685", None).unwrap().is_consistent());
    let patchy = with_values("123456078 2\n123456708 0", None).unwrap();
    assert!(patchy.overestimate.is_none() && !patchy.is_consistent());
}

fn place_in_formula(error: &eight_puzzle::Error) -> Option<usize> {
    if let FormulaError::BadFormula { at, .. } = error.cause_as()? { Some(*at) } else { None }
}

#[test]
fn a_formula_of_the_greatest_length_is_read_whole() {
    // Each sum differs, so that each is a part of its own.
    let parts: String = (1..=250).map(|number| format!("+sum(0*{number})")).collect();
    let formula = format!("sum(dx+dy){parts}{}", "+0".repeat(722));
    assert_eq!(formula.len(), 4096);
    let options = SolveOptions::default().formula(&formula).unwrap();
    let found = eight_puzzle::solve(&board("1 0 3/4 2 6/7 5 8"), &options).unwrap();
    assert_eq!((found.length, found.heuristic.unwrap().to_string()), (3, formula.clone()));
    assert!(SolveOptions::default().formula(&format!("{formula}0")).is_err());
}

#[test]
fn a_counterexample_is_a_board_on_which_astar_misses_the_best_solution() {
    let look = |formula: &str, goal, cost| {
        let suspect = Suspect { heuristic: formula.parse().unwrap(), goal, cost };
        CounterexampleSearch::run(suspect, &tools(), || false).unwrap()
    };
    for (formula, goal, cost) in [
        ("manhattan + misplaced", Goal::Ordered, Cost::Moves),
        ("nilsson", Goal::Spiral, Cost::Moves),
        ("3 * manhattan", Goal::Ordered, Cost::Tile),
    ] {
        let example = look(formula, goal, cost).unwrap();
        let usual = solver::recipe::Recipe { cost: Some(cost), ..Default::default() };
        let misled = solver::recipe::Recipe {
            algorithm: Some(Algorithm::AStar),
            heuristic: Some(formula.parse().unwrap()),
            ..usual.clone()
        };
        let costs = [misled, usual].map(|recipe| {
            solve(&example.board, &SolveOptions::default().goal(goal).recipe(recipe)).unwrap().cost
        });
        assert_eq!(costs, [example.found, example.best], "{formula}");
        assert!(example.found > example.best, "{formula}");
    }
    // It overestimates everywhere, but by the same amount.
    assert!(look("exact + 5", Goal::Ordered, Cost::Moves).is_none());
}
