//! Reading numbers, on pictures that `crates/vision/training/trials.py` made in fonts that training never saw.

use std::path::Path;

use glam::{Vec2, vec2};
use serde::Deserialize;
use vision::{
    FoundPuzzle, Grid, GridDoubt, Picture, Plane, Projection, Reading, SQUARE, find_puzzle,
    puzzle_within,
};

use super::camera::decode;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pictures");

#[derive(Deserialize)]
struct Truth {
    file: String,
    board: String,
}

fn pictures(folder: &str) -> impl Iterator<Item = (Picture, Truth)> {
    let read = move |name: &str| std::fs::read(Path::new(folder).join(name)).unwrap();
    let all: Vec<Truth> = serde_json::from_slice(&read("truth.json")).unwrap();
    all.into_iter().map(move |truth| (decode(&read(&truth.file)), truth))
}

fn text(reading: &Reading) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    reading.tiles.chunks(reading.grid.width).map(row).collect::<Vec<_>>().join("/")
}

/// The first picture, which is a screenshot of a 4×4, with what is found in it.
fn plain() -> (Picture, Reading) {
    let (picture, _) = pictures(FOLDER).next().unwrap();
    let reading = find_puzzle(&picture).reading.unwrap();
    (picture, reading)
}

/// The picture with the cells that `is_hidden` names in the colour of its first cell's edge.
fn without(picture: &Picture, grid: &Grid, is_hidden: impl Fn(usize) -> bool) -> Picture {
    let (view, back) = (picture.view_of(grid), picture.view_of(grid).inverse());
    let edge = view.map(vec2(0.2, 0.2) / grid.counts());
    Plane::from_fn(picture.width, picture.height, |x, y| {
        let place = back.map(vec2(x as f32, y as f32)) * grid.counts();
        let is_inside = place.cmpge(Vec2::ZERO).all() && place.cmplt(grid.counts()).all();
        match is_inside && is_hidden(place.y as usize * grid.width + place.x as usize) {
            true => picture.get(edge.x as usize, edge.y as usize),
            false => picture.get(x, y),
        }
    })
}

#[test]
fn each_style_is_read_with_no_help() {
    for (picture, truth) in pictures(FOLDER) {
        let FoundPuzzle { doubt, reading, .. } = find_puzzle(&picture);
        assert_eq!(
            (doubt, reading.as_ref().map(text)),
            (None, Some(truth.board)),
            "{}",
            truth.file
        );
    }
}

#[test]
fn the_numbers_say_which_way_is_up() {
    let (mut picture, upright) = plain();
    for _ in 0..3 {
        let Picture { width, height, .. } = picture;
        picture = Plane::from_fn(height, width, |x, y| picture.get(y, height - 1 - x));
        assert_eq!(find_puzzle(&picture).reading.unwrap().tiles, upright.tiles);
    }
}

#[test]
fn corners_that_are_put_by_hand_may_be_rough_and_turned() {
    let (picture, Reading { grid, tiles, .. }) = plain();
    let view = Projection::onto(grid.corners.map(Vec2::from));
    let mut corners = SQUARE.map(|corner| view.map(corner * 1.04 - vec2(0.03, 0.01)).into());
    corners.rotate_left(1);
    assert_eq!(puzzle_within(&picture, Grid { corners, ..grid }).reading.unwrap().tiles, tiles);
}

#[test]
fn tiles_that_are_covered_are_doubtful() {
    let (picture, Reading { grid, tiles, .. }) = plain();
    let covered = [5, 10].map(|cell| cell + usize::from(tiles[cell] == 0));
    let hidden = without(&picture, &grid, |cell| covered.contains(&cell));
    let reading = find_puzzle(&hidden).reading.unwrap();
    assert_eq!(reading.tiles.iter().position(|&it| it == 0), tiles.iter().position(|&it| it == 0));
    assert!(covered.iter().all(|cell| reading.doubtful.contains(cell)), "{reading:?}");
    assert!(
        (0..16).all(|cell| reading.tiles[cell] == tiles[cell] || reading.doubtful.contains(&cell))
    );
}

#[test]
fn a_board_that_lacks_a_row_or_column_is_never_read_as_sure_and_unmarked() {
    let (picture, Reading { grid, .. }) = plain();
    for line in [[0, 1, 2, 3], [12, 13, 14, 15], [0, 4, 8, 12], [3, 7, 11, 15]] {
        let found = find_puzzle(&without(&picture, &grid, |cell| line.contains(&cell)));
        assert!(
            found.doubt.is_some() || found.reading.is_none_or(|it| !it.doubtful.is_empty()),
            "{line:?}"
        );
    }
}

#[test]
fn an_oblong_board_at_the_pictures_edge_may_be_cut_off() {
    let (picture, _) = pictures(FOLDER).find(|(_, truth)| truth.file == "oblong.jpg").unwrap();
    let corners = find_puzzle(&picture).grid.corners.map(|it| Vec2::from(it) * picture.extent());
    let [low, high] = [Vec2::min, Vec2::max].map(|pick| corners.into_iter().fold(corners[0], pick));
    let [low, span] = [low, high - low].map(|it| it.to_array().map(|part| part as usize));
    let cut = Plane::from_fn(span[0], span[1], |x, y| picture.get(low[0] + x, low[1] + y));
    assert_eq!(find_puzzle(&cut).doubt, Some(GridDoubt::CutOff));
}

#[test]
fn of_two_boards_neither_is_taken_for_sure() {
    let (picture, Reading { grid, .. }) = plain();
    // The second has its first two columns the other way round.
    let view = picture.view_of(&grid);
    let [left, middle, right] = [0.0, 0.25, 0.5].map(|x| view.map(vec2(x, 0.5)).x as usize);
    let both = Plane::from_fn(picture.width * 5 / 2, picture.height, |x, y| {
        let from = match x.checked_sub(picture.width * 3 / 2) {
            Some(x) if (left..middle).contains(&x) => x + middle - left,
            Some(x) if (middle..right).contains(&x) => x + left - middle,
            other => other.unwrap_or(x),
        };
        picture.get(from, y)
    });
    let found = find_puzzle(&both);
    assert_eq!(found.doubt, Some(GridDoubt::TwoBoards));
}

/// `NUMBERED=FOLDER` has JPEGs, and a `truth.json` that gives each `file` its `board`.
#[test]
#[ignore = "needs a folder of pictures"]
fn measure_reading() {
    let folder = std::env::var("NUMBERED").unwrap();
    let mut tally = std::collections::BTreeMap::new();
    for (picture, truth) in pictures(&folder) {
        let FoundPuzzle { doubt, reading, .. } = find_puzzle(&picture);
        let outcome = match reading.map(|it| (text(&it) == truth.board, it.doubtful.is_empty())) {
            None => "no numbers found",
            Some(_) if doubt.is_some() => "corners shown",
            Some((true, true)) => "right",
            Some((true, false)) => "right, with marks",
            Some((false, false)) => "wrong, with marks",
            Some((false, true)) => "wrong, with no mark",
        };
        if outcome != "right" {
            println!("{}: {outcome}", truth.file);
        }
        *tally.entry(outcome).or_insert(0) += 1;
    }
    println!("{tally:?}");
    assert!(!tally.contains_key("wrong, with no mark"));
}
