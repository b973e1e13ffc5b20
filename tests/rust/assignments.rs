//! What course assignments ask of `puzzle8`: traces, node limits, random walks and means over files.

use std::collections::HashSet;
use std::fs;

use eight_puzzle::{Board, ErrorCode, Goal, ShuffleOptions, shuffle};
use serde_json::json;
use solver::shuffle::Shuffler;
use tempfile::TempDir;

use crate::cli::run;
use crate::support::{EASY, MEDIUM, distances, size};

#[test]
fn a_trace_is_printed_as_far_as_it_goes() {
    let whole = run(&["solve", EASY, "--trace"], "");
    assert!(whole.out.contains("\nStep 3: 1 2 3/4 5 6/7 0 8  g=2 h=1 f=3\nStep 4: "));
    assert!(whole.out.contains("3 nodes expanded, 9 generated, 4 taken, "));

    let cut = run(&["solve", EASY, "--trace", "--max-nodes", "1"], "");
    assert!(cut.status == 1 && cut.errors.contains("node limit"));
    assert!(cut.out.ends_with("\nStep 2: 1 2 3/4 0 6/7 5 8  g=1 h=2 f=3\n"));
    let line = run(&["solve", EASY, "--trace", "--max-nodes", "0", "--json"], "").json().remove(0);
    assert_eq!(line["error"]["code"], "limit");
    assert_eq!(line["trace"], json!([{"board": EASY, "g": 0, "h": 3.0, "f": 3.0}]));

    let csv = run(&["solve", EASY, "--trace", "--csv"], "");
    assert!(csv.status == 2 && csv.out.is_empty() && csv.errors.contains("no room for --trace"));
}

#[test]
fn compare_counts_nodes_taken_and_limits_each_search() {
    assert!(run(&["compare", MEDIUM], "").out.contains("Nodes taken: 44 with Manhattan"));
    assert!(run(&["compare", MEDIUM, "--algorithm", "bfs"], "").out.contains("Generated  Taken"));
    let line = run(&["compare", MEDIUM, "--max-nodes", "43", "--json"], "").json().remove(0);
    assert_eq!(line["manhattan"]["nodesTaken"], 44);
    assert_eq!(line["misplaced"]["error"]["code"], "limit");
}

/// The second has an unsolvable board on its second line.
fn two_files() -> (TempDir, [String; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let files =
        [("a.txt", format!("{EASY}\n")), ("b.txt", format!("{MEDIUM}\n2 8 3/1 6 4/7 0 5\n"))];
    let names = files.map(|(name, text)| {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    });
    (folder, names)
}

#[test]
fn each_answer_names_its_file_only_if_there_are_several() {
    let (_folder, [a, b]) = two_files();
    let lines = run(&["solve", &a, &b, "--json"], "").json();
    assert_eq!(json!(Vec::from_iter(lines.iter().map(|line| &line["file"]))), json!([a, b, b]));
    assert_eq!(json!([lines[2]["error"]["file"], lines[2]["error"]["line"]]), json!([b, 2]));
    for command in ["solve", "compare"] {
        let csv = run(&[command, &a, &b, "--csv"], "").out;
        assert!(csv.contains(",nodesTaken,file\n") && csv.contains(&format!(",4,{a}\n")));
        let people = run(&[command, &a, &b], "");
        assert!(people.out.contains(&format!("{b}, line 1\n{MEDIUM}\n")));
        assert!(people.status == 1 && people.errors.contains(&format!("{b}, line 2: ")));
    }
    for format in ["--json", "--csv", "--each"] {
        let alone = run(&["solve", &b, format], "");
        assert!(!(alone.out + &alone.errors).contains("b.txt"));
    }
}

#[test]
fn a_slip_among_several_files_is_found_before_any_work() {
    let (_folder, [a, b]) = two_files();
    for (rest, why) in [
        (&["missing.txt"][..], "can't open missing.txt"),
        (&["123456708"], "there is no file 123456708"),
        (&[&b, "--output", &b], "is the input"),
    ] {
        let refused = run(&[&["solve", &a], rest].concat(), "");
        assert!(refused.status == 2 && refused.out.is_empty(), "{rest:?}");
        assert!(refused.errors.contains(why), "{}", refused.errors);
    }
}

#[test]
fn a_summary_has_the_means_of_the_boards_solved() {
    let (_folder, [a, b]) = two_files();
    let lines = run(&["solve", &a, &b, "--summary", "--json"], "").json();
    let summary = &lines[3]["summary"];
    let names = ["count", "solved", "meanLength", "meanNodesExpanded", "meanNodesTaken"];
    assert_eq!(json!(names.map(|name| &summary[name])), json!([3, 2, 8.5, 23.0, 24.0]));
    assert_eq!(summary["files"][1]["meanLength"], 14.0);

    let csv = run(&["solve", &a, &b, "--summary", "--csv"], "");
    let rows: Vec<_> = csv.out.lines().collect();
    assert!(rows.len() == 4 && rows[0].starts_with("count,solved,meanLength,"));
    assert!(rows[1].starts_with("1,1,3,3,9,4,") && rows[1].ends_with(&a));
    assert!(rows[3].starts_with("3,2,8.5,23,") && rows[3].ends_with(",(all)"));
    assert!(csv.status == 1 && csv.errors.contains("line 2"));

    assert!(run(&["solve", &a, "--summary"], "").out.contains("3.00      3.00       9.00   4.00"));
    let none = run(&["solve", "283164705", "--summary", "--json"], "").json().remove(1);
    assert!(none["summary"]["solved"] == 0 && none["summary"]["meanLength"].is_null());
}

#[test]
fn a_random_walk_never_turns_back() {
    // No way round is shorter than twelve moves, so a walk of six is a shortest way.
    let distance = distances(&Goal::Spiral.board(size(3, 3)).unwrap());
    for (seed, moves) in (0..140).zip((0..=6).cycle()) {
        let options = ShuffleOptions::default().goal(Goal::Spiral).moves(moves).seed(seed);
        assert_eq!(distance[&shuffle(&options).unwrap()], moves);
    }
    let options = ShuffleOptions::default().size(size(10, 7)).moves(500).seed(3);
    let printed = run(&["shuffle", "--size", "10x7", "--moves", "500", "--seed", "3"], "").out;
    assert_eq!(printed.trim(), shuffle(&options).unwrap().to_string());
    for refused in [options.distance(3), options.moves(100_001)] {
        assert_eq!(shuffle(&refused).unwrap_err().code(), ErrorCode::InvalidOption);
    }
    assert_eq!(run(&["shuffle", "--moves", "3", "--distance", "3"], "").status, 2);
}

#[test]
fn walks_give_every_board_that_they_can_and_refuse_more() {
    for (width, height, moves, ends) in [
        (3, 3, 0, 1),
        (3, 3, 5, 20),
        (4, 4, 4, 24),
        (2, 2, 1001, 2),
        (3, 2, 1000, 180),
        (3, 3, 50, 100_800),
        (3, 3, 51, 80_640),
    ] {
        let options = ShuffleOptions::default().size(size(width, height)).moves(moves);
        let draw =
            |count| Shuffler::new(1).boards(&options, count).map(HashSet::<Board>::from_iter);
        assert_eq!(draw(ends).unwrap().len() as u64, ends);
        assert!(draw(ends + 1).unwrap_err().to_string().ends_with(&format!("at most {ends}")));
    }
}
