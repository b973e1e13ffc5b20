//! Class lists: which column is which, and that every row gets its mark.

use board::reading::Problem;
use board::reading::text::MAX_TEXT;
use classroom::class::columns::Columns;
use classroom::class::list::List;
use classroom::class::{Class, Marking, Marks, Work};
use classroom::marking::Rules;
use eight_puzzle::{Board, Cost};
use files::decode::decode;
use notation::sheet::{MAX_SHEET, csv_line};
use proptest::prelude::*;
use solver::job::Job;

use crate::support::{EASY, board, seeded, tools};

/// The marks that the page shows, and the CSV that it saves. `{B}` stands for a board that DDR solves.
fn marked(list: &str, board: Option<Board>, rules: Rules) -> Result<(Marks, String), String> {
    let text = list.replace("{B}", EASY);
    let mark = || {
        let problem = board.map(|board| Problem { board, goal: None });
        let (columns, doubt) = List::new(text.clone(), problem)?.columns(Columns::default());
        let class = Class { work: Work::List { text, columns, is_pasted: false }, board, rules };
        let mut marking = doubt.and_then(|()| Marking::start(class, &tools()))?;
        marking.work(|_| false).map(|_| (marking.output(), marking.take_csv().text))
    };
    mark().map_err(|error| error.to_string())
}

pub fn marks(list: &str, tile_moves: bool) -> Result<String, String> {
    marked(list, None, Rules { tile_moves, ..Rules::default() }).map(|(_, csv)| csv)
}

/// Each row as its line, its name, and its verdict or `?`.
pub fn summary_for(board: Option<Board>, list: &str) -> Result<String, String> {
    let (marks, csv) = marked(list, board, Rules::default())?;
    let mut reader = csv::ReaderBuilder::new();
    let rows = reader.delimiter(marks.delimiter as u8).from_reader(csv.as_bytes()).into_records();
    let rows = rows.map(Result::unwrap).map(|row| {
        format!("{} {} {}", &row[0], &row[1], if row[3].is_empty() { "?" } else { &row[3] })
    });
    Ok(rows.collect::<Vec<_>>().join(", "))
}

fn summary(list: &str) -> Result<String, String> {
    summary_for(None, list)
}

fn assert_each(cases: &[(&str, &str)]) {
    let told = |list| summary(list).unwrap_or_else(|error| error);
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(list, right)| (list, right, told(list)))
        .filter(|(_, right, told)| right != told)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn lists_are_read_as_spreadsheets_save_them() {
    assert_each(&[
        ("Ann B,{B},D D R", "1 Ann B shortest"),
        ("name,board,moves\nAnn B,\"1,0,3,4,2,6,7,5,8\",\"D,D,R\"\n,,\n", "2 Ann B shortest"),
        ("Week 2,,\n\nName;Board;Moves\nAnn B;103426758;D, D, R", "4 Ann B shortest"),
        (
            "Moves\tID\tStudent name\tBoard\nDDR\t640123456\tAnn B\t[[1,0,3],[4,2,6],[7,5,8]]",
            "2 Ann B shortest",
        ),
        ("Ann B,103426758,down,down,right", "1 Ann B shortest"),
        ("Ann B,103426758,D;D;R", "1 Ann B shortest"),
        (
            "name,board,number of moves,solution\nAnn B,{B},3,DDR\nname,board,number of moves,solution",
            "2 Ann B shortest",
        ),
        ("```\nAnn B,103426758,DDR\n```", "2 Ann B shortest"),
        (",Ann B,\"1 0 3\n4 2 6\n7 5 8\",DDR", "1 Ann B shortest"),
        ("ชื่อ,กระดาน,คำตอบ\r\nAnn B,103426758,DDR\r\n", "2 Ann B shortest"),
        ("Ann B, \"1,0,3,4,2,6,7,5,8\", DDR", "1 Ann B shortest"),
        ("\"name\",\"board\",\"moves\"\n\"Lee, Ann\",\"{B}\",\"DDR\"", "2 Lee, Ann shortest"),
        (
            "name,board,moves\nA,\"1 2 3\n4 0 5\n7 8 6\",\"[1, 2, 3, 4, 5, 0, 7, 8, 6]\n[1, 2, 3, 4, 5, 6, 7, 8, 0]\"",
            "2 A shortest",
        ),
        ("A,123405786,\"Step 1, 123450786, R\nStep 2, 123456780, D\"", "1 A shortest"),
        ("Nom;Grille;Coups\nAnn B;{B};DDR", "2 Ann B shortest"),
        ("| Name | Board | Moves |\n|---|---|---|\n| Ann B | {B} | DDR |", "3 Ann B shortest"),
        (
            "name,board,path\nA,{B},\"103426758\n123406758\n123456708\n123456780\"\nB,{B},2 5 8",
            "2 A shortest, 6 B shortest",
        ),
    ]);
}

#[test]
fn columns_are_chosen_by_what_they_hold() {
    assert_each(&[
        ("name,board,moves,path\nA,{B},3,DDR", "2 A shortest"),
        ("name,puzzle,state,output\nA,7,{B},DDR", "2 A shortest"),
        (
            "name,board,moves,solution time\nA,{B},258,0.02\nB,{B},254,0.5",
            "2 A shortest, 3 B illegal",
        ),
        (
            "id,group,board,moves,grade,comment\n1023,R,{B},DDR,D,went down the wrong way",
            "2 1023 shortest",
        ),
        (
            "name,board,second board,moves\nA,{B},123456780,DDR",
            "the board could be in any of the columns 2 (board), 3 (second board)",
        ),
        (
            "Name,Start,End state,Moves\nA,{B},123456708,DD",
            "the board could be in any of the columns 2 (Start), 3 (End state)",
        ),
        ("Goal: spiral,,\nname,board,moves\nA,283164705,UULDR", "3 A shortest"),
        ("a\nb\nc\nd\ne\nGoal: spiral\nname,board,moves\nA,283164705,UULDR", "8 A shortest"),
        (
            "Goal: spirl\nname,board,moves\nA,{B},DDR",
            "'spirl' is not a valid goal: use ordered, blank-first, spiral, 1 2 3/8 0 4/7 6 5",
        ),
        ("Lab 2\nGoal,1 2 3/4 5 6/7 0 8\nA,{B},DD", "3 A shortest"),
        ("name,board,answer,submitted,comment\nA,{B},DDR,yes,none", "2 A shortest"),
        ("name,board,answer,Submitted At\nA,{B},DDR,2026-03-04 09:15", "2 A shortest"),
        ("name,board,Q1,Hobby\nA,{B},DDR,chess\nB,{B},DD,go", "2 A shortest, 3 B unsolved"),
        ("Timestamp,Who,Puzzle,Solution\n2026-03-04,A,{B},DDR", "2 A shortest"),
        ("name,board,aim,moves\nA,283164705,spiral,UULDR", "2 A shortest"),
        ("D,{B},3,DDR,10", "1 D shortest"),
        (
            "name,goal,board,moves\nA,spiral,283164705,UULDR\nB,,{B},DDR\nC,snail,{B},DDR",
            "2 A shortest, 3 B shortest, 4 C ?",
        ),
        ("name,board,moves,goal reached\nA,{B},DDR,yes", "2 A shortest"),
        ("board,goal,seed,moves\n{B},ordered,258,DDR", "2  shortest"),
        ("board,goal,seed,Who,Q1\n{B},ordered,258,A,DDR", "2 A shortest"),
    ]);
}

#[test]
fn a_key_is_never_marked_in_place_of_the_answers() {
    let rivals = |one, other| format!("the moves could be in any of the columns {one}, {other}");
    assert_each(&[
        ("Name,Board,Key,Student's\nA,{B},DDR,LLL", &rivals("3 (Key)", "4 (Student's)")),
        ("Name,Board,Solution,Answer\nA,{B},DDR,", &rivals("3 (Solution)", "4 (Answer)")),
        ("Name,Board,Solution,Answer\nA,{B},DDR,no idea", &rivals("3 (Solution)", "4 (Answer)")),
        ("Name,Board,Solution,Answer\nA,{B},DDR,254", &rivals("3 (Solution)", "4 (Answer)")),
        ("Name,Board,Solution,Handed in\nA,{B},DDR,L", &rivals("3 (Solution)", "4 (Handed in)")),
        ("Name,Board,Solution,Answer\nA,{B},DDR,25", &rivals("3 (Solution)", "4 (Answer)")),
        ("Name,Board,Solution,Submitted\nA,{B},DDR,SSD", &rivals("3 (Solution)", "4 (Submitted)")),
        ("Name,Board,Solution,Student\nA,{B},DDR,idk", &rivals("3 (Solution)", "4 (Student)")),
        ("Name,Board,Solution,Theirs\nA,{B},DDR,DDX", &rivals("3 (Solution)", "4 (Theirs)")),
        (
            "Name,Board,Solution,Q1\nA,{B},DDR,103426758 123406758",
            &rivals("3 (Solution)", "4 (Q1)"),
        ),
        (
            "Name,Grade/10.00,Question 1,Response 1,Right answer 1\nA,10.00,{B},R,DDR",
            &rivals("4 (Response 1)", "5 (Right answer 1)"),
        ),
        (
            "Name,Board,Solution,Student moves\nA,{B},DDR,2",
            &rivals("3 (Solution)", "4 (Student moves)"),
        ),
        (
            "Name,Board,Moves,Student answer\nA,{B},DDR,no idea",
            &rivals("3 (Moves)", "4 (Student answer)"),
        ),
        ("A,{B},DDR,LLL", &rivals("3", "4")),
        (
            "Name,Board,Expected moves\nA,{B},DDR",
            "the only moves are in column 3 (Expected moves), which may be the answer key",
        ),
        ("Name,Board,Mine,Q1\nA,{B},DDR,no idea\nB,{B},DDR,", &rivals("3 (Mine)", "4 (Q1)")),
        (
            "Name,Board,Solution,Updated answer\nA,{B},DDR,DL",
            &rivals("3 (Solution)", "4 (Updated answer)"),
        ),
        (
            &format!("Name,Board,Answer,Late\n{}B,{{B}},DL,DDR", "A,{B},DL,\n".repeat(500)),
            &rivals("3 (Answer)", "4 (Late)"),
        ),
    ]);
}

#[test]
fn moves_cut_up_by_commas_are_joined_or_refused() {
    assert_each(&[
        (
            "name,board,moves,mark\nA,{B},down,down,right,\nB,{B},DDR,10,\nC,{B},2,5,8,",
            "2 A shortest, 3 B shortest, 4 C shortest",
        ),
        ("name,board,moves,mark\nA,{B},down,down\nB,{B},DDR,good, but late", "2 A ?, 3 B ?"),
        ("name,board,moves,,\nA,{B},D,D,R\nB,{B},DDR,,", "2 A shortest, 3 B shortest"),
        ("name,board,moves,mark\nA,{B},2,5,8", "2 A ?"),
        ("name,board,moves\nA,{B},DD,right", "2 A ?"),
        ("A,{B},['D', 'D', 'R']\nB,{B},DDR", "1 A shortest, 2 B shortest"),
    ]);
}

#[test]
fn no_row_vanishes() {
    let long = format!("name,board,moves\nA,{{B}},{}\nB,{{B}},DDR", "UD".repeat(MAX_TEXT));
    assert_each(&[
        ("name,board,moves\n", "no row has a name, a board and moves"),
        ("name,board,moves,note\nBoardman,{B},no answer\nB,{B},DDR", "2 Boardman ?, 3 B shortest"),
        (
            "A,1 2 3/4 4,U\n\nB,123456708,R\nC\n\n\nD,123456780,",
            "1 A ?, 3 B shortest, 4 C ?, 7 D shortest",
        ),
        ("\"A,{B},DDR\nB,{B},DDR\nC,{B},DDR", "1 A shortest, 2 B shortest, 3 C shortest"),
        (
            "A,{B},\"DDR\nB,{B},DDL\nC,{B},DDR\"\nD,{B},DDR",
            "1 A shortest, 2 B unsolved, 3 C shortest, 4 D shortest",
        ),
        ("A,{B},\"DDR\nB,,\nC,\"1,0,3,4,2,6,7,5,8\",DDR", "1 A shortest, 2 B ?, 3 C shortest"),
        ("name,board,moves\n\"A\nB\",{B},DDR\nC,{B},DDR", "2 A B shortest, 4 C shortest"),
        ("Alice Weeks,,\nBob,Ill,Excused\nB,{B},DDR", "1 Alice Weeks ?, 2 Bob ?, 3 B shortest"),
        ("A,{B},\"DDR\nBo,absent,\nCy,absent,none\"", "1 A shortest, 2 Bo ?, 3 Cy ?"),
        (
            "A,{B},\"Start,103426758\nDown,123406758\nDown,123456708\nRight,123456780\"",
            "1 A shortest",
        ),
        (
            "name,board,answer,section,group\nA,{B},DDR,,\nStudent 2,,,Section 1,Group 2\n# 3,,DDR\nD,{B},DDR,,",
            "2 A shortest, 3 Student 2 ?, 4 # 3 ?, 5 D shortest",
        ),
        ("A,,\nB,{B},DDR", "1 A ?, 2 B shortest"),
        ("A\nB,{B},DDR", "1 A ?, 2 B shortest"),
        ("A,absent,no answer\nB,{B},DDR", "1 A ?, 2 B shortest"),
        ("Ann,did not come,sorry\nB,{B},DDR", "1 Ann ?, 2 B shortest"),
        ("name,board,moves\nA,no board,no answer\nB,{B},DDR", "2 A ?, 3 B shortest"),
        ("8-puzzle,answers\nname,board,moves\nA,{B},DDR", "3 A shortest"),
        ("Puzzle lab,,answers\nA,,\nB,{B},DDR", "2 A ?, 3 B shortest"),
        ("8-puzzle,week 2,answers\nA,{B},DDR", "2 A shortest"),
        ("# 7,{B},DDR\n# a remark", "1 # 7 shortest"),
        (&long, "2 A ?, 3 B shortest"),
    ]);
    assert!(
        List::new(" ".repeat(MAX_SHEET + 1), None)
            .is_err_and(|error| error.to_string().contains("limit"))
    );
}

#[test]
fn all_that_is_not_marked_is_reported() {
    let class = "name,board,answer\nA,{B},DDR\nB,{B},DD\n";
    for (list, note) in [
        (
            format!("{class}\nAnswer key\nNo.,Board,Shortest\n1,{{B}},DDR"),
            "line 5 begins a second table, 'Answer key', with 1 row",
        ),
        (
            format!("{class}\nSolutions\n1,{{B}},DDR\n2,{{B}},DDR"),
            "line 5 begins a second table, 'Solutions', with 2 rows",
        ),
        (format!("{class}Problem,Board,Solution\n1,{{B}},DDR"), "line 4 begins a second table"),
        (format!("{class}\nKey\nname,board,answer\n1,{{B}},DDR"), "line 5 begins a second table"),
        (
            format!("Key\nproblem,board,solution\n1,{{B}},DDR\n\n{class}"),
            "line 1 begins a second table",
        ),
        (
            format!("{class}KEY,{{B}},DDR"),
            "line 4, 'KEY, 1 0 3/4 2 6/7 5 8, DDR', is taken for the answer key",
        ),
        (format!("{class}Model answer,{{B}},DDR"), "is taken for the answer key"),
        (format!("{class}เฉลย,{{B}},DDR"), "is taken for the answer key"),
        (format!("{class}ANSWER KEY (do not edit),{{B}},DDR"), "is taken for the answer key"),
        (format!("{class}Overall average,,"), "is taken for a summary"),
        (format!("{class}Goal: spiral\nC,283164705,UULDR"), "line 4 begins a second table"),
        (
            format!("{class}\nBoard: {{B}}\nname,board,answer\nC,,DDR"),
            "line 5 begins a second table",
        ),
        ("Ann Lab,,\nA,{B},DDR\nB,{B},DD".into(), "line 1, 'Ann Lab', is taken for a title"),
    ] {
        let (marks, _) = marked(&list, None, Rules::default()).unwrap();
        let names: Vec<_> = marks.listed.iter().map(|(_, name, _)| name).collect();
        assert!(names == ["A", "B"] && marks.count.total == 2, "{list}: {names:?}");
        assert!(
            marks.notes.len() == 1 && marks.notes[0].to_string().contains(note),
            "{list}: {:?}",
            marks.notes
        );
    }
}

#[test]
fn one_board_serves_a_whole_class() {
    for (list, right) in [
        ("name,answer\nA,DDR\nB,DD\nC,", "2 A shortest, 3 B unsolved, 4 C unsolved"),
        ("A;down, down, right\nB;2 5", "1 A shortest, 2 B unsolved"),
        (
            "Last name,First name,Question 1,attempt,Answer\nKey,John,Solve {B},1,DDR",
            "2 Key shortest",
        ),
        ("Student 1,absent\nStudent 2,DDR", "1 Student 1 ?, 2 Student 2 shortest"),
        ("name,board,answer\nA,,DDR\nB,123456708,R", "2 A shortest, 3 B shortest"),
    ] {
        assert_eq!(summary_for(Some(board(EASY)), list).as_deref(), Ok(right));
    }
    assert_eq!(summary("Board: {B}\nname,answer\nA,DDR").as_deref(), Ok("3 A shortest"));
    assert!(
        summary_for(Some(board("123456708")), "Board: {B}\nA,DDR")
            .unwrap_err()
            .contains("another board")
    );
    assert!(summary("name,answer\nA,DDR").unwrap_err().contains("give the board"));
}

#[test]
fn a_student_with_several_rows_gets_a_total() {
    let list = "Student No;Name;Board;Moves\n1;A;{B};DDR\n2;A;{B};DDR\n1;A;{B};LRDDR\n1;A;{B};DD\n1;A;{B};eh";
    let (marks, csv) = marked(list, None, Rules::default()).unwrap();
    assert_eq!(
        marks.totals_csv,
        "name;answers;right;shortest;unread\n'1 A;4;2;1;1\n'2 A;1;1;1;0\n"
    );
    assert!(csv.starts_with("line;name;board;"));
    assert!(marked("A,{B},DDR\nB,{B},DDR", None, Rules::default()).unwrap().0.totals.is_empty());
}

#[test]
fn with_tile_costs_only_the_cheapest_answer_is_the_best() {
    let options = |cost| eight_puzzle::SolveOptions::default().cost(cost);
    let solved = |start: &Board, cost| eight_puzzle::solve(start, &options(cost)).unwrap().moves;
    let starts =
        (0..).map(|seed| crate::support::random(Default::default(), Default::default(), seed));
    let start = starts
        .take(99)
        .find(|it| solved(it, Cost::Tile).len() > solved(it, Cost::Moves).len())
        .unwrap();
    let rows = [Cost::Moves, Cost::Tile]
        .map(|cost| format!("A,{start},{}\n", board::plain::letters(&solved(&start, cost))));
    for (cost, verdicts) in
        [(Cost::Moves, ["shortest", "longer"]), (Cost::Tile, ["longer", "shortest"])]
    {
        let (_, csv) = marked(&rows.concat(), None, Rules { cost, ..Rules::default() }).unwrap();
        assert!(
            csv.lines().skip(1).map(|row| row.split(',').nth(3).unwrap()).eq(verdicts),
            "{csv}"
        );
        assert_eq!(csv.contains(",cost,bestCost\n"), cost == Cost::Tile);
    }
}

#[test]
fn carried_numbers_stay_numbers_and_nothing_becomes_a_formula() {
    let cells =
        ["10.0", "-1", "85%", "9,5", "-0.5", "0", "x;=1+1;", "a,@b", "a;\"+1", "-1+1", "a\t=b"];
    let quoted = cells.map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")));
    for delimiter in [",", ";", "\t"] {
        let titles = ["name", "board", "moves"].into_iter().chain(["note"; 11]).collect::<Vec<_>>();
        let list = format!(
            "{}\nA{delimiter}{{B}}{delimiter}DDR{delimiter}{}",
            titles.join(delimiter),
            quoted.join(delimiter)
        );
        let csv = marks(&list, false).unwrap();
        let mut reader = csv::ReaderBuilder::new();
        let mut rows =
            reader.delimiter(delimiter.as_bytes()[0]).from_reader(csv.as_bytes()).into_records();
        assert!(
            rows.next().unwrap().unwrap().iter().skip(14).take(6).eq(cells[..6].iter().copied()),
            "{csv}"
        );
        let parts = csv.split([',', ';', '\t', '\n']).map(|part| part.trim_matches([' ', '"']));
        let formulas: Vec<_> = parts
            .filter(|it| it.starts_with(['=', '+', '-', '@']) && it.parse::<f64>().is_err())
            .collect();
        assert!(formulas.is_empty(), "{formulas:?}");
    }
}

#[test]
fn the_marks_carry_the_moves_and_the_other_columns_as_text() {
    let csv = marks(
        "ID,Name,Board,Moves,Path,Mark,,Note\n0651,=A,{B},3,2 5 8,8.5,x,\"1-2, \"\"late\"\"\"",
        false,
    )
    .unwrap();
    let [heading, row] = csv.lines().collect::<Vec<_>>()[..] else { panic!("{csv}") };
    assert!(heading.ends_with(",message,goal,moves,ID,Moves (2),Mark,column 7,Note"), "{heading}");
    assert!(
        row.starts_with("2,'=A,")
            && row.ends_with(",ordered,DDR,'0651,3,8.5,x,\"'1-2, \"\"late\"\"\""),
        "{row}"
    );
}

#[test]
fn names_are_no_formulas_in_a_spreadsheet() {
    assert_each(&[
        ("007,123456780,", "1 '007 shortest"),
        ("1-2,123456780,", "1 '1-2 shortest"),
        ("6512345,123456780,", "1 6512345 shortest"),
        ("651234567890,123456780,", "1 '651234567890 shortest"),
    ]);
    assert_eq!(
        csv_line(["=1+1", " @x", "-2", "+66812345", "O'Neil, \"J\"", "a\u{1b}b"]),
        "'=1+1,' @x,-2,'+66812345,\"O'Neil, \"\"J\"\"\",a\u{fffd}b\n"
    );
}

#[test]
fn names_survive_the_code_pages_of_windows() {
    for (bytes, name) in [
        (&b"\xa1\xa2"[..], "กข"),
        (b"\xca\xc1\xaa\xd2\xc2", "สมชาย"),
        (b"O\x92Neil", "O’Neil"),
        (b"Zo\xeb M\xfcller", "Zoë Müller"),
    ] {
        let list = decode(&[bytes, b",{B},DDR\r\n"].concat());
        assert_eq!(summary(&list), Ok(format!("1 {name} shortest")));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn rows_in_equal_rows_out(rows in prop::collection::vec("\"?[a-z]{2},(\"?\\{B\\},[\"UDLR, 1x]{0,5}|(1 2)?,\"?[UDLR]{0,3})", 1..8)) {
        let list = format!("name,board,moves\n{}\nz,{{B}},DDR", rows.join("\n"));
        prop_assert_eq!(marks(&list, false).map(|csv| csv.lines().count()), Ok(rows.len() + 2), "{}", list);
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "([0-9 ,;|#\n\t\"UD]|\\{B\\}|board|moves|\\PC){0,40}") {
        prop_assert!(!marks(&text, false).is_err_and(|error| error.contains(char::is_control)));
    }
}
