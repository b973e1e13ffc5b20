//! Long work: stopping it, going on with it, and timing it.

use std::cell::Cell;
use std::time::Duration;

use classroom::class::answers::Answer;
use classroom::class::columns::Columns;
use classroom::class::{Class, Marking, Work};
use classroom::explorer::{Exploration, Explorer};
use classroom::marking::{Attempt, Checking, Grading, Rules};
use classroom::problems::{ProblemSet, Problems};
use classroom::quality::{Candidate, Quality};
use classroom::study::{Sample, Study};
use eight_puzzle::Direction::{self, Down, Left, Right, Up};
use eight_puzzle::{Algorithm, Cost, ErrorCode, Goal, Heuristic, SolveOptions, solve};
use game::error::GameError;
use game::review::{PlayedGame, Review};
use serde::Serialize;
use solver::comparison::{Analysis, Comparison};
use solver::error::SolverError;
use solver::job::{Count, Job, Tools};
use solver::limits::TimeBudget;
use solver::recipe::Recipe;
use solver::search_job::{SearchJob, SearchTask};

use crate::support::{EASY, FIFTEEN, MEDIUM, board, json, set_pace, size, tools};

const RULES: Rules =
    Rules { goal: Goal::Ordered, tile_moves: false, cost: Cost::Moves, time_limit: None };
/// 31 moves from the goal, so that A* takes more than one step.
const HARDEST: &str = "867254301";

fn task(text: &str) -> SearchTask {
    SearchTask::new(board(text), Goal::Ordered, TimeBudget::Interactive)
}

fn played(text: &str, moves: &[Direction]) -> PlayedGame {
    PlayedGame { start: board(text), goal: Goal::Ordered, moves: moves.to_vec() }
}

fn class() -> Class {
    let columns =
        Columns { name: Some(0), board: Some(1), goal: None, moves: Some(2), count: None };
    let text = format!("A,{EASY},DDR\nB,{EASY},D\nC,{EASY},LRDDR");
    Class { work: Work::List { text, columns, is_pasted: false }, board: None, rules: RULES }
}

fn attempt(text: &str) -> Attempt {
    Attempt::new(&Answer::alone(text.parse(), Ok("UD".to_owned())), RULES, &Default::default())
        .unwrap()
}

fn problems() -> Problems {
    Problems {
        size: None,
        goal: Goal::Ordered,
        distance: Some(9),
        moves: None,
        expose: None,
        count: 3,
        seed: 1,
    }
}

fn exploration(text: &str) -> Exploration {
    Exploration {
        board: board(text),
        goal: Goal::Ordered,
        recipe: Recipe::default(),
        follow: Vec::new(),
    }
}

fn candidate(heuristic: Heuristic) -> Candidate {
    Candidate { heuristic: Some(heuristic), ..Candidate::default() }
}

fn stopped<J: Job>(task: J::Task, when: impl Fn(&J) -> bool) -> J {
    let mut job = J::start(task, &tools()).unwrap();
    assert!(!job.work(when).unwrap(), "it ended before it was stopped");
    job
}

#[test]
fn a_stopped_search_gives_its_counts_and_can_go_on() {
    let mut job = stopped::<SearchJob>(task(HARDEST), |_| true);
    let part = job.output();
    assert!(part.is_stopped && part.can_go_on && part.progress.expanded > 0);
    assert_eq!(
        part.answer(),
        Err(SolverError::Stopped { expanded: part.progress.expanded }.into())
    );
    job.work(|_| false).unwrap();
    let (whole, unbroken) =
        (job.output(), solve(&board(HARDEST), &SolveOptions::default()).unwrap());
    assert!(!whole.is_stopped && !whole.can_go_on);
    assert_eq!(whole.progress.expanded, unbroken.nodes_expanded);
    assert_eq!(whole.answer().unwrap().moves, unbroken.moves);
}

#[test]
fn a_stopped_comparison_keeps_the_search_that_finished() {
    let part = Comparison::run(task(MEDIUM), &tools(), || true).unwrap();
    assert_eq!(part.analysis, Analysis::Stopped);
    let ends = part.searches.map(|search| (search.progress.expanded, search.is_stopped));
    assert_eq!(ends, [(43, false), (0, true)]);
}

#[test]
fn stopped_marking_and_problem_sets_give_their_first_rows() {
    let mut marking = stopped::<Marking>(class(), |job| job.progress().done == 2);
    let (part, first) = (marking.output(), marking.take_csv());
    assert_eq!((part.count, part.solved, part.listed.len()), (Count { done: 2, total: 3 }, 1, 2));
    marking.work(|_| false).unwrap();
    let rest = marking.take_csv();
    assert_eq!((first.is_first, first.text.lines().count()), (true, 3));
    assert!(marking.output().solved == 2 && !rest.is_first && rest.text.starts_with("3,C,"));

    let part = stopped::<ProblemSet>(problems(), |job| job.progress().done == 2).output();
    let whole = ProblemSet::run(problems(), &tools(), || false).unwrap();
    assert_eq!(part.answers, whole.answers[..2]);
    assert!(part.key_csv.lines().eq(whole.key_csv.lines().take(3)));
}

#[test]
fn a_stopped_check_claims_no_shortest_length() {
    let verdict = Grading::run(attempt(FIFTEEN), &tools(), || true).unwrap();
    assert_eq!((verdict.length, verdict.shortest_length), (2, None));
    let part = json(stopped::<Checking>(attempt(HARDEST), |_| true).output());
    let verdict = &part["mark"]["verdict"];
    assert!(
        verdict["length"] == 2
            && verdict["shortestLength"].is_null()
            && verdict["bestLength"].is_null()
    );
    assert_eq!(part["played"], json([Up, Down]));
}

#[test]
fn stopped_experiments_give_what_they_have_measured() {
    let study = stopped::<Study>(Sample { per_depth: 1, seed: 1, heuristic: None }, |job| {
        job.rows.len() == 2
    });
    assert_eq!(study.progress(), Count { done: 2, total: 31 });
    assert_eq!(json(study.output())["csv"].as_str().unwrap().lines().count(), 3);

    let part = stopped::<Quality>(candidate(Heuristic::Manhattan), |_| true).output();
    assert_eq!((part.boards, part.rows.len(), &part.rows[1].dots), (1000, 12, &vec![(1, 2)]));

    let explorer = stopped::<Explorer>(exploration(HARDEST), |_| true);
    let end = explorer.moment(usize::MAX, 0);
    assert_eq!((explorer.is_solved, end.is_goal, end.expanded), (false, false, 2000));
}

#[test]
fn a_stopped_or_failed_review_keeps_what_it_did() {
    let game = played(EASY, &[Down, Left, Right, Down, Right]);
    let part = stopped::<Review>(game, |job| job.progress().done == 2).output();
    assert_eq!((&part.distances[..], part.wasted.len()), (&[3, 2, 3][..], 1));

    let mut review = Review::start(played(EASY, &[Down, Left, Left]), &tools()).unwrap();
    assert_eq!(review.work(|_| false).unwrap_err().code(), ErrorCode::BlockedMove);
    assert_eq!(review.output().distances, [3, 2, 3]);

    set_pace(60.0);
    let mut review = Review::start(played(FIFTEEN, &[Up]), &tools()).unwrap();
    assert_eq!(review.work(|_| false), Err(GameError::TooHardToProve.into()));
    assert_eq!(review.progress(), Count { done: 0, total: 1 });
}

#[test]
fn a_finished_job_stays_finished() {
    fn check<J: Job<Output: Serialize>>(task: J::Task) {
        let mut job = J::start(task, &tools()).unwrap();
        job.work(|_| false).unwrap();
        let output = json(job.output());
        assert_eq!((job.step(), json(job.output())), (Ok(true), output));
    }
    check::<SearchJob>(task(EASY));
    check::<Comparison>(task(EASY));
    check::<Checking>(attempt(MEDIUM));
    check::<Marking>(class());
    check::<ProblemSet>(problems());
    check::<Explorer>(exploration(EASY));
    check::<Review>(played(EASY, &[Down, Down, Right]));
    check::<Quality>(candidate(Heuristic::Misplaced));
}

#[test]
fn a_search_whose_time_is_up_goes_on_when_asked() {
    set_pace(4.0);
    let task =
        SearchTask { recipe: Recipe::of(Algorithm::AStar, Heuristic::Manhattan), ..task(FIFTEEN) };
    let (mut job, mut expanded) = (SearchJob::start(task, &tools()).unwrap(), 0);
    for seconds in [12.0, 24.0] {
        job.work(|_| false).unwrap();
        let part = job.output();
        assert!(part.can_go_on && !part.is_stopped && part.progress.expanded > expanded);
        expanded = part.progress.expanded;
        assert_eq!(part.answer(), Err(SolverError::OutOfTime { expanded }.into()));
        assert_eq!(part.progress.seconds, seconds);
        job.go_on();
    }
}

#[test]
fn patience_depends_on_who_waits_and_whether_a_proof_is_in_reach() {
    let limits = [
        (TimeBudget::Interactive, [10.0, 2.0]),
        (TimeBudget::Hint, [10.0, 1.0]),
        (TimeBudget::Background, [2.0, 2.0]),
        (TimeBudget::Proof, [10.0, 10.0]),
        (TimeBudget::Limit(None), [f64::INFINITY, 2.0]),
        (TimeBudget::Limit(Some(Duration::from_secs(7))), [7.0, 7.0]),
    ];
    for (time_budget, seconds) in limits {
        let limit = |size| time_budget.seconds(size, &Recipe::default());
        assert_eq!([size(4, 4), size(6, 3)].map(limit), seconds);
    }
}

#[test]
fn a_search_that_could_take_years_ends_by_default_and_says_how_to_go_on() {
    let default = SolveOptions::default;
    let endless = [
        ("867254301", default().algorithm(Algorithm::Iddfs).cost(Cost::Tile)),
        ("867254301", default().algorithm(Algorithm::IdaStar).weight(1000.0)),
        (FIFTEEN, default().algorithm(Algorithm::Iddfs)),
    ];
    let tools = tools();
    set_pace(1.0);
    for (start, options) in endless {
        let mut solver =
            solver::Solver::new(&board(start), &options, &tools.tables, tools.clock).unwrap();
        let error = solver.finish(|| false).unwrap_err();
        assert_eq!((error.code(), solver.seconds()), (ErrorCode::Limit, 60.0));
        assert!(error.to_string().ends_with("60 seconds unless you set a longer one"), "{error}");
    }
}

#[test]
fn a_search_too_quick_for_the_clock_is_timed_by_repeating_it() {
    thread_local!(static LOOKS: Cell<u32> = const { Cell::new(0) });
    // It ticks at every tenth look.
    let clock = || f64::from(LOOKS.replace(LOOKS.get() + 1) / 10);
    let seconds = |measurable_seconds| {
        LOOKS.set(0);
        let tools = Tools { clock, measurable_seconds, ..tools() };
        let searched = SearchJob::run(task(MEDIUM), &tools, || false).unwrap();
        let solution = searched.answer().unwrap();
        assert_eq!((solution.nodes_expanded, solution.seconds), (43, searched.progress.seconds));
        solution.seconds
    };
    assert_eq!(seconds(0.0), 0.0);
    // The search and the start take three looks, and each run one more, up to the second tick.
    assert_eq!(seconds(2.0), 2.0 / 18.0);
}
