//! Hints, playback, and the board that Solve, Compare and a link are about.

use eight_puzzle::Direction::{Down, Left, Right};
use eight_puzzle::internal::{Game, Mover, Purpose, Standing};

use crate::support::{EASY, board, dealt_at, game_on, json, way_home, win};

#[test]
fn a_route_lasts_while_the_player_keeps_to_it_and_help_outlasts_a_restart() {
    let mut game = game_on(EASY);
    assert!(!game.follow(vec![Down], 1, Purpose::Playback) && !game.round().is_helped());
    assert!(game.follow(vec![Down, Down, Right], 3, Purpose::Playback));
    game.seek(9).unwrap();
    game.seek(1).unwrap();
    game.play(&[Down]).unwrap();
    assert_eq!(game.route_ahead(), Some(&[Right][..]));
    game.play(&[Left]).unwrap();
    assert_eq!(game.route_ahead(), None);
    game.restart();
    assert!(game.round().is_helped());
}

#[test]
fn hints_follow_one_route_to_the_goal() {
    let mut game = game_on(EASY);
    game.follow(vec![Down, Down, Right], 3, Purpose::Hint);
    for (tile, moves_left) in [(2, 3), (5, 2), (8, 1)] {
        let hint = game.hint().unwrap();
        assert_eq!((hint.step.tile, hint.moves_left, hint.is_shortest), (tile, moves_left, true));
        game.push(tile, Mover::Player).unwrap();
    }
    assert_eq!((game.hint(), game.win().unwrap().standing), (None, Standing::Helped));
}

#[test]
fn a_long_way_that_was_played_back_gives_no_hints() {
    for (purpose, is_shortest) in [(Purpose::Playback, None), (Purpose::Hint, Some(false))] {
        let mut game = game_on(EASY);
        game.follow(vec![Left, Right, Down, Down, Right], 3, purpose);
        assert_eq!(game.hint().map(|hint| hint.is_shortest), is_shortest);
    }
}

#[test]
fn a_playback_is_about_the_board_that_was_solved_and_is_neither_timed_nor_won() {
    for step in 0..=4 {
        let mut game = game_on(EASY);
        game.play(&[Left]).unwrap();
        let solved = game.round().board();
        assert_eq!(game.subject(), solved);
        game.follow(vec![Right, Down, Down, Right], 4, Purpose::Playback);
        game.seek(step).unwrap();
        assert_eq!((game.route_position(), game.win(), game.is_timed()), (Some(step), None, false));
        assert_eq!((game.subject(), &json(game.view())["subject"]), (solved, &json(solved)));
        game.show_subject();
        assert_eq!(game.round().moves(), [Left]);
    }
}

#[test]
fn the_players_own_move_ends_a_playback() {
    let mut game = game_on(EASY);
    game.follow(vec![Down, Down, Right], 3, Purpose::Playback);
    game.seek(1).unwrap();
    game.steer(Down, false).unwrap();
    game.show_subject();
    assert_eq!([game.subject(), game.round().board()], [board("123456708"); 2]);
    assert!(game.is_timed());
}

#[test]
fn a_win_is_about_its_start_and_showing_that_loses_no_win() {
    let mut game = dealt_at(5);
    let start = game.round().start();
    win(&mut game);
    let won: Game = game.clone();
    assert_eq!(game.subject(), start);
    game.show_subject();
    assert_eq!((game.round().board(), game.win()), (start, None));
    game.mark_helped();
    game.undo();
    assert_eq!((game.win(), game.round().moves()), (won.win(), won.round().moves()));
}

#[test]
fn a_playback_that_reaches_the_goal_leaves_the_game_open() {
    let mut game = Game::default();
    game.daily(20_000).unwrap();
    let moves = way_home(&game);
    game.follow(moves.clone(), moves.len(), Purpose::Playback);
    game.seek(99).unwrap();
    assert_eq!(json(game.round().listed())["isWon"], false);

    game.seek(0).unwrap();
    game.play(&moves[..1]).unwrap();
    game.daily(20_000).unwrap();
    assert_eq!((game.round().move_count(), game.is_timed()), (1, true));
}
