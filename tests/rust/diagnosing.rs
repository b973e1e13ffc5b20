//! Traces and counts: no correct A* is accused, and each mistake is named.

use std::collections::{HashMap, HashSet};

use classroom::explorer::{Exploration, Explorer};
use classroom::problems::Problems;
use diagnosis::count::{CountCheck, CountReport, Counted, Counting};
use diagnosis::exposing::Expose;
use diagnosis::finding::Mistake;
use diagnosis::model::{Guide, Model, Update};
use diagnosis::range::Range;
use diagnosis::simulation::{Duplicates, Simulation, Style, TieBreak};
use diagnosis::task::Task;
use diagnosis::trace::{TraceReport, Traced};
use eight_puzzle::{Board, Direction, Goal, Heuristic, SolveOptions, Ties, solve};
use grading::plan::SHOW_NO_UPDATE;
use search::heuristics::exact::Exact;
use serde_json::json;
use solver::job::{Job, Quick};
use solver::shuffle::Shuffler;

use crate::cli::run;
use crate::support::{EASY, board, scrambled, size, tools};

const TEXTBOOK: &str = "7 2 4/5 0 6/8 3 1";

/// A* as a student might write it, with ties broken at random, and with any of these mistakes.
/// Gives the boards expanded, and the length of its solution.
fn student(start: Board, goal: Goal, mistakes: &[Mistake], seed: u64) -> (Vec<Board>, usize) {
    let (size, has) = (start.size(), |mistake| mistakes.contains(&mistake));
    let (goal, mut shuffler) = (goal.board(size).unwrap(), Shuffler::new(seed));
    let h = |board: &Board| {
        let tiles = (0..size.cells()).filter(|&tile| tile > 0 || has(Mistake::CountsBlank));
        let cell = |board: &Board, tile: usize| board.cells_by_tile()[tile].into();
        let steps = tiles.map(|tile| size.steps(cell(board, tile), cell(&goal, tile)));
        steps.map(|it| if has(Mistake::IgnoredHeuristic) { it.min(1) } else { it }).sum::<usize>()
    };
    let (mut open, mut best) = (vec![(0, 0, 0, start)], HashMap::from([(start, 0)]));
    let (mut closed, mut expanded) = (HashSet::new(), Vec::new());
    loop {
        let lowest = (0..open.len()).min_by_key(|&at| open[at]).unwrap();
        let (_, _, g, current) = open.swap_remove(lowest);
        if current == goal || expanded.len() == 2000 {
            return (expanded, g);
        } else if !closed.insert(current) && !has(Mistake::BadHash) {
            continue;
        }
        expanded.push(current);
        let after = current.blank() + 1;
        let wraps = has(Mistake::EdgeWrap) && after % size.width() == 0 && after < size.cells();
        let wrapped = wraps.then(|| current.swapped(current.blank(), after));
        for next in current.neighbours().map(|(_, next)| next).chain(wrapped) {
            let is_better = |&old: &usize| g + 1 < old && !has(Mistake::NoUpdate);
            if has(Mistake::BadHash) || best.get(&next).is_none_or(is_better) {
                let by_g = if has(Mistake::Greedy) { 0 } else { g + 1 };
                let by_h = if has(Mistake::NoHeuristic) { 0 } else { h(&next) };
                best.insert(next, g + 1);
                open.push((by_g + by_h, shuffler.below(1000), g + 1, next));
            }
        }
    }
}

fn diagnose(boards: &[Board], goal: Goal) -> TraceReport {
    let text = boards.iter().map(|board| format!("{board}\n")).collect();
    Traced { board: None, goal, heuristic: Heuristic::Manhattan, text }.answer(&tools()).unwrap()
}

fn count(board: Board, expanded: u64) -> CountReport {
    let counted = Counted { board, goal: Goal::Ordered, heuristic: Heuristic::Manhattan, expanded };
    CountCheck::run(counted, &tools(), || false).unwrap()
}

fn simulation(board: Board) -> Simulation {
    let task = Task::new(board, Goal::Ordered, None);
    Simulation::new(task.puzzle().unwrap(), Guide::Asked.estimates(&task, &tools().tables).unwrap())
}

fn at_distance(goal: Goal, distance: u32, seed: u64) -> Board {
    Shuffler::new(seed).at_distance(&goal.board(size(3, 3)).unwrap(), distance).unwrap()
}

#[test]
fn a_correct_search_passes_on_any_size_and_goal_whatever_its_ties() {
    for seed in 0..120 {
        let (goal, sides) = (Goal::NAMED[seed as usize % 3], [(3, 3), (4, 4), (2, 3), (5, 4)]);
        let (width, height) = sides[seed as usize % 4];
        let end = goal.board(size(width, height)).unwrap();
        let start = scrambled(end, 17, seed);
        let (mut boards, _) = student(start, goal, &[], seed);
        let range = Range::new(&Task::new(start, goal, None), &tools().tables).unwrap();
        assert!((range.fewest..=range.most).contains(&(boards.len() as u64)), "{start}");
        // The goal, and then the solution printed board by board.
        boards.extend([end, start].iter().take(seed as usize % 3));
        let report = diagnose(&boards, goal);
        assert!(report.passed && report.notes.is_empty(), "{start}: {report:?}");
    }
}

#[test]
fn every_style_passes_by_its_trace_and_by_each_of_its_counts() {
    use Duplicates::*;
    for start in [board(SHOW_NO_UPDATE[2]), board(SHOW_NO_UPDATE[3]), board("8 1 3/4 0 2/7 6 5")] {
        let range = Range::new(&Task::new(start, Goal::Ordered, None), &tools().tables).unwrap();
        let mut simulation = simulation(start);
        for style in
            [Better, Always, BetterExpanded, AlwaysExpanded].into_iter().flat_map(Style::each)
        {
            let outcome = simulation.run(Model::default(), style, 9999);
            let boards: Vec<_> =
                outcome.expanded.iter().map(|&id| simulation.graph.board(id)).collect();
            assert!(diagnose(&boards, Goal::Ordered).passed, "{start} {style:?}");
            let counts =
                [outcome.until_goal_made.unwrap(), boards.len() as u64 + outcome.skipped + 1];
            assert!(counts.iter().all(|&count| range.allows(count)), "{start} {style:?}");
        }
    }
}

#[test]
fn each_mistake_is_named_and_no_other() {
    use Mistake::*;
    let kinds: [&[Mistake]; 8] = [
        &[NoUpdate],
        &[Greedy],
        &[NoHeuristic],
        &[CountsBlank],
        &[EdgeWrap],
        &[BadHash],
        &[IgnoredHeuristic],
        &[Greedy, CountsBlank],
    ];
    for mistakes in kinds {
        let mut caught = 0;
        for seed in 0..12 {
            let goal = Goal::NAMED[seed as usize / 4];
            let report =
                diagnose(&student(at_distance(goal, 20, seed), goal, mistakes, seed).0, goal);
            let causes: Vec<_> = report.findings.iter().map(|it| it.cause.unwrap()).collect();
            assert!(report.passed || causes == mistakes, "{mistakes:?}: {report:?}");
            caught += usize::from(!report.passed);
        }
        assert!(caught >= 8, "{mistakes:?} was caught {caught} times");
    }
}

#[test]
fn two_steps_swapped_are_wrong_with_no_cause() {
    let (mut boards, _) = student(board(TEXTBOOK), Goal::Ordered, &[], 1);
    let last = boards.len() - 1;
    boards.swap(5, last);
    let report = diagnose(&boards, Goal::Ordered);
    assert_eq!(
        (report.steps, report.findings[0].step, report.findings[0].cause),
        (5, Some(6), None)
    );
}

#[test]
fn the_explorer_takes_a_programs_steps_and_then_the_right_board() {
    for seed in 0..6 {
        let start = board(SHOW_NO_UPDATE[2 + seed as usize % 2]);
        let mistake = [Mistake::NoUpdate, Mistake::Greedy, Mistake::CountsBlank][seed as usize / 2];
        let (boards, _) = student(start, Goal::Ordered, &[mistake], seed);
        let Some(finding) = diagnose(&boards, Goal::Ordered).findings.into_iter().next() else {
            continue;
        };
        let (step, follow) = (finding.step.unwrap(), finding.route.unwrap().follow);
        let task =
            Exploration { board: start, goal: Goal::Ordered, recipe: Default::default(), follow };
        let mut explorer = Explorer::start(task, &tools()).unwrap();
        while !explorer.step().unwrap() {}
        let taken: Vec<_> = (1..=step).map(|step| explorer.moment(step, 1).node.board).collect();
        assert_eq!(taken[..step - 1], boards[..step - 1]);
        assert!(finding.message.contains(&format!("while {} (", taken[step - 1])));
        assert_eq!(explorer.moment(step - 1, 1).list[0].board, taken[step - 1]);
    }
}

#[test]
fn no_nearer_board_shows_an_ignored_shorter_way_and_ours_show_it_in_every_style() {
    let ignoring = Model { update: Update::Ignored, ..Model::default() };
    let nearer =
        Exact::of(&grading::plan::goal()).boards().take_while(|&(_, distance)| distance < 10);
    for (start, _) in nearer {
        let mut simulation = simulation(start);
        for style in Style::each(Duplicates::Better) {
            let [right, wrong] =
                [Model::default(), ignoring].map(|it| simulation.run(it, style, 999));
            assert_eq!(right.length, wrong.length, "{start} {style:?}");
        }
    }
    for text in &SHOW_NO_UPDATE[2..] {
        let mut simulation = simulation(board(text));
        for style in Style::each(Duplicates::Better) {
            let ids = simulation.run(ignoring, style, 999).expanded;
            let boards: Vec<_> = ids.iter().map(|&id| simulation.graph.board(id)).collect();
            let is_harmless = matches!(style.ties, TieBreak::LowGFifo | TieBreak::LowGBoard);
            let cause = diagnose(&boards, Goal::Ordered).findings.first().and_then(|it| it.cause);
            assert_eq!(cause, (!is_harmless).then_some(Mistake::NoUpdate), "{text} {style:?}");
        }
    }
}

#[test]
fn the_simulation_counts_as_the_solver_does() {
    let pairs = [
        (TieBreak::LowH, Ties::LowH),
        (TieBreak::Fifo, Ties::Fifo),
        (TieBreak::Lifo, Ties::Lifo),
        (TieBreak::Board, Ties::Board),
    ];
    let mut simulation = simulation(board(TEXTBOOK));
    for style in Style::each(Duplicates::Better) {
        let Some(&(_, ties)) = pairs.iter().find(|(own, _)| *own == style.ties) else { continue };
        let options = SolveOptions::default().order(style.order.0).ties(ties);
        let expanded = simulation.run(Model::default(), style, 9999).expanded.len() as u64;
        assert_eq!(
            expanded,
            solve(&board(TEXTBOOK), &options).unwrap().nodes_expanded,
            "{style:?}"
        );
    }
}

#[test]
fn a_count_gets_the_rules_that_give_it_or_else_its_cause() {
    let first_way = |expanded| {
        let way = count(board(TEXTBOOK), expanded).ways.remove(0);
        (way.orders[0].0, way.ties, way.counting)
    };
    assert_eq!(first_way(99), (Direction::ALL, TieBreak::LowH, Counting::Expanded));
    assert_eq!(first_way(283), (Direction::ALL, TieBreak::Fifo, Counting::WithGoal));
    let cause = |text, expanded| count(board(text), expanded).findings[0].cause;
    assert_eq!(cause(EASY, 99_999), None);
    assert_eq!(cause(TEXTBOOK, 2365), Some(Mistake::IgnoredHeuristic));
    let generated = solve(&board(TEXTBOOK), &SolveOptions::default().ties(Ties::Fifo)).unwrap();
    assert_eq!(cause(TEXTBOOK, generated.nodes_generated), Some(Mistake::WrongCount));
    let passes = |text, expanded| count(board(text), expanded).passed;
    assert_eq!([1, 3, 4, 5].map(|it| passes(EASY, it)), [false, true, true, false]);
    assert_eq!([0, 1, 2].map(|it| passes("1 2 3/4 5 6/7 8 0", it)), [true, true, false]);
}

#[test]
fn a_set_exposes_its_mistakes_for_any_goal() {
    for goal in [Goal::Spiral, Goal::Board(board("8 7 6/5 0 4/3 2 1"))] {
        let expose = Some(Expose::Common);
        let problems = Problems {
            size: None,
            goal,
            distance: Some(19),
            moves: None,
            expose,
            count: 6,
            seed: 3,
        };
        let drawn: Vec<_> = problems.boards().unwrap().map(Result::unwrap).collect();
        assert_eq!(drawn.iter().map(|(board, _)| board).collect::<HashSet<_>>().len(), 6);
        assert_eq!(drawn[0].1, Some(Mistake::NoUpdate));
        for (start, mistake) in drawn {
            assert_eq!(student(start, goal, &[], 0).1, 19);
            assert!((0..20).any(|seed| student(start, goal, mistake.as_slice(), seed).1 > 19));
        }
    }
    let few = run(&["shuffle", "--distance", "6", "--expose", "no-update"], "");
    assert!(few.status == 2 && few.errors.contains("only 0 such boards"));
}

#[test]
fn a_trace_is_read_as_programs_print_it() {
    let own = run(&["solve", TEXTBOOK, "--trace", "--ties", "fifo"], "").out;
    let forms = [
        "[[1, 0, 3], [4, 2, 6], [7, 5, 8]]\n[[1, 2, 3], [4, 0, 6], [7, 5, 8]]\n[[1, 2, 3], [4, 5, 6], [7, 0, 8]]\nSolved in 3 moves\n",
        "Expanding: (1, 0, 3, 4, 2, 6, 7, 5, 8) f=3\nExpanding: (1, 2, 3, 4, 0, 6, 7, 5, 8) f=3\nExpanding: (1, 2, 3, 4, 5, 6, 7, 0, 8) f=3\n",
        "Step 1\n1 _ 3\n4 2 6\n7 5 8\n\nStep 2\n1 2 3\n4 _ 6\n7 5 8\n\nStep 3\n1 2 3\n4 5 6\n7 _ 8\n\nNodes expanded: 3\n",
        "g=0 h=3 f=3 103426758\ng=1 h=2 f=3 123406758\ng=2 h=1 f=3 123456708\n",
        "1 103426758\n2 123406758\n3 123456708\n",
        "step,board,g,h\n1,1 0 3/4 2 6/7 5 8,0,3\n2,1 2 3/4 0 6/7 5 8,1,2\n3,1 2 3/4 5 6/7 0 8,2,1\n",
        "123406758\n123456708\n123456780\n",
        "(3, 8, (1, 0, 3, 4, 2, 6, 7, 5, 8))\n(3, 1, (1, 2, 3, 4, 0, 6, 7, 5, 8))\n(3, 2, (1, 2, 3, 4, 5, 6, 7, 0, 8))\n",
        "[(1, 0, 3, 4, 2, 6, 7, 5, 8), (1, 2, 3, 4, 0, 6, 7, 5, 8), (1, 2, 3, 4, 5, 6, 7, 0, 8)]",
        "Pop 103426758\n  push 013426758\n  push 123406758\nPop 123406758 parent=103426758\nPop 123456708\n",
        "From\n1 0 3/4 2 6/7 5 8\nto\n1 2 3/4 5 6/7 8 0\n1,103426758,0,3\n2,123406758,1,2\n3,123456708,2,1\n",
    ];
    for (start, text, steps) in
        forms.map(|it| (EASY, it, 3)).into_iter().chain([(TEXTBOOK, &*own, 282)])
    {
        let report = run(&["diagnose", start, "-", "--json"], text).json().remove(0);
        assert_eq!(
            json!([report["passed"], report["steps"], report["notes"]]),
            json!([true, steps, []]),
            "{text}{report}"
        );
    }
    for (text, error) in [
        ("103426758\n123406759\n", "line 2 of the trace"),
        ("724506831", "begins with"),
        ("", "no board"),
    ] {
        let refused = run(&["diagnose", EASY, "-"], text);
        assert!(refused.status == 2 && refused.errors.contains(error), "{}", refused.errors);
    }
    let wrong = run(&["diagnose", EASY, "-"], "103426758\n013426758\n");
    assert!(wrong.status == 1 && wrong.out.contains("No correct A* could take step 2"));
}

#[test]
fn a_class_lists_counts_are_checked() {
    let verdicts = |titles: &str, counts: &[&str], flags: &[&str]| {
        let rows = counts.iter().map(|count| format!("a;{TEXTBOOK};{};{count}\n", moves()));
        let list = format!("name;board;answer;{titles}\n{}", rows.collect::<String>());
        let marked = run(&[&["check", "-", "--json"], flags].concat(), list);
        let all = marked.json().into_iter().map(|row| row["verdict"] == "shortest");
        (marked.status, all.collect::<Vec<_>>())
    };
    fn moves() -> String {
        board::plain::letters(&solve(&board(TEXTBOOK), &Default::default()).unwrap().moves)
    }
    let counts = ["99", "2,365", "283.0", "", "99,999", "20", "1000 nodes", "9.9999E+04"];
    let expected = vec![true, true, true, true, false, false, false, false];
    assert_eq!(verdicts("Nodes expanded", &counts, &[]), (1, expected));
    let both = ["99;2365", "2365;99"];
    assert_eq!(verdicts("nodes (Manhattan);nodes (misplaced)", &both, &[]), (1, vec![true, false]));
    for other in ["nodesGenerated", "Nodes in memory", "Nodes (Dijkstra)", "nodes;Algorithm used"] {
        assert_eq!(verdicts(other, &["99999"], &[]), (0, vec![true]));
    }
    let named = ["2365;Manhattan", "2365;misplaced tiles", "9;exact"];
    assert_eq!(verdicts("nodes;heuristic", &named, &[]), (1, vec![false, true, true]));
    assert_eq!(verdicts("nodes", &["99999"], &["--count-column", "none"]), (0, vec![true]));
    assert_eq!(verdicts("work", &["99999"], &["--count-column", "work"]), (1, vec![false]));
    let told = run(&["check", "-"], format!("name,board,moves,nodes\na,{EASY},DDR,99999\n")).out;
    assert!(
        told.starts_with('✗')
            && told
                .contains("counts 99999 on this board: with a closed set, all count from 3 to 4")
    );
}
