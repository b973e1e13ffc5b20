//! Hints, playback, and the board that Solve, Compare and a link are about.

use eight_puzzle::Direction::{Down, Left, Right};
use game::{Mover, PlayState, Purpose, Standing};

use crate::support::{EASY, board, dealt_at, game_on, json, way_home, win};

#[test]
fn a_route_lasts_while_the_player_keeps_to_it_and_help_outlasts_a_restart() {
    let mut play = game_on(EASY);
    assert!(!play.follow(vec![Down], 1, Purpose::Playback) && !play.game().is_helped());
    assert!(play.follow(vec![Down, Down, Right], 3, Purpose::Playback));
    play.seek(9).unwrap();
    play.seek(1).unwrap();
    play.play(&[Down]).unwrap();
    assert_eq!(play.route_ahead(), Some(&[Right][..]));
    play.play(&[Left]).unwrap();
    assert_eq!(play.route_ahead(), None);
    play.restart();
    assert!(play.game().is_helped());
}

#[test]
fn hints_follow_one_route_to_the_goal() {
    let mut play = game_on(EASY);
    play.follow(vec![Down, Down, Right], 3, Purpose::Hint);
    for (tile, moves_left) in [(2, 3), (5, 2), (8, 1)] {
        let hint = play.hint().unwrap();
        assert_eq!((hint.step.tile, hint.moves_left, hint.is_shortest), (tile, moves_left, true));
        play.push(tile, Mover::Player).unwrap();
    }
    assert_eq!((play.hint(), play.win().unwrap().standing), (None, Standing::Helped));
}

#[test]
fn a_long_way_that_was_played_back_gives_no_hints() {
    for (purpose, is_shortest) in [(Purpose::Playback, None), (Purpose::Hint, Some(false))] {
        let mut play = game_on(EASY);
        play.follow(vec![Left, Right, Down, Down, Right], 3, purpose);
        assert_eq!(play.hint().map(|hint| hint.is_shortest), is_shortest);
    }
}

#[test]
fn a_playback_is_about_the_board_that_was_solved_and_is_neither_timed_nor_won() {
    for step in 0..=4 {
        let mut play = game_on(EASY);
        play.play(&[Left]).unwrap();
        let solved = play.game().board();
        assert_eq!(play.board_to_solve(), solved);
        play.follow(vec![Right, Down, Down, Right], 4, Purpose::Playback);
        play.seek(step).unwrap();
        assert_eq!((play.route_position(), play.win(), play.is_timed()), (Some(step), None, false));
        assert_eq!(
            (play.board_to_solve(), &json(play.view())["boardToSolve"]),
            (solved, &json(solved))
        );
        play.return_to_board_to_solve();
        assert_eq!(play.game().moves(), [Left]);
    }
}

#[test]
fn the_players_own_move_ends_a_playback() {
    let mut play = game_on(EASY);
    play.follow(vec![Down, Down, Right], 3, Purpose::Playback);
    play.seek(1).unwrap();
    play.steer(Down, false).unwrap();
    play.return_to_board_to_solve();
    assert_eq!([play.board_to_solve(), play.game().board()], [board("123456708"); 2]);
    assert!(play.is_timed());
}

#[test]
fn a_win_is_about_its_start_and_showing_that_loses_no_win() {
    let mut play = dealt_at(5);
    let start = play.game().start();
    win(&mut play);
    let won: PlayState = play.clone();
    assert_eq!(play.board_to_solve(), start);
    play.return_to_board_to_solve();
    assert_eq!((play.game().board(), play.win()), (start, None));
    play.mark_helped();
    play.undo();
    assert_eq!((play.win(), play.game().moves()), (won.win(), won.game().moves()));
}

#[test]
fn a_playback_that_reaches_the_goal_leaves_the_game_open() {
    let mut play = PlayState::default();
    play.daily(20_000).unwrap();
    let moves = way_home(&play);
    play.follow(moves.clone(), moves.len(), Purpose::Playback);
    play.seek(99).unwrap();
    assert_eq!(json(play.game().listed())["isWon"], false);

    play.seek(0).unwrap();
    play.play(&moves[..1]).unwrap();
    play.daily(20_000).unwrap();
    assert_eq!((play.game().move_count(), play.is_timed()), (1, true));
}
