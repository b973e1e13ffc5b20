//! A real puzzle from a photo: its screens, swapping pieces, and saving. `vision` has the image work.

use eight_puzzle::Direction::{Down, Right};
use eight_puzzle::{Goal, SolveOptions, solve};
use proptest::prelude::*;
use real::{FramedPhoto, Real, Screen};
use saved::error::SavedError;
use serde_json::json;
use vision::{Fit, Grid, Likeness, SQUARE};

use crate::reading::reading;
use crate::support::{EASY, board, json, seeded, size};

pub fn shot(picture: u64) -> FramedPhoto {
    FramedPhoto { picture, grid: Grid { corners: SQUARE.map(Into::into), width: 3, height: 2 } }
}

fn fit(homes: [usize; 6]) -> Fit {
    Fit { homes: homes.into(), doubtful: vec![0, 2], shifts: vec![vec![1, 5, 0, 4, 2, 3]] }
}

fn likeness(has_twins: bool) -> Likeness {
    Likeness { pairs: vec![[0, 2]], has_twins }
}

/// The photo has `1 0 2/3 4 5`, and the picture is `1 4 2/3 5 0`.
fn arranging(has_twins: bool) -> Real {
    let mut real = Real::default();
    real.frame(shot(1));
    real.mark_blank(1);
    real.take_pieces(&fit([0, 5, 2, 3, 1, 4]), likeness(has_twins));
    real.accept_home();
    real
}

fn screen(real: &Real) -> serde_json::Value {
    json(real.view())["screen"]["name"].take()
}

#[test]
fn two_taps_swap_two_pieces_and_settle_the_doubt_about_them() {
    let mut real = arranging(false);
    assert_eq!((real.goal, screen(&real)), (Goal::Board(board("1 4 2/3 5 0")), json!("picture")));
    [3, 3, 0, 5].into_iter().for_each(|cell| real.touch(cell));
    assert_eq!(real.goal, Goal::Board(board("0 4 2/3 5 1")));
    assert_eq!(json(real.view())["arrangement"]["doubtful"], json!([2]));
    assert_eq!(real.entry.board(), Some(board("1 0 2/3 4 5")));
}

#[test]
fn a_guess_is_shown_as_one_with_its_shifts_until_the_finished_picture_comes() {
    let mut real = arranging(false);
    for (which, target) in [(1, "2 1 4/5 3 0"), (2, "2 1 4/5 3 0"), (0, "1 4 2/3 5 0")] {
        real.shift(which);
        assert_eq!(real.goal, Goal::Board(board(target)));
        assert_eq!(json(real.view())["arrangement"]["isGuess"], true);
    }
    real.swap([3, 5]);
    [1, 0].into_iter().for_each(|which| real.shift(which));
    assert_eq!(real.goal, Goal::Board(board("1 4 2/5 3 0")));
    real.frame(shot(2));
    real.take_fit(&Fit { shifts: vec![], ..fit([0, 5, 2, 3, 1, 4]) });
    let shown = json(real.view())["arrangement"].take();
    assert_eq!((&shown["isGuess"], &shown["shifts"]), (&json!(false), &json!([])));
}

#[test]
fn a_finished_picture_shows_its_corners_only_if_many_pieces_are_doubtful() {
    for (doubtful, shown) in [(vec![0, 2], "picture"), (vec![0, 2, 3], "frame")] {
        let mut real = arranging(false);
        real.frame(shot(2));
        real.take_clear_fit(&Fit { doubtful, ..fit([0, 5, 2, 3, 1, 4]) });
        assert_eq!(screen(&real), json!(shown));
    }
}

#[test]
fn changing_the_blanks_home_and_back_keeps_the_swaps_of_each() {
    let mut real = arranging(false);
    real.swap([1, 4]);
    real.go_back();
    real.take_fit(&fit([1, 0, 2, 3, 4, 5]));
    real.accept_home();
    real.swap([3, 5]);
    real.go_back();
    let mut real = Real::read(&json(real.save())).unwrap();
    for (cell, target) in [(5, "4 1 2/3 5 0"), (0, "0 1 2/5 4 3"), (5, "4 1 2/3 5 0")] {
        assert_eq!(json(real.view())["arrangement"]["homesTried"], json!([cell]));
        real.restore_home(cell);
        assert_eq!(real.goal, Goal::Board(board(target)));
    }
}

#[test]
fn twins_are_swapped_only_if_that_makes_the_picture_solvable() {
    for (has_twins, is_mixed_up) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut real = arranging(has_twins);
        if is_mixed_up {
            real.swap([3, 4]);
        }
        let before = real.goal;
        assert_eq!(json(real.view())["arrangement"]["twins"].is_array(), has_twins && is_mixed_up);
        real.swap_twins();
        let twins_swapped = Goal::Board(board("2 3 1/4 5 0"));
        assert_eq!(real.goal, if has_twins && is_mixed_up { twins_swapped } else { before });
        let why = json(real.view())["position"]["unsolvable"].take();
        assert_eq!(why.is_null(), has_twins || !is_mixed_up);
        assert!(why["otherGoal"].is_null());
    }
}

#[test]
fn going_back_and_on_again_keeps_the_swaps_unless_the_grid_moved_far() {
    for (corner, target) in [([0.02, 0.0], "4 1 2/3 5 0"), ([0.1, 0.0], "1 0 2/3 4 5")] {
        let mut real = arranging(false);
        real.frame(shot(2));
        real.take_fit(&fit([0, 5, 2, 3, 1, 4]));
        real.swap([1, 4]);
        (0..2).for_each(|_| real.go_back());
        real.adjust_grid();
        real.move_corner(0, corner);
        real.mark_blank(1);
        real.take_pieces(&fit([0, 1, 2, 3, 4, 5]), likeness(false));
        assert_eq!(real.goal, Goal::Board(board(target)));
        // A new guess owes nothing to the finished picture.
        assert_eq!(real.pictures().contains(&2), corner[0] < 0.1);
    }
}

#[test]
fn corners_that_no_board_has_lead_nowhere() {
    for point in [[1.0, 1.0], [0.7, 0.7], [1.0, 0.0], [9.0, 0.5]] {
        let mut real = Real::default();
        real.frame(shot(1));
        real.move_corner(0, point);
        real.mark_blank(0);
        assert_eq!((screen(&real), json(real.view())["lines"].is_null()), (json!("frame"), true));
    }
}

#[test]
fn losing_the_way_keeps_the_picture_and_takes_a_new_photo_or_swaps() {
    let mut real = arranging(false);
    real.frame(shot(2));
    real.take_fit(&fit([0, 5, 2, 3, 1, 4]));
    assert!(real.follow(vec![Down, Right]));
    real.step(true);
    let goal = real.goal;
    real.lose_the_way();
    assert_eq!(
        (real.entry.board(), screen(&real)),
        (Some(board("1 4 2/3 0 5")), json!("standing"))
    );
    [4, 3].into_iter().for_each(|cell| real.touch(cell));
    assert_eq!(real.entry.board(), Some(board("1 4 2/0 3 5")));
    real.frame(shot(3));
    real.take_fit(&fit([1, 0, 2, 3, 4, 5]));
    assert_eq!((real.entry.board(), real.goal), (Some(board("0 1 2/3 4 5")), goal));
    assert!([1, 2, 3].iter().all(|name| real.pictures().contains(name)));
}

#[test]
fn a_numbered_puzzle_goes_to_the_keypad_with_its_blank_and_its_photo() {
    let mut real = Real::default();
    real.aim_for(Goal::Spiral);
    real.frame(shot(1));
    real.turn_grid();
    real.mark_blank(4);
    real.take_numbers();
    let view = json(real.view());
    assert_eq!(view["cells"]["tiles"], json!([null, null, null, null, 0, null]));
    assert_eq!((&view["cells"]["width"], &view["beside"]["picture"]), (&json!(2), &json!(1)));
    assert_eq!(real.goal, Goal::Spiral);
}

#[test]
fn going_back_from_the_keypad_and_on_again_keeps_the_numbers() {
    let mut real = Real::default();
    real.frame(shot(1));
    real.mark_blank(4);
    real.take_numbers();
    [3, 1].into_iter().for_each(|tile| real.tap(tile));
    let entered = real.clone();
    real.go_back();
    assert_eq!(screen(&real), json!("blank"));
    real.take_numbers();
    assert_eq!(real, entered);
}

#[test]
fn backspace_erases_the_numbers_that_were_typed_and_never_the_photos_blank() {
    let mut real = Real::default();
    real.frame(shot(1));
    real.mark_blank(4);
    real.take_numbers();
    [3, 1].into_iter().for_each(|tile| real.tap(tile));
    for first in [Some(3), None, None] {
        real.backspace();
        assert_eq!(real.entry.tiles(), [first, None, None, None, Some(0), None]);
    }
}

#[test]
fn revisiting_a_screen_keeps_the_steps_and_refuses_one_that_the_puzzle_lacks() {
    let mut real = arranging(false);
    assert!(real.follow(vec![Down, Right]));
    real.step(true);
    let following = real.clone();
    assert!(!real.revisit(Screen::Entry));
    assert_eq!(real, following);
    assert!(real.revisit(Screen::Blank { shot: shot(1), blank: 1 }));
    assert_eq!((screen(&real), &json(real.view())["isFollowing"]), (json!("blank"), &json!(false)));
    assert!(real.revisit(Screen::Picture));
    real.seek(1);
    assert_eq!(real, following);
}

#[test]
fn a_damaged_picture_puzzle_is_refused() {
    let mut real = arranging(true);
    real.frame(shot(9));
    let text = json(real.save()).to_string();
    for (old, new) in [
        (r#""blank":1"#, r#""blank":6"#),
        (r#""pairs":[["#, r#""pairs":[[0,0],["#),
        (":9}", ":9007199254740993}"),
        (r#""width":3}"#, r#""width":2}"#),
        (r#""tiles":[1,"#, r#""tiles":[null,"#),
        (r#""frame""#, r#""entry""#),
    ] {
        let read = Real::read(&text.replacen(old, new, 1).parse().unwrap());
        assert_eq!(read, Err(SavedError::DamagedSave.into()), "{new}");
    }
}

#[test]
fn a_new_picture_is_another_puzzle_unless_this_one_asked_for_it() {
    type Case = (fn(&mut Real), bool);
    let cases: [Case; 6] = [
        (|real| *real = Real::default(), false),
        (|_| {}, false),
        (|real| _ = real.follow(vec![Down, Right]), true),
        (|real| (real.follow(vec![Down, Right]), real.lose_the_way()).1, false),
        (|real| (real.go_back(), real.go_back(), real.adjust_grid()).2, true),
        (|real| real.enter(board(EASY)), true),
    ];
    for (case, (prepare, is_another)) in cases.into_iter().enumerate() {
        let mut real = arranging(false);
        real.frame(shot(2));
        real.take_fit(&fit([0, 5, 2, 3, 1, 4]));
        prepare(&mut real);
        real.frame(shot(3));
        assert_eq!(real.take_is_another(), is_another, "{case}");
        assert!(!is_another || real.pictures() == [3]);
    }
}

#[test]
fn a_new_picture_that_is_cancelled_is_named_no_longer() {
    let mut real = Real::default();
    real.frame(shot(1));
    real.go_back();
    assert_eq!((real.pictures(), real.has_work(), real.take_is_another()), (vec![], false, false));
}

#[test]
fn cancelling_a_change_to_the_grid_loses_nothing() {
    let mut real = arranging(false);
    real.swap([1, 4]);
    (0..2).for_each(|_| real.go_back());
    let before = json(real.save());
    real.adjust_grid();
    real.move_corner(0, [0.3, 0.0]);
    let mut real = Real::read(&json(real.save())).unwrap();
    real.go_back();
    assert_eq!(json(real.save()), before);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_done_can_be_drawn_saved_and_loaded(actions in prop::collection::vec((0..35, 0..7usize), 0..50)) {
        let mut real = arranging(true);
        for (action, number) in actions {
            let steps = real.walkthrough().cloned();
            let homes = fit(std::array::from_fn(|cell| (cell + number) % 6));
            let numbered = screen(&real) == "entry";
            match action {
                0 => real.frame(shot(number as u64)),
                1 => real.move_corner(number, [number as f32 / 7.0, 0.3]),
                2 => real.resize_grid(size(2 + number % 2, 2)),
                3 => real.turn_grid(),
                4 | 5 => real.mark_blank(number),
                6 => real.take_numbers(),
                7 | 8 => real.take_pieces(&homes, likeness(true)),
                9 => real.take_fit(&homes),
                10 => real.accept_home(),
                11 | 12 => real.touch(number),
                13 => real.go_back(),
                14 => real.lose_the_way(),
                15 => real.seek(number),
                16 => real.step(number > 1),
                17 => real.start_another(),
                18 => real.backspace(),
                19 => real.enter(board(EASY)),
                20 => real.shift(number),
                24 => real.restore_home(number),
                25 | 26 => real.take_found(&reading([[1, 2, 3, 4, 0, 5], [6, 1, 0, 2, 3, 5]][number % 2], &[(0, 2)])),
                27 => (0..=number).for_each(|cell| real.correct(cell, (number * 3 + cell) as u8 % 7)),
                28 => real.adjust_grid(),
                29 => real.entry.choose(number),
                30 if numbered => real.tap(number as u8),
                31 if numbered => real.send_blank_to(number, number % 2 == 0),
                32 if numbered => real.resize(size(2 + number % 2, 2)),
                21 => real.lift_out([1, number as u8]),
                22 => real.take_advice(Goal::Spiral),
                23 => {
                    let marking = Screen::Blank { shot: shot(1), blank: number };
                    real.revisit([Screen::Entry, Screen::Picture, marking][number % 3]);
                }
                _ => {
                    real.swap_twins();
                    let options = SolveOptions::default().goal(real.goal);
                    if let Some(Ok(found)) = real.entry.board().map(|start| solve(&start, &options)) {
                        prop_assert!(real.follow(found.moves));
                    }
                }
            }
            real.view();
            let is_another = real.take_is_another();
            prop_assert!(is_another || steps.is_none() || real.walkthrough().is_some(), "its steps are lost");
            prop_assert_eq!(Real::read(&json(real.save())).map(|read| json(read.save())), Ok(json(real.save())));
        }
    }
}
