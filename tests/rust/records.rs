//! Which games are recorded, and what the records show.

use eight_puzzle::Direction::{Down, Left, Right};
use eight_puzzle::Goal;
use game::records::{Averages, Best, Group, Records};
use game::{Deal, Mover, Par, PlayState, Purpose};
use saved::Id;
use serde_json::{Value, json};
use solver::shuffle::Shuffler;

use crate::stored::{Store, recorded, reloaded, with};
use crate::support::{EASY_FIFTEEN, any_move, board, dealt_at, game_on, json, size, way_home, win};

fn under_way() -> PlayState {
    let mut play = dealt_at(9);
    play.clock.now = 100;
    play.play(&[any_move(&play)]).unwrap();
    play.clock.now = 200;
    play
}

fn shuffle(play: &mut PlayState) {
    play.shuffle(&mut Shuffler::new(2)).unwrap();
}

fn results(mut play: PlayState) -> Vec<String> {
    Store::of(&mut play).results()
}

fn records_of(games: impl IntoIterator<Item = Value>) -> Records {
    let mut records = Records::default();
    games.into_iter().for_each(|play| records.add_game(&play).unwrap());
    records
}

fn group() -> Group {
    Group::from_key("3x3:3").unwrap()
}

fn best(moves: u32, milliseconds: u32) -> Best {
    Best { moves: Some(moves), milliseconds: Some(milliseconds) }
}

#[test]
fn a_win_is_recorded_once_with_all_its_figures() {
    let mut play = under_way();
    play.tick(123);
    win(&mut play);
    let game = play.game().clone();
    play.ask_for_review();
    let mut play = reloaded(&play);
    (0..2).for_each(|_| play.undo());
    play.play(&[any_move(&play)]).unwrap();
    let won = play.game().record().unwrap();
    assert_eq!(
        (won.began, won.is_won, won.is_helped, won.milliseconds % 1000),
        (100, true, false, 123)
    );
    assert_eq!(won.moves.directions(), game.moves());
}

#[test]
fn a_game_is_abandoned_only_by_starting_another_with_it_in_sight() {
    type Way = fn(&mut PlayState);
    let ways: [(Way, bool); 11] = [
        (shuffle, true),
        (PlayState::restart, true),
        (PlayState::reset, true),
        (|play| play.set(board(EASY_FIFTEEN), Goal::Ordered).unwrap(), true),
        (|play| (*play = reloaded(play), shuffle(play)).0, true),
        (|play| play.set_paused(true), false),
        (|play| play.daily(20_000).unwrap(), false),
        (|play| play.open(board(EASY_FIFTEEN), Goal::Ordered).unwrap(), false),
        (|play| play.receive(board(EASY_FIFTEEN), Goal::Ordered).unwrap(), false),
        (|play| play.try_again(dealt_at(3).game()), false),
        (
            |play| {
                play.choose_deal(play.deal().resized(size(4, 4)), &mut Shuffler::new(1)).unwrap()
            },
            false,
        ),
    ];
    for (way, (leave, is_abandoned)) in ways.into_iter().enumerate() {
        let mut play = under_way();
        leave(&mut play);
        assert_eq!(results(play), ["abandoned first"][..usize::from(is_abandoned)], "{way}");
    }
}

#[test]
fn a_game_that_the_player_never_meant_to_move_in_is_never_recorded() {
    let touches: [fn(&mut PlayState); 3] = [
        |_| {},
        |play| (play.follow(way_home(play), 0, Purpose::Playback), play.seek(3).unwrap()).1,
        |play| _ = (1..9).find(|&tile| play.push(tile, Mover::PassingMouse).is_ok()),
    ];
    for touch in touches {
        let mut play = dealt_at(9);
        touch(&mut play);
        [PlayState::reset, PlayState::undo, shuffle].iter().for_each(|step| step(&mut play));
        assert_eq!(results(play), [""; 0]);
    }
}

#[test]
fn the_solvers_moves_are_not_the_players() {
    for is_finished_by_hand in [false, true] {
        let mut play = under_way();
        let (id, way) = (play.game().id(), way_home(&play));
        play.tick(1000);
        play.follow(way.clone(), 0, Purpose::Playback);
        play.seek(way.len() - usize::from(is_finished_by_hand)).unwrap();
        win(&mut play);
        play.reset();
        let mut play = reloaded(&play);
        play.reopen(id);
        let record = play.game().record().unwrap();
        let expected = match is_finished_by_hand {
            true => (true, way.len() + 1, way.len() - 1, Some(2.0)),
            false => (false, 1, 0, Some(1.0)),
        };
        let moves = &record.moves;
        assert_eq!(
            (record.is_won, moves.count(), moves.by_solver(), record.tiles_per_second()),
            expected
        );
    }
}

#[test]
fn a_shuffle_by_mistake_costs_nothing_once_the_game_is_won() {
    let mut play = under_way();
    shuffle(&mut play);
    play.undo();
    win(&mut play);
    assert_eq!(results(play), ["won first"]);
}

#[test]
fn par_that_is_found_after_a_win_reaches_its_record() {
    let mut play = game_on(EASY_FIFTEEN);
    play.play(&[Left, Right, Down, Down, Right]).unwrap();
    let mut store = Store::of(&mut play);
    let stars = |store: &Store| store.open().game().record().unwrap().stars();
    assert_eq!(stars(&store), None);
    store.act(&mut play, |play| play.narrow_par(board(EASY_FIFTEEN), Par { least: 3, most: 3 }));
    assert_eq!(stars(&store), Some(2));
}

#[test]
fn a_record_can_be_tried_again_and_help_stays_with_it() {
    for is_helped in [false, true] {
        let old = with(recorded(1, Some(5)), json!({ "isHelped": is_helped }));
        let mut play = PlayState::default();
        play.try_again(&game::Game::read(&old).unwrap());
        win(&mut play);
        let record = play.game().record().unwrap();
        assert_eq!(
            (record.is_retry, record.is_helped, record.milliseconds),
            (true, is_helped, 2000)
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
    let mut games: Vec<_> = (1..=13).map(|play| recorded(play, Some(play as u32 * 1000))).collect();
    games[11] = recorded(12, None);
    games[0]["isHelpedWin"] = json!(true);
    let mut records = records_of(games);
    let summary = records.summary(group());
    assert_eq!((summary.games, summary.wins, summary.points.len()), (13, 12, 11));
    assert_eq!(summary.best, best(3, 2000));
    assert_eq!(
        (summary.best_tiles_per_second, summary.tiles_per_second),
        (Some(1.5), Some(33.0 / 78.0))
    );
    // The last five are 9, 10, 11, abandoned and 13 seconds.
    let averages = json!([
        {"of": 5, "latest": {"milliseconds": 11_333}, "best": 4000},
        {"of": 12, "latest": {"milliseconds": 7600}, "best": 7600},
    ]);
    assert_eq!(json(summary.averages), averages);

    records.add_game(&with(recorded(99, Some(1)), json!({ "isRetry": true }))).unwrap();
    assert_eq!(json(records.summary(group()).averages), averages);
    records.add_game(&recorded(14, None)).unwrap();
    assert_eq!(records.summary(group()).averages[0].latest.unwrap().milliseconds, None);
    assert_eq!(records_of([recorded(1, Some(1))]).summary(group()).averages[0].latest, None);
}

#[test]
fn a_win_is_a_new_best_if_either_figure_beats_all_the_others() {
    let ours = best(3, 4000);
    for (other, merged, is_new) in [
        (Best::default(), ours, false),
        (ours, ours, false),
        (best(2, 1000), best(2, 1000), false),
        (best(2, 9000), best(2, 4000), true),
        (best(9, 1000), best(3, 1000), true),
    ] {
        let mut records = records_of([recorded(1, Some(4000)), recorded(2, None)]);
        records.add_best("3x3:3", &with(json(other), json!({ "version": 1 }))).unwrap();
        let ranking = records.rank(Id(1)).unwrap();
        assert_eq!(
            (ranking.best, ranking.is_new_best, records.rank(Id(2))),
            (merged, is_new, None)
        );
    }
    let given = with(recorded(1, Some(5)), json!({ "origin": "link" }));
    assert_eq!(records_of([given]).rank(Id(1)), None);
}

#[test]
fn each_goal_has_its_own_bests_and_averages() {
    let mut play = dealt_at(5);
    let mut store = Store::default();
    for (began, goal) in [Goal::Ordered, Goal::Spiral, Goal::BlankFirst].into_iter().enumerate() {
        play.choose_deal(Deal { goal, ..play.deal() }, &mut Shuffler::new(1)).unwrap();
        play.clock.now = began as u64;
        store.act(&mut play, win);
        assert!(!store.records().rank(play.game().id()).unwrap().is_new_best);
    }
    let records = store.records();
    let groups =
        records.groups().into_iter().map(|group| (group.key(), records.summary(group).games));
    assert!(
        groups.eq(["3x3:5:blank-first", "3x3:5:spiral", "3x3:5"].map(|key| (key.to_owned(), 1)))
    );
}

#[test]
fn a_chart_of_ten_thousand_has_a_hundred_points_and_ends_on_the_latest() {
    let records = records_of((1..=10_050).map(|play| recorded(play, Some(play as u32))));
    let summary = records.summary(group());
    let last = summary.points.last().unwrap();
    assert_eq!((summary.points.len(), summary.wins_per_point, last.wins), (100, 101, 10_050));
    assert!((last.seconds - 10.0).abs() < 1e-9);
    assert_eq!(records.list(group(), 10_049, 6), [Id(1)]);
}
