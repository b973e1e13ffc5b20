use std::collections::{HashMap, HashSet};

use eight_puzzle::{Goal, ShuffleOptions, Size, SolveOptions, shuffle, solve};
use game::{Deal, Difficulty, PlayState};
use solver::shuffle::{Level, Shuffler};

use crate::support::{board, distances, random, size};

#[test]
fn every_solvable_board_but_the_goal_is_as_likely() {
    let mut counts = HashMap::new();
    for seed in 0..359 * 200 {
        *counts.entry(random(size(3, 2), Goal::Spiral, seed)).or_insert(0.0) += 1.0;
    }
    let truth = distances(&board("1 2 3/0 5 4"));
    assert!(counts.len() == 359 && counts.keys().all(|board| truth[board] > 0));
    // With 358 degrees of freedom, chi-squared passes 460 about once in 5,000 fair trials.
    let chi_squared: f64 = counts.values().map(|count| (count - 200.0f64).powi(2) / 200.0).sum();
    assert!(chi_squared < 460.0, "{chi_squared}");
}

/// `tests/wasm.rs` holds wasm to the same file.
#[test]
fn seeds_give_the_boards_that_they_always_gave() {
    for line in include_str!("../stored/seeds.txt").lines() {
        let [size, distance, seed, expected] = line.split('|').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let options = ShuffleOptions::default()
            .size(size.parse().ok())
            .distance(distance.parse().ok())
            .seed(seed.parse().ok());
        assert_eq!(shuffle(&options).unwrap().to_string(), expected);
    }
}

#[test]
fn a_count_at_a_distance_gives_different_boards_or_says_how_many_exist() {
    let truth = distances(&board("123804765"));
    let boards = |distance, count| {
        Shuffler::new(1)
            .boards(&ShuffleOptions::default().goal(Goal::Spiral).distance(distance), count)
            .map(Iterator::collect::<HashSet<_>>)
    };
    for distance in [0, 1, 7, 30] {
        let all: HashSet<_> =
            truth.iter().filter(|&(_, &own)| own == distance).map(|(board, _)| *board).collect();
        assert_eq!(boards(distance, all.len() as u64).unwrap(), all);
        assert!(
            boards(distance, all.len() as u64 + 1)
                .unwrap_err()
                .to_string()
                .ends_with(&format!("only {}", all.len()))
        );
    }
    assert!(boards(31, 1).unwrap_err().to_string().ends_with("the farthest is 30"));
}

fn dealt(size: Size, level: Level, shuffler: &mut Shuffler) -> PlayState {
    let mut play = PlayState::default();
    // Only a deal that differs from the game's own gives a board.
    play.prefer(Difficulty::Uniform);
    let deal = Deal { size, goal: Goal::Ordered, difficulty: Difficulty::Level(level) };
    play.choose_deal(deal, shuffler).unwrap();
    play
}

#[test]
fn levels_are_what_the_page_says() {
    let mut shuffler = Shuffler::new(2);
    let bands = [
        (3, Level::Easy, 6..=10),
        (3, Level::Medium, 13..=17),
        (3, Level::Hard, 21..=25),
        (3, Level::Hardest, 30..=31),
        (4, Level::Easy, 12..=12),
        (4, Level::Medium, 24..=24),
        (10, Level::Easy, 36..=36),
    ];
    for (side, level, band) in bands {
        for _ in 0..20 {
            let play = dealt(size(side, side), level, &mut shuffler);
            let solution = solve(&play.game().board(), &SolveOptions::default()).unwrap();
            assert!(
                solution.optimal && band.contains(&solution.length),
                "{side} {level}: {}",
                solution.length
            );
        }
    }
}

#[test]
fn every_size_has_every_level() {
    for (width, height) in (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))) {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Hardest] {
            let play = dealt(size(width, height), level, &mut Shuffler::new(3));
            assert!(!play.game().is_solved() && play.game().board().is_solvable(&Goal::Ordered));
        }
    }
}
