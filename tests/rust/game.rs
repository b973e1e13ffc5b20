//! Moves, undo and the timer of one round.

use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::ErrorCode;
use eight_puzzle::internal::{Game, MAX_MOVES, Mover};

use crate::stored::reloaded;
use crate::support::{EASY, board, game_on};

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = game_on(EASY);
    let before = game.clone();
    assert_eq!(game.play(&[Down, Up, Up]).unwrap_err().code(), ErrorCode::BlockedMove);
    assert_eq!(
        game.play_list(&[Down, Up, Up], Mover::Player).unwrap_err().code(),
        ErrorCode::BlockedMove
    );
    assert_eq!(game, before);
}

#[test]
fn keys_move_the_blank_or_the_tile_and_the_edge_error_says_which() {
    let mut game = game_on(EASY);
    let mut refusal = |way, is_the_tiles| game.steer(way, is_the_tiles).unwrap_err().to_string();
    assert_eq!(refusal(Up, false), "cannot move UP - blank is at the top edge");
    assert_eq!(refusal(Down, true), "no tile can slide DOWN - blank is at the top edge");
    game.steer(Up, true).unwrap();
    game.steer(Left, false).unwrap();
    assert_eq!(game.round().moves(), [Down, Left]);
}

#[test]
fn a_pushed_row_counts_each_tile_and_is_undone_at_once() {
    let mut game = Game::default();
    assert!(game.push(1, Mover::Player).is_err() && game.push(0, Mover::Player).is_err());
    assert_eq!(game.tiles_pushed_by(7), [8, 7]);
    game.push(7, Mover::Player).unwrap();
    assert_eq!(game.round().moves(), [Left, Left]);
    game.undo();
    assert!(game.round().is_solved() && !game.round().is_won());
    game.redo();
    assert_eq!(game.round().board(), board("123456078"));
}

#[test]
fn reset_is_no_win_and_can_be_undone() {
    let mut game = game_on(EASY);
    game.play(&[Down]).unwrap();
    game.reset();
    assert!(game.round().is_solved() && !game.round().is_won());
    game.undo();
    game.play(&[Down, Right]).unwrap();
    assert!(game.round().is_won() && !game.can_redo());
}

#[test]
fn the_timer_runs_from_the_first_move_to_the_goal() {
    let mut game = game_on("123406758");
    for direction in [Down, Right] {
        game.tick(700);
        game.play(&[direction]).unwrap();
    }
    game.tick(700);
    assert_eq!(game.round().milliseconds(), 700);
}

#[test]
fn undo_keeps_the_timer_running_and_restart_zeroes_it() {
    let mut game = game_on(EASY);
    game.play(&[Down]).unwrap();
    game.undo();
    game.tick(700);
    assert_eq!(game.round().milliseconds(), 700);
    game.restart();
    game.tick(700);
    assert_eq!(game.round().milliseconds(), 0);
}

#[test]
fn a_game_has_a_limit_and_the_longest_can_be_saved() {
    let mut game = Game::default();
    game.play(&[Up, Down].repeat(MAX_MOVES / 2)).unwrap();
    assert_eq!(game.play(&[Up]).unwrap_err().code(), ErrorCode::InvalidMove);
    assert_eq!(reloaded(&game).round().move_count(), MAX_MOVES);
}
