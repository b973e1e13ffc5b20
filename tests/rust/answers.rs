//! Answers, as students and their programs write them.

use board::MAX_MOVES;
use board::plain::letters;
use classroom::check::Verdict;
use eight_puzzle::{Board, Direction, Goal};
use game::console::screens;
use notation::{draw, moves};
use proptest::prelude::*;

use crate::support::{any_board, board, seeded, verdict as marked};

/// UULDR solves it, by the tiles 6, 8, 2, 1 and 8.
const START: &str = "2 8 3/1 6 4/7 0 5";
const PATH: [&str; 6] =
    ["283164705", "283104765", "203184765", "023184765", "123084765", "123804765"];

fn verdict(text: &str) -> Result<Verdict, String> {
    marked(&board(START), &Goal::Spiral, text, false).map_err(|error| error.to_string())
}

fn assert_all_read_as<Form: AsRef<str> + std::fmt::Debug>(expected: &str, forms: &[Form]) {
    let read = |form: &Form| {
        verdict(form.as_ref()).map(|verdict| (letters(&verdict.moves), verdict.length))
    };
    let is_wrong =
        |(_, read): &(_, Result<_, _>)| *read != Ok((expected.to_owned(), expected.len()));
    let wrong: Vec<_> = forms.iter().map(|form| (form, read(form))).filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn directions_are_read_among_whatever_is_printed_with_them() {
    let forms = [
        "UULDR",
        "u2ldr",
        "Step 1: UP, Step 2: UP, Step 3: LEFT, Step 4: DOWN, Step 5: RIGHT",
        "Path: UULDR, cost: 5",
        "moves=UULDR length=5 d=5",
        "Solution: U U L D R (5 moves)\nTime: 0.01 seconds",
        "Up (cost=1), Up (cost=2), Left, Down, Right",
        "[None, Action.UP, <Move.UP: 1>, <Move.LEFT: 3>, 'D', 'R']",
        "Start -> Up -> Up -> Left -> Down -> Right -> Goal",
        "1) U 2) U 3) L 4) D 5) R",
        "⬆️⬆️⬅️⬇️➡️",
        "up, up, left, down, right",
        "['UP', 'UP', 'LEFT', 'DOWN', 'RIGHT']",
        "UP → UP → LEFT → DOWN → RIGHT",
        "U→U→L→D→R",
        "U->U->L->D->R",
        "↑↑←↓→",
        "↑ ↑ ← ↓ →",
        "Solution Path (5 moves):\nU U L D R",
        "UP (6 ↓) → UP (8 ↓) → LEFT (2 →) → DOWN (1 ↑) → RIGHT (8 ←)",
        "ขึ้น ขึ้น ซ้าย ลง ขวา",
        "1. UP\n2. UP\n3. LEFT\n4. DOWN\n5. RIGHT",
        "5\nUULDR",
        "5 UULDR",
        "UULDR\n5\n12\n0.003",
        "Solved!\n0 up\n1 up\n2 left\n3 down\n4 right\nDone",
        "Move #1: up\nMove #2: up\nMove #3: left\nMove #4: down\nMove #5: right",
        "Move 1 up\nMove 2 up\nMove 3 left\nMove 4 down\nMove 5 right",
        "Move 6 down\nMove 8 down\nMove 2 right\nMove 1 up\nMove 8 left",
        "1. Slide tile 6 down\n2. Slide tile 8 down\n3. Slide tile 2 right\n4. Slide tile 1 up\n5. Slide tile 8 left",
        "6 up, 8 up, 2 left, 1 down, 8 right",
        "[(6, 'down'), (8, 'down'), (2, 'right'), (1, 'up'), (8, 'left')]",
        "6D 8D 2R 1U 8L",
        "Move 0 up, move 0 up, move 0 left, move 0 down, move 0 right",
        "2 up, 1 left, 1 down, 1 right",
        "[np.str_('UP'), np.str_('UP'), np.str_('LEFT'), np.str_('DOWN'), np.str_('RIGHT')]",
        "array(['U', 'U', 'L', 'D', 'R'], dtype='<U1')",
        "MOVE_UP MOVE_UP MOVE_LEFT MOVE_DOWN MOVE_RIGHT",
        "I found it, and the way is U U L D R in 5 moves.",
        "Running A* search...\nUULDR\nThat took 12 ms, with 40 nodes expanded",
        "path_to_goal: ['Up', 'Up', 'Left', 'Down', 'Right']\ncost_of_path: 5\nmax_ram_usage: 0.07812500",
        "Initial:\n2 8 3\n1 6 4\n7 0 5\nGoal:\n1 2 3\n8 0 4\n7 6 5\nUULDR",
        "BFS: UULDR\nA*: UULDR",
        "UULDR # down with it",
        "Moves allowed: Up, Down, Left, Right\nBy Somchai R.\nSolution: UULDR",
        "D:\\lab\\run> python a.py\nUp\nUp\nLeft\nDown\nRight",
        "เลื่อนขึ้น เลื่อนขึ้น เลื่อนซ้าย เลื่อนลง เลื่อนขวา ครับ",
        "<p>Up</p><p>Up</p><p>Left</p><p>Down</p><p>Right</p>",
        "Name: Rudd\nFor Dr. Lee\nMy answer:\nUULDR",
        "Right answer: U U L D R",
        "Tile 6 moves down\nTile 8 moves down\nTile 2 moves right\nTile 1 moves up\nTile 8 moves left",
        "Up!\nUp!\nLeft!\nDown!\nRight!",
        "Up\nUp\nLeft\nDown\nRight\n\nBye",
        "Your moves: 5\nUULDR",
        "The moves in order are: U U L D R",
        "The way I came up with:\nup up left down right",
        "It went all right for me\nUULDR\nI hope this is right",
        "Up\nUp\nLeft\nDown\nRight\nMoves left: 0",
        "[up, up, left, down, right] = 5",
        "Path: up, up,\nleft, down, right",
        "Up ↑, Up ↑, Left ←, Down ↓, Right →",
        "Nudging it Up a cell\nNudging it Up a cell\nNudging it Left a cell\nNudging it Down a cell\nNudging it Right a cell",
        "Board: Move up\nMove up\nMove left\nMove down\nMove right",
        "1st move: U\n2nd move: U\n3rd move: L\n4th move: D\n5th move: R",
        "\u{1b}[32mUULDR\u{1b}[0m",
        "{'moves': ['U', 'U', 'L', 'D', 'R'], 'memory': '39.5 KB'}",
        "<p>up, up, left, down, right</p>",
    ];
    assert_all_read_as("UULDR", &forms);
}

#[test]
fn tiles_are_read_and_their_count_is_none_of_them() {
    let forms = [
        "6 8 2 1 8",
        "68218",
        "[6, 8, 2, 1, 8]",
        "6 → 8 → 2 → 1 → 8",
        "Tiles: 6 8 2 1 8\nLength: 5",
        "6 8 2 1 8, cost: 5",
        "5\n6 8 2 1 8",
        "5\n6\n8\n2\n1\n8",
        "Moves: 5\n6 8 2 1 8",
        "6 8 2 1 8\n5",
        "Solved in 5 moves\n6 8 2 1 8\nThat took 0.25 s",
        "Move tile 6\nMove tile 8\nMove tile 2\nMove tile 1\nMove tile 8",
        "Step 1: 6\nStep 2: 8\nStep 3: 2\nStep 4: 1\nStep 5: 8",
        "1. 6\n2. 8\n3. 2\n4. 1\n5. 8",
        "[np.int64(6), np.int64(8), np.int64(2), np.int64(1), np.int64(8)]",
        "2 8 3\n1 6 4\n7 _ 5\nSolution: 6 8 2 1 8",
        "Start: 2 8 3 1 6 4 7 0 5\nGoal: 1 2 3 8 0 4 7 6 5\nTiles moved: 6 8 2 1 8",
    ];
    assert_all_read_as("UULDR", &forms);
    let fifteen = board("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12");
    assert!(marked(&fifteen, &Goal::Ordered, "2\n11 12", false).unwrap().solves);
}

fn grid(board: &Board, blank: &str) -> String {
    board.to_string().replace('/', "\n").replace('0', blank)
}

#[test]
fn a_path_of_boards_is_read_however_it_is_drawn() {
    let boards = PATH.map(board);
    let each = |write: &dyn Fn(usize, &Board) -> String| -> String {
        boards.iter().enumerate().map(|(step, board)| write(step, board)).collect()
    };
    let way = |step: usize| ["Start", "Up", "Up", "Left", "Down", "Right"][step];
    let plain = each(&|_, board| grid(board, "0") + "\n\n");
    let forms = [
        each(&|_, board| grid(board, "0") + "\n"),
        each(&|_, board| grid(board, " ") + "\n\n"),
        each(&|_, board| grid(board, " ").replace("  \n", "\n").trim_end().to_owned() + "\n\n"),
        each(&|_, board| grid(board, "-") + "\n  |\n \\'/\n"),
        each(&|_, board| grid(board, "_") + "\n-----\n"),
        each(&|_, board| grid(board, "#") + "\n\n"),
        each(&|_, board| grid(board, "9") + "\n\n"),
        each(&|step, board| format!("Step {step}\n{}\n", grid(board, "0"))),
        each(&|step, board| format!("{step}\n{}\n", grid(board, "0"))),
        each(&|step, board| {
            format!("Step {step} (g={step}, h={}):\n{}\n", 5 - step, grid(board, "x"))
        }),
        each(&|step, board| format!("Move: {}\n{}\n", way(step), grid(board, "0"))),
        each(&|step, board| format!("{} {:?}\n", way(step), board.tiles())),
        each(&|_, board| draw::board(board).join("\n") + "\n"),
        each(&|_, board| format!("{board}; ")),
        PATH.join(" -> "),
        format!("1. Easy\n123456708\n2. Your own\nChoice: 2\n{}", PATH.join("\n")),
        format!("{plain}Start:\n{}\nGoal:\n{}", grid(&boards[0], "0"), grid(&boards[5], "0")),
        each(&|_, board| grid(board, "0") + "\n  ↓\n"),
        (0..3)
            .map(|row| {
                boards.map(|it| grid(&it, "_").lines().nth(row).unwrap().to_owned()).join("  ->  ")
                    + "\n"
            })
            .collect(),
        screens::steps(&boards[0], &verdict("UULDR").unwrap().moves),
        format!("BFS\n{plain}A*\n{plain}"),
        PATH[1..].join("\n"),
        format!("{:?}", boards.each_ref().map(|board| board.rows().collect::<Vec<_>>())),
        format!(
            "Minimum number of moves = 5\n{}",
            each(&|_, board| format!("3\n{}\n\n", grid(board, "0")))
        ),
        format!(
            "Start:\n{}\nGoal:\n{}\nSolution:\n{plain}Nodes: 12\nTime: 0.01",
            grid(&boards[0], "0"),
            grid(&boards[5], "0")
        ),
    ];
    assert_all_read_as("UULDR", &forms);
}

#[test]
fn a_step_numbered_0_is_no_blank() {
    let text = "Start: 123485760\nGoal: 123456780\nStep 0\n123485760\n123485706\n123405786\n123450786\n123456780";
    assert!(marked(&board("123485760"), &Goal::Ordered, text, false).unwrap().solves);
}

#[test]
fn a_path_that_jumps_stops_short_or_runs_backwards_fails() {
    let path = |steps: &[usize]| {
        verdict(&steps.iter().map(|&step| PATH[step]).collect::<Vec<_>>().join("\n")).unwrap()
    };
    assert_eq!(path(&[0, 1, 3, 4, 5]).illegal_move.unwrap().index, 2);
    assert_eq!((path(&[0, 1, 2]).solves, path(&[0, 1, 2]).length), (false, 2));
    assert_eq!(
        (path(&[0, 1, 0, 1, 2, 3, 4, 5]).solves, path(&[0, 1, 0, 1, 2, 3, 4, 5]).length),
        (true, 7)
    );
    for backwards in [
        path(&[5, 4, 3, 2, 1, 0]),
        verdict("RDLUU").unwrap(),
        verdict("LURDD").unwrap(),
        verdict("8 1 2 8 6").unwrap(),
    ] {
        assert!(!backwards.solves && backwards.solves_backwards, "{backwards:?}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    let cases = [
        ("up, lfet", 1, "'lfet' is not a move"),
        ("UP\nUP\nLEFT\nDOWN\nRIGTH", 5, "'RIGTH' is not a move"),
        ("UULDR X", 1, "'X' is not a move"),
        ("UUXDR", 1, "'UUXDR' is not a move"),
        ("UULDR or UULDL", 1, "'or' is not a move"),
        ("U\nU\nL\nD\nR\nX", 6, "'X' is not a move"),
        ("up twice, left, down, right", 1, "'twice' is not a move"),
        ("W W A S D", 1, "'D' is part of a sentence"),
        ("UULD\nI hope this is right", 2, "'right' is part of a sentence"),
        ("up, up, left, down, then who knows what is right", 1, "'up' is part of a sentence"),
        ("UULDR\nand after that I move up a bit", 2, "'up' is part of a sentence"),
        ("up, up, left, down\nRight!", 2, "'Right' is part of a sentence"),
        ("U U L D R, right?", 1, "'right' is part of a sentence"),
        ("U U L D R, right", 1, "'right' is part of a sentence"),
        ("Up (4 moves left)\nUp (3 moves left)", 1, "'Up' is part of a sentence"),
        ("Expected: UULDR\nGot: None", 1, "with 'Expected' beside them"),
        ("Move order: UULDR\nSolution: UULDL", 1, "with 'order' beside them"),
        ("Enter moves (e.g. UULDR):\nEOFError", 1, "with 'example' beside them"),
        ("Correct answer: UULDR\nStudent answer:", 2, "labelled as the answer"),
        ("Blank positions: 4 1 0", 1, "has no moves"),
        ("Expected:\nUULDR\nGot:", 2, "with 'Expected' beside them"),
        ("Example: UULDR", 1, "with 'Example' beside them"),
        ("Correct answer: UULDR\nYour answer: none", 2, "labelled as the answer"),
        ("Correct answer: UULDR\nYour answer: 683", 2, "labelled as the answer"),
        ("Correct answer: UULDR\nYour moves: 4", 2, "labelled as the answer"),
        ("UULDR\nMy answer: 6 8 3", 2, "labelled as the answer"),
        ("R. Smith", 1, "part of a sentence"),
        ("6-puzzle", 1, "has no moves"),
        ("UULDR\nNo solution found", 2, "this says that there is no solution"),
        ("Move 6 from (1, 1) to (2, 1)", 1, "has no moves that can be read"),
        ("Number of moves: 6", 1, "has no moves that can be read"),
        ("absent", 1, "'absent' has no moves"),
        ("#NAME?", 1, "'#NAME?' has no moves"),
        ("I did not finish", 1, "has no moves"),
        ("Solved in 5 moves", 1, "has no moves"),
        ("[(1,0),(0,1)]", 1, "has no moves"),
        ("[(1,1),(1,2)]", 1, "has no moves"),
        ("283164705\n123804765", 1, "has no moves"),
        ("U 5 L", 1, "a number here could be"),
        ("up 2, left", 1, "a number here could be"),
        ("BFS: UULDR\nDFS: LRUULDR", 2, "these moves differ from those on line 1"),
        ("Path: UULD\nLast move: R", 2, "these moves differ from those on line 1"),
        ("UULDL\nUULDR", 2, "these moves differ from those on line 1"),
        ("6 8 2 1 8\nHand: right", 1, "these moves differ from those on line 2"),
        ("283164705\nLeft\n283104765", 2, "not the moves that the boards show"),
        ("283164705\n283104765\n203184766\n023184765", 3, "not a whole board"),
        ("123456708\n123456780", 1, "not the start"),
        (&(PATH[..5].join("\n") + "\nGoal: 123804765"), 6, "labelled as the goal"),
        (&(PATH.join("\n") + "\n123456708\n123456780"), 7, "several runs"),
    ];
    let says = |error: &String, line: usize, cause: &str| {
        error.starts_with(&format!("line {line} of the answer: ")) && error.contains(cause)
    };
    let wrong: Vec<_> = (cases.iter())
        .map(|&(text, line, cause)| (text, line, cause, verdict(text).map(|it| it.sentence())))
        .filter(|(_, line, cause, got)| !got.as_ref().is_err_and(|error| says(error, *line, cause)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn moves_past_the_goal_are_not_forgiven() {
    for text in ["UULDRUULDR", "UULDR\nU", "U U L D R and then U", "5 6 8 2 1 8", "6 8 2 1 8\n4"] {
        assert!(!verdict(text).is_ok_and(|verdict| verdict.solves), "{text}");
    }
}

#[test]
fn no_solution_is_right_just_when_there_is_none() {
    for text in [
        "No solution",
        "unsolvable!",
        "This puzzle isn't solvable.",
        "-1",
        "None",
        "Solvable: False",
        "It cannot be solved",
        "ไม่มีคำตอบ",
        "2 8 3\n1 6 4\n7 0 5\nImpossible",
    ] {
        let right = marked(&board(START), &Goal::Ordered, text, false).unwrap();
        assert_eq!(
            (right.solves, right.grade().to_string()),
            (true, "unsolvable".to_owned()),
            "{text}"
        );
        assert!(!verdict(text).unwrap().solves, "{text}");
    }
    for text in [
        "",
        "no answer",
        "It is solvable",
        "Unsolvable: False",
        "not impossible",
        "no solution submitted",
        "Timeout: no solution",
        "I don't think it is unsolvable",
        "Checking whether it is impossible",
        "Unsolvable?",
        "Unsolvable: 0",
        "U",
    ] {
        assert!(marked(&board(START), &Goal::Ordered, text, false).is_err(), "{text}");
    }
}

#[test]
fn more_moves_than_the_limit_are_refused() {
    assert_eq!(verdict(&format!("U{MAX_MOVES}")).unwrap().length, MAX_MOVES);
    for text in
        [format!("U{MAX_MOVES}D"), "U99999999999999999999999".to_owned(), "6".repeat(MAX_MOVES + 1)]
    {
        assert_eq!(verdict(&text).unwrap_err(), "there are more moves than the limit of 100000");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_walk_is_read_back_in_each_form(start in any_board(), turns in prop::collection::vec(0..4usize, 1..30)) {
        let (mut boards, mut walk) = (vec![start], Vec::new());
        for turn in turns {
            let around: Vec<_> = boards[walk.len()].neighbours().collect();
            let (direction, next) = around[turn % around.len()];
            boards.push(next);
            walk.push(direction);
        }
        // Once the goal is reached, more of it and of the start are only their echoes.
        let goal = boards[walk.len()];
        prop_assume!(goal != start && !boards.ends_with(&[goal, start, goal]));
        let lines = |write: &dyn Fn(&Board) -> String| boards.iter().map(write).collect::<Vec<_>>().join("\n\n");
        let forms = [moves::path(&walk), letters(&walk), lines(&Board::to_string), lines(&|board| draw::board(board).join("\n"))];
        for form in forms {
            let read = marked(&start, &Goal::Board(boards[walk.len()]), &form, false).map(|verdict| verdict.moves);
            prop_assert_eq!(read, Ok::<Vec<Direction>, _>(walk.clone()), "{}", form);
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "([0-9 ,;/|x_.:=#()\\[\\]\n\t\"UDLR→๑-]|\\PC){0,60}") {
        prop_assert!(!verdict(&text).is_err_and(|error| error.contains(char::is_control)));
    }
}
