//! The console beyond the ten examples, which `cli.rs` plays through.

use eight_puzzle::internal::comparison::{self, HEURISTICS};
use eight_puzzle::internal::{Console, Game, Request, Shuffler, outcome};
use eight_puzzle::{SolveOptions, solve};

use crate::support::board;

/// The answer to the last line, and the game.
fn converse(lines: &[&str]) -> (String, Game) {
    let (mut console, mut game, mut text) = (Console::default(), Game::default(), String::new());
    for line in lines {
        let reply = console.respond(line, &mut game, &mut Shuffler::new(1));
        text = reply.text;
        if reply.request == Some(Request::Solve) {
            text += &console.solved(
                outcome(&solve(
                    &game.round().board(),
                    &SolveOptions::default().goal(game.round().goal()),
                )),
                &mut game,
            );
        }
    }
    (text, game)
}

#[test]
fn a_lone_d_is_right_but_in_a_list_it_is_down() {
    assert_eq!(converse(&["w", "A", " d "]).1.round().board(), board("123450786"));
    assert_eq!(converse(&["play uLd"]).1.round().board(), board("123485706"));
    assert!(converse(&["play uLd"]).1.round().is_helped());
}

#[test]
fn solve_leaves_the_board_and_play_makes_its_moves() {
    assert_eq!(converse(&["set 813402765", "solve", "n"]).1.round().board(), board("813402765"));
    assert!(
        converse(&["set 813402765", "solve", "play"]).0.contains("Status: SOLVED ✓\nMoves: 14")
    );
    assert!(
        converse(&["set 813402765", "solve", "n", "u", "play"])
            .0
            .contains("no solution for this board yet")
    );
}

#[test]
fn a_bad_line_names_its_cause_and_leaves_the_game() {
    let cases = [
        ("set 123456788", "❌ Tile 8 appears twice and there is no blank\n"),
        ("play LUUU", "❌ Move 3 can't be made: cannot move UP - blank is at the top edge\n"),
        ("set goal 1 2/3 0", "❌ The goal is 2×2, but the board is 3×3\n"),
    ];
    for (line, message) in cases {
        assert_eq!(converse(&["u", line]), (message.to_owned(), converse(&["u"]).1));
    }
}

#[test]
fn the_textbook_board_is_offered_the_spiral_goal() {
    assert!(converse(&["set 283164705"]).0.ends_with("SET GOAL spiral\n"));
    assert!(
        converse(&["set 283164705", "set goal spiral", "solve"])
            .0
            .contains("UP → UP → LEFT → DOWN → RIGHT\n")
    );
}

#[test]
fn the_warning_counts_the_blanks_row_on_even_widths() {
    let (text, _) = converse(&["set 1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"]);
    assert!(
        text.contains("Current inversions: 1 + blank in row 4 = 5 (odd number)")
            && text.contains("plus the blank's row is even"),
        "{text}"
    );
}

#[test]
fn set_alone_takes_a_board_row_by_row() {
    assert_eq!(
        converse(&["set", "1 2 3", "4 0 6", "7 5 8", ""]).1.round().board(),
        board("123406758")
    );
}

#[test]
fn a_command_after_the_rows_ends_them_and_is_carried_out() {
    let after = |command| converse(&["set", "Week 1", "1 2 3", "4 0 6", "7 5 8", command]);
    assert!(after("solve").0.contains("Solution Path (2 moves)"));
    assert_eq!(after("s").1.round().board(), board("123456708"));
    assert!(after("play dr").1.round().is_solved());
    assert_eq!(after("exit").0, "Goodbye!\n");
    let (text, game) = converse(&["u", "set", "1 2 3", "4 0 6", "7 5 5", "shuffle"]);
    assert_eq!(text, "❌ Tile 5 appears twice and 8 is missing\n");
    assert_eq!(game, converse(&["u"]).1);
}

#[test]
fn the_analysis_follows_the_counts() {
    let compare = |text| {
        HEURISTICS.map(|heuristic| {
            outcome(&solve(&board(text), &SolveOptions::default().heuristic(heuristic)))
        })
    };
    assert!(comparison::screen(&compare("103426758")).contains("Both expanded 3 nodes"));
    let [manhattan, _] = compare("813402765");
    let screen = comparison::screen(&[manhattan, Err("out of memory".to_owned())]);
    assert!(
        screen.contains("│ Misplaced Tiles     │ limit reached")
            && screen.contains("Only Manhattan Distance finished"),
        "{screen}"
    );
}
