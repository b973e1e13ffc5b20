//! The `puzzle8` program, run as a user runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use classroom::problems::{ProblemSet, Problems};
use eight_puzzle::Goal;
use serde_json::{Value, json};
use solver::job::Job;

use crate::support::{FIFTEEN, MEDIUM, tools};

const PROGRAM: &str = env!("CARGO_BIN_EXE_puzzle8");

pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn run_with_cache(args: &[&str], input: impl AsRef<[u8]>, cache: &std::path::Path) -> Run {
    let output = assert_cmd::Command::new(PROGRAM)
        .args(args)
        .env("XDG_CACHE_HOME", cache)
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_with_cache(args, input, tempfile::tempdir().unwrap().path())
}

/// Times differ from run to run.
fn without_times(text: &str) -> String {
    let mut pieces = text.split(" 0.");
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |text, piece| {
        text + " TIME " + piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ')
    })
}

#[test]
fn the_game_plays_the_ten_examples() {
    let played = run(
        &[],
        "U\nL\nU\nL\nU\nX\nSET 1 0 3/4 2 6/7 5 8\nSOLVE\nY\n\nSET 813402765\nCOMPARE\nSET 283164705\nN\nSOLVE\nN\nRESET\nQ\nU\n",
    );
    assert_eq!(
        (played.status, without_times(&played.out).as_str()),
        (0, include_str!("../stored/screens.txt"))
    );
    let shuffled = run(&[], "set 283164705\ny\n");
    assert!(shuffled.status == 0 && shuffled.errors.is_empty());
    assert!(
        shuffled.out.contains("Shuffling puzzle...\n\nCurrent State:")
            && shuffled.out.ends_with("(Solvable: Yes)\nMoves: 0\n\nEnter command: \n")
    );
}

#[test]
fn solve_prints_the_documented_json() {
    let mut answer = run(&["solve", "1 0 3/4 2 6/7 5 8", "--json"], "").json().remove(0);
    assert!(answer.as_object_mut().unwrap().remove("seconds").unwrap().is_number());
    let expected = json!({"board": "1 0 3/4 2 6/7 5 8", "moves": ["DOWN", "DOWN", "RIGHT"], "length": 3, "optimal": true, "lowerBound": 3, "nodesExpanded": 3, "nodesGenerated": 9, "algorithm": "astar", "heuristic": "manhattan", "goal": "ordered", "nearerGoal": null, "nearerLength": null, "cost": 3, "peakOpen": 6, "maxDepth": 3, "nodesTaken": 4});
    assert_eq!(answer, expected);
}

#[test]
fn bad_boards_get_their_errors_and_the_highest_status_wins() {
    let mixed = run(&["solve", "-", "--json"], "123456708\n\n283164705\n123456788\n103426758\n");
    let summary: Vec<_> = mixed
        .json()
        .iter()
        .map(|line| json!([line["length"], line["error"]["code"], line["error"]["line"]]))
        .collect();
    assert_eq!(
        (mixed.status, json!(summary)),
        (
            2,
            json!([
                [1, null, null],
                [null, "unsolvable", 3],
                [null, "invalid_board", 4],
                [3, null, null]
            ])
        )
    );
    let unsolvable = run(&["solve", "283164705"], "");
    assert!(
        unsolvable.status == 1
            && unsolvable.errors.contains("11 inversions")
            && unsolvable.errors.contains("--goal spiral")
    );
    for args in [
        &["solve", "missing.txt"][..],
        &["solve", "."],
        &["solve", "-"],
        &["solve", "123456780", "--time-limit", "-1"],
        &["shuffle", "--size", "11x2"],
        &["shuffle", "--count", "1000001"],
        &["check", "123456780"],
    ] {
        let refused = run(args, "");
        assert!(refused.status == 2 && refused.errors.contains("error"), "{args:?}");
    }
}

#[test]
fn answers_come_in_order_on_any_number_of_threads() {
    let boards = run(&["shuffle", "--distance", "18", "--count", "700", "--seed", "4"], "").out;
    for threads in ["1", "5"] {
        let key = run(&["solve", "-", "--csv", "--threads", threads], &boards).out;
        let rows: Vec<Vec<&str>> =
            key.lines().skip(1).map(|line| line.split(',').collect()).collect();
        assert!(
            rows.iter().map(|row| row[1]).eq(boards.lines())
                && rows.iter().all(|row| row[2] == "18")
        );
    }
}

#[test]
fn a_time_limit_gives_the_best_so_far_or_limit() {
    let best = run(&["solve", FIFTEEN, "--time-limit", "0", "--json"], "");
    assert_eq!((best.status, &best.json()[0]["optimal"]), (0, &json!(false)));
    let named = run(&["solve", FIFTEEN, "--time-limit", "0", "--json", "--algorithm", "astar"], "");
    assert_eq!((named.status, &named.json()[0]["error"]["code"]), (1, &json!("limit")));
}

#[test]
fn the_cache_is_filled_mended_or_done_without() {
    let cache = tempfile::tempdir().unwrap();
    let solves = |folder: &std::path::Path| {
        assert_eq!(
            run_with_cache(&["solve", FIFTEEN, "--json"], "", folder).json()[0]["length"],
            57
        )
    };
    solves(cache.path());
    let table = cache.path().join("eight-puzzle/4x4-15-77.v1.pdb");
    let whole = std::fs::read(&table).unwrap();
    std::fs::write(&table, &whole[..999]).unwrap();
    solves(cache.path());
    assert!(std::fs::read(&table).unwrap() == whole);
    // A file is no place for a folder, even for root.
    solves(&table);
}

#[test]
fn compare_and_study_print_for_programs() {
    let compared = run(&["compare", "813402765", "--json"], "").json().remove(0);
    assert_eq!(
        [&compared["manhattan"]["nodesExpanded"], &compared["misplaced"]["nodesExpanded"]],
        [43, 206]
    );
    let study = run(&["study", "--per-depth", "1", "--csv"], "").out;
    let methods = "bfs,misplaced,manhattan,linear-conflict,pattern-db,exact,";
    let [generated, branching] =
        ["-generated,", "-branching,"].map(|ending| methods.replace(',', ending));
    let heading = format!("distance,boards,{methods}{generated}{branching}seed");
    assert!(
        study.starts_with(&format!("{heading}\n1,1,")) && study.lines().count() == 32,
        "{study}"
    );
}

#[test]
fn check_marks_one_answer_or_a_class() {
    let flipped = run(&["check", "103426758", "UUL", "--json"], "");
    let verdict = &flipped.json()[0];
    assert_eq!(
        (
            flipped.status,
            json!([
                verdict["solves"],
                verdict["length"],
                verdict["shortestLength"],
                verdict["verdict"]
            ])
        ),
        (1, json!([false, 3, 3, "flipped"]))
    );
    assert_eq!(run(&["check", "103426758", "UUL", "--tile-moves"], "").status, 0);
    assert_eq!(run(&["check", "103426758", "Move.DOWN Move.DOWN Move.RIGHT"], "").status, 0);
    assert!(run(&["check", "103426758", "moves.txt"], "").errors.contains("can't open moves.txt"));
    let rows = "name,board,moves\n=A1,103426758,DDR\nB,103426758,what\nC,123456870,no solution\n";
    let class = run(&["check", "-", "--csv"], rows);
    assert!(
        class.status == 2
            && class.out.starts_with("line,")
            && class.out.contains("\n2,'=A1,1 0 3/4 2 6/7 5 8,shortest,true,3,3,3,3,,,")
            && class.out.contains("\n3,B,1 0 3/4 2 6/7 5 8,,false,,,,,,invalid_move,")
            && class.out.contains("\n4,C,1 2 3/4 5 6/8 7 0,unsolvable,true,0,,,,,,"),
        "{}",
        class.out
    );
    assert!(run(&["check", "-", "--csv"], "ก,103426758,DDR").out.starts_with("\u{feff}line,"));
    assert_eq!(run(&["check", "-", "--json"], rows).json()[0]["line"], 2);
}

#[test]
fn an_unsolvable_board_names_the_goal_in_force_and_offers_the_usual_one_first() {
    let Run { status, errors, .. } = run(&["solve", MEDIUM, "--goal", "spiral"], "");
    assert_eq!(status, 1);
    assert!(errors.contains("The goal is spiral: use --goal ordered, or check it"), "{errors}");
}

#[test]
fn the_page_marks_a_class_as_the_program_does() {
    let list = "name,board,moves\n=A1,103426758,DDR\n007,103426758,UUL\nC,103426758,what\n\
        D,123456870,U\nE,1 2 3,U\nF\nG,103426758,LRDDR\n";
    for (flags, tile_moves) in [(&[][..], false), (&["--tile-moves"], true)] {
        let marks = crate::class::marks(list, tile_moves);
        let printed = run(&[&["check", "-", "--csv"], flags].concat(), list).out;
        assert_eq!((printed.lines().count(), marks.unwrap()), (8, printed));
    }
}

#[test]
fn the_page_sets_the_problems_and_the_key_that_the_program_does() {
    let without_seconds = |csv: &str| -> Vec<String> {
        let fields = csv.lines().flat_map(|line| line.split(',').enumerate());
        fields.filter(|&(column, _)| column != 8).map(|(_, field)| field.to_owned()).collect()
    };
    let with_seed = |csv: &str| csv.replace('\n', ",7\n").replacen(",7\n", ",seed\n", 1);
    for (flags, distance) in [(&[][..], None), (&["--distance", "12"], Some(12))] {
        let problems = Problems {
            size: None,
            goal: Goal::Spiral,
            distance,
            moves: None,
            expose: None,
            count: 5,
            seed: 7,
        };
        let key = ProblemSet::run(problems, &tools(), || false).unwrap();
        let args = [&["shuffle", "--goal", "spiral", "--count", "5", "--seed", "7"], flags];
        let boards = run(&args.concat(), "").out;
        let listed = format!("board,goal\n{}", boards.replace('\n', ",spiral\n"));
        assert_eq!((key.answers.len(), &key.problems_csv), (5, &with_seed(&listed)));
        assert_eq!(run(&[&args.concat()[..], &["--csv"]].concat(), "").out, listed);
        let printed = run(&["solve", "-", "--csv", "--goal", "spiral"], &boards).out;
        assert_eq!(without_seconds(&key.key_csv), without_seconds(&with_seed(&printed)));

        // Each records its goal, so each reads back as the same problems, a line lower.
        let lower = run(&["solve", "-", "--csv", "--goal", "spiral"], format!("\n{boards}")).out;
        for list in [&listed, &key.problems_csv, &key.key_csv] {
            let printed = run(&["solve", "-", "--csv"], list).out;
            assert_eq!(without_seconds(&lower), without_seconds(&printed));
        }
    }
}

#[test]
fn help_has_examples_and_a_pipe_gets_no_colour() {
    for command in ["solve", "compare", "check", "shuffle", "study"] {
        assert!(
            run(&[command, "--help"], "").out.contains(&format!("Examples:\n  puzzle8 {command}"))
        );
    }
    assert_eq!(run(&["--version"], "").out, format!("puzzle8 {}\n", env!("CARGO_PKG_VERSION")));
    assert!(!run(&["solve", "103426758"], "").out.contains('\x1b'));
}

#[test]
fn a_program_that_waits_for_each_answer_gets_it() {
    let mut child = std::process::Command::new(PROGRAM)
        .args(["solve", "-", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line))
    });
    for (form, told) in [
        ("1 2 3/4 0 6/7 5 8", r#""moves":["DOWN","RIGHT"]"#),
        ("1 2 3/4 0 6/7 5 5", "appears twice"),
        ("1 2/0 3", r#""moves":["RIGHT"]"#),
    ] {
        writeln!(input, "{form}").unwrap();
        let answer = answers.recv_timeout(std::time::Duration::from_secs(60)).expect(form).unwrap();
        assert!(answer.contains(told), "{answer}");
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = std::process::Command::new(PROGRAM)
        .args(["shuffle", "--count", "100000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_best_solution_so_far() {
    let cache = tempfile::tempdir().unwrap();
    let boards = format!(
        "1 2/3 0\n{}",
        crate::support::random(crate::support::size(7, 7), Goal::Ordered, 1)
    );
    let args = ["solve", &boards, "--json", "--time-limit", "inf", "--threads", "1"];
    let mut child = std::process::Command::new(PROGRAM)
        .args(args)
        .env("XDG_CACHE_HOME", cache.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    // The first answer shows that the program is up, and about to begin the second board.
    lines.next().unwrap().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(500));
    std::process::Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    assert!(lines.next().unwrap().unwrap().contains(r#""optimal":false"#));
    assert!(child.wait().unwrap().success());
}

/// Only a search under way takes this much memory.
#[cfg(target_os = "linux")]
fn wait_for_a_search(process: &str) {
    let kilobytes = || -> u32 {
        let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
        let (_, rest) = status.split_once("RssAnon:").expect("the program has ended");
        rest.split_whitespace().next().unwrap().parse().unwrap()
    };
    let has_begun = |_| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        kilobytes() >= 20_000
    };
    assert!((0..30_000).any(has_begun), "no search began");
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_ctrl_c_stops_a_search_and_the_game_goes_on() {
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "echo $$; exec \"$0\"", PROGRAM]).env("TERM", "xterm");
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    let id = terminal.read_line().unwrap();
    terminal.exp_string("Enter command: ").unwrap();
    terminal.send_line(&format!("set {FIFTEEN}\ncompare")).unwrap();
    wait_for_a_search(&id);
    terminal.send_control('c').unwrap();
    let screen = terminal.exp_string("Analysis:").unwrap();
    assert_eq!(screen.matches("the search was stopped").count(), 2, "{screen}");
    terminal.exp_string("Enter command: ").unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_stops_a_comparison_and_blames_no_limit() {
    let typed = format!("set {FIFTEEN}\ncompare\n");
    for (args, input, status) in [(&["compare", FIFTEEN][..], "", 1), (&[], &typed, 0)] {
        let mut child = std::process::Command::new(PROGRAM)
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let id = child.id().to_string();
        wait_for_a_search(&id);
        std::process::Command::new("kill").args(["-INT", &id]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        let out = String::from_utf8(output.stdout).unwrap();
        assert_eq!((output.status.code(), out.matches("│ stopped").count()), (Some(status), 2));
        assert!(!out.contains("limit") && !out.contains("too hard"), "{out}");
    }
}

#[cfg(unix)]
#[test]
fn at_a_terminal_lines_are_pasted_whole_and_recalled() {
    let mut command = std::process::Command::new(PROGRAM);
    command.env("TERM", "xterm");
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    for (typed, shown) in [("set\n1 2 3\n4\t\t6\n7 5 8\n\nw", "Moves: 1"), ("\x1b[A", "top edge")] {
        terminal.exp_string("Enter command: ").unwrap();
        terminal.send_line(typed).unwrap();
        terminal.exp_string(shown).unwrap();
    }
}

#[test]
fn the_courses_flags_reach_the_search() {
    let solved = |board: &str, flags: &str| {
        let args: Vec<_> = ["solve", board, "--json"].into_iter().chain(flags.split(' ')).collect();
        run(&args, "").json().remove(0)
    };
    assert_eq!(solved("724506831", "--ties fifo")["nodesExpanded"], 282);
    assert_eq!(solved("236107485", "--algorithm ucs --cost tile")["cost"], 63);
    assert_eq!(solved("867254301", "--all --order rldu")["solutions"][39][0], "UP");
    assert_eq!(solved("867254301", "--weight 2")["optimal"], false);
    assert_eq!(solved("724506831", "--algorithm beam --beam-width 1")["peakOpen"], 1);
    assert_eq!(solved("724506831", "--algorithm dfs --depth-limit 19")["error"]["code"], "limit");
    let own = solved("103426758", "--heuristic sum(dx+dy)/2 --steps --tile-moves");
    assert_eq!(own["heuristic"], "sum(dx+dy)/2");
    assert_eq!(
        own["steps"][1],
        json!({"board": "1 2 3/4 0 6/7 5 8", "direction": "UP", "g": 1, "h": 1.0, "f": 2.0})
    );

    let steps = run(&["solve", "103426758", "--steps", "--heuristic", "nilsson"], "").out;
    assert!(steps.contains("Step 3 (RIGHT): g = 3, h = 0, f = 3"), "{steps}");
    let row =
        run(&["solve", "724506831", "--csv", "--heuristic", "-0 + max(manhattan, 0)"], "").out;
    assert!(
        row.contains(",astar,\"'-0 + max(manhattan, 0)\",") && row.ends_with(",20,68,20,,,100\n"),
        "{row}"
    );
    for (flags, reason) in [
        (&["--algorithm", "bfs", "--weight", "2"][..], "weight has no meaning for bfs"),
        (&["--steps", "--csv"], "use --json"),
        (&["--order", "UDL"], "once each"),
        (&["--heuristic", "2 * dz"], "\n    2 * dz\n        ^\n"),
    ] {
        let refused = run(&[&["solve", "103426758"], flags].concat(), "");
        assert!(
            refused.status == 2 && refused.out.is_empty() && refused.errors.contains(reason),
            "{}",
            refused.errors
        );
    }
}

#[test]
fn a_long_formula_buries_neither_its_mistake_nor_a_table() {
    let zeros = "+0".repeat(1000);
    let refused = run(&["solve", "103426758", "--heuristic", &format!("1{zeros}+dz{zeros}")], "");
    let lines: Vec<_> = refused.errors.lines().collect();
    let pointer = lines.iter().position(|line| line.trim() == "^").unwrap();
    assert_eq!(lines[pointer - 1].chars().nth(lines[pointer].len() - 1), Some('d'));
    assert!(refused.errors.len() < 500, "{}", refused.errors);

    let formula = format!("manhattan{zeros}");
    let table = run(&["compare", "724506831", "--heuristic", &formula], "").out;
    let long: Vec<_> = table.lines().filter(|line| line.len() > 120).collect();
    assert_eq!(long, [format!("Formula 1 is {formula}")]);
    assert!(table.contains("\nastar formula 1 "), "{table}");
}

#[test]
fn compare_takes_any_methods() {
    let weighted = run(&["compare", "724506831", "--weight", "2", "--json"], "").json().remove(0);
    assert_eq!(weighted["manhattan"]["optimal"], false);
    let args = [
        "compare",
        "724506831",
        "--algorithm",
        "astar,dfs",
        "--heuristic",
        "sum(dx)",
        "--depth-limit",
        "19",
    ];
    let any = run(&[&args[..], &["--json"]].concat(), "");
    let methods = &any.json()[0]["methods"];
    assert_eq!(
        (any.status, &methods[0]["heuristic"], &methods[1]["error"]["code"]),
        (1, &json!("sum(dx)"), &json!("limit"))
    );
    assert_eq!(methods[1]["algorithm"], "dfs");
    assert!(run(&[&args[..], &["--csv"]].concat(), "").out.contains(",dfs,,limit,"));
    assert!(run(&["compare", "724506831", "--cost", "moves"], "").out.contains("Analysis:"));
    let table = run(&args, "").out;
    assert!(
        table.contains("astar sum(dx)     20   yes")
            && table.contains("dfs: no solution lies within"),
        "{table}"
    );
}

#[test]
fn pushes_are_written_as_check_reads_them_and_have_their_own_mean() {
    let printed = run(&["solve", "103426758", "--cost", "pushes"], "").out;
    assert!(printed.contains("2 pushes (3 moves), fewest\nDOWN DOWN → RIGHT\n"), "{printed}");
    let marked = run(&["check", "103426758", "DOWN DOWN → RIGHT", "--cost", "pushes"], "").out;
    assert!(marked.contains("Solves it in 2 pushes"), "{marked}");
    let means = run(&["solve", "103426758", "--cost", "pushes", "--summary", "--json"], "").json();
    assert_eq!(means[1]["summary"]["meanPushes"], json!(2.0));
    for command in [["compare", "103426758"], ["heuristic", "manhattan"]] {
        let refused = run(&[command[0], command[1], "--cost", "pushes"], "");
        assert!(refused.status == 2 && refused.errors.contains("automatic"), "{}", refused.errors);
    }
}

#[test]
fn a_long_solution_ends_with_its_length_and_the_way_to_a_shorter_one() {
    let board = run(&["shuffle", "--size", "8x8", "--seed", "1"], "").out;
    let printed = run(&["solve", "-", "--time-limit", "0"], board).out;
    let lines = Vec::from_iter(printed.trim().lines());
    let [_, _, verdict, path @ .., reminder, counts, _] = &lines[..] else { panic!("{printed}") };
    assert!(path.len() > 50 && path.iter().all(|line| line.chars().count() <= 80), "{printed}");
    let marked = run(&["check", lines[0], &path.join("\n"), "--time-limit", "0"], "");
    assert!(marked.out.contains("Solves it"), "{}{}", marked.out, marked.errors);
    assert_eq!(verdict, reminder);
    assert!(verdict.contains("not proven") && verdict.contains("--time-limit"), "{verdict}");
    assert!(counts.ends_with("the automatic method's reduction"), "{counts}");
}

#[test]
fn heuristic_judges_a_formula_or_a_programs_values() {
    let verdict = run(&["heuristic", "manhattan + misplaced", "--json"], "").json().remove(0);
    let fields = ["admissible", "consistent", "overestimates"].map(|field| &verdict[field]);
    assert_eq!(fields, [&json!(false), &json!(false), &json!(60_669)]);
    assert_eq!(
        verdict["counterexample"],
        json!({"board": "1 2 3/4 5 0/7 8 6", "h": 2.0, "distance": 1, "next": null})
    );

    let small = run(&["heuristic", "gaschnig", "--goal", "1 2 3/4 5 0"], "").out;
    assert!(
        small.contains("all 360 solvable boards.\n\nAdmissible") && small.contains("\nConsistent"),
        "{small}"
    );
    let own = run(&["heuristic", "manhattan", "--values", "-"], "123456780 0\n123456708 2\n").out;
    for words in ["Over 2 of the 181440", "Not manhattan on 1 board", "Not admissible", "2 > 1 + 0"]
    {
        assert!(own.contains(words), "{own}");
    }
    assert_eq!(run(&["heuristic", "1 - manhattan"], "").status, 2);
}
