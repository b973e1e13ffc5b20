//! The daily puzzle: its number, its streak, midnight, and clocks that are wrong.

use eight_puzzle::internal::daily::{DAY, Moment, number};
use eight_puzzle::internal::{Best, Game, MAX_ROUNDS, Origin, Purpose, Shuffler};

use crate::support::{EASY, any_move, board, dealt_at, play_others, way_home, win};

const MINUTE: Moment = 60_000;
const FIRST: u32 = 20_000;

fn noon(day: u32) -> Moment {
    Moment::from(day) * DAY + DAY / 2
}

/// Makes the first move at one time, and the last at another.
fn play(game: &mut Game, day: u32, began: Moment, ended: Moment) {
    game.daily(day).unwrap();
    game.restart();
    game.play(&[any_move(game)]).unwrap();
    game.take_records(began);
    win(game);
    game.take_records(ended);
}

fn won_on(days: impl IntoIterator<Item = u32>) -> Game {
    let mut game = Game::default();
    for day in days.into_iter().map(|day| FIRST + day) {
        play(&mut game, day, noon(day), noon(day));
    }
    game
}

fn streak(game: &Game, day: u32) -> usize {
    game.today(noon(FIRST + day)).streak
}

#[test]
fn days_have_numbers_from_the_first() {
    assert_eq!([19_999, 20_000, 20_812].map(number), [None, Some(1), Some(813)]);
}

#[test]
fn every_fortnight_of_wins_has_the_streak_that_counting_back_gives() {
    for pattern in 0..1u32 << 14 {
        let is_won = |day: &u32| pattern >> day & 1 == 1;
        let mut game = Game::default();
        (0..14).filter(is_won).for_each(|day| game.count_best(&format!("daily:{}", FIRST + day)));
        let back_from = |last: u32| (0..=last).rev().take_while(is_won).count();
        let today = game.today(noon(FIRST + 13));
        let expected = if is_won(&13) { back_from(13) } else { back_from(12) };
        let longest = (0..14).map(back_from).max().unwrap();
        assert_eq!((today.streak, today.longest, today.is_won), (expected, longest, is_won(&13)));
    }
}

#[test]
fn the_day_turns_at_midnight() {
    let (game, midnight) = (won_on([0]), noon(FIRST) + DAY / 2);
    let seen = [midnight - 1, midnight, midnight + DAY - 1, midnight + DAY].map(|now| {
        let today = game.today(now);
        (today.day - FIRST, today.is_won, today.streak, today.minutes_left)
    });
    assert_eq!(seen, [(0, true, 1, 1), (1, false, 1, 1440), (1, false, 1, 1), (2, false, 0, 1440)]);
}

#[test]
fn a_puzzle_begun_before_midnight_has_an_hour_after_it() {
    let midnight = noon(FIRST) + DAY / 2;
    for (began, ended, counts) in [
        (midnight - MINUTE, midnight + 59 * MINUTE, true),
        (midnight - MINUTE, midnight + 60 * MINUTE, false),
        (midnight, midnight + MINUTE, false),
    ] {
        let mut game = Game::default();
        play(&mut game, FIRST, began, ended);
        assert_eq!((game.was_won_on(FIRST), game.today(ended).is_won), (counts, false));
    }
}

#[test]
fn a_past_day_mends_no_streak_and_gets_no_best_that_could() {
    let mut game = won_on([0, 1, 3]);
    play(&mut game, FIRST + 2, noon(FIRST + 3), noon(FIRST + 3));
    assert_eq!((streak(&game, 3), game.rank(None)), (1, None));

    play(&mut game, FIRST + 1, noon(FIRST + 3), noon(FIRST + 3));
    assert!(game.rank(Some(Best { moves: 99, milliseconds: 1 })).unwrap().moves < 99);
    assert_eq!(game.today(noon(FIRST + 3)).longest, 2);
}

#[test]
fn a_clock_set_back_neither_mends_a_streak_nor_shortens_one() {
    assert_eq!(streak(&won_on([0, 2, 1]), 2), 1);
    let game = won_on([0, 1, 2]);
    assert_eq!([0, 1, 2, 3, 4].map(|day| streak(&game, day)), [3, 3, 3, 3, 0]);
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
        let mut game = Game::default();
        game.daily(FIRST).unwrap();
        game.follow(way_home(&game), 0, purpose);
        if counts {
            win(&mut game)
        } else {
            game.seek(99).unwrap()
        }
        assert_eq!(game.take_records(noon(FIRST)).len(), usize::from(counts));
        assert_eq!((game.round().is_solved(), game.was_won_on(FIRST)), (true, counts));
    }
}

#[test]
fn a_streak_is_saved_and_shared_between_tabs() {
    let (mut ours, theirs) = (won_on([0, 2]), won_on([1, 3]));
    ours.take_in(&Game::load(&theirs.save()).unwrap());
    assert_eq!(streak(&ours, 3), 4);
}

#[test]
fn the_daily_game_outlasts_any_number_of_others() {
    let mut under_way = Game::default();
    under_way.daily(FIRST).unwrap();
    under_way.play(&[any_move(&under_way)]).unwrap();
    for mut game in [under_way, won_on([0])] {
        let moves = game.round().moves().to_vec();
        play_others(&mut game, 2 * MAX_ROUNDS, 1, &mut Shuffler::new(1));
        game.daily(FIRST).unwrap();
        assert_eq!(game.round().moves(), moves);
    }
}

#[test]
fn the_game_that_the_daily_broke_into_is_never_abandoned() {
    let mut game = dealt_at(20);
    game.play(&[any_move(&game)]).unwrap();
    game.take_records(1);
    game.daily(FIRST).unwrap();
    win(&mut game);
    assert!(game.can_resume());
    game.shuffle(&mut Shuffler::new(2)).unwrap();
    let origins: Vec<_> = game.take_records(noon(FIRST)).iter().map(|game| game.origin).collect();
    assert_eq!(origins, [Origin::Daily(FIRST)]);
}

#[test]
fn the_daily_opens_at_another_tabs_win_or_at_a_later_try() {
    let mut ours = Game::default();
    ours.daily(FIRST).unwrap();
    ours.play(&[any_move(&ours)]).unwrap();
    let mut theirs = ours.clone();
    win(&mut theirs);
    ours.take_in(&theirs);
    ours.daily(FIRST).unwrap();
    assert!(ours.win().is_some());

    ours.restart();
    ours.play(&[any_move(&ours)]).unwrap();
    ours.reset();
    ours.daily(FIRST).unwrap();
    assert_eq!(ours.round().move_count(), 1);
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
        let mut game = won_on([0]);
        assert_eq!(game.shared_daily(board, number, noon(day)), Ok(is_daily));
        assert_eq!(game.round().board() == start, is_daily);
    }
}
