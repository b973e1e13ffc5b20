//! Verdicts on moves that have been read.

use std::time::Duration;

use board::plain::letters;
use board::reading::Problem;
use classroom::best::Searches;
use classroom::class::answers::Answer;
use classroom::marking::{Attempt, Grading, Rules};
use eight_puzzle::{Board, Direction, ErrorCode, Goal, SolveOptions, solve};
use solver::job::Job;

use crate::support::{board, set_pace, size, tools, verdict as marked};

#[test]
fn each_kind_of_answer_gets_its_verdict() {
    let start = board("103426758");
    let best = solve(&start, &SolveOptions::default()).unwrap();
    let cases = [
        ("DDR", false, "Solves it in 3 moves, the shortest possible."),
        ("2 5 8", true, "Solves it in 3 moves, the shortest possible."),
        ("UUL", true, "Solves it in 3 moves, the shortest possible."),
        ("LRDDR", false, "Solves it in 5 moves, 2 more than needed: the shortest takes 3."),
        (
            "DD",
            false,
            "Doesn't solve it: after 2 moves the board is 1 2 3/4 5 6/7 0 8; the shortest takes 3.",
        ),
        (
            "DDRR",
            false,
            "Doesn't solve it: move 4 is illegal (cannot move RIGHT - blank is at the right edge); the shortest takes 3.",
        ),
        (
            "2 8",
            false,
            "Doesn't solve it: move 2 is illegal (tile 8 is not beside the blank); the shortest takes 3.",
        ),
        (
            "UUL",
            false,
            "Doesn't solve it: move 1 is illegal (cannot move UP - blank is at the top edge). These work as the tiles' directions, not the blank's: --tile-moves accepts them.",
        ),
    ];
    for (moves, tile_moves, sentence) in cases {
        let verdict =
            marked(&start, &Goal::Ordered, moves, tile_moves).unwrap().against((&best).into());
        assert_eq!(
            (verdict.sentence(), verdict.solves),
            (format!("{sentence} Goal: ordered."), sentence.starts_with("Solves"))
        );
    }
}

#[test]
fn an_answer_is_longer_once_we_have_a_shorter_proven_or_not() {
    let start = crate::support::random(size(6, 6), Goal::Ordered, 1);
    let best = solve(&start, &SolveOptions::default().time_limit(Duration::ZERO)).unwrap();
    let grade = |detour: &str| {
        marked(&start, &Goal::Ordered, &(letters(&best.moves) + detour), false)
            .unwrap()
            .against((&best).into())
            .grade()
            .to_string()
    };
    assert_eq!([grade(""), grade("UD")], ["solves", "longer"]);
}

#[test]
fn a_failure_says_what_would_have_worked() {
    let sentence = |start: &str, moves: &str| {
        let best = solve(&board(start), &SolveOptions::default()).unwrap();
        marked(&board(start), &Goal::Ordered, moves, false)
            .unwrap()
            .against((&best).into())
            .sentence()
    };
    assert!(sentence("103426758", "RDD").contains("These work backwards"));
    assert!(sentence("142305678", "UL").contains("These reach the blank-first goal."));
    assert!(sentence("142305678", "U").contains("The blank-first goal is far nearer."));
    assert!(
        sentence("103426758", "no solution")
            .contains("it does have a solution; the shortest takes 3.")
    );
    let refusal = marked(&board("283164705"), &Goal::Ordered, "UULDR", false).unwrap_err();
    assert_eq!(refusal.code(), ErrorCode::Unsolvable);
    assert!(refusal.to_string().ends_with("the moves end on the spiral goal"));
}

#[test]
fn a_solution_names_its_goal_and_any_that_is_far_nearer() {
    let nearer = |start: &Board, goal| {
        let found =
            solve(start, &SolveOptions::default().goal(goal).time_limit(Duration::ZERO)).unwrap();
        assert_eq!(found.goal, goal);
        (found.nearer_goal, found.nearer_length)
    };
    assert_eq!(nearer(&board("142305678"), Goal::Ordered), (Some(Goal::BlankFirst), Some(2)));
    assert_eq!(nearer(&board("103426758"), Goal::BlankFirst), (Some(Goal::Ordered), Some(3)));
    assert_eq!(nearer(&board("142305678"), Goal::BlankFirst), (None, None));
    assert_eq!(nearer(&board("867254301"), Goal::Ordered), (None, None));
    let large = Goal::BlankFirst.board(size(7, 7)).unwrap().moved(Direction::Down).unwrap();
    assert_eq!(nearer(&large, Goal::Ordered), (Some(Goal::BlankFirst), Some(1)));
}

#[test]
fn a_verdict_on_a_large_board_depends_on_no_clock_or_table_and_takes_one_search() {
    let start = crate::support::random(size(5, 5), Goal::Ordered, 3);
    let answer = Answer::alone(Ok(Problem { board: start, goal: None }), Ok(String::new()));
    let tools = tools();
    let mark = |searches: &Searches| {
        let attempt = Attempt::new(&answer, Rules::default(), searches).unwrap();
        let (mut grading, mut steps) = (Grading::start(attempt, &tools).unwrap(), 0);
        while !grading.step().unwrap() {
            steps += 1;
        }
        (grading.output().sentence(), grading.output().best_length, steps)
    };
    let searches = Searches::default();
    let (sentence, best, steps) = mark(&searches);
    assert!(best.is_some() && steps > 100);
    assert_eq!(mark(&searches), (sentence.clone(), best, 0));
    // Now each step takes an hour, and the tables are at hand.
    set_pace(3600.0);
    let again = mark(&Searches::default());
    assert_eq!((again.0, again.1), (sentence, best));
}

#[test]
fn a_verdicts_remarks_give_the_fault_the_shortest_length_and_the_likeliest_cause() {
    use classroom::remarks::Remark::*;

    let remarks = |answer| {
        let start = "1 2 3/4 0 6/7 5 8".parse().unwrap();
        classroom::check::Verdict::new(&start, answer, &Default::default()).unwrap().remarks()
    };
    let bound = BestIs { least: None };
    assert_eq!(remarks("UL"), [EndsElsewhere { length: 2 }, Flipped]);
    assert_eq!(remarks("RD"), [EndsElsewhere { length: 2 }, bound, Backwards]);
    assert_eq!(remarks("DD"), [Illegal { index: 2 }, bound]);
    assert_eq!(remarks("no solution"), [HasSolution, bound]);
    assert_eq!(remarks("DR"), [Unproven { cost: 2, best: None, least: None }]);
}
