//! The image work, on pictures that are made here. `docs/real-puzzles.md` has the figures of `measure`.

mod art;
mod camera;
mod numbers;

use glam::{Vec2, Vec3, vec2};
use vision::{
    Grid, Home, Image, Pieces, Plane, Projection, SQUARE, find_again, find_blank, find_puzzle,
    guess, likeness, matched, straightened,
};

use self::art::Dice;
use self::camera::{Taken, Toy};

const SIZES: [(usize, usize); 10] =
    [(3, 3), (4, 4), (5, 5), (3, 3), (4, 4), (5, 5), (4, 3), (3, 5), (5, 4), (3, 2)];
const TAKES: [Taken; 5] =
    [Taken::Photo, Taken::Photo, Taken::Photo, Taken::Screenshot, Taken::Crop];
const WIDE: f32 = 16.0 / 9.0;

/// A shuffled puzzle, of one of these pictures or else of a made one.
fn toy(dice: &mut Dice, given: &[Image]) -> Toy {
    let (width, height) = SIZES[dice.below(SIZES.len())];
    let art =
        if given.is_empty() { art::any(dice) } else { given[dice.below(given.len())].clone() };
    Toy::new(dice, art, width, height)
}

/// The same size, with every corner within a tenth of a cell.
fn is_close(found: &Grid, real: &Grid) -> bool {
    let back = Projection::onto(real.corners.map(Vec2::from)).inverse();
    let cells = vec2(real.width as f32, real.height as f32);
    let miss =
        |at: usize| ((back.map(found.corners[at].into()) - SQUARE[at]) * cells).abs().max_element();
    (found.width, found.height) == (real.width, real.height) && (0..4).all(|at| miss(at) < 0.1)
}

/// Whether the corners are right, and the blank given those. Then whether the grid is taken for sure,
/// and whether it then has the wrong size or is a quarter of a cell out, or is read as numbers.
/// Every third puzzle has signs on its tiles.
fn proposals(seed: u64, given: &[Image]) -> [bool; 4] {
    let dice = &mut Dice::new(seed);
    let mut toy = toy(dice, given);
    if seed.is_multiple_of(3) && given.is_empty() {
        toy.art = art::signs(dice, vec2(toy.width as f32, toy.height as f32));
    }
    let (picture, grid) = toy.take(dice, TAKES[seed as usize % 5]);
    let found = find_puzzle(&picture);
    let (is_sure, is_wrong) =
        (found.doubt.is_none(), !grid.is_near(&found.grid) || found.reading.is_some());
    [
        is_close(&found.grid, &grid),
        Some(find_blank(&picture, &grid)) == toy.blank,
        is_sure,
        is_sure && is_wrong,
    ]
}

/// Whether the corners are right when the pieces have this shape.
fn oblong_proposal(seed: u64, given: &[Image], aspect: f32) -> [bool; 1] {
    let dice = &mut Dice::new(seed);
    let mut toy = toy(dice, given);
    toy.aspect = aspect;
    let (picture, grid) = toy.take(dice, TAKES[seed as usize % 5]);
    [is_close(&find_puzzle(&picture).grid, &grid)]
}

/// Whether the board is wholly right by the finished picture, whether it is or has a mistake marked,
/// and whether it is wholly right by the edges alone.
fn placings(seed: u64, given: &[Image]) -> [bool; 3] {
    let dice = &mut Dice::new(seed);
    let toy = toy(dice, given);
    let (picture, grid) = toy.take(dice, Taken::Photo);
    let (finished, there) = toy.finished(dice).take(dice, TAKES[seed as usize % 5]);
    let (pieces, blank, cell) =
        (Pieces::cut(&picture, &grid), toy.blank.unwrap(), toy.blank_home());
    let fit =
        matched(&pieces, blank, &Pieces::cut(&finished, &there), Home { cell, is_sure: false });
    let wrong = toy.mistakes(&fit.homes);
    let is_told = wrong.is_empty() || wrong.iter().any(|cell| fit.doubtful.contains(cell));
    [wrong.is_empty(), is_told, toy.mistakes(&guess(&pieces, blank, Some(cell)).homes).is_empty()]
}

/// Whether a guess from edges is right, and whether it or one of its shifts is. The picture's left
/// side fits its right, as a landscape's often does.
fn guesses(seed: u64) -> [bool; 2] {
    let dice = &mut Dice::new(seed);
    let (land, round) = (art::any(dice), std::f32::consts::TAU);
    let art = art::paint(|Vec2 { x, y }| {
        land.at(vec2(0.5 + 0.35 * (x * round).cos(), y + 0.08 * (x * round).sin()) * land.extent())
    });
    let toy = toy(dice, &[art]);
    let (picture, grid) = toy.take(dice, Taken::Screenshot);
    let fit = guess(&Pieces::cut(&picture, &grid), toy.blank.unwrap(), Some(toy.blank_home()));
    assert_eq!(fit.doubtful.len(), grid.cells() - 1);
    let is_right = |homes: &Vec<usize>| toy.mistakes(homes).is_empty();
    [is_right(&fit.homes), is_right(&fit.homes) || fit.shifts.iter().any(is_right)]
}

/// In how many trials each thing was so.
fn count<const N: usize>(
    seeds: std::ops::Range<u64>,
    trial: impl Fn(u64) -> [bool; N],
) -> [usize; N] {
    let outcomes: Vec<_> = seeds.map(trial).collect();
    std::array::from_fn(|at| outcomes.iter().filter(|outcome| outcome[at]).count())
}

#[test]
fn corners_size_and_blank_are_mostly_proposed_rightly() {
    let [corners, blanks, sure, wrongly] = count(0..15, |seed| proposals(seed, &[]));
    assert!(sure >= 11 && wrongly == 0, "{sure} and {wrongly} of 15");
    assert!(corners >= 13 && blanks >= 14, "{corners} and {blanks} of 15");
}

#[test]
fn wide_or_tall_pieces_are_mostly_not_taken_for_two() {
    let [corners] =
        count(0..12, |seed| oblong_proposal(seed, &[], [WIDE, 1.0 / WIDE][seed as usize % 2]));
    assert!(corners >= 7, "{corners} of 12");
}

#[test]
fn the_finished_picture_puts_95_boards_in_100_wholly_right_and_edges_most() {
    let [matched, told, guessed] = count(0..40, |seed| placings(seed, &[]));
    assert!(matched >= 38 && told >= 39 && guessed >= 26, "{matched}, {told} and {guessed} of 40");
}

#[test]
fn a_guess_that_is_wrapped_round_has_the_picture_among_its_shifts() {
    let [first, offered] = count(12..28, guesses);
    assert!(offered >= 12 && offered > first, "{first} and {offered} of 16");
}

#[test]
fn a_new_photo_or_the_plain_picture_is_found_and_matched_with_no_help() {
    for seed in 0..4 {
        let dice = &mut Dice::new(seed);
        let art = art::cartoon(dice);
        let toy = Toy::new(dice, art, 4, 3);
        let (picture, grid) = toy.take(dice, Taken::Photo);
        let (mut later, blank) = (toy.clone(), toy.blank.unwrap());
        later.shuffle(dice);
        let (other, homes) = match seed % 2 {
            0 => (later.take(dice, Taken::Photo).0, later.homes),
            _ => (toy.art.to_picture(), (0..12).collect()),
        };
        let pieces = Pieces::cut(&picture, &grid);
        let there = Pieces::cut(&other, &find_again(&other, &pieces, blank));
        let fit = matched(&pieces, blank, &there, Home { cell: 0, is_sure: false });
        let found: Vec<_> = fit.homes.iter().map(|&cell| homes[cell]).collect();
        assert_eq!(toy.mistakes(&found), [0; 0], "{seed}");
    }
}

#[test]
fn two_pieces_of_plain_sky_are_twins_and_one_with_a_bird_is_not() {
    for has_bird in [false, true] {
        let dice = &mut Dice::new(5);
        let land = art::cartoon(dice);
        let art = art::paint(|point| match point {
            _ if has_bird && point.distance(vec2(0.1, 0.2)) < 0.02 => Vec3::ZERO,
            Vec2 { x: ..0.667, y: ..0.334 } => Vec3::new(0.4, 0.6, 0.9),
            _ => land.at(point * land.extent()),
        });
        let mut toy = Toy::new(dice, art, 3, 3);
        (toy.homes, toy.blank) = ((0..9).collect(), Some(8));
        let (picture, grid) = toy.take(dice, Taken::Screenshot);
        let found = likeness(&Pieces::cut(&picture, &grid), 8);
        assert_eq!((found.pairs[0], found.has_twins), ([0, 1], !has_bird));
    }
}

#[test]
fn straightening_undoes_the_perspective_and_keeps_oblong_pieces_oblong() {
    let dice = &mut Dice::new(3);
    let chequer = art::paint(|point| Vec3::splat((point * 8.0).floor().element_sum() % 2.0));
    let mut toy = Toy::new(dice, chequer, 4, 4);
    toy.blank = None;
    let (picture, grid) = toy.take(dice, Taken::Photo);
    let straight = straightened(&picture, &grid);
    for (x, y) in (0..64).map(|at| (at % 8, at / 8)) {
        let colour = straight.at((vec2(x as f32, y as f32) + 0.5) / 8.0 * straight.extent());
        assert_eq!(colour.y > 0.4, (x + y) % 2 == 1);
    }
    let wide = Plane::from_fn(400, 300, |_, _| [0; 4]);
    let straight = straightened(&wide, &Grid { corners: SQUARE.map(Into::into), ..grid });
    assert_eq!(straight.width * 3, straight.height * 4);
}

#[test]
fn any_picture_gets_an_answer() {
    let dice = &mut Dice::new(1);
    for (width, height, side) in [(1, 1, 2), (2, 900, 3), (700, 3, 2), (40, 40, 10)] {
        for noise in [0, 255] {
            let picture = Plane::from_fn(width, height, |_, _| [dice.below(noise + 1) as u8; 4]);
            let grid = Grid { width: side, height: side, ..find_puzzle(&picture).grid };
            let (pieces, blank) = (Pieces::cut(&picture, &grid), find_blank(&picture, &grid));
            let there = Pieces::cut(&picture, &find_again(&picture, &pieces, blank));
            let home = Home { cell: 1, is_sure: true };
            for mut fit in [guess(&pieces, blank, Some(1)), matched(&pieces, blank, &there, home)] {
                assert_eq!(fit.homes[blank], 1);
                fit.homes.sort();
                assert!(fit.homes.into_iter().eq(0..side * side));
            }
            assert_eq!(vision::puzzle_within(&picture, grid).reading, None);
            assert!(!straightened(&picture, &grid).values.is_empty());
        }
    }
}

/// With `PICTURES=FOLDER`, the puzzles are cut from the JPEGs there.
#[test]
#[ignore = "takes minutes"]
fn measure() {
    let folder = std::env::var("PICTURES").map(|folder| std::fs::read_dir(folder).unwrap());
    let mut files: Vec<_> = folder.into_iter().flatten().map(|file| file.unwrap().path()).collect();
    files.sort();
    let given: Vec<Image> = files
        .iter()
        .map(|file| camera::decode(&std::fs::read(file).unwrap()).shrunk(640.0))
        .collect();
    // Seeds that nothing was tuned on.
    let seeds = 100_000..100_500;
    let [corners, blanks, sure, wrongly] = count(seeds.clone(), |seed| proposals(seed, &given));
    let [wide] = count(seeds.clone(), |seed| oblong_proposal(seed, &given, WIDE));
    let [first, offered] = count(seeds.clone(), guesses);
    println!("of 500: sure {sure}, wrongly {wrongly}, wrapping {first} and {offered}");
    let [matched, told, guessed] = count(seeds, |seed| placings(seed, &given));
    println!(
        "of 500: corners {corners}, of wide pieces {wide}, blank {blanks}, matched {matched}, or marked {told}, by edges {guessed}"
    );
    assert!(matched >= 475);
}
