use eight_puzzle::internal::sheet::{csv_line, read_class};
use eight_puzzle::internal::{Verdict, letters, verdict_row};
use eight_puzzle::{Goal, SolveOptions, solve};

use crate::support::board;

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
            Verdict::new(&start, &Goal::Ordered, moves, tile_moves).unwrap().against(&best);
        assert_eq!(
            (verdict.sentence().as_str(), verdict.solves),
            (sentence, sentence.starts_with("Solves"))
        );
    }
}

#[test]
fn an_answer_is_longer_once_we_have_a_shorter_proven_or_not() {
    let start = crate::support::random(crate::support::size(6, 6), Goal::Ordered, 1);
    let best =
        solve(&start, &SolveOptions::default().time_limit(std::time::Duration::ZERO)).unwrap();
    let grade = |detour: &str| {
        Verdict::new(&start, &Goal::Ordered, &(letters(&best.moves) + detour), false)
            .unwrap()
            .against(&best)
            .grade()
            .to_string()
    };
    assert_eq!([grade(""), grade("UD")], ["solves", "longer"]);
}

#[test]
fn class_lists_are_read_as_spreadsheets_save_them() {
    let forms = [
        "Ann B,1 0 3/4 2 6/7 5 8,D D R",
        "name,board,moves\nAnn B,\"1,0,3,4,2,6,7,5,8\",\"D,D,R\"\n,,\n",
        "Week 2,,\n\nName;Board;Moves\nAnn B;103426758;D, D, R",
        "Moves\tID\tStudent name\tBoard\nDDR\t640123456\tAnn B\t[[1,0,3],[4,2,6],[7,5,8]]",
        "Ann B,103426758,down,down,right",
        "name,board,number of moves,solution\nAnn B,103426758,3,DDR\nname,board,number of moves,solution",
        "```\nAnn B,103426758,DDR\n```",
        ",Ann B,\"1 0 3\n4 2 6\n7 5 8\",DDR",
        "ชื่อ,กระดาน,คำตอบ\nAnn B,103426758,DDR",
        "Ann B, \"1,0,3,4,2,6,7,5,8\", DDR",
    ];
    for form in forms {
        let answers = read_class(form).unwrap_or_else(|error| panic!("{form}: {error}"));
        let (start, moves) = answers[0].work.clone().unwrap();
        assert_eq!((answers.len(), answers[0].name.as_str()), (1, "Ann B"), "{form}");
        assert!(
            Verdict::new(&board(&start), &Goal::Ordered, &moves, false).unwrap().solves,
            "{form}"
        );
    }
}

#[test]
fn no_student_is_dropped_and_each_has_a_line() {
    assert!(read_class("name,board,moves\n").is_err());
    let answers = read_class(
        "name,board,moves,note\nBoardman,103426758,no answer\nB,103426758,down,down,right",
    )
    .unwrap();
    assert!(answers.iter().map(|answer| answer.work.is_ok()).eq([true, false]));
    let answers = read_class("A,1 2 3/4 4,U\n\nB,123456708,R\nC\n\n\nD,123456780,").unwrap();
    assert!(
        answers.iter().map(|answer| (answer.name.as_str(), answer.line, answer.work.is_ok())).eq([
            ("A", 1, true),
            ("B", 3, true),
            ("C", 4, false),
            ("D", 7, true)
        ])
    );
}

#[test]
fn names_are_no_formulas_in_a_spreadsheet() {
    let verdict = Verdict::new(&board("123456780"), &Goal::Ordered, "", false);
    for (name, written) in [
        ("007", "'007"),
        ("1-2", "'1-2"),
        ("6512345", "6512345"),
        ("651234567890", "'651234567890"),
    ] {
        let answers = read_class(&format!("{name},123456780,")).unwrap();
        assert!(verdict_row(&answers[0], &verdict).starts_with(&format!("1,{written},")), "{name}");
    }
    assert_eq!(
        csv_line(["=1+1", " @x", "-2", "+66", "O'Neil, \"J\"", "a\u{1b}b"]),
        "'=1+1,' @x,'-2,'+66,\"O'Neil, \"\"J\"\"\",a\u{fffd}b\n"
    );
}
