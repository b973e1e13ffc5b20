//! What counts as help, and how long it lasts.

use board::plain::letters;
use eight_puzzle::Direction::{Down, Up};
use game::console::Console;
use game::console::queue::Queue;
use game::{PlayState, Purpose, Standing};
use solver::shuffle::Shuffler;

use crate::stored::Store;
use crate::support::{EASY, MEDIUM, board, dealt_at, game_on, play_others, way_home, win};

fn hinted_daily() -> PlayState {
    let mut play = PlayState::default();
    play.daily(20_000).unwrap();
    let moves = way_home(&play);
    play.follow(moves.clone(), moves.len(), Purpose::Hint);
    play
}

#[test]
fn help_on_one_try_counts_for_every_try_at_that_board() {
    let mut play = game_on(EASY);
    play.play(&[Down]).unwrap();
    play.restart();
    play.mark_helped();
    play.undo();
    assert_eq!((play.game().move_count(), play.game().is_helped()), (1, true));
}

#[test]
fn a_hint_on_the_daily_puzzle_outlasts_its_game() {
    for others in [21, 200] {
        let mut play = hinted_daily();
        play_others(&mut play, others, 0, &mut Shuffler::new(1));
        let next_visit = Store::of(&mut play).open();
        for mut play in [play, next_visit] {
            play.daily(20_000).unwrap();
            win(&mut play);
            assert_eq!(play.win().unwrap().standing, Standing::Helped);
            play.daily(20_001).unwrap();
            assert!(!play.game().is_helped());
        }
    }
}

#[test]
fn a_solution_seen_elsewhere_is_help_if_it_is_of_this_puzzle() {
    let cases = [
        (MEDIUM, "123456780", true),
        ("803412765", "123456780", true),
        (MEDIUM, "012345678", false),
        (EASY, "123456780", false),
    ];
    for (seen, goal_board, is_help) in cases {
        let mut play = game_on(MEDIUM);
        play.play(&[Up]).unwrap();
        play.reset();
        play.saw_solution(board(seen), board(goal_board));
        play.undo();
        assert_eq!(play.game().is_helped(), is_help, "{seen} to {goal_board}");
    }
}

#[test]
fn a_list_of_moves_is_help() {
    let mut play = dealt_at(5);
    let line = format!("play {}", letters(&way_home(&play)));
    Console::default().respond(&line, &mut play, &mut Shuffler::new(1));
    assert_eq!(play.win().unwrap().standing, Standing::Helped);
}

#[test]
fn a_solution_from_a_link_to_the_middle_of_a_game_is_help_for_that_game() {
    let mut play = game_on(MEDIUM);
    play.play(&[Up]).unwrap();
    play.open(play.game().board(), Default::default()).unwrap();
    assert!(play.follow(way_home(&play), 0, Purpose::Playback));
    play.resume();
    assert_eq!((play.game().start(), play.game().is_helped()), (board(MEDIUM), true));
}

#[test]
fn moves_pasted_one_to_a_line_are_help_for_the_game_that_they_are_made_in() {
    for (text, is_help) in [("up\nsolve", false), ("up\nleft", true), ("reset\nup\nleft", false)] {
        let (mut play, mut queue) = (game_on(MEDIUM), Queue::default());
        let showing = play.game().id();
        queue.add(text);
        while let Some(line) = queue.take(&mut play) {
            Console::default().respond(&line, &mut play, &mut Shuffler::new(1));
        }
        play.reopen(showing);
        assert_eq!(play.game().is_helped(), is_help, "{text}");
    }
}

#[test]
fn a_board_that_is_dealt_again_by_chance_starts_afresh() {
    let mut play = dealt_at(5);
    let start = play.game().start();
    play.mark_helped();
    win(&mut play);
    play.shuffle(&mut Shuffler::new(1)).unwrap();
    win(&mut play);
    let record = play.game().record().unwrap();
    assert_eq!((play.game().start(), record.is_helped, record.is_retry), (start, false, false));
}
