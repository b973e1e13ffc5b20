//! The daily puzzle: its number, its streak, midnight, and clocks that are wrong.

use game::daily::{Clock, DAY, Timestamp, number};
use game::{MAX_GAMES, PlayState, Purpose};
use serde_json::json;
use solver::shuffle::Shuffler;

use crate::stored::Store;
use crate::support::{EASY, any_move, board, dealt_at, play_others, way_home, win};

const MINUTE: Timestamp = 60_000;
const HOUR: Timestamp = 60 * MINUTE;
const LOS_ANGELES: i32 = -8 * 60;
const BANGKOK: i32 = 7 * 60;
const FIRST: u32 = 20_000;

fn noon(day: u32) -> Timestamp {
    Timestamp::from(day) * DAY + DAY / 2
}

/// Makes the first move at one time, and the last at another.
fn win_daily(play: &mut PlayState, day: u32, began: Timestamp, ended: Timestamp) {
    play.clock.now = began;
    play.daily(day).unwrap();
    play.restart();
    play.play(&[any_move(play)]).unwrap();
    play.clock.now = ended;
    win(play);
}

fn won_on(days: impl IntoIterator<Item = u32>) -> PlayState {
    let mut play = PlayState::default();
    for day in days.into_iter().map(|day| FIRST + day) {
        win_daily(&mut play, day, noon(day), noon(day));
    }
    play
}

fn at(play: &PlayState, now: Timestamp) -> PlayState {
    let mut play = play.clone();
    play.clock.now = now;
    play
}

fn streak(play: &PlayState, day: u32) -> usize {
    at(play, noon(FIRST + day)).today().streak
}

/// So many hours into a day, by the clocks of a time zone.
fn local(zone: i32, day: u32, hour: u64) -> Clock {
    let now = Timestamp::from(FIRST + day) * DAY + hour * HOUR;
    Clock { now: now.saturating_add_signed(-60_000 * i64::from(zone)), zone }
}

/// Wins the puzzle that Daily then opens, unless it is won already.
fn play_today(play: &mut PlayState, clock: Clock) {
    play.clock = clock;
    play.daily(play.today().day).unwrap();
    win(play);
}

/// A game that has days from when they were those of UTC.
fn carrying(days: impl IntoIterator<Item = (u32, Timestamp)>) -> PlayState {
    let mut store = Store::default();
    for (day, at) in days {
        store.put(format!("day/{day}"), json!({ "version": 1, "day": day, "wonAt": at }));
    }
    store.open()
}

#[test]
fn days_have_numbers_from_the_first() {
    assert_eq!([19_999, 20_000, 20_812].map(number), [None, Some(1), Some(813)]);
}

#[test]
fn every_fortnight_of_wins_has_the_streak_that_counting_back_gives() {
    for pattern in 0..1u32 << 14 {
        let is_won = |day: &u32| pattern >> day & 1 == 1;
        let play = carrying((0..14).filter(is_won).map(|day| (FIRST + day, noon(FIRST + day))));
        let back_from = |last: u32| (0..=last).rev().take_while(is_won).count();
        let today = at(&play, noon(FIRST + 13)).today();
        let expected = if is_won(&13) { back_from(13) } else { back_from(12) };
        let longest = (0..14).map(back_from).max().unwrap();
        assert_eq!((today.streak, today.longest, today.is_won), (expected, longest, is_won(&13)));
    }
}

#[test]
fn the_day_turns_at_midnight() {
    let (play, midnight) = (won_on([0]), noon(FIRST) + DAY / 2);
    let seen = [midnight - 1, midnight, midnight + DAY - 1, midnight + DAY].map(|now| {
        let today = at(&play, now).today();
        (today.day - FIRST, today.is_won, today.streak)
    });
    assert_eq!(seen, [(0, true, 1), (1, false, 1), (1, false, 1), (2, false, 0)]);
}

#[test]
fn a_puzzle_begun_before_midnight_has_an_hour_after_it() {
    let midnight = noon(FIRST) + DAY / 2;
    for (began, ended, counts) in [
        (midnight - MINUTE, midnight + 59 * MINUTE, true),
        (midnight - MINUTE, midnight + 60 * MINUTE, false),
        (midnight, midnight + MINUTE, false),
    ] {
        let mut play = PlayState::default();
        win_daily(&mut play, FIRST, began, ended);
        assert_eq!((play.was_won_on(FIRST), play.today().is_won), (counts, false));
    }
}

#[test]
fn a_past_day_mends_no_streak() {
    let mut play = won_on([0, 1, 3]);
    win_daily(&mut play, FIRST + 2, noon(FIRST + 3), noon(FIRST + 3));
    assert_eq!(streak(&play, 3), 1);

    win_daily(&mut play, FIRST + 1, noon(FIRST + 3), noon(FIRST + 3));
    assert_eq!(play.today().longest, 2);
}

#[test]
fn a_clock_set_back_neither_mends_a_streak_nor_shortens_one() {
    assert_eq!(streak(&won_on([0, 2, 1]), 2), 1);
    let play = won_on([0, 1, 2]);
    assert_eq!([0, 1, 2, 3, 4].map(|day| streak(&play, day)), [3, 3, 3, 3, 0]);
}

#[test]
fn a_clock_that_was_once_far_ahead_does_no_lasting_harm() {
    for ahead in [10, 366] {
        assert_eq!(streak(&won_on([0, ahead, 1, 2]), 2), 3);
    }
}

#[test]
fn hints_keep_a_streak_and_the_solver_does_not() {
    for (purpose, counts) in [(Purpose::Hint, true), (Purpose::Playback, false)] {
        let mut play = PlayState::default();
        play.daily(FIRST).unwrap();
        play.follow(way_home(&play), 0, purpose);
        if counts {
            win(&mut play)
        } else {
            play.seek(99).unwrap()
        }
        assert_eq!(play.game().record().is_some(), counts);
        assert_eq!((play.game().is_solved(), play.was_won_on(FIRST)), (true, counts));
    }
}

#[test]
fn a_streak_is_saved_and_shared_between_tabs() {
    let mut ours = won_on([0, 2]);
    Store::of(&mut won_on([1, 3])).catch_up(&mut ours);
    assert_eq!(streak(&ours, 3), 4);
}

#[test]
fn the_daily_game_outlasts_any_number_of_others() {
    let mut under_way = PlayState::default();
    under_way.daily(FIRST).unwrap();
    under_way.play(&[any_move(&under_way)]).unwrap();
    for mut play in [under_way, won_on([0])] {
        let moves = play.game().moves().to_vec();
        play_others(&mut play, 2 * MAX_GAMES, 1, &mut Shuffler::new(1));
        play.daily(FIRST).unwrap();
        assert_eq!(play.game().moves(), moves);
    }
}

#[test]
fn the_game_that_the_daily_broke_into_is_never_abandoned() {
    let mut play = dealt_at(20);
    play.play(&[any_move(&play)]).unwrap();
    play.daily(FIRST).unwrap();
    win(&mut play);
    assert!(play.can_resume());
    play.shuffle(&mut Shuffler::new(2)).unwrap();
    assert_eq!(Store::of(&mut play).results(), ["won first"]);
}

#[test]
fn the_daily_opens_at_another_tabs_win_or_at_a_later_try() {
    let mut ours = PlayState::default();
    ours.daily(FIRST).unwrap();
    ours.play(&[any_move(&ours)]).unwrap();
    let mut store = Store::of(&mut ours);
    store.act(&mut store.open(), win);
    store.catch_up(&mut ours);
    ours.daily(FIRST).unwrap();
    assert!(ours.win().is_some());

    ours.restart();
    ours.play(&[any_move(&ours)]).unwrap();
    ours.reset();
    ours.daily(FIRST).unwrap();
    assert_eq!(ours.game().move_count(), 1);
}

#[test]
fn a_shared_link_is_the_daily_only_if_its_board_is_and_its_day_has_come() {
    let start = board("3 0 2/8 6 5/1 7 4");
    for (board, number, day, is_daily) in [
        (start, 1, FIRST, true),
        (start, 1, FIRST + 9, true),
        (start, 1, FIRST - 1, false),
        (start, u32::MAX, FIRST, false),
        (board(EASY), 1, FIRST, false),
    ] {
        let mut play = at(&won_on([0]), noon(day) - 3 * HOUR);
        assert_eq!(play.shared_daily(board, number), Ok(is_daily));
        assert_eq!(play.game().board() == start, is_daily);
    }
}

#[test]
fn the_day_is_the_players_own_at_any_hour_in_any_zone() {
    for zone in (-12 * 60..=14 * 60).step_by(195) {
        for (first, second) in [(10, 18), (0, 23), (23, 0), (6, 6)] {
            let mut play = PlayState::default();
            play_today(&mut play, local(zone, 1, first));
            play_today(&mut play, local(zone, 2, second));
            assert_eq!((play.today().day, play.today().streak), (FIRST + 2, 2), "{zone}");
            play_today(&mut play, local(zone, 4, first));
            assert_eq!(play.today().streak, 1, "{zone}");
        }
    }
}

#[test]
fn a_link_from_further_east_is_that_daily_and_leaves_todays_to_be_won() {
    let mut play = PlayState::default();
    play_today(&mut play, local(LOS_ANGELES, 0, 12));
    play.clock = local(BANGKOK, 2, 6);
    play.clock.zone = LOS_ANGELES;
    let mut friends = PlayState::default();
    friends.daily(FIRST + 2).unwrap();
    assert_eq!(play.shared_daily(friends.game().start(), 3), Ok(true));
    win(&mut play);
    play_today(&mut play, local(LOS_ANGELES, 1, 20));
    assert_eq!(play.today().streak, 3);
}

#[test]
fn playing_once_a_day_keeps_a_streak_through_any_journey_and_through_the_upgrade() {
    let zones = [-11 * 60, LOS_ANGELES, 0, BANGKOK, 13 * 60];
    for (from, to) in zones.into_iter().flat_map(|from| zones.map(|to| (from, to))) {
        for hour in [0, 6, 12, 18, 23] {
            let clocks = [3, 4, 5].map(|day| local(from, day, hour));
            let mut travelled = PlayState::default();
            clocks.into_iter().for_each(|clock| play_today(&mut travelled, clock));
            let upgraded = carrying(clocks.map(|clock| ((clock.now / DAY) as u32, clock.now)));
            for (mut play, zone) in [(travelled, to), (upgraded, from)] {
                // Any time on the next day, by the clocks of where the player now is.
                let next = Clock { zone, ..clocks[2] }.day() + 1 - FIRST;
                for clock in [Clock { zone, ..clocks[2] }, local(zone, next, 23)] {
                    play.clock = clock;
                    assert_eq!(play.today().streak, 3, "{from} {zone} {hour}");
                }
                let is_new = !play.today().is_won && !play.was_won_on(play.today().day + 1);
                play_today(&mut play, local(zone, next, 23));
                assert!(play.today().streak >= 3 + usize::from(is_new), "{from} {zone} {hour}");
                play.clock = local(zone, next + 5, 0);
                assert_eq!(play.today().streak, 0);
            }
        }
    }
}

#[test]
fn a_half_played_solve_after_the_win_leaves_the_daily_at_its_result() {
    let mut play = won_on([0]);
    play.return_to_board_to_solve();
    play.follow(way_home(&play), 0, Purpose::Playback);
    play.seek(5).unwrap();
    play.daily(FIRST).unwrap();
    assert!(play.win().is_some());
}

#[test]
fn a_second_win_by_the_link_is_another_try() {
    let mut play = won_on([0]);
    let mut store = Store::of(&mut play);
    store.act(&mut store.open(), |tab| {
        tab.clock.now = noon(FIRST) + 1;
        tab.shared_daily(play.game().start(), 1).unwrap();
        win(tab);
    });
    assert_eq!(store.results(), ["won first", "won again"]);
}
