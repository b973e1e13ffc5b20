//! The library as WebAssembly, in a browser: `wasm-pack test --headless --chrome`.

#![cfg(target_arch = "wasm32")]

use std::time::Duration;

use eight_puzzle::{Board, Goal, Heuristic, ShuffleOptions, Size, SolveOptions, shuffle, solve};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn random(side: usize) -> Board {
    shuffle(&ShuffleOptions::default().size(Size::new(side, side).unwrap()).seed(1)).unwrap()
}

#[wasm_bindgen_test]
fn seeds_give_the_same_boards_as_natively() {
    let boards =
        include_str!("stored/seeds.txt").lines().map(|line| line.split('|').collect::<Vec<_>>());
    for fields in boards {
        let options =
            ShuffleOptions::default().size(fields[0].parse().ok()).distance(fields[1].parse().ok());
        assert_eq!(shuffle(&options.seed(fields[2].parse().ok())), fields[3].parse());
    }
}

#[wasm_bindgen_test]
fn with_no_seed_the_browser_supplies_one() {
    let options = ShuffleOptions::default().size(Size::new(6, 6).unwrap());
    assert_ne!(shuffle(&options).unwrap(), shuffle(&options).unwrap());
}

#[wasm_bindgen_test]
fn astar_expands_the_reference_counts() {
    let board = "8 6 7/2 5 4/3 0 1".parse().unwrap();
    let expanded = |heuristic| {
        solve(&board, &SolveOptions::default().heuristic(heuristic)).unwrap().nodes_expanded
    };
    assert_eq!([Heuristic::Manhattan, Heuristic::Misplaced].map(expanded), [6728, 121_529]);
}

#[wasm_bindgen_test]
fn the_browsers_clock_ends_a_large_search() {
    let solution =
        solve(&random(10), &SolveOptions::default().time_limit(Duration::from_millis(200)))
            .unwrap();
    let end =
        solution.moves.iter().try_fold(random(10), |board, &direction| board.moved(direction));
    assert!(end.unwrap().is_goal(&Goal::Ordered) && !solution.optimal && solution.seconds >= 0.2);
}

#[wasm_bindgen_test]
fn an_error_reaches_javascript_with_its_code() {
    let error = JsValue::from("1 2 3".parse::<Board>().unwrap_err());
    assert!(wasm_bindgen::JsCast::is_instance_of::<js_sys::Error>(&error));
    assert_eq!(js_sys::Reflect::get(&error, &"code".into()).unwrap(), "invalid_board");
}
