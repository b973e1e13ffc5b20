//! A real puzzle whose numbers were read from a photo: its doubts, corrections, and later photos.

use eight_puzzle::Direction::Right;
use eight_puzzle::Goal;
use real::Real;
use serde_json::{Value, json};
use vision::{FoundPuzzle, GridDoubt, Reading};

use crate::photos::shot;
use crate::support::json;

const SOLVABLE: [u8; 6] = [1, 2, 3, 0, 4, 5];

/// Each doubt is a cell and its rival number.
pub fn reading(tiles: [u8; 6], doubts: &[(usize, u8)]) -> FoundPuzzle {
    let rival = |cell| doubts.iter().find(|it| it.0 == cell).map_or(1, |it| it.1);
    let reading = Reading {
        grid: shot(1).grid,
        tiles: tiles.into(),
        rivals: (0..6).map(rival).collect(),
        doubtful: doubts.iter().map(|it| it.0).collect(),
        likeliest_swap: [1, 5],
    };
    FoundPuzzle { grid: reading.grid, doubt: None, reading: Some(reading), blank: 3 }
}

fn read(tiles: [u8; 6], doubts: &[(usize, u8)]) -> Real {
    let mut real = Real::default();
    real.frame(shot(1));
    real.take_found(&reading(tiles, doubts));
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
fn the_corrections_outlast_every_way_back_to_the_same_pieces() {
    let ways: [fn(&mut Real); 4] = [
        Real::go_back,
        |real| real.take_found(&reading(SOLVABLE, &[])),
        |real| (real.mark_blank(0), real.take_numbers()).1,
        |real| (real.move_corner(0, [0.4, 0.0]), real.go_back()).1,
    ];
    for way in ways {
        let mut real = read(SOLVABLE, &[(0, 2), (1, 1)]);
        real.correct(0, 2);
        real.adjust_grid();
        way(&mut real);
        assert_eq!(
            (shown(&real), &json(real.view())["screen"]["name"]),
            (json!(["2 1 3/0 4 5", []]), &json!("entry"))
        );
    }
}

#[test]
fn other_pieces_are_read_afresh_and_another_photo_is_another_puzzle() {
    let (mut real, mut moved) = (read(SOLVABLE, &[(0, 2)]), reading([1, 2, 3, 4, 0, 5], &[]));
    moved.reading.as_mut().unwrap().grid.corners[0] = [0.2, 0.0];
    real.adjust_grid();
    real.take_found(&moved);
    assert_eq!((shown(&real), real.take_is_another()), (json!(["1 2 3/4 0 5", []]), false));
    real.adjust_grid();
    real.frame(shot(2));
    assert!(real.take_is_another());
}

#[test]
fn no_doubt_goes_unanswered() {
    // One of the likeliest pair may also be a third number.
    let mut real = read([1, 5, 3, 0, 4, 2], &[(5, 3)]);
    real.correct(1, 2);
    assert_eq!(shown(&real), json!(["1 2 3/0 4 5", [5]]));
    real.send_blank_to(1, true);
    assert_eq!(shown(&real), json!(["1 6 3/0 4 5", [1, 5]]));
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
    real.take_found(&reading([0, 2, 3, 1, 4, 6], &[]));
    real.correct(5, 5);
    assert_eq!((shown(&real), real.goal), (json!(["0 2 3/1 4 5", []]), goal));
    assert!(!real.take_is_another() && real.walkthrough().is_some());
}

#[test]
fn a_photo_with_no_numbers_is_a_picture_puzzle_unless_a_numbered_one_has_lost_its_way() {
    let mut lost = read(SOLVABLE, &[]);
    assert!(lost.follow(vec![Right, Right]));
    lost.lose_the_way();
    let cases = [
        (Real::default(), false, "frame"),
        (Real::default(), true, "blank"),
        (lost, true, "entry"),
    ];
    for (mut real, is_sure, screen) in cases {
        let doubt = (!is_sure).then_some(GridDoubt::Unclear);
        real.take_photo(2, &FoundPuzzle { doubt, reading: None, ..reading(SOLVABLE, &[]) });
        assert_eq!(json(real.view())["screen"]["name"], screen);
    }
}

#[test]
fn a_photo_of_another_size_after_losing_the_way_is_not_taken_unasked() {
    let (mut real, mut found) = (read(SOLVABLE, &[]), reading(SOLVABLE, &[]));
    assert!(real.follow(vec![Right, Right]));
    real.lose_the_way();
    (found.grid.width, found.grid.height) = (2, 3);
    real.take_photo(2, &found);
    assert_eq!(
        (&json(real.view())["gridDoubt"], real.take_is_another()),
        (&json!("OtherSize"), false)
    );
}

#[test]
fn a_reading_that_is_no_board_changes_nothing() {
    for tiles in [[1, 1, 3, 0, 4, 5], [1, 2, 3, 6, 4, 5], [1, 2, 3, 0, 4, 9]] {
        assert_eq!(json(read(tiles, &[]).view())["screen"]["name"], "frame");
    }
}
