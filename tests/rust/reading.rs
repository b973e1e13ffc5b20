//! A real puzzle whose numbers were read from a photo: its doubts, corrections, and later photos.

use eight_puzzle::Direction::Right;
use eight_puzzle::Goal;
use real::Real;
use serde_json::{Value, json};
use vision::Reading;

use crate::photos::shot;
use crate::support::json;

const SOLVABLE: [u8; 6] = [1, 2, 3, 0, 4, 5];

/// Each doubt is a cell and its rival number.
pub fn reading(tiles: [u8; 6], doubts: &[(usize, u8)]) -> Reading {
    let rival = |cell| doubts.iter().find(|it| it.0 == cell).map_or(1, |it| it.1);
    Reading {
        grid: shot(1).grid,
        tiles: tiles.into(),
        rivals: (0..6).map(rival).collect(),
        doubtful: doubts.iter().map(|it| it.0).collect(),
        likeliest_swap: [1, 5],
    }
}

fn read(tiles: [u8; 6], doubts: &[(usize, u8)]) -> Real {
    let mut real = Real::default();
    real.frame(shot(1));
    real.take_reading(&reading(tiles, doubts));
    real
}

/// The board as it shows, and the doubtful cells, after a reload.
fn shown(real: &Real) -> Value {
    let view = json(Real::read(&json(real.save())).unwrap().view());
    let cells = view["doubts"].as_array().map(|all| all.iter().map(|it| it["cell"].clone()));
    json!([view["text"], cells.map(Vec::from_iter)])
}

#[test]
fn one_answer_settles_two_tiles_that_could_only_be_each_other() {
    for (answer, text) in [(1, "1 2 3/0 4 5"), (2, "2 1 3/0 4 5")] {
        let mut real = read(SOLVABLE, &[(0, 2), (1, 1), (4, 5)]);
        real.correct(0, answer);
        assert_eq!(shown(&real), json!([text, [4]]));
    }
}

#[test]
fn a_tile_that_loses_its_number_to_a_correction_becomes_doubtful() {
    let mut real = read(SOLVABLE, &[]);
    real.entry.choose(0);
    real.tap(5);
    assert_eq!(shown(&real), json!(["5 2 3/0 4 1", [5]]));
    real.correct(5, 1);
    assert_eq!(shown(&real), json!(["5 2 3/0 4 1", []]));
}

#[test]
fn an_unsolvable_reading_is_left_as_read_and_asks_first_about_the_likeliest_pair() {
    let mut real = read([1, 5, 3, 0, 4, 2], &[(2, 4)]);
    assert_eq!(shown(&real), json!(["1 5 3/0 4 2", [1, 5, 2]]));
    assert_eq!(json(real.view())["doubts"][0]["rival"], 2);
    real.correct(1, 2);
    assert_eq!(shown(&real), json!(["1 2 3/0 4 5", [2]]));
}

#[test]
fn a_number_that_is_skipped_gives_the_blanks_home_and_a_correction_takes_that_back() {
    let mut real = read([1, 2, 3, 0, 4, 6], &[(5, 5)]);
    let ending = |real: &Real| json(real.view())["ending"].take();
    assert_eq!(
        (shown(&real), ending(&real)),
        (json!(["1 2 3/0 4 6", [5]]), json!([1, 2, 3, 4, 0, 6]))
    );
    real.correct(5, 5);
    assert_eq!((shown(&real), real.goal), (json!(["1 2 3/0 4 5", []]), Goal::Ordered));
}

#[test]
fn a_grid_that_is_left_as_it_was_keeps_the_corrections_and_one_that_moved_is_read_again() {
    for (corner, text) in [([0.0, 0.0], "2 1 3/0 4 5"), ([0.02, 0.0], "1 2 3/0 4 5")] {
        let mut real = read(SOLVABLE, &[(0, 2), (1, 1)]);
        real.correct(0, 2);
        real.adjust_grid();
        real.move_corner(0, corner);
        real.take_reading(&reading(SOLVABLE, &[]));
        assert_eq!(shown(&real), json!([text, []]));
    }
}

#[test]
fn a_new_photo_after_losing_the_way_is_of_the_same_puzzle_and_goal() {
    let mut real = read(SOLVABLE, &[]);
    let goal = Goal::Board("1 2 3/4 5 0".parse().unwrap());
    real.aim_for(goal);
    assert!(real.follow(vec![Right, Right]));
    real.seek(2);
    real.lose_the_way();
    assert_eq!((shown(&real), real.pictures()), (json!(["1 2 3/4 5 0", null]), vec![]));
    real.frame(shot(2));
    real.take_reading(&reading([0, 2, 3, 1, 4, 5], &[]));
    assert_eq!((shown(&real), real.goal), (json!(["0 2 3/1 4 5", []]), goal));
    assert!(!real.take_is_another() && real.walkthrough().is_some());
}

#[test]
fn a_reading_that_is_no_board_changes_nothing() {
    for tiles in [[1, 1, 3, 0, 4, 5], [1, 2, 3, 6, 4, 5], [1, 2, 3, 0, 4, 9]] {
        assert_eq!(json(read(tiles, &[]).view())["screen"]["name"], "frame");
    }
}
