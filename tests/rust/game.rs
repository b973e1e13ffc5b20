//! Moves, undo and the timer of one game.

use board::MAX_MOVES;
use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::ErrorCode;
use game::{Mover, PlayState};

use crate::stored::reloaded;
use crate::support::{EASY, board, game_on};

#[test]
fn a_refused_move_changes_nothing() {
    let mut play = game_on(EASY);
    let before = play.clone();
    assert_eq!(play.play(&[Down, Up, Up]).unwrap_err().code(), ErrorCode::BlockedMove);
    assert_eq!(
        play.play_list(&[Down, Up, Up], Mover::Player).unwrap_err().code(),
        ErrorCode::BlockedMove
    );
    assert_eq!(play, before);
}

#[test]
fn keys_move_the_blank_or_the_tile_and_the_edge_error_says_which() {
    let mut play = game_on(EASY);
    let mut refusal =
        |way, is_tile_direction| play.steer(way, is_tile_direction).unwrap_err().to_string();
    assert_eq!(refusal(Up, false), "cannot move UP - blank is at the top edge");
    assert_eq!(refusal(Down, true), "no tile can slide DOWN - blank is at the top edge");
    play.steer(Up, true).unwrap();
    play.steer(Left, false).unwrap();
    assert_eq!(play.game().moves(), [Down, Left]);
}

#[test]
fn a_pushed_row_counts_each_tile_and_is_undone_at_once() {
    let mut play = PlayState::default();
    assert!(play.push(1, Mover::Player).is_err() && play.push(0, Mover::Player).is_err());
    assert_eq!(play.tiles_pushed_by(7), [8, 7]);
    play.push(7, Mover::Player).unwrap();
    assert_eq!(play.game().moves(), [Left, Left]);
    play.undo();
    assert!(play.game().is_solved() && !play.game().is_won());
    play.redo();
    assert_eq!(play.game().board(), board("123456078"));
}

#[test]
fn reset_is_no_win_and_can_be_undone() {
    let mut play = game_on(EASY);
    play.play(&[Down]).unwrap();
    play.reset();
    assert!(play.game().is_solved() && !play.game().is_won());
    play.undo();
    play.play(&[Down, Right]).unwrap();
    assert!(play.game().is_won() && !play.can_redo());
}

#[test]
fn the_timer_runs_from_the_first_move_to_the_goal() {
    let mut play = game_on("123406758");
    for direction in [Down, Right] {
        play.tick(700);
        play.play(&[direction]).unwrap();
    }
    play.tick(700);
    assert_eq!(play.game().milliseconds(), 700);
}

#[test]
fn undo_keeps_the_timer_running_and_restart_zeroes_it() {
    let mut play = game_on(EASY);
    play.play(&[Down]).unwrap();
    play.undo();
    play.tick(700);
    assert_eq!(play.game().milliseconds(), 700);
    play.restart();
    play.tick(700);
    assert_eq!(play.game().milliseconds(), 0);
}

#[test]
fn a_game_has_a_limit_and_the_longest_can_be_saved() {
    let mut play = PlayState::default();
    play.play(&[Up, Down].repeat(MAX_MOVES / 2)).unwrap();
    assert_eq!(play.play(&[Up]).unwrap_err().code(), ErrorCode::InvalidMove);
    assert_eq!(reloaded(&play).game().move_count(), MAX_MOVES);
}
