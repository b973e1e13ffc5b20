//! Boards, goals and sizes, as people and their programs write them.

use board::reading::Problem;
use board::reading::boards::{self, ListedBoard, Listing, Reading};
use board::reading::text::{MAX_TEXT, admit_file, lines};
use eight_puzzle::{Board, Goal, Size};
use files::decode::decode;
use game::PlayState;
use game::console::screens;
use notation::draw;
use proptest::prelude::*;

use crate::support::{any_board, board, seeded, size};

const QUESTION: &str = "could be a goal, or a problem of its own: use --pairs";

fn read(bytes: impl AsRef<[u8]>) -> Vec<(usize, String)> {
    read_as(Some(Listing::Each), bytes)
}

/// Each entry's line, and its plain text and any goal, or its error.
fn read_as(listing: Option<Listing>, bytes: impl AsRef<[u8]>) -> Vec<(usize, String)> {
    let told = |ListedBoard { line, board, goal }| match (board, goal) {
        (Ok(board), Some(goal)) => (line, format!("{board} to {goal}")),
        (Ok(board), None) => (line, board.to_string()),
        (Err(error), _) => (line, error.to_string()),
    };
    let text = decode(bytes.as_ref());
    let reading = Reading { listing, is_live: false };
    boards::read(lines(&text).map(|line| Ok(line.to_owned())), reading).map(told).collect()
}

fn assert_all_give(expected: &[&str], forms: &[&str]) {
    let told = |form: &&str| read(form).into_iter().map(|(_, told)| told).collect::<Vec<_>>();
    let wrong: Vec<_> =
        forms.iter().map(|form| (form, told(form))).filter(|(_, told)| told != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn assert_all_read_as(expected: &str, forms: &[&str]) {
    let misread: Vec<_> = forms
        .iter()
        .map(|form| (form, form.parse::<Board>()))
        .filter(|(_, board)| board.as_ref().map(Board::to_string).as_deref() != Ok(expected))
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn boards_are_read_as_people_write_them() {
    let forms = [
        "1 2 3/4 0 6/7 5 8",
        "1,2,3/4,0,6/7,5,8",
        "123406758",
        "123 406 758",
        "123/406/758",
        "123\n406\n758",
        "1234_6758",
        "1234.6758",
        "1,2,3,4,0,6,7,5,8",
        "1 2 3 4 0 6 7 5 8",
        "1-2-3\n4-0-6\n7-5-8",
        "1-2-3 4-0-6 7-5-8",
        "1-2-3-4-0-6-7-5-8",
        "1 - 2 - 3\n4 - 0 - 6\n7 - 5 - 8",
        "1;2;3\n4;0;6\n7;5;8",
        "1\t2\t3\n4\t\t6\n7\t5\t8",
        "1,2,3\n4,,6\n7,5,8",
        "1,2,3,,\n4,,6,,\n7,5,8,,\n,,,,",
        ",1,2,3\n,4,,6\n,7,5,8",
        "\"1\",\"2\",\"3\"\n\"4\",\"\",\"6\"\n\"7\",\"5\",\"8\"",
        "sep=;\n1;2;3\n4;0;6\n7;5;8",
        "A,B,C\n1,2,3\n4,0,6\n7,5,8",
        "[1 2 3; 4 0 6; 7 5 8]",
        "1 2 3 | 4 0 6 | 7 5 8",
        "1 2 3, 4 0 6, 7 5 8",
        "{{1,2,3},{4,0,6},{7,5,8}}",
        "[[1, 2, 3], [4, None, 6], [7, 5, 8]]",
        "((1,2,3),(4,0,6),(7,5,8))",
        "[1,2,3,4,null,6,7,5,8]",
        "[['1','2','3'],['4',' ','6'],['7','5','8']]",
        "board = [[1, 2, 3],\n         [4, 0, 6],\n         [7, 5, 8]]",
        "start_1 = [\n  [1, 2, 3],\n  [4, 0, 6],\n  [7, 5, 8],\n]",
        "const b = [1,2,3,\n4,0,6,\n7,5,8];",
        "[\n  [\n    1,\n    2,\n    3\n  ],\n  [\n    4,\n    null,\n    6\n  ],\n  [\n    7,\n    5,\n    8\n  ]\n]",
        "{\"board\": [[1,2,3],[4,0,6],[7,5,8]]}",
        "{\"board\":\"1 2 3/4 0 6/7 5 8\"}",
        "[[1 2 3]\n [4 0 6]\n [7 5 8]]",
        "array([[1, 2, 3],\n       [4, 0, 6],\n       [7, 5, 8]], dtype=int32)",
        "[[1. 2. 3.]\n [4. 0. 6.]\n [7. 5. 8.]]",
        "b = np.array([[1,2,3],[4,0,6],[7,5,8]])",
        "1.0,2.0,3.0\n4.0,nan,6.0\n7.0,5.0,8.0",
        "1 2 3/4 _ 6/7 5 8",
        "[[1, 2, 3], [4, -1, 6], [7, 5, 8]]",
        "1 2 3/4 blank 6/7 5 8",
        "int[][] b = {{1,2,3},{4,0,6},{7,5,8}};",
        "x = [1,2,3,4,0,6,7,5,8]",
        "1.00e+00 2.00e+00 3.00e+00\n4.00e+00 0.00e+00 6.00e+00\n7.00e+00 5.00e+00 8.00e+00",
        "1 2 3/4 . 6/7 5 8",
        "1 2 3/4 X 6/7 5 8",
        "1 2 3\n4 x 6\n7 5 8",
        "1 2 3/4 * 6/7 5 8",
        "123496758",
        "1 2 3\n4 9 6\n7 5 8",
        "┌───┬───┬───┐\n│ 1 │ 2 │ 3 │\n├───┼───┼───┤\n│ 4 │   │ 6 │\n├───┼───┼───┤\n│ 7 │ 5 │ 8 │\n└───┴───┴───┘",
        "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 |   | 6 |\n+---+---+---+\n| 7 | 5 | 8 |\n+---+---+---+",
        "| 1 | 2 | 3 |\n|---|:-:|---|\n| 4 |   | 6 |\n| 7 | 5 | 8 |",
        "| a | b | c |\n|---|---|---|\n|1|2|3|\n|4||6|\n|7|5|8|",
        "```\n1 2 3\n4 0 6\n7 5 8\n```",
        "3\n 1  2  3 \n 4  0  6 \n 7  5  8 \n\n",
        "3 3\n1 2 3\n4 0 6\n7 5 8",
        "3x3\n1 2 3 4 0 6 7 5 8",
        "3x3:1,2,3,4,0,6,7,5,8",
        "3,,\n1,2,3\n4,0,6\n7,5,8",
        "# mine\n1 2 3 # top\n4 0 6\n7 5 8",
        "12 1 2 3 4 0 6 7 5 8",
        "2 1 2 3 4 0 6 7 5 8",
        "7. 1 2 3/4 0 6/7 5 8",
        "7) 123406758",
        "Q10: 123406758",
        "7 123406758",
        "Board 1: 1 2 3/4 0 6/7 5 8",
        "01 02 03\n04 00 06\n07 05 08",
        "\u{feff}1 2 3\r\n\r\n4 0 6\r\n\r\n7 5 8\r\n",
        "1 2 3\r4 0 6\r7 5 8",
        "My puzzle\n\n1 2 3\n4 0 6\n7 5 8",
        "8-Puzzle, week 2 (hard\n1 2 3\n4 0 6\n7 5 8",
        "Exported: 2026-01-05 10:30\n123406758",
        "โจทย์ข้อ 1\n123406758",
        "1\u{a0}2\u{a0}3/4\u{a0}0\u{a0}6/7\u{a0}5\u{a0}8",
        "๑ ๒ ๓/๔ ๐ ๖/๗ ๕ ๘",
        "１　２　３／４　０　６／７　５　８",
        "1 2 3\n4   6\n7 5 8",
        "  1  2  3\n  4     6\n  7  5  8",
        "| 1 2 3 |\n| 4   6 |\n| 7 5 8 |",
        "1 2 3 4   6 7 5 8",
        "1 2 3\n4 - 6\n7 5 8",
        "1,2,3,4,-,6,7,5,8",
        "1 2 3\n4 # 6\n7 5 8",
        "1 2 3 4 # 6 7 5 8",
        "1234#6758",
        "// 2\n123406758 // mine",
        "Case #1: 1 2 3 4 0 6 7 5 8",
        "\\begin{bmatrix}\n1 & 2 & 3 \\\\\n4 & 0 & 6 \\\\ \\hline\n7 & 5 & 8\n\\end{bmatrix}",
        "1 2 3 # 9\n4 x 6 # 10\n7 5 8 # 12",
        "3 3\n[[1,2,3],[4,0,6],[7,5,8]]",
        "1 2 3 4 0 6 7 5 8 # 2",
        "# 1 2 3\n# 4 0 6\n# 7 5 8\n1 2 3\n4 0 6\n7 5 8",
        "123 4b6 758",
        "1234e6758",
        "1 2 3\n4 o 6\n7 5 8",
        "1 2 3/4 ? 6/7 5 8",
        "1\n2\n3\n4\n0\n6\n7\n5\n8",
        "3\n1\n2\n3\n4\n0\n6\n7\n5\n8\n",
        "state([1,2,3,4,0,6,7,5,8]).",
        "123406758.",
        "\"1 2 3\\n4 0 6\\n7 5 8\\n\"",
        "'1-2-3\\n4-_-6\\n7-5-8'",
        "1\n1 2 3\n4 0 6\n7 5 8",
        "8\n-1\n1 2 3\n4 0 6\n7 5 8",
        "9\n1 2 3 4 0 6 7 5 8\n0",
        "3\n3\n1 2 3\n4 0 6\n7 5 8",
        "1 2 3 4 0 6 7 5 8 2 117",
        "40\t1,2,3,4,0,6,7,5,8\t2\t0.003",
        "123406758 cost: 2",
        "123406758,easy",
        "1 2 3  g=0\n4 0 6  h=2\n7 5 8",
        "easy,1 2 3/4 0 6/7 5 8,2",
        "7,1 2 3/4 0 6/7 5 8,2,true,DR",
        "id,level,board\n17,easy,\"1,2,3,4,0,6,7,5,8\"",
        "([1, 2, 3, 4, 0, 6, 7, 5, 8], 2, 14)",
        "Start 1 2 3 4 0 6 7 5 8",
        "{\"size\": 3, \"tiles\": [1,2,3,4,0,6,7,5,8], \"moves\": 2}",
        "Row 1: 1 2 3\nRow 2: 4 0 6\nRow 3: 7 5 8",
        "goal = [1,2,3,4,0,6,7,5,8]",
        "START\n1 2 3\n4 0 6\n7 5 8\nEND",
    ];
    assert_all_read_as("1 2 3/4 0 6/7 5 8", &forms);
}

#[test]
fn a_blank_at_an_edge_can_be_an_empty_cell() {
    assert_all_read_as("0 1/5 2/4 3", &["2x3\n,1\n5,2\n4,3", "2x3:01/52/43"]);
    assert_all_read_as(
        "1 2 3/4 5 6/7 8 0",
        &[
            "1,2,3\n4,5,6\n7,8,",
            "1\t2\t3\n4\t5\t6\n7\t8\t\n",
            "1\t2\t3\n4\t5\t6\n7\t8",
            "1,2,3,\n4,5,6,\n7,8,,",
            "1,2,3,4,5,6,7,8,",
            "1,2,3,4,5,6,7,8,9,",
            "12345678.",
            "1 2 3\n4 5 6\n7 8 #",
        ],
    );
    assert_all_read_as(
        "0 1 2/3 4 5/6 7 8",
        &[
            ",1,2\n3,4,5\n6,7,8",
            "\t1\t2\n3\t4\t5\n6\t7\t8",
            ",1,2,3,4,5,6,7,8",
            "012345678",
            "# 1 2\n3 4 5\n6 7 8",
            "x 1 2\n3 4 5\n6 7 8",
            "* 1 2\n3 4 5\n6 7 8",
            "_12\n345\n678",
        ],
    );
    assert_all_read_as("3 0/1 2", &["3,\n1,2", "30/12", "3 0 1 2", "2\n3 0\n1 2", "3012", "3x/12"]);
}

#[test]
fn the_first_rows_of_a_board_are_not_taken_for_a_smaller_one() {
    assert_all_read_as(
        "3 0 4/1 2 5/6 7 8",
        &["3x4\n125\n678", "3 x 4\n1 2 5\n6 7 8", "3,,4\n1,2,5\n6,7,8"],
    );
    assert_all_read_as(
        "1 2 3/4 5 6/7 8 9/10 11 0",
        &["3x4\n1 2 3\n4 5 6\n7 8 9\n10 11 0", "4 3\n1 2 3\n4 5 6\n7 8 9\n10 11 0"],
    );
    assert_all_read_as("1 2 3/4 5 0/7 8 6", &["1 2 3\n4 5 0\n7 8 6", "1 2 3\n\n4 5 0\n\n7 8 6"]);
    assert_all_read_as(
        "1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12",
        &[
            "1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12",
            "4x4:1,2,3,0,5,6,7,4,9,10,11,8,13,14,15,12",
            " 3  1 2 3 0 5 6 7 4 9 10 11 8 13 14 15 12",
        ],
    );
    assert_all_read_as(
        "1 2 3 4/5 6 7 8/9 10 11 0",
        &[
            "4x3:1,2,3,4,5,6,7,8,9,10,11,0",
            "3\t4\n1\t2\t3\t4\n5\t6\t7\t8\n9\t10\t11\t0",
            "3 4\n1 2 3 4\n5 6 7 8\n9 10 11 0",
            "4x3\n1 2 3 4\n5 6 7 8\n9 10 11 12",
            "4x3\n1 2 3 4 5 6 7 8 9 10 11 0",
        ],
    );
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let cases = [
        ("1 2 3/4 5 5/6 8 0", "tile 5 appears twice and 7 is missing"),
        ("1 2 3\n4 5 0\n7 8 5", "tile 5 appears twice and 6 is missing"),
        ("1 2 3\n1 2 3\n7 8 0", "tile 1 appears twice and 4 is missing"),
        ("1 2 3\n4 5 6 9\n7 8 0", "row 2 has 4 tiles, row 1 has 3"),
        ("1 2 3\n4 5 0\n7 8", "row 3 has 2 tiles, row 1 has 3"),
        ("1 2 3 4 5 6 7 8 9 10 11 0", "12 tiles could be 3×4 or 4×3: write the rows"),
        ("9 1 2 3 4 5 6 7 8 0", "the first number, 9, could be an index or a tile: write the rows"),
        ("1 2 3\n4 5 6", "there are 6 tiles and no blank: write 0 where the blank is"),
        ("1 2 3\n4 6\n7 5 8", "there are 8 tiles and no blank: write 0 where the blank is"),
        ("1 2 3 \n4 6 \n7 5 8 ", "there are 8 tiles and no blank: write 0 where the blank is"),
        ("1 2 3/4 5 6/7 8 0/10 11", "row 4 has 2 tiles, row 1 has 3"),
        ("1 2 3 4/5 6 7 0 8", "row 2 has 5 tiles, row 1 has 4"),
        ("4,3,8,6,2,5,9,1,7,0", "10 tiles could be 2×5 or 5×2: write the rows"),
        ("3;2;5;7;8;6;;9;4;1", "10 tiles could be 2×5 or 5×2: write the rows"),
        ("1 2 3 4 5 6 7 8 0 13 14 15", "12 tiles could be 3×4 or 4×3: write the rows"),
        ("1 2 3\n4 5 6\n7 2008 0", "tile 2008 in row 3 is too high: a 3×3 board has 1 to 8"),
        ("one 2 3\n4 0 6\n7 5 8", "'one' in row 1 is not a tile: use numbers, and 0 for the blank"),
        ("1 2 3 4 5 6 7 8 0 10 11", "11 tiles can't fill a board: 3×3 takes 9, with the blank"),
        ("1 2 3 4 5 6 7 8 0 10 11 9", "12 tiles could be 3×4 or 4×3: write the rows"),
        (
            "Start: 123406758\nGoal: 123456780",
            "there is a goal here as well as a board: give the goal separately",
        ),
        (
            "8\n0\n1 2 3\n4 0 6\n7 5 8",
            "the lone number 0 is not a board's size, or a count of its tiles or of boards",
        ),
        ("1,2,3,4,5,6,7,0,8,1", "the first number, 1, could be an index or a tile: write the rows"),
        ("12345678", "there are 8 tiles and no blank: write 0 where the blank is"),
        ("1 2 3 4 5 6 0", "7 tiles can't fill a board: 3×3 takes 9, with the blank"),
        ("1 2 3/4 0 6/7 0 8", "there is more than one blank, and 5 is missing"),
        ("1 2 3/4 55 6/7 8 0", "tile 55 in row 2 is too high: a 3×3 board has 1 to 8"),
        ("1 2 3\n4 5 6\n7 8 oh", "'oh' in row 3 is not a tile: use numbers, and 0 for the blank"),
        ("l 2 3/4 5 6/7 8 0", "'l' in row 1 is not a tile: use numbers, and 0 for the blank"),
        (
            "1 two three\n123456780",
            "'two' in row 1 is not a tile: use numbers, and 0 for the blank",
        ),
        ("1 2 3/4 -5 6/7 8 0", "'-5' in row 2 is not a tile: use numbers, and 0 for the blank"),
        ("1 2 3/4 5.5 6/7 8 0", "'5.5' in row 2 is not a tile: use numbers, and 0 for the blank"),
        ("1 2 \u{1b}c", "'\u{fffd}c' in row 1 is not a tile: use numbers, and 0 for the blank"),
        (
            "4\n1 2 3\n4 5 6\n7 8 0",
            "the lone number 4 is not a board's size, or a count of its tiles or of boards",
        ),
        (
            "4\n1 2 3 4\n5 6 7 8\n9 10 11 0",
            "the size says 4×4, but the 12 tiles after it don't fit that",
        ),
        ("11x11:1,2", "boards go from 2×2 to 10×10, not 11×11"),
        (
            "123456780\n123456708\n123406758",
            "there is more than one board here: a second starts on line 2",
        ),
        (
            "123456780\n123456708",
            "the board on line 2 could be a goal, or a problem of its own: put 'Goal:' before it if it is the goal",
        ),
        ("hello", "'hello' is not a board: write one like 1 2 3/4 5 6/7 8 0"),
        (" \n# none", "there is no board here: write one like 1 2 3/4 5 6/7 8 0"),
    ];
    let wrong: Vec<_> = cases
        .iter()
        .map(|(text, message)| {
            (text, message, text.parse::<Board>().map_err(|error| error.to_string()))
        })
        .filter(|(_, message, got)| *got != Err(message.to_string()))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_bad_board_in_a_file_spoils_no_other() {
    for text in ["123456708\n999", "1 2 3 4 5 6 7 0 8\n0 0 0"] {
        assert_eq!(read(text)[0].1, "1 2 3/4 5 6/7 0 8");
    }
    let entries = read(
        "Set 1\n123456780\n1 2 3 4 5 5 7 8 0\n\n1 2 3\n4 0 6\n7 5 8\n1 2 3\n4 5\n7 8 0\n2 1 3\n4 5 6\n0 8 7\n1 2 x3\n1 2/3 0\n1 2 3 4 5 6 7 0 8\n1 2 3 0\n",
    );
    let good = |line, text: &str| entries.contains(&(line, text.to_owned()));
    assert_eq!(
        entries.iter().map(|entry| entry.0).collect::<Vec<_>>(),
        [2, 3, 5, 8, 11, 14, 15, 16, 17],
        "{entries:#?}"
    );
    assert!(
        good(5, "1 2 3/4 0 6/7 5 8")
            && good(11, "2 1 3/4 5 6/0 8 7")
            && good(15, "1 2/3 0")
            && good(17, "1 2/3 0")
    );
}

#[test]
fn a_numbered_list_is_read_through_its_ninth_entry() {
    let list: String = (0..12).map(|index| format!("{index} 1 2 3 4 0 6 7 5 8\n")).collect();
    assert!(read(list).iter().map(|entry| entry.1.as_str()).eq(["1 2 3/4 0 6/7 5 8"; 12]));
}

#[test]
fn files_are_read_in_any_common_encoding() {
    let text = "1 2 3\r\n4 0 6\r\n7 5 8\r\n";
    for mark in ["", "\u{feff}"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                read([mark, text].concat().encode_utf16().flat_map(bytes).collect::<Vec<_>>()),
                read(text)
            );
        }
    }
    assert_eq!(read(b"1\xa02\xa03\n4\xa00\xa06\n7\xa05\xa08"), read(text));
    assert_eq!(read(b"\xf1\xf2\xf3\xf4\xf0\xf6\xf7\xf5\xf8"), read(text));
}

#[test]
fn a_text_past_the_limit_is_refused() {
    assert!(format!("123456780{}", " ".repeat(MAX_TEXT - 9)).parse::<Board>().is_ok());
    assert!(format!("123456780{}", " ".repeat(MAX_TEXT - 8)).parse::<Board>().is_err());
}

#[test]
fn other_kinds_of_file_are_named() {
    let kinds: [(&[u8], &str); 8] = [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"\0\0\0\x18ftypheic", "a picture"),
        (b"BM6\x10\0\0\0\0\0\0", "a picture"),
        (b"PK\x03\x04\x14\0", "a workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "a workbook"),
        (b"%PDF-1.7", "a PDF"),
        (b"\x7fELF\x02\x01\x01", "not text"),
    ];
    for (bytes, kind) in kinds {
        assert!(
            admit_file(bytes, 99, 9)
                .unwrap_err()
                .to_string()
                .starts_with(&format!("this file is {kind}")),
            "{kind}"
        );
    }
    for text in [&b"BM,103426758,DDR"[..], b"\xff\xfe\x01\x0e\x02\x0e", b"\x1b[1m1 2\x1b[0m", b""] {
        assert_eq!(admit_file(text, 9, 9), Ok(()));
    }
}

#[test]
fn a_board_labelled_as_the_goal_is_the_goal() {
    let forms = [
        "Start\n1 2 3\n4 0 6\n7 5 8\nGoal\n0 1 2\n3 4 5\n6 7 8",
        "Goal state:\n0 1 2\n3 4 5\n6 7 8\n\nInitial state:\n1 2 3\n4 0 6\n7 5 8",
        "# start\n3\n1 2 3\n4 0 6\n7 5 8\n# goal\n3\n0 1 2\n3 4 5\n6 7 8",
        "Start\n123406758\nEnd\n012345678",
        "start([1,2,3,4,0,6,7,5,8]).\ngoal([0,1,2,3,4,5,6,7,8]).",
        "123406758\nTarget 012345678",
        "start: 1 2 3 4 0 6 7 5 8 end: 0 1 2 3 4 5 6 7 8",
        "initial_state = [[1,2,3],\n [4,0,6],\n [7,5,8]]\ngoalState = [[0,1,2],\n [3,4,5],\n [6,7,8]]",
        "{\"name\": \"easy\", \"goal\": [0,1,2,3,4,5,6,7,8], \"start\": [1,2,3,4,0,6,7,5,8]}",
        "{\n \"start\": [\n  [1,2,3],\n  [4,0,6],\n  [7,5,8]\n ],\n \"goal\": [\n  [0,1,2],\n  [3,4,5],\n  [6,7,8]\n ]\n}",
        "goal;start\n012345678;123406758",
        "1 2 3 4 0 6 7 5 8 (start)\n0 1 2 3 4 5 6 7 8 <- goal",
        "Start:\n123406758\nDesired:\n012345678",
        "1 2 3/4 0 6/7 5 8 // start\n0 1 2/3 4 5/6 7 8 // goal",
        "เริ่มต้น\n123406758\nเป้าหมาย\n012345678",
    ];
    assert_all_give(&["1 2 3/4 0 6/7 5 8 to 0 1 2/3 4 5/6 7 8"], &forms);
    for form in forms {
        let goal = Goal::Board(board("012345678"));
        assert_eq!(form.parse(), Ok(Problem { board: board("123406758"), goal: Some(goal) }));
        assert_eq!(form.parse(), Ok(goal));
    }
    let (one, other) = ("1 2 3/4 0 6/7 5 8", "1 0 3/4 2 6/7 5 8");
    let [one_aimed, other_aimed] = [one, other].map(|board| format!("{board} to spiral"));
    assert_all_give(
        &[&one_aimed, &other_aimed],
        &["Goal: spiral\n123406758\n103426758", "123406758\n103426758\ngoal = Spiral"],
    );
    assert_all_give(
        &[one, &other_aimed],
        &[
            "{\"board\":\"123406758\"}\n{\"goal\":\"spiral\",\"board\":\"103426758\"}",
            "board,goal\n123406758,\n103426758,spiral",
            "{\"board\":\"123406758\"}\n{\"board\":\"103426758\",\"goal\":\"spiral\"}",
        ],
    );
    assert_all_give(
        &[one, other],
        &[
            "123406758\nGoal reached!\n103426758",
            "Path to goal:\n123406758\n103426758",
            "123406758\nend\n103426758\nend",
            "Final\n123406758\n103426758",
        ],
    );
    assert_all_give(
        &["the goal can't be read: tile 1 appears twice and 2 is missing"],
        &["123406758\nGoal\n011345678"],
    );
}

#[test]
fn boards_that_may_be_goals_get_a_question_and_no_answer() {
    let (start, goal) = ("1 2 3\n4 0 6\n7 5 8\n", "4 1 3\n0 2 6\n7 5 8\n");
    for text in [
        format!("{start}{goal}"),
        format!("3\n{start}\n3\n{goal}"),
        format!("Start\n{start}Wanted\n{goal}"),
        format!("Start\n{start}Wanted\n{goal}Start\n{start}Wanted\n{goal}"),
        format!("{start}\n{goal}\n103426758\n\n{goal}"),
        format!("Case 1\n{start}{goal}Case 2\n103426758\n123485760"),
        "123406758,413026758\n103426758,123456708".into(),
        "a = [1,2,3,4,0,6,7,5,8]\nb = [4,1,3,0,2,6,7,5,8]".into(),
        "start,aim\n123406758,413026758".into(),
        "123406758\n413026758".into(),
    ] {
        let asked = read_as(None, &text);
        assert!(asked.len() == 1 && asked[0].1.contains(QUESTION), "{text}: {asked:?}");
        assert_eq!(
            read_as(Some(Listing::Pairs), &text)[0].1,
            "1 2 3/4 0 6/7 5 8 to 4 1 3/0 2 6/7 5 8"
        );
        assert_eq!(read(&text)[1].1, "4 1 3/0 2 6/7 5 8");
    }
    for text in ["123406758\n413026755", "The goal for these\n413026758\n123406758\n103426758"] {
        assert!(read_as(None, text)[0].1.contains(QUESTION), "{text}");
    }
    let odd = read_as(Some(Listing::Pairs), "123406758\n413026758\n103426758");
    assert_eq!(odd[1], (3, "this board has no second one to be its goal".into()));
}

#[test]
fn two_boards_need_no_question_if_the_text_says_what_they_are() {
    let told = |text| Vec::from_iter(read_as(None, text).into_iter().map(|(_, told)| told));
    for text in [
        "1 2 3/4 0 6/7 5 8\n1 0 3/4 2 6/7 5 8",
        "2\n123406758\n103426758",
        "Case 1\n123406758\nCase 2\n103426758",
        "// 2\n123406758\n// 3\n103426758",
        "1 123406758\n2 103426758",
        "board,level\n123406758,easy\n103426758,hard",
        "{\"board\": \"123406758\"}\n{\"board\": \"103426758\"}",
    ] {
        assert_eq!(told(text), ["1 2 3/4 0 6/7 5 8", "1 0 3/4 2 6/7 5 8"], "{text}");
    }
    for text in ["123406758\n012345678", "1 2 3/4 0 6/7 5 8\n0 1 2/3 4 5/6 7 8"] {
        assert_eq!(told(text), ["1 2 3/4 0 6/7 5 8 to 0 1 2/3 4 5/6 7 8"]);
    }
}

#[test]
fn a_number_that_may_place_the_goals_blank_leaves_no_answer() {
    for cell in 0..9 {
        let told = read_as(None, format!("8\n{cell}\n1 2 3\n4 0 6\n7 5 8"));
        assert!(told.len() == 1 && told[0].1.starts_with("the lone number"), "{cell}: {told:?}");
    }
}

#[test]
fn a_goals_name_is_read_or_refused() {
    assert_all_give(&["1 0 2/3 4 5/6 7 8 to blank-first"], &["Goal: blank-first\n102345678"]);
    assert!(read("102345678\nGoal: blank in the centre")[0].1.contains("is not a valid goal"));
    assert!(read("Goal: snail\n102345678")[0].1.starts_with("'snail' is not a valid goal"));
}

#[test]
fn every_row_of_a_table_gets_a_board_or_an_error() {
    let lines = read("board,level\n123406758,easy\nabc,hard\n,hard\n1203,easy");
    assert!(lines.iter().map(|(line, _)| *line).eq(2..=5) && lines[3].1 == "1 2/0 3", "{lines:?}");
    assert_all_give(&["1 0/3 2", "1 2/3 0"], &["|1| |\n|3|2|\n\n|1|2|\n|3| |"]);
}

#[test]
fn a_goal_after_boards_that_were_answered_is_an_error() {
    let late = read("123406758\n".repeat(10_001) + "Goal: 012345678");
    assert_eq!(
        (late.len(), &*late[10_001].1),
        (10_002, "this goal comes too late for the boards before it: put it first")
    );
}

#[test]
fn lists_of_boards_are_read_however_they_are_counted() {
    let forms = [
        "2\n1 2 3\n4 0 6\n7 5 8\n1 0 3\n4 2 6\n7 5 8",
        "2\n3\n1 2 3\n4 0 6\n7 5 8\n3\n1 0 3\n4 2 6\n7 5 8",
        "1\n123406758\n2\n103426758",
        "2\n\nCase 1:\n1 2 3 4 x 6 7 5 8\nCase 2:\n1 x 3 4 2 6 7 5 8",
        "[[1,2,3,4,0,6,7,5,8],[1,0,3,4,2,6,7,5,8]]",
        "[[[1,2,3],[4,0,6],[7,5,8]], [[1,0,3],[4,2,6],[7,5,8]]]",
        "123406758 103426758",
        "1 1 2 3 4 0 6 7 5 8 2 5\n8 1 0 3 4 2 6 7 5 8 3 9",
        "1\n2\n3\n4\n0\n6\n7\n5\n8\n\n1\n0\n3\n4\n2\n6\n7\n5\n8",
    ];
    assert_all_give(&["1 2 3/4 0 6/7 5 8", "1 0 3/4 2 6/7 5 8"], &forms);
    for count in [9, 12, 100, 150] {
        let all = read(format!("{count}\n{}", "1 2 3 4 0 6 7 5 8\n".repeat(count)));
        assert!(
            all.iter().map(|(_, told)| told).eq(vec!["1 2 3/4 0 6/7 5 8"; count]),
            "{count}: {:?}",
            all[0]
        );
    }
}

#[test]
fn what_is_no_list_of_boards_gets_one_error() {
    for side in [11, 16, 40] {
        let row = |row: usize| {
            (0..side)
                .map(|column| format!("{} ", (row * side + column + 1) % (side * side)))
                .collect::<String>()
        };
        let rows: Vec<String> = (0..side).map(row).collect();
        let forms = [rows.join("\n"), rows.concat(), format!("{side}\n{}", rows.join("\n"))];
        assert_all_give(
            &[&format!("boards go from 2×2 to 10×10, not {side}×{side}")],
            &forms.each_ref().map(String::as_str),
        );
    }
    let table: String = (0..999).map(|row| format!("{row} apples cost 4.5\n")).collect();
    assert_eq!(read(table).len(), 1);
    assert_eq!(read("123456788\n123456788").len(), 2);
}

#[test]
fn goals_and_sizes_are_read() {
    assert_eq!(
        ["Ordered", "blank_first", " spiral ", "123804765"]
            .map(|text| text.parse::<Goal>().unwrap()),
        [Goal::Ordered, Goal::BlankFirst, Goal::Spiral, Goal::Board(board("123804765"))]
    );
    assert!(
        "snail".parse::<Goal>().unwrap_err().to_string().starts_with("'snail' is not a valid goal")
    );
    assert_eq!(
        Goal::Spiral.board(size(4, 4)).unwrap(),
        board("1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7")
    );
    assert_eq!(["4x3", "4×3", "4 X 3"].map(|text| text.parse::<Size>().unwrap()), [size(4, 3); 3]);
    assert!(["1x5", "11x2", "big"].iter().all(|text| text.parse::<Size>().is_err()));
}

fn rows_joined(board: &Board, cell: &str, row: &str, blank: &str) -> String {
    let text = |&tile: &u8| if tile == 0 { blank.to_owned() } else { tile.to_string() };
    board
        .rows()
        .map(|tiles| tiles.iter().map(text).collect::<Vec<_>>().join(cell))
        .collect::<Vec<_>>()
        .join(row)
}

proptest! {
    #![proptest_config(seeded(8000))]

    #[test]
    fn every_form_that_we_write_is_read_back(original in any_board()) {
        let mut play = PlayState::default();
        play.set(original, Goal::Ordered).unwrap();
        let forms = [original.to_string(), original.to_string().replace(' ', ","), draw::board(&original).join("\n"), format!("{:?}", original.rows().collect::<Vec<_>>()), screens::opening(play.game()), format!("{}:{:?}", original.size(), original.tiles())];
        for form in forms {
            prop_assert_eq!(form.parse::<Board>(), Ok(original), "{}", form);
        }
    }

    #[test]
    fn rows_on_lines_are_read_whatever_parts_them(original in any_board(), cell in "[ \t,;]", blank in "0|_|x|\\*|\\.|") {
        let text = rows_joined(&original, &cell, "\n", if cell == " " && blank.is_empty() { "0" } else { &blank });
        prop_assert_eq!(text.parse::<Board>(), Ok(original), "{}", text);
    }

    #[test]
    fn boards_in_a_row_are_told_apart(first in any_board(), seed: u64, gap in "\n|\n\n") {
        let boards = [first, crate::support::random(first.size(), Goal::Ordered, seed), first];
        let text = boards.map(|board| rows_joined(&board, " ", "\n", "0")).join(&gap);
        prop_assert_eq!(read(&text).into_iter().map(|entry| entry.1).collect::<Vec<_>>(), boards.map(|board| board.to_string()), "{}", text);
    }

    /// As Simon Tatham's Fifteen copies it.
    #[test]
    fn a_gap_in_aligned_columns_is_the_blank(original in any_board()) {
        let width = (original.size().cells() - 1).to_string().len();
        let cell = |&tile: &u8| if tile == 0 { " ".repeat(width) } else { format!("{tile:width$}") };
        let text: String = original.rows().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n").collect();
        prop_assert_eq!(text.parse::<Board>(), Ok(original), "{}", text);
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "([0-9 ,;/|x_.:=#()\\[\\]\n\t\"UDLR→๑-]|\\PC){0,60}") {
        prop_assert!(!read(&text).is_empty());
        let messages = [text.parse::<Board>().err(), text.parse::<Goal>().err()];
        prop_assert!(messages.iter().flatten().all(|error| !error.to_string().contains(char::is_control)));
    }
}
