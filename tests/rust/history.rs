//! The rounds that are kept: undo, links, the daily puzzle and other tabs.

use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::internal::{Game, MAX_ROUNDS, Shuffler};
use eight_puzzle::{Direction, Goal};

use crate::support::{EASY, MEDIUM, any_move, board, game_on, play_others, random, size, win};

fn undo_all(game: &mut Game) -> usize {
    std::iter::from_fn(|| game.can_undo().then(|| game.undo())).count()
}

#[test]
fn a_link_to_the_board_in_play_opens_its_start() {
    let start = board(EASY);
    for (moves, can_go_back) in [(&[Down][..], true), (&[Down, Down, Right], false)] {
        let mut game = Game::default();
        game.open(start, Goal::Ordered).unwrap();
        game.play(moves).unwrap();
        game.open(start, Goal::Ordered).unwrap();
        assert_eq!((game.round().board(), game.can_resume()), (start, can_go_back));
    }
}

#[test]
fn there_is_a_way_back_from_links() {
    let mut game = game_on(MEDIUM);
    game.play(&[Up]).unwrap();
    let playing = game.round().clone();
    for seed in 0..MAX_ROUNDS as u64 + 10 {
        game.open(random(size(4, 4), Goal::Ordered, seed), Goal::Ordered).unwrap();
    }
    game.daily(20_000).unwrap();
    game.resume();
    assert_eq!(*game.round(), playing);
    assert!(!game.can_resume());
}

#[test]
fn many_shuffles_leave_an_unfinished_game_within_reach_of_undo() {
    let mut game = game_on(MEDIUM);
    game.play(&[Up]).unwrap();
    play_others(&mut game, 2 * MAX_ROUNDS, 0, &mut Shuffler::new(1));
    (1..MAX_ROUNDS).for_each(|_| game.undo());
    assert_eq!(game.round().board(), board("803412765"));
}

#[test]
fn only_so_many_rounds_are_kept() {
    let mut game = Game::default();
    play_others(&mut game, MAX_ROUNDS + 10, 0, &mut Shuffler::new(1));
    assert_eq!(undo_all(&mut game), MAX_ROUNDS - 1);
}

#[test]
fn undo_once_too_often_and_a_move_lose_nothing() {
    let mut game = game_on(EASY);
    game.set(board(MEDIUM), Goal::Ordered).unwrap();
    game.play(&[Up]).unwrap();
    game.play(&[Left]).unwrap();
    (0..3).for_each(|_| game.undo());
    game.play(&[Down]).unwrap();
    assert_eq!(game.round().start(), board(EASY));

    game.reopen(game.recent()[0].index);
    (0..2).for_each(|_| game.redo());
    assert_eq!((game.round().start(), game.round().moves()), (board(MEDIUM), &[Up, Left][..]));
    assert_eq!(game.recent()[0].board, board("123406758"));
}

#[test]
fn a_days_puzzle_never_changes_and_keeps_its_progress() {
    let mut game = Game::default();
    game.daily(20_000).unwrap();
    assert_eq!(game.round().start().to_string(), "3 0 2/8 6 5/1 7 4");
    game.play(&[any_move(&game)]).unwrap();
    game.reset();
    game.daily(20_000).unwrap();
    assert_eq!(game.round().move_count(), 1);
    win(&mut game);
    game.reset();
    game.daily(20_000).unwrap();
    assert!(game.win().is_some());
}

#[test]
fn another_tabs_round_is_kept_once_however_full_this_one_is() {
    for (others, moves, undos) in [(0, 0, 0), (60, 0, 0), (60, 0, 49), (60, 1, 0), (60, 1, 98)] {
        let (mut ours, mut theirs) = (game_on(EASY), game_on(MEDIUM));
        play_others(&mut ours, others, moves, &mut Shuffler::new(1));
        (0..undos).for_each(|_| ours.undo());
        let playing = ours.round().clone();
        for moves in [&[][..], &[Up], &[Left]] {
            theirs.play(moves).unwrap();
            ours.take_in(&theirs);
            assert_eq!(ours.save().matches(MEDIUM).count(), 1, "{others} {undos} {moves:?}");
            let once = ours.clone();
            ours.take_in(&theirs);
            assert_eq!(ours, once);
        }
        let mut ours = Game::load(&ours.save()).unwrap();
        assert_eq!(*ours.round(), playing);
        let copy = ours.recent().into_iter().find(|round| round.board == theirs.round().board());
        ours.reopen(copy.unwrap().index);
        assert_eq!(ours.round(), theirs.round());
    }
}

#[test]
fn our_round_stays_when_another_tab_has_played_it_further() {
    let mut ours = game_on(MEDIUM);
    ours.play(&[Up]).unwrap();
    let (mut theirs, shorter) = (ours.clone(), ours.clone());
    for direction in [Left, Down] {
        theirs.play(&[direction]).unwrap();
        ours.take_in(&theirs);
    }
    assert_eq!(ours.round(), shorter.round());
    assert!(ours.recent().iter().map(|round| round.board).eq([theirs.round().board()]));

    let before = theirs.clone();
    theirs.take_in(&shorter);
    assert_eq!(theirs, before);
}

#[test]
fn another_tabs_unfinished_rounds_outlast_our_untouched_ones() {
    let (mut ours, mut theirs) = (Game::default(), Game::default());
    play_others(&mut ours, MAX_ROUNDS, 0, &mut Shuffler::new(1));
    play_others(&mut theirs, MAX_ROUNDS, 1, &mut Shuffler::new(2));
    ours.take_in(&theirs);
    let kept: Vec<_> = ours.recent().iter().map(|round| round.board).collect();
    assert!(theirs.recent()[..40].iter().all(|round| kept.contains(&round.board)));
}

#[test]
fn another_tabs_latest_game_outlasts_our_oldest() {
    let (mut ours, mut theirs) = (Game::default(), game_on(MEDIUM));
    let mut shuffler = Shuffler::new(1);
    play_others(&mut ours, MAX_ROUNDS + 10, 1, &mut shuffler);
    theirs.play(&[Up]).unwrap();
    ours.take_in(&theirs);
    play_others(&mut ours, MAX_ROUNDS - 10, 1, &mut shuffler);
    assert!(ours.recent().iter().any(|round| round.board == theirs.round().board()));
}

#[test]
fn moves_taken_back_in_another_tab_leave_one_copy_and_a_restart_two() {
    let (mut ours, mut theirs) = (Game::default(), game_on(MEDIUM));
    let mut exchange = |theirs: &mut Game| {
        theirs.tick(100);
        ours.take_in(theirs);
        theirs.take_in(&ours);
        [&ours, &*theirs].map(|game| game.save().matches(MEDIUM).count())
    };
    for direction in Direction::ALL {
        theirs.play(&[direction]).unwrap();
        assert_eq!(exchange(&mut theirs), [1, 1]);
        theirs.undo();
    }
    theirs.restart();
    theirs.play(&[Up]).unwrap();
    theirs.tick(9000);
    assert_eq!(exchange(&mut theirs), [2, 2]);
}

#[test]
fn a_third_tabs_try_at_the_same_board_outlasts_a_longer_one_and_one_not_begun() {
    let begun_at = |moment, direction| {
        let mut game = game_on(MEDIUM);
        game.play(&[direction]).unwrap();
        game.take_records(moment);
        game
    };
    let (mut keeper, mut later) = (Game::default(), begun_at(2000, Left));
    keeper.take_in(&begun_at(1000, Up));
    later.tick(9000);
    for mut game in [later, game_on(MEDIUM)] {
        game.take_in(&keeper);
        assert_eq!(game.save().matches(MEDIUM).count(), 2);
    }
}
