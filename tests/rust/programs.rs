//! `puzzle8 grade`, with the machine's Python, on programs in many styles with one mistake seeded in each.

use std::fs;
use std::path::Path;

use diagnosis::model::{Guide, Model};
use diagnosis::simulation::{Simulation, Style, TieBreak};
use diagnosis::task::Task;
use grading::file::Given;
use grading::judge::judge;
use grading::programs::find;
use grading::record::Ending;
use serde_json::{Value, json};

use crate::cli::{Run, run};
use crate::support::board;

const RIGHT: &str = include_str!("../../www/views/learn/testing/sample/program.py");
const STARTER: &str = include_str!("../../www/views/learn/testing/sample/starter.py");

fn grade(files: &[(String, String)], flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    run(&[&["grade", folder.path().to_str().unwrap(), "--trust"], flags].concat(), "")
}

/// The report of each, in this order.
fn reports<const N: usize>(programs: [String; N]) -> [Value; N] {
    let files: Vec<_> = (10..).zip(programs).map(|(n, text)| (format!("{n}.py"), text)).collect();
    grade(&files, &["--json"]).json().try_into().unwrap()
}

fn causes(report: &Value) -> Value {
    report["findings"].as_array().unwrap().iter().map(|it| it["cause"].clone()).collect()
}

fn edited(old: &str, new: &str) -> String {
    assert_eq!(RIGHT.matches(old).count(), 1, "{old}");
    RIGHT.replace(old, new)
}

/// A style's files, under a new name, with the edits of any mistake.
fn seeded(style: &str, name: &str, mistake: &Value) -> Vec<(String, String)> {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/styles").join(style);
    let root = if own.is_dir() { own } else { own.with_extension("py") };
    let files = walkdir::WalkDir::new(&root).into_iter().flatten().filter(|it| it.path().is_file());
    let copy = |file: walkdir::DirEntry| {
        let inner = file.path().strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let mut text = fs::read_to_string(file.path()).unwrap();
        let is_edited = mistake["file"].as_str().is_none_or(|it| it == inner);
        for edit in mistake["edits"].as_array().into_iter().flatten().filter(|_| is_edited) {
            assert!(text.contains(edit[0].as_str().unwrap()), "{mistake}");
            text = text.replace(edit[0].as_str().unwrap(), edit[1].as_str().unwrap());
        }
        (if inner.is_empty() { format!("{name}.py") } else { format!("{name}/{inner}") }, text)
    };
    files.map(copy).collect()
}

/// A mistake's `told` is what is reported in place of its `cause`, where that differs.
#[test]
fn no_right_program_is_accused_and_each_seeded_mistake_is_told() {
    let mistakes: Vec<Value> =
        serde_json::from_str(include_str!("../programs/mistakes.json")).unwrap();
    let mut styles: Vec<&str> = mistakes.iter().map(|it| it["style"].as_str().unwrap()).collect();
    styles.sort_unstable();
    styles.dedup();
    let right = styles.iter().map(|style| json!({ "style": style, "told": [] }));
    let all: Vec<Value> = mistakes.iter().cloned().chain(right).collect();
    let files = all.iter().enumerate().flat_map(|(place, mistake)| {
        seeded(mistake["style"].as_str().unwrap(), &format!("{place:03}"), mistake)
    });
    let reports = grade(&files.collect::<Vec<_>>(), &["--json"]).json();
    assert_eq!(reports.len(), all.len());
    for (mistake, report) in all.iter().zip(&reports) {
        let told = mistake.get("told").cloned().unwrap_or(json!([mistake["cause"]]));
        assert_eq!(causes(report), told, "{mistake}\n{report}");
        assert_eq!(report["passed"] == true, report["score"] == 100, "{report}");
    }
}

#[test]
fn the_sample_class_has_the_mistakes_that_it_is_meant_to() {
    let class = include_str!("../../www/views/learn/testing/sample/class.json");
    let students: [Vec<[String; 2]>; 10] = serde_json::from_str(class).unwrap();
    let edit = |text: String, [old, new]: &[String; 2]| text.replacen(old, new, 1);
    let all = reports(students.map(|edits| edits.iter().fold(RIGHT.to_owned(), edit)));
    let expected = json!([
        [],
        ["no-update"],
        [],
        ["counts-blank"],
        ["no-update", "reversed-path"],
        ["greedy"],
        [],
        ["blank-inversions", "wrong-count"],
        ["edge-wrap"],
        ["no-update", "ignored-heuristic"]
    ]);
    assert_eq!(all.iter().map(causes).collect::<Value>(), expected);
}

#[test]
fn nothing_runs_without_trust() {
    let folder = tempfile::tempdir().unwrap();
    let (program, mark) = (folder.path().join("a.py"), folder.path().join("ran"));
    fs::write(&program, format!("open({:?}, 'w')", mark.to_str().unwrap())).unwrap();
    let refused = run(&["grade", program.to_str().unwrap()], "");
    assert!(refused.status == 2 && refused.errors.contains("--trust") && !mark.exists());
    assert!(run(&["grade", program.to_str().unwrap(), "--trust"], "").status == 1 && mark.exists());
}

#[test]
fn whatever_a_right_program_does_as_it_loads_it_passes() {
    let all = reports([
        format!(
            "{RIGHT}\nwhile True:\n    try:\n        print(input())\n    except:\n        pass\n"
        ),
        format!(
            "{RIGHT}\nimport os, sys, time\nos.system('clear')\ntime.sleep(99)\nos.write(1, b'x')\nsys.exit()"
        ),
        format!(
            "{RIGHT}\nprint(a_star_search(PuzzleState([[2, 1, 3], [4, 5, 6], [7, 8, 0]]), 'misplaced'))"
        ),
        edited("\nMOVES =", "\nname = input('ชื่อ: ')\nprint(name)\nMOVES ="),
        edited(
            "        count += 1\n",
            "        count += 1\n        print('ก' * 999, state.board)\n",
        ),
        format!(
            "{RIGHT}\nimport io, sys\nsys.stdin.reconfigure(encoding='utf-8')\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nsys.stderr = io.TextIOWrapper(sys.stderr.buffer)\nfor line in sys.stdin: print(line)"
        ),
        format!("{RIGHT}\nimport sys\nboards = open('boards.txt')\nprint(boards, sys.argv[1])"),
        format!("{RIGHT}\nimport msvcrt, termios\nfrom IPython.display import clear_output"),
        edited("path.append(state.move)", "path.append(state.move + ' →')"),
        edited(
            "            return path[::-1]",
            "            if input('Steps? ') == 'Y': print(path)\n            return path[::-1]",
        ),
        format!("\u{feff}{}", RIGHT.replace('\n', "\r\n").replace("    ", "\t")),
    ]);
    for report in all {
        assert_eq!(report["passed"], true, "{report}");
    }
}

#[test]
fn a_crash_has_its_line_and_a_missing_module_its_name() {
    let [crash, syntax, module, starter, empty] = reports([
        edited("count += 1", "count += 1 // (state.depth - 2) or 1"),
        edited("    while waiting:", "    while waiting"),
        edited("import heapq", "import nowhere_to_be_had as heapq"),
        STARTER.to_owned(),
        String::new(),
    ]);
    let line_of = |code| RIGHT.lines().position(|line| line.contains(code)).unwrap() + 1;
    let first = |report: &Value, field: &str| report["findings"][0][field].clone();
    assert_eq!(
        [first(&crash, "cause"), first(&crash, "line")],
        [json!("crash"), json!(line_of("count += 1"))]
    );
    assert_eq!(
        [causes(&syntax), first(&syntax, "line")],
        [json!(["crash"]), json!(line_of("while waiting"))]
    );
    assert_eq!(causes(&module), json!(["missing-package"]));
    assert!(first(&module, "message").as_str().unwrap().contains("imports nowhere_to_be_had"));
    assert_eq!([causes(&empty), empty["score"].clone()], [json!(["missing-part"]), json!(0)]);
    assert_eq!([causes(&starter), starter["score"].clone()], [json!(["missing-part"]), json!(0)]);
}

#[test]
fn a_fault_with_one_heuristic_alone_costs_only_that_part() {
    let misplaced = "sum(cell != home for cell, home in homes)";
    for report in
        reports([edited(misplaced, "1 // 0"), edited(misplaced, "sum(a == b for a, b in homes)")])
    {
        let failed = json!({ "part": "heuristics", "result": "failed", "score": 0, "points": 20 });
        assert_eq!([&report["parts"][2], &report["score"]], [&failed, &json!(80)], "{report}");
    }
}

#[test]
fn one_that_hangs_or_eats_memory_is_ended_and_the_next_is_graded() {
    let in_search =
        |code: &str| edited("    while waiting:", &format!("    {code}\n    while waiting:"));
    let [stuck, greedy, killed, right] = reports([
        in_search("sum(iter(int, 1))"),
        in_search("hoard = [bytes(2**24) + b'x' for _ in range(100)]"),
        in_search("__import__('os')._exit(3)"),
        RIGHT.to_owned(),
    ]);
    assert_eq!([causes(&stuck), stuck["score"].clone()], [json!(["timeout"]), json!(30)]);
    if cfg!(target_os = "linux") {
        assert_eq!(causes(&greedy), json!(["out-of-memory"]));
    }
    assert_eq!([causes(&killed), causes(&right)], [json!(["crash"]), json!([])]);
}

#[test]
fn a_notebook_is_graded_cell_by_cell() {
    let notebook = |last: &str| {
        let cell = |kind, source| json!({ "cell_type": kind, "source": source });
        let lines: Vec<&str> = RIGHT.split_inclusive('\n').collect();
        let magic = json!("%%time\n!pip install nothing\n%matplotlib inline");
        let cells = [
            cell("markdown", json!("# Lab")),
            cell("code", magic),
            cell("code", json!(lines)),
            cell("code", json!(last)),
        ];
        json!({ "cells": cells }).to_string()
    };
    let files = [
        ("a.ipynb", notebook("")),
        ("b.ipynb", notebook("x = 1\nnothing")),
        ("c.ipynb", "{".into()),
    ];
    let all = grade(&files.map(|(name, text)| (name.to_owned(), text)), &["--json"]).json();
    let message = |at: usize| all[at]["findings"][0]["message"].as_str().unwrap();
    assert_eq!(all[0]["passed"], true);
    assert!(
        message(1).contains("b.ipynb [4]:2 raises “NameError")
            && message(2).contains("no Jupyter notebook")
    );
}

#[test]
fn each_student_gets_their_own_files_and_no_others() {
    const SEARCH: &str = "def a_star_search(): pass";
    let found = |files: &[(&str, &str)]| {
        let given = |&(path, text): &(&str, &str)| Given {
            path: path.into(),
            start: vec![],
            length: 0,
            text: text.into(),
            is_read: true,
        };
        let found = find(&files.iter().map(given).collect::<Vec<_>>()).unwrap();
        let programs = found
            .programs
            .into_iter()
            .map(|it| format!("{} {}", it.name, it.modules.map_or(0, |all| all.len())));
        programs.chain(found.passed_over).collect::<Vec<_>>()
    };
    assert_eq!(
        found(&[("c/a.py", SEARCH), ("c/b.py", ""), ("c/d.zip", "")]),
        ["a.py 1", "b.py 1", "d.zip 0"]
    );
    assert_eq!(
        found(&[("a.py", SEARCH), ("b.py", SEARCH), ("c.py", "from b import *")]),
        ["a.py 1", "b.py 1", "c.py 1"]
    );
    assert_eq!(
        found(&[("me/astar.py", SEARCH), ("me/main.py", "import astar"), ("me/x.md", "")]),
        ["me 2"]
    );
    let class = [
        ("c/ann/src/astar.py", SEARCH),
        ("c/ann/main.py", "from src.astar import *"),
        ("c/ann/.venv/x.py", SEARCH),
        ("c/late/bo.py", SEARCH),
        ("c/late/cy.py", SEARCH),
        ("c/di/report.pdf", ""),
    ];
    assert_eq!(found(&class), ["ann 2", "di 0", "late/bo.py 1", "late/cy.py 1"]);

    const STATE: &str = "class PuzzleState: pass";
    let whole = format!("{STATE}\n{SEARCH}");
    let section =
        [("one/al.py", &*whole), ("one/bo.py", STATE), ("two/cy.py", &whole), ("two/x.ipynb", "")];
    assert_eq!(found(&section), ["one/al.py 1", "one/bo.py 1", "two/cy.py 1", "two/x.ipynb"]);
    let apart = [("al/astar.py", SEARCH), ("al/main.py", "import astar"), ("bo.py", "")];
    assert_eq!(found(&apart), ["al 2", "bo.py 1"]);
    let search = format!("import puzzle\n{SEARCH}");
    let canvas = [
        ("al_1_90_astar.py", &*search),
        ("al_1_91_puzzle-1.py", STATE),
        ("bo_LATE_2_92_lab.py", &whole),
    ];
    assert_eq!(found(&canvas), ["al_1 2", "bo_LATE_2_92_lab.py 1"]);
}

#[test]
fn the_csv_has_a_row_for_each_and_runs_nothing_in_a_spreadsheet() {
    let files = [("=sum(1).py", edited("path[::-1]", "path")), ("right.py", RIGHT.to_owned())];
    let graded = grade(&files.map(|(name, text)| (name.to_owned(), text)), &["--csv"]);
    let lines: Vec<&str> = graded.out.lines().collect();
    assert_eq!(
        lines[0],
        "file,passed,score,findings,state,solvable,heuristics,search,path,count,untested,message"
    );
    assert!(lines[1].starts_with("'=sum(1).py,false,90,reversed-path,20,10,20,30,0,10,,"));
    assert_eq!((lines[2], graded.status), ("right.py,true,100,,20,10,20,30,10,10,,", 1));
}

#[test]
fn a_record_that_a_program_has_spoilt_passes_nothing() {
    let loaded = r#"{"parts": ["PuzzleState", "a_star_search", "get_neighbors"], "failures": []}"#;
    let odd = r#"{"seen": [[[], -1], "\u001b"], "boards": [[], [99999999999], [1, 2, 3]], "failure": null}"#;
    for text in [
        String::new(),
        "{".into(),
        loaded.into(),
        format!("{loaded}\n{}", format!("{odd}\n").repeat(999)),
    ] {
        let report = judge("a.py", &text, Ending::Finished);
        assert!(!report.passed && report.findings.iter().all(|it| !it.message.contains('\x1b')));
    }
}

#[test]
fn the_simulated_heap_breaks_ties_as_pythons_does() {
    let by_f_alone = edited("self.depth > other.depth", "False");
    let call = "print(a_star_search(PuzzleState([[8, 6, 7], [2, 5, 4], [3, 0, 1]]))[1])";
    let python = |name| {
        std::process::Command::new(name).args(["-c", &format!("{by_f_alone}\n{call}")]).output()
    };
    let printed = python("python3").or_else(|_| python("python")).unwrap().stdout;
    let task = Task::new(board("867254301"), Default::default(), None);
    let h = Guide::Asked.estimates(&task, &Default::default()).unwrap();
    let style = Style { ties: TieBreak::Heapq, ..Style::OURS };
    let outcome = Simulation::new(task.puzzle().unwrap(), h).run(Model::default(), style, 99_999);
    assert_eq!(String::from_utf8(printed).unwrap().trim(), outcome.expanded.len().to_string());
}
