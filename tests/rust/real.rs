//! A real puzzle: the keypad, following along, and saving.

use board::reading::numbered_by_home;
use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::{Goal, SolveOptions, solve};
use proptest::prelude::*;
use real::{Real, TypedBoard};
use saved::error::SavedError;
use serde_json::json;

use crate::support::{EASY, FIFTEEN, MEDIUM, board, json, seeded, size};

fn tapped(tiles: &[u8]) -> TypedBoard {
    let mut entry = TypedBoard::default();
    tiles.iter().for_each(|&tile| entry.tap(tile));
    entry
}

/// The cells, with a dot for each empty one.
fn shown(entry: &TypedBoard) -> String {
    entry.tiles().iter().map(|cell| cell.map_or(".".to_owned(), |tile| tile.to_string())).collect()
}

fn following() -> Real {
    let mut real = Real::default();
    real.enter(board("283164705"));
    real.goal = Goal::Spiral;
    assert!(real.follow(vec![Up, Up, Left, Down, Right]));
    real
}

#[test]
fn the_last_number_is_filled_in_and_the_first_backspace_removes_it() {
    let mut entry = tapped(&[8, 1, 3, 4, 0, 2, 7]);
    assert_eq!(entry.board(), None);
    entry.tap(6);
    assert_eq!(entry.board(), Some(board(MEDIUM)));
    for left in ["81340276.", "8134027.."] {
        entry.backspace(None);
        assert_eq!(shown(&entry), left);
    }
    entry.tap(5);
    assert_eq!(shown(&entry), "813402756");
}

#[test]
fn a_spent_or_too_high_number_does_nothing() {
    let entry = tapped(&[8, 8, 9, 1]);
    assert_eq!(entry, tapped(&[8, 1]));
    let cells = json(entry.cells(&[0, 1, 2, 3, 4, 5, 6, 7, 8]));
    assert_eq!((&cells["cursor"], &cells["spent"]), (&json!(2), &json!([8, 1])));
}

#[test]
fn any_cell_can_be_corrected() {
    for (cell, tile) in (0..9).flat_map(|cell| (0..9).map(move |tile| (cell, tile))) {
        let (mut entry, mut tiles) =
            (TypedBoard::from(board(MEDIUM)), board(MEDIUM).tiles().to_vec());
        entry.choose(cell);
        entry.tap(tile);
        let place = tiles.iter().position(|&other| other == tile).unwrap();
        tiles.swap(cell, place);
        assert_eq!(entry.board().unwrap().tiles(), tiles);
    }
    let mut entry = tapped(&[8, 1, 3]);
    entry.choose(0);
    entry.tap(5);
    entry.choose(1);
    entry.backspace(None);
    assert_eq!(shown(&entry), "5.3......");
    entry.tap(8);
    assert_eq!(shown(&entry), "583......");
}

#[test]
fn another_size_and_back_loses_nothing() {
    for other in [size(2, 2), size(5, 5)] {
        let mut real = Real::default();
        real.enter(board(FIFTEEN));
        real.entry.resize(other);
        assert_eq!(real.entry.board(), None);
        let mut real = Real::read(&json(real.save())).unwrap();
        real.entry.resize(size(4, 4));
        assert_eq!(real.entry.board(), Some(board(FIFTEEN)));
    }
}

#[test]
fn a_guide_names_each_tile_and_stops_at_the_goal() {
    let mut real = following();
    assert!(real.walkthrough().unwrap().steps().iter().map(|step| step.tile).eq([6, 8, 2, 1, 8]));
    real.seek(2);
    let stage = real.walkthrough().unwrap().stage();
    assert_eq!(
        (stage.coming[0].tile, stage.coming[0].way, stage.board),
        (2, Right, board("203184765"))
    );
    real.seek(99);
    let stage = real.walkthrough().unwrap().stage();
    assert_eq!((stage.position, stage.coming, stage.board), (5, vec![], board("123804765")));
}

#[test]
fn moves_in_a_line_are_one_push() {
    let mut real = following();
    let stage = real.walkthrough().unwrap().stage();
    let first = json!({ "tile": 8, "others": [6], "way": "DOWN", "row": 1, "column": 2 });
    assert_eq!((json(&stage.coming[0]), stage.coming.len(), stage.pushes), (first, 4, 4));
    for (is_forward, position, made) in
        [(false, 0, 0), (true, 2, 1), (true, 3, 2), (false, 2, 1), (false, 0, 0)]
    {
        real.step(is_forward);
        let stage = real.walkthrough().unwrap().stage();
        assert_eq!((stage.position, stage.made), (position, made));
    }
    // An older save may stop within a push.
    real.seek(1);
    let stage = real.walkthrough().unwrap().stage();
    assert_eq!((stage.made, stage.coming[0].tile, stage.coming[0].others.len()), (0, 8, 0));
}

#[test]
fn the_blank_may_belong_in_any_cell_with_either_numbering() {
    for (width, height) in [(3, 3), (4, 2), (2, 3)] {
        for home in 0..width * height {
            let label = |cell: usize| if cell == home { 0 } else { cell + 1 };
            let rows: Vec<Vec<_>> =
                (0..height).map(|y| (0..width).map(|x| label(y * width + x)).collect()).collect();
            let text = json(&rows).to_string();
            let mut real = Real::default();
            match numbered_by_home(&text) {
                Some((board, found)) => real.enter_by_home(board, found),
                None => real.enter(text.parse().unwrap()),
            }
            let view = json(real.view());
            assert_eq!((&view["blankHome"], &view["ending"]), (&json!(home), &json(rows.concat())));
            assert_eq!(view["cells"]["tiles"], view["ending"]);
            assert_eq!(view["position"]["board"], view["position"]["goalBoard"]);

            real.send_blank_to(home, false);
            let mut in_order: Vec<_> = (1..width * height).collect();
            in_order.insert(home, 0);
            assert_eq!(json(real.view())["ending"], json(in_order));
        }
    }
}

#[test]
fn a_puzzle_numbered_by_home_keeps_its_own_numbers_throughout() {
    let (start, home) = numbered_by_home("1 2 3/4 5 6/8 9 _").unwrap();
    let mut real = Real::default();
    real.enter_by_home(start, home);
    assert_eq!(json(real.view())["text"], "1 2 3/4 5 6/8 9 0");
    assert!(real.follow(vec![Left, Left]));
    let mut real = Real::read(&json(real.save())).unwrap();
    assert!(real.walkthrough().unwrap().steps().iter().map(|step| step.tile).eq([9, 8]));
    real.lose_the_way();
    real.entry.choose(0);
    [7, 9].into_iter().for_each(|label| real.tap(label));
    assert_eq!(json(real.view())["text"], "9 2 3/4 5 6/8 1 0");
    let mut another = real.clone();
    another.start_another();
    assert_eq!((another.goal, &json(another.view())["isByHome"]), (Goal::Ordered, &json!(false)));
    // With the usual numbers, the blank's home is the usual one again.
    real.enter(board(EASY));
    assert_eq!((real.goal, &json(real.view())["text"]), (Goal::Ordered, &json(board(EASY))));
}

#[test]
fn only_a_lone_board_with_one_number_missing_is_numbered_by_home() {
    for text in [
        "1 2 3/4 5 6/7 8 0",
        "1 2 3/4 5 6/7 8 9",
        "1 2 3/4 5 5/0 8 9",
        "1 2 3/4 5 6/0 8 10",
        "1 2 3/4 5 6/0 0 9",
        "1 2 3/4 5 6/0 8 9\n\n1 2 3/4 5 6/0 8 9",
        "1 2 3/4 5 6/0 8 9\ngoal: spiral",
    ] {
        assert_eq!(numbered_by_home(text), None, "{text}");
    }
}

#[test]
fn moves_that_are_no_solution_change_nothing() {
    let mut real = following();
    assert!(!real.follow(vec![Up]) && !real.follow(vec![Down]));
    assert_eq!(real, following());
}

#[test]
fn losing_the_way_keeps_the_goal_and_offers_the_board_as_it_should_stand() {
    let mut real = following();
    real.seek(2);
    real.goal = Goal::Ordered;
    real.lose_the_way();
    assert_eq!((real.entry.board(), real.goal), (Some(board("203184765")), Goal::Spiral));
    assert_eq!(json(real.view())["isFollowing"], false);
    real.enter(board("023184765"));
    assert!(real.follow(vec![Down, Right]) && !real.take_is_another());
    real.lose_the_way();
    real.resize(size(4, 4));
    assert!(real.take_is_another() && real.walkthrough().is_none());
}

#[test]
fn an_advised_goal_is_for_that_board_alone() {
    let changes: [fn(&mut Real); 5] = [
        Real::start_another,
        |real| real.enter(board(MEDIUM)),
        Real::backspace,
        |real| (real.entry.choose(0), real.tap(3)).1,
        |real| real.resize(size(4, 4)),
    ];
    for change in changes {
        let mut real = Real::default();
        real.enter(board("283164705"));
        real.take_advice(Goal::Spiral);
        let mut real = Real::read(&json(real.save())).unwrap();
        assert_eq!(real.goal, Goal::Spiral);
        change(&mut real);
        assert_eq!(real.goal, Goal::Ordered);
    }
    let mut next = following();
    next.start_another();
    assert_eq!((next.goal, next.has_work(), next.take_is_another()), (Goal::Ordered, false, true));
}

#[test]
fn a_damaged_or_newer_entry_is_refused() {
    let text = json(following().save()).to_string();
    let read = |old, new| Real::read(&text.replace(old, new).parse().unwrap());
    for (old, new) in [
        (r#""width":3"#, r#""width":11"#),
        ("[2,8", "[8,8"),
        (r#""made":0"#, r#""made":6"#),
        ("LDR", "LD"),
    ] {
        assert_eq!(read(old, new), Err(SavedError::DamagedSave.into()), "{new}");
    }
    assert_eq!(read(r#""version":1"#, r#""version":2"#), Err(SavedError::NewerSave.into()));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn all_but_the_chosen_cell_survives_saving(actions in prop::collection::vec((0..16, 0..10usize), 0..60)) {
        let mut real = Real::default();
        for (action, number) in actions {
            match action {
                0 => real.entry.choose(number),
                1 => real.entry.backspace(None),
                2 => real.resize(size(2 + number % 2, 2 + number / 5)),
                3 => real.enter(board(EASY)),
                4 => real.aim_for([Goal::Ordered, Goal::Spiral, Goal::Board(board(MEDIUM))][number % 3]),
                5 => {
                    let options = SolveOptions::default().goal(real.goal);
                    if let Some(Ok(found)) = real.entry.board().map(|start| solve(&start, &options)) {
                        prop_assert!(real.follow(found.moves));
                    }
                }
                6 => real.seek(number),
                7 => real.lose_the_way(),
                8 => real.start_another(),
11 => real.take_advice(Goal::Spiral),
                9 | 10 => real.send_blank_to(number, action == 9),
                _ => real.tap(number as u8),
            }
            real.take_is_another();
            let mut unchosen = real.clone();
            unchosen.entry.choose(usize::MAX);
            prop_assert_eq!(Real::read(&json(real.save())), Ok(unchosen));
            prop_assert_eq!(real.entry.board().is_some(), !real.entry.tiles().contains(&None));
        }
    }
}
