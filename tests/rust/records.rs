//! Which games are recorded, how records merge, and what they show.

use eight_puzzle::Direction::{Down, Left, Right};
use eight_puzzle::internal::records::{Averages, Group, Records};
use eight_puzzle::internal::{Best, Game, Origin, Par, Purpose, Record, Shuffler};
use proptest::prelude::*;

use crate::support::{
    EASY_FIFTEEN, any_move, board, dealt_at, game_on, json, record, seeded, way_home, win,
};

fn under_way() -> Game {
    let mut game = dealt_at(9);
    game.play(&[any_move(&game)]).unwrap();
    assert_eq!(game.take_records(100), []);
    game
}

fn records_of(games: impl IntoIterator<Item = Record>) -> Records {
    let mut records = Records::default();
    records.add(games.into_iter().collect());
    records
}

fn group() -> Group {
    Group::from_key("3x3:3").unwrap()
}

#[test]
fn a_win_is_recorded_once_with_all_its_figures() {
    let mut game = under_way();
    game.tick(123);
    win(&mut game);
    let round = game.round().clone();
    let [won] = &game.take_records(200)[..] else { panic!() };
    assert_eq!((won.began, won.start, won.origin), (100, round.start(), round.origin()));
    assert_eq!((won.is_unaided_win(), won.milliseconds % 1000), (true, 123));
    assert_eq!((&won.moves[..], won.par), (round.moves(), Some(Par { least: 9, most: 9 })));

    game.ask_for_review();
    let mut game = Game::load(&game.save()).unwrap();
    game.undo();
    win(&mut game);
    game.reset();
    assert_eq!(game.take_records(300), []);
}

#[test]
fn a_game_is_abandoned_only_by_starting_another_of_ones_own() {
    type Way = fn(&mut Game);
    let ways: [(Way, usize); 7] = [
        (|game| game.shuffle(&mut Shuffler::new(2)).unwrap(), 1),
        (Game::restart, 1),
        (Game::reset, 1),
        (|game| game.set_paused(true), 0),
        (|game| game.daily(20_000).unwrap(), 0),
        (|game| game.open(board(EASY_FIFTEEN), Default::default()).unwrap(), 0),
        (
            |game| {
                let theirs = std::mem::take(game);
                game.take_in(&theirs);
                game.shuffle(&mut Shuffler::new(2)).unwrap();
            },
            0,
        ),
    ];
    for (way, (leave, count)) in ways.into_iter().enumerate() {
        let mut game = under_way();
        leave(&mut game);
        let records = game.take_records(200);
        assert_eq!(
            (records.len(), records.iter().any(|game| game.is_won)),
            (count, false),
            "{way}"
        );
    }
    let mut untouched = dealt_at(9);
    untouched.take_records(100);
    untouched.reset();
    assert_eq!(untouched.take_records(200), []);
}

#[test]
fn a_game_that_the_solver_finished_is_abandoned() {
    let mut game = under_way();
    game.follow(way_home(&game), 0, Purpose::Playback);
    game.seek(99).unwrap();
    assert_eq!(game.take_records(200), []);
    game.reset();
    let left = game.take_records(300).remove(0);
    assert_eq!((left.is_won, left.is_helped, left.stars()), (false, true, None));
}

#[test]
fn a_game_that_only_the_solver_moved_in_is_never_recorded() {
    let mut game = dealt_at(9);
    game.follow(way_home(&game), 0, Purpose::Playback);
    game.seek(3).unwrap();
    let steps: [fn(&mut Game); 3] =
        [Game::reset, Game::undo, |game| game.shuffle(&mut Shuffler::new(2)).unwrap()];
    for step in steps {
        step(&mut game);
        assert!(game.take_records(100).is_empty());
    }
}

#[test]
fn a_shuffle_by_mistake_costs_nothing_once_the_game_is_won() {
    let mut game = under_way();
    game.shuffle(&mut Shuffler::new(2)).unwrap();
    let mut records = records_of(game.take_records(200));
    game.undo();
    win(&mut game);
    records.add(game.take_records(300));
    assert!(matches!(records.games(), [Record { is_won: true, began: 100, .. }]));
}

#[test]
fn par_that_is_found_after_a_win_reaches_its_record() {
    let mut game = game_on(EASY_FIFTEEN);
    game.play(&[Left, Right, Down, Down, Right]).unwrap();
    let mut records = records_of(game.take_records(100));
    assert_eq!(records.games()[0].stars(), None);
    for par in [Par { least: 1, most: 9 }, Par { least: 3, most: 3 }] {
        game.narrow_par(board(EASY_FIFTEEN), par);
        records.add(game.take_records(200));
    }
    let [won] = records.games() else { panic!() };
    assert_eq!((won.par, won.stars()), (Some(Par { least: 3, most: 3 }), Some(2)));
}

#[test]
fn a_record_can_be_tried_again_and_help_stays_with_it() {
    for is_helped in [false, true] {
        let (mut game, old) = (Game::default(), Record { is_helped, ..record(1, Some(5)) });
        game.try_again(&old).unwrap();
        win(&mut game);
        assert_eq!(
            game.take_records(9),
            [Record { began: 9, milliseconds: 2000, is_retry: true, ..old }]
        );
    }
}

#[test]
fn every_five_games_average_as_sorting_them_says() {
    let choices = [None, Some(0), Some(1000), Some(1001), Some(u32::MAX)];
    for code in 0..5usize.pow(5) {
        let times = [0, 1, 2, 3, 4].map(|place| choices[code / 5usize.pow(place) % 5]);
        let mut sorted = times.map(|time| time.map_or(f64::INFINITY, f64::from));
        sorted.sort_by(f64::total_cmp);
        let mean = sorted[1..4].iter().sum::<f64>() / 3.0;
        let expected = mean.is_finite().then_some(mean.round() as u32);
        let averages = Averages::new(5, &times);
        assert_eq!((averages.latest.unwrap().milliseconds, averages.best), (expected, expected));
    }
}

#[test]
fn a_summary_has_bests_speed_and_averages() {
    let mut games: Vec<_> = (1..=13).map(|game| record(game, Some(game as u32 * 1000))).collect();
    games[11] = record(12, None);
    games[0].is_helped = true;
    let mut records = records_of(games);
    let summary = records.summary(group());
    assert_eq!((summary.games, summary.wins, summary.points.len()), (13, 12, 11));
    assert_eq!(summary.best, Some(Best { moves: 3, milliseconds: 2000 }));
    assert_eq!(
        (summary.best_tiles_per_second, summary.tiles_per_second),
        (Some(1.5), Some(33.0 / 78.0))
    );
    // The last five are 9, 10, 11, abandoned and 13 seconds.
    let averages = serde_json::json!([
        {"of": 5, "latest": {"milliseconds": 11_333}, "best": 4000},
        {"of": 12, "latest": {"milliseconds": 7600}, "best": 7600},
    ]);
    assert_eq!(json(summary.averages), averages);

    records.add(vec![Record { is_retry: true, ..record(99, Some(1)) }]);
    assert_eq!(json(records.summary(group()).averages), averages);
    records.add(vec![record(14, None)]);
    assert_eq!(records.summary(group()).averages[0].latest.unwrap().milliseconds, None);
    assert_eq!(records_of([record(1, Some(1))]).summary(group()).averages[0].latest, None);
}

#[test]
fn old_bests_carry_over_and_given_boards_have_none() {
    let mut records = records_of([Record { origin: Origin::Link, ..record(1, Some(5)) }]);
    for name in ["3x3:3", "daily:20000", "3x3", "daily", "junk"] {
        records.bests.insert(name.to_owned(), Best { moves: 25, milliseconds: 900 });
    }
    let groups = records.groups();
    let keys: Vec<_> = groups.iter().map(|group| json(group.name())["key"].clone()).collect();
    assert_eq!(keys, ["3x3", "3x3:3", "daily"]);
    let bests = groups.iter().map(|&group| records.summary(group).best.map(|best| best.moves));
    assert!(bests.eq([None, Some(25), Some(25)]));
    assert_eq!([20_000, 20_001].map(|day| records.stars_of_day(day)), [Some(3), None]);
}

#[test]
fn a_chart_of_ten_thousand_has_a_hundred_points_and_ends_on_the_latest() {
    let records = records_of((1..=10_050).map(|game| record(game, Some(game as u32))));
    let summary = records.summary(group());
    let last = summary.points.last().unwrap();
    assert_eq!((summary.points.len(), summary.wins_per_point, last.wins), (100, 101, 10_050));
    assert!((last.seconds - 10.0).abs() < 1e-9);
    assert_eq!(json(records.list(group(), 10_049, 6))[0]["began"], 1);
}

#[test]
fn games_stay_in_the_order_played_when_the_clock_goes_back() {
    let mut records = records_of([50, 60, 10, 20].map(|began| record(began, Some(1))));
    records.merge([5, 55, 99].map(|began| record(began, Some(1))).to_vec());
    assert!(records.games().iter().map(|game| game.began).eq([5, 50, 55, 60, 10, 20, 99]));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn merging_keeps_every_game_once_and_never_replaces_a_win(
        lists in prop::array::uniform2(prop::collection::vec((0..12u64, prop::option::of(1..4u32)), 0..12)),
    ) {
        let [ours, theirs] = lists.map(|games| records_of(games.into_iter().map(|(began, time)| record(began, time))));
        let mut merged = ours.clone();
        merged.merge(theirs.games().to_vec());
        for game in ours.games().iter().chain(theirs.games()) {
            let same: Vec<_> = merged.games().iter().filter(|kept| kept.began == game.began).collect();
            prop_assert!(same.len() == 1 || same.iter().all(|kept| kept.is_won));
            prop_assert!(!game.is_won || same.iter().filter(|&&kept| kept == game).count() == 1);
            prop_assert!(!merged.lacks(game));
        }
        let once = merged.clone();
        merged.merge(theirs.games().to_vec());
        prop_assert_eq!(merged, once);
    }
}
