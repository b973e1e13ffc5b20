//! The console beyond the ten examples, which `cli.rs` plays through.

use eight_puzzle::Direction::{Down, Right, Up};
use eight_puzzle::Goal;
use game::console::Console;
use game::console::command::Command;
use game::console::queue::Queue;
use game::console::searches::ConsoleSearch;
use game::{PlayState, Purpose};
use solver::job::Job;
use solver::shuffle::Shuffler;

use crate::support::{EASY, FIFTEEN, MEDIUM, board, game_on, set_pace, tools};

/// The answer to the last line.
fn say(console: &mut Console, play: &mut PlayState, lines: &[&str]) -> String {
    let mut text = String::new();
    for line in lines {
        let reply = console.respond(line, play, &mut Shuffler::new(1));
        text = reply.text;
        if let Some(request) = reply.request {
            text += &console.take(ConsoleSearch::run(request, &tools(), || false).unwrap(), play);
        }
    }
    text
}

/// The answer to the last line, and the game.
fn converse(lines: &[&str]) -> (String, PlayState) {
    let mut play = PlayState::default();
    (say(&mut Console::default(), &mut play, lines), play)
}

#[test]
fn a_lone_d_is_right_but_in_a_list_it_is_down() {
    assert_eq!(converse(&["w", "A", " d "]).1.game().board(), board("123450786"));
    assert_eq!(converse(&["play uLd"]).1.game().board(), board("123485706"));
    assert!(converse(&["play uLd"]).1.game().is_helped());
}

#[test]
fn solve_leaves_the_board_and_play_makes_its_moves() {
    assert_eq!(converse(&["set 813402765", "solve", "n"]).1.game().board(), board("813402765"));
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
        let mut play = converse(&["u"]).1;
        let before = play.clone();
        assert_eq!(say(&mut Console::default(), &mut play, &[line]), message);
        assert_eq!(play, before);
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
        converse(&["set", "1 2 3", "4 0 6", "7 5 8", ""]).1.game().board(),
        board("123406758")
    );
}

#[test]
fn a_command_after_the_rows_ends_them_and_is_carried_out() {
    let after = |command| converse(&["set", "Week 1", "1 2 3", "4 0 6", "7 5 8", command]);
    assert!(after("solve").0.contains("Solution Path (2 moves)"));
    assert_eq!(after("s").1.game().board(), board("123456708"));
    assert!(after("play dr").1.game().is_solved());
    assert_eq!(after("exit").0, "Goodbye!\n");
    let (text, play) = converse(&["u", "set", "1 2 3", "4 0 6", "7 5 5", "shuffle"]);
    assert_eq!(text, "❌ Tile 5 appears twice and 8 is missing\n");
    assert_eq!(play.game().board(), board("123450786"));
}

#[test]
fn the_analysis_follows_the_counts() {
    assert!(converse(&["set 103426758", "compare"]).0.contains("Both expanded 3 nodes"));
    assert!(converse(&["set 813402765", "compare"]).0.contains("expanded 43 nodes against 206"));
}

#[test]
fn a_comparison_out_of_time_says_limit() {
    // One slice uses up a search's time, and is enough for Manhattan distance alone.
    set_pace(60.0);
    let (screen, _) = converse(&["set 806547231", "compare"]);
    assert!(
        screen.contains("│ Misplaced Tiles     │ limit reached")
            && screen.contains("Only Manhattan Distance finished"),
        "{screen}"
    );
    let (screen, _) = converse(&[&format!("set {FIFTEEN}"), "compare"]);
    assert_eq!(screen.matches("│ limit reached").count(), 2, "{screen}");
    assert!(screen.contains("too hard") && !screen.contains("stopped"), "{screen}");
}

#[test]
fn a_stopped_search_says_stopped_and_blames_no_limit() {
    for (start, line, steps, rows) in
        [(FIFTEEN, "compare", 1, 2), (MEDIUM, "compare", 1, 1), (MEDIUM, "solve", 0, 0)]
    {
        let (mut console, mut play) = (Console::default(), game_on(start));
        let before = play.clone();
        let request = console.respond(line, &mut play, &mut Shuffler::new(1)).request.unwrap();
        let mut errand = ConsoleSearch::start(request, &tools()).unwrap();
        (0..steps).for_each(|_| assert!(!errand.step().unwrap()));
        let screen = console.take(errand.output(), &mut play);
        assert_eq!(screen.matches("│ stopped").count(), rows, "{screen}");
        assert!(screen.contains("was stopped"), "{screen}");
        assert!(!screen.contains("limit") && !screen.contains("too hard"), "{screen}");
        assert_eq!(play, before);
    }
}

#[test]
fn a_solve_stopped_early_still_gives_a_solution() {
    let (mut console, mut play) = (Console::default(), game_on(FIFTEEN));
    let request = console.respond("solve", &mut play, &mut Shuffler::new(1)).request.unwrap();
    let screen = console.take(ConsoleSearch::run(request, &tools(), || true).unwrap(), &mut play);
    assert!(screen.contains("not proven shortest"), "{screen}");
    assert!(say(&mut console, &mut play, &["play"]).contains("SOLVED"));
}

#[test]
fn a_solution_for_a_board_that_has_gone_is_not_shown() {
    let (mut console, mut play) = (Console::default(), game_on(EASY));
    let request = console.respond("solve", &mut play, &mut Shuffler::new(1)).request.unwrap();
    play.play(&[Down]).unwrap();
    let screen = console.take(ConsoleSearch::run(request, &tools(), || false).unwrap(), &mut play);
    assert_eq!(screen, "❌ The board changed during the search\n");
    assert!(!play.game().is_helped());
}

#[test]
fn solve_and_compare_rewind_a_playback() {
    for (line, shown) in [("solve", "Solution Path (3 moves)"), ("compare", "length: 3 moves")] {
        for step in [2, 3] {
            let mut play = game_on(EASY);
            play.follow(vec![Down, Down, Right], 3, Purpose::Playback);
            play.seek(step).unwrap();
            let screen = say(&mut Console::default(), &mut play, &[line]);
            assert!(screen.contains(shown), "{screen}");
            assert_eq!(play.game().board(), board(EASY));
        }
    }
}

#[test]
fn a_question_is_dropped_when_the_board_changes() {
    for line in ["solve", "set 283164705"] {
        let (mut console, mut play) = (Console::default(), game_on(MEDIUM));
        say(&mut console, &mut play, &[line]);
        assert!(console.prompt(&play).ends_with("(Y/N): "));
        play.play(&[Up]).unwrap();
        let before = play.clone();
        assert!(say(&mut console, &mut play, &["y"]).starts_with("❌ Invalid command: 'y'"));
        assert_eq!(play, before);

        say(&mut console, &mut play, &[line]);
        play.reset();
        assert_eq!(console.prompt(&play), "Enter command: ");
    }
}

#[test]
fn set_goal_lasts() {
    for line in ["shuffle", "reset", "set 283164705", "set 1 2/3 0"] {
        let (_, play) = converse(&["set goal spiral", line, "shuffle"]);
        assert_eq!(play.game().goal(), Goal::Spiral, "{line}");
    }
}

#[test]
fn a_goal_aimed_for_is_not_the_next_boards() {
    let mut play = game_on("283164705");
    play.aim_for(Goal::Spiral).unwrap();
    assert!(say(&mut Console::default(), &mut play, &["set 813402765"]).contains("Solvable: Yes"));
    assert_eq!(play.game().goal(), Goal::Ordered);
}

#[test]
fn the_warning_names_the_goal_in_force_and_offers_the_usual_one_first() {
    let (text, _) = converse(&["set goal spiral", "set 813402765"]);
    let offer = "The goal in force is spiral.\n\
        This board can reach the ordered goal instead: SET GOAL ordered\n\nCurrent inversions";
    assert!(text.contains(offer), "{text}");
}

#[test]
fn a_line_is_parsed_in_any_case() {
    let cases = [
        (" ", Command::Nothing),
        ("exit", Command::Quit),
        ("Quit ", Command::Quit),
        ("\u{feff}q", Command::Quit),
        ("d", Command::Move(Right)),
        ("down", Command::Move(Down)),
        ("Yes", Command::Answer(true)),
        ("n", Command::Answer(false)),
        ("?", Command::Help),
        ("set ", Command::Set("")),
        ("set \t1\t2", Command::Set("\t1\t2")),
        ("Set Goal spiral", Command::SetGoal("spiral")),
        ("set goal = [1, 2, 3, 0]", Command::Set("goal = [1, 2, 3, 0]")),
        ("play  uld ", Command::Play("uld")),
        ("solve it", Command::Unknown),
        ("1 2 3", Command::Unknown),
    ];
    for (line, command) in cases {
        assert_eq!(Command::parse(line), command, "{line:?}");
    }
}

#[test]
fn pasted_lines_are_taken_in_turn_and_rows_stay_with_their_set() {
    assert_eq!(Command::split("u\r\nwhat\r\n\r\nl\r\n"), ["u", "what", "", "l"]);
    assert_eq!(Command::split(""), [""]);
    let commands = Command::split("set\n1 2 3\n4 0 6\n7 5 8\nsolve\nn\nplay 5\n8\n");
    assert_eq!(commands, ["set\n1 2 3\n4 0 6\n7 5 8", "solve", "n", "play 5\n8"]);
    let (_, play) = converse(&commands.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!((play.game().start(), play.game().is_won()), (board("123406758"), true));
}

#[test]
fn compare_after_a_win_shows_and_uses_the_board_that_was_solved() {
    let (text, play) = converse(&["set 813402765", "solve", "play", "compare"]);
    assert!(text.contains("the board that was solved:\n┌───┬───┬───┐\n│ 8 │ 1 │ 3 │"), "{text}");
    assert!(text.contains("43 nodes against 206") && play.game().is_solved(), "{text}");
}

#[test]
fn lines_wait_their_turn_unless_one_says_to_leave() {
    let (mut queue, mut play) = (Queue::default(), PlayState::default());
    assert!(!queue.add("solve\nexit\nhelp") && !queue.add("reset"));
    assert!(std::iter::from_fn(|| queue.take(&mut play)).eq(["solve", "exit"]));
    assert!(!queue.add("compare") && queue.add("exit"));
    assert!(std::iter::from_fn(|| queue.take(&mut play)).eq(["exit"]));
}

#[test]
fn undo_takes_back_a_move_and_then_a_board() {
    assert_eq!(converse(&["undo"]).0, "❌ There is nothing to undo\n");
    let (text, play) = converse(&["set 813402765", "u", "l", "Undo"]);
    assert!(text.contains("Moves: 1\nLast move: UP") && play.game().board() == board("803412765"));
    let (text, play) = converse(&["u", "shuffle", "undo"]);
    assert!(text.starts_with("Back to the board before") && play.game().moves() == [Up]);
}

#[test]
fn a_hint_names_a_command_that_leads_to_the_goal_and_counts_as_help() {
    assert_eq!(
        converse(&["set 103426758", "hint"]).0,
        "💡 Hint: DOWN (tile 2 slides up). 3 moves to go.\n"
    );
    assert!(converse(&["hint"]).0.starts_with("This board is solved"));
    assert!(converse(&["set 283164705", "hint"]).0.contains("NOT solvable"));

    let (mut console, mut play) = (Console::default(), game_on(MEDIUM));
    for made in 0..14 {
        let hint = say(&mut console, &mut play, &["hint"]);
        assert_eq!(play.game().move_count(), made);
        say(&mut console, &mut play, &[hint.split(' ').nth(2).unwrap()]);
    }
    assert!(play.game().is_won() && play.game().is_helped());
}
