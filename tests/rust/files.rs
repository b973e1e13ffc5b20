//! The program and its files: encodings, pipes, goals, columns and folders.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use board::reading::text::MAX_TEXT;
use serde_json::{Value, json};

use crate::cli::{Run, run};

pub const KEYED: &str = "ID,Name,Board,Key,Answer\n07,ก,103426758,DDR,LLL\n";

#[test]
fn boards_stream_in_any_encoding_and_with_any_line_ends() {
    let text = "โจทย์\r\n1 2 3\r4 0 6\r\n7 5 8\n\r\n123456788";
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let thai = [&b"\xe2\xa8\xb7\xc2\xec"[..], &text.as_bytes()[15..]].concat();
    for bytes in
        [text.into(), wide(&format!("\u{feff}{text}")), wide(&text.replace("โจทย์", "Set")), thai]
    {
        let answers = run(&["solve", "-", "--json", "--each"], &bytes).json();
        assert_eq!((&answers[0]["length"], &answers[1]["error"]["line"]), (&2.into(), &6.into()));
    }
}

#[test]
fn a_line_past_the_limit_is_refused() {
    for filler in [b'1', 0] {
        let refused = run(&["solve", "-"], vec![filler; 5 * MAX_TEXT]);
        assert!(
            refused.status == 2
                && refused.errors.contains("longer than the limit of 1048576 bytes")
        );
    }
}

#[test]
fn a_picture_or_workbook_is_named_once() {
    for args in [&["solve", "-"][..], &["check", "-"], &["check", "103426758", "-"]] {
        let errors = run(args, b"PK\x03\x04\n1 2\n\n3 4 5\n").errors;
        assert!(errors.lines().count() == 1 && errors.contains("a workbook"), "{errors}");
    }
}

#[test]
fn a_goal_comes_from_a_file_or_from_the_input_and_every_format_names_it() {
    assert_eq!(
        run(&["solve", "283164705", "--goal", "-", "--json"], "1 2 3\n8 0 4\n7 6 5").json()[0]["length"],
        5
    );
    let overruled = run(&["solve", "-", "--json", "--goal", "ordered"], "283164705\nGoal: spiral");
    assert!(
        overruled.json()[0]["goal"] == "spiral" && overruled.errors.contains("in place of --goal")
    );
    for format in [&[][..], &["--json"], &["--csv"]] {
        for command in
            [&["solve", "142305678"][..], &["compare", "142305678"], &["check", "142305678", "UL"]]
        {
            let out = run(&[command, format].concat(), "").out;
            assert!(out.contains("ordered") && out.contains("blank-first"), "{out}");
        }
    }
}

#[test]
fn two_columns_of_moves_are_refused_until_one_is_chosen() {
    let refused = run(&["check", "-"], KEYED);
    assert_eq!((refused.status, &*refused.out), (2, ""));
    assert!(
        refused.errors.contains("4 (Key), 5 (Answer)") && refused.errors.contains("--moves-column")
    );
    for (column, verdict, other) in [("answer", "illegal", "Key"), ("4", "shortest", "Answer")] {
        let marked = run(
            &["check", "-", "--json", "--board-column", "Board", "--moves-column", column],
            KEYED,
        );
        let row = &marked.json()[0];
        assert!(
            row["verdict"] == verdict
                && row["columns"]["ID"] == "07"
                && row["columns"][other].is_string()
        );
        assert!(
            marked.errors.contains("marking 1 row: moves from column")
                && marked.errors.contains("board from column 3 (Board)")
        );
    }
    assert!(
        run(&["check", "-", "--moves-column", "6"], KEYED).errors.contains("use 1 (ID), 2 (Name)")
    );
}

#[test]
fn a_slow_pipe_gives_what_a_fast_one_does() {
    for (text, lengths) in [
        ("1 2 3\n4 5 6\n7 0 8\n10 11 9\n", json!([2])),
        ("123406758\nGoal\n123456708\n", json!([1])),
        ("123406758\n103426758\n", json!([null])),
    ] {
        let child = std::process::Command::new(env!("CARGO_BIN_EXE_puzzle8"))
            .args(["solve", "-", "--json"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        for line in text.split_inclusive('\n') {
            child.stdin.as_ref().unwrap().write_all(line.as_bytes()).unwrap();
            std::thread::sleep(std::time::Duration::from_millis(250));
        }
        let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        let slow = Run { status: 0, out, errors: String::new() };
        for answers in [slow.json(), run(&["solve", "-", "--json"], text).json()] {
            assert_eq!(answers.iter().map(|it| it["length"].clone()).collect::<Value>(), lengths);
        }
    }
}

#[test]
fn two_boards_are_asked_about_until_a_flag_says_what_they_are() {
    for command in ["solve", "compare"] {
        let with = |flags: &[&str]| run(&[&[command, "-"], flags].concat(), "103426758\n123406758");
        let asked = with(&[]);
        assert!(asked.status == 2 && asked.out.is_empty(), "{}", asked.out);
        assert!(asked.errors.contains("--pairs") && asked.errors.contains("--each"));
        let goals = |flag| {
            Value::from_iter(with(&[flag, "--json"]).json().iter().map(|it| it["goal"].clone()))
        };
        assert_eq!(goals("--pairs"), json!(["1 2 3/4 0 6/7 5 8"]));
        assert_eq!(goals("--each"), json!(["ordered", "ordered"]));
    }
}

#[test]
fn a_folder_has_a_file_or_a_folder_for_each_student() {
    let export = tempfile::tempdir().unwrap();
    for (path, text) in [
        ("lab/cy_7_output.txt", "path: down, down"),
        ("lab/Ann B_1_file/out.txt", "DDR"),
        ("lab/Ann B_1_file/main.py", "MOVES = ['DOWN', 'DOWN', 'RIGHT']"),
        ("lab/Ann B_1_file/README.md", "Try DDL"),
        ("lab/Bo/sample_output.txt", "DDR"),
        ("lab/Bo/a.py", "print('DDR')"),
        ("lab/Di/.DS_Store", "DDR"),
        ("lab/key.txt", "DDR"),
        ("lab/Ed.pdf", "%PDF-1.7 DDR"),
        ("__MACOSX/lab/._Ed.pdf", "DDR"),
    ] {
        let file = export.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    let path = |path: &str| export.path().join(path).display().to_string();
    let told = |row: &Value| {
        format!("{}: {}", row["name"], row.get("verdict").unwrap_or(&row["error"]["message"]))
            .replace('"', "")
    };
    let marked = run(&["check", "103426758", &path(""), "--json"], "");
    assert_eq!(
        Vec::from_iter(marked.json().iter().map(told)),
        [
            "Ann B_1_file: shortest",
            "Bo: this file is a program: give what it prints",
            "cy_7_output: unsolved",
            "Di: this folder has no files",
            "Ed: this file is a PDF, not text: copy the text out of it",
        ]
    );
    assert!(marked.errors.contains("3 other files") && marked.errors.contains("main.py"));
    assert!(marked.errors.contains("key.txt is taken for a key"));
    let files = ["lab/cy_7_output.txt", "lab/Ann B_1_file/out.txt"].map(path);
    let marked = run(&["check", "103426758", &files[0], &files[1], "--json"], "");
    assert_eq!(
        Vec::from_iter(marked.json().iter().map(told)),
        ["Ann B_1_file: shortest", "cy_7_output: unsolved"]
    );
}

#[test]
fn a_file_after_the_board_is_a_class_or_one_answer() {
    for (text, rows) in [
        ("name,answer\nA,DDR", 1),
        ("A,DDR\nB,DD\nC,DDR", 3),
        ("A,DDR\nB,\nC,dunno\nD,?", 4),
        ("Path,DDR\nNodes,12", 0),
        ("D,D,R", 0),
        ("step,move\n1,DOWN\n2,DOWN\n3,RIGHT", 0),
        ("1,0,3\n4,2,6\n7,5,8\nDDR", 0),
        ("Start,103426758\nDown,123406758\nDown,123456708\nRight,123456780", 0),
    ] {
        let marks = run(&["check", "103426758", "-", "--json"], text).json();
        assert_eq!(marks[0]["verdict"], "shortest", "{text}");
        assert_eq!(marks.iter().filter(|row| row["name"].is_string()).count(), rows, "{text}");
    }
}

#[test]
fn totals_are_printed_for_people_and_on_request() {
    let list = "A,103426758,DDR\nB,103426758,DD\nA,123456708,LRR";
    assert!(
        run(&["check", "-"], list)
            .out
            .ends_with("Totals\nA: 2 of 2 right, 1 shortest\nB: 0 of 1 right, 0 shortest\n")
    );
    assert!(run(&["check", "-", "--csv"], list).errors.contains("--totals"));
    assert_eq!(
        run(&["check", "-", "--csv", "--totals"], list).out,
        "name,answers,right,shortest,unread\nA,2,2,1,0\nB,1,0,0,0\n"
    );
}

#[test]
fn bytes_that_are_no_text_are_an_invalid_command() {
    let played = run(&[], b"W\n\xff\xfe\nA\n");
    assert!(
        played.status == 0
            && played.out.contains("Invalid command")
            && played.out.contains("Moves: 2")
    );
}

#[cfg(unix)]
#[test]
fn at_a_terminal_too_and_the_board_stays() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_puzzle8"));
    command.env("TERM", "xterm");
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    for (typed, shown) in [
        (&b"w\n"[..], "Moves: 1"),
        (b"\xffq\n", "Invalid command"),
        (b"\xe9\n", "Invalid command"),
        (b"a\n", "Moves: 2"),
    ] {
        terminal.exp_string("Enter command: ").unwrap();
        terminal.process_mut().get_file_handle().unwrap().write_all(typed).unwrap();
        terminal.exp_string(shown).unwrap();
    }
}
