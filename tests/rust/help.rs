//! What counts as help, and how long it lasts.

use eight_puzzle::Direction::{Down, Up};
use eight_puzzle::internal::{Console, Game, Purpose, Queue, Shuffler, Standing, letters};

use crate::stored::Store;
use crate::support::{EASY, MEDIUM, board, dealt_at, game_on, play_others, way_home, win};

fn hinted_daily() -> Game {
    let mut game = Game::default();
    game.daily(20_000).unwrap();
    let moves = way_home(&game);
    game.follow(moves.clone(), moves.len(), Purpose::Hint);
    game
}

#[test]
fn help_on_one_try_counts_for_every_try_at_that_board() {
    let mut game = game_on(EASY);
    game.play(&[Down]).unwrap();
    game.restart();
    game.mark_helped();
    game.undo();
    assert_eq!((game.round().move_count(), game.round().is_helped()), (1, true));
}

#[test]
fn a_hint_on_the_daily_puzzle_outlasts_its_round() {
    for others in [21, 200] {
        let mut game = hinted_daily();
        play_others(&mut game, others, 0, &mut Shuffler::new(1));
        let next_visit = Store::of(&mut game).open();
        for mut game in [game, next_visit] {
            game.daily(20_000).unwrap();
            win(&mut game);
            assert_eq!(game.win().unwrap().standing, Standing::Helped);
            game.daily(20_001).unwrap();
            assert!(!game.round().is_helped());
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
    for (seen, target, is_help) in cases {
        let mut game = game_on(MEDIUM);
        game.play(&[Up]).unwrap();
        game.reset();
        game.saw_solution(board(seen), board(target));
        game.undo();
        assert_eq!(game.round().is_helped(), is_help, "{seen} to {target}");
    }
}

#[test]
fn a_list_of_moves_is_help() {
    let mut game = dealt_at(5);
    let line = format!("play {}", letters(&way_home(&game)));
    Console::default().respond(&line, &mut game, &mut Shuffler::new(1));
    assert_eq!(game.win().unwrap().standing, Standing::Helped);
}

#[test]
fn a_solution_from_a_link_to_the_middle_of_a_game_is_help_for_that_game() {
    let mut game = game_on(MEDIUM);
    game.play(&[Up]).unwrap();
    game.open(game.round().board(), Default::default()).unwrap();
    assert!(game.follow(way_home(&game), 0, Purpose::Playback));
    game.resume();
    assert_eq!((game.round().start(), game.round().is_helped()), (board(MEDIUM), true));
}

#[test]
fn moves_pasted_one_to_a_line_are_help_for_the_game_that_they_are_made_in() {
    for (text, is_help) in [("up\nsolve", false), ("up\nleft", true), ("reset\nup\nleft", false)] {
        let (mut game, mut queue) = (game_on(MEDIUM), Queue::default());
        let showing = game.round().id();
        queue.add(text);
        while let Some(line) = queue.take(&mut game) {
            Console::default().respond(&line, &mut game, &mut Shuffler::new(1));
        }
        game.reopen(showing);
        assert_eq!(game.round().is_helped(), is_help, "{text}");
    }
}

#[test]
fn a_board_that_is_dealt_again_by_chance_starts_afresh() {
    let mut game = dealt_at(5);
    let start = game.round().start();
    game.mark_helped();
    win(&mut game);
    game.shuffle(&mut Shuffler::new(1)).unwrap();
    win(&mut game);
    let record = game.round().record().unwrap();
    assert_eq!((game.round().start(), record.is_helped, record.is_retry), (start, false, false));
}
