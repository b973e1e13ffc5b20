//! The games that are kept: undo, links and the daily puzzle.

use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::Goal;
use game::{Deal, MAX_GAMES, PlayState};
use solver::shuffle::Shuffler;

use crate::support::{
    EASY, EASY_FIFTEEN, MEDIUM, any_move, board, dealt_at, game_on, play_others, random, size, win,
};

fn undo_all(play: &mut PlayState) -> usize {
    std::iter::from_fn(|| play.can_undo().then(|| play.undo())).count()
}

#[test]
fn a_link_to_the_board_in_play_opens_its_start() {
    let start = board(EASY);
    for (moves, can_go_back) in [(&[Down][..], true), (&[Down, Down, Right], false)] {
        let mut play = PlayState::default();
        play.open(start, Goal::Ordered).unwrap();
        play.play(moves).unwrap();
        play.open(start, Goal::Ordered).unwrap();
        assert_eq!((play.game().board(), play.can_resume()), (start, can_go_back));
    }
}

#[test]
fn there_is_a_way_back_from_links() {
    let mut play = game_on(MEDIUM);
    play.play(&[Up]).unwrap();
    let playing = play.game().clone();
    for seed in 0..MAX_GAMES as u64 + 10 {
        play.open(random(size(4, 4), Goal::Ordered, seed), Goal::Ordered).unwrap();
    }
    play.daily(20_000).unwrap();
    play.resume();
    assert_eq!(*play.game(), playing);
    assert!(!play.can_resume());
}

#[test]
fn many_shuffles_leave_an_unfinished_game_within_reach_of_undo() {
    let mut play = game_on(MEDIUM);
    play.play(&[Up]).unwrap();
    play_others(&mut play, 2 * MAX_GAMES, 0, &mut Shuffler::new(1));
    (1..MAX_GAMES).for_each(|_| play.undo());
    assert_eq!(play.game().board(), board("803412765"));
}

#[test]
fn undo_reaches_only_so_many_boards() {
    let mut play = PlayState::default();
    play_others(&mut play, MAX_GAMES + 10, 0, &mut Shuffler::new(1));
    assert_eq!(undo_all(&mut play), MAX_GAMES - 1);
}

#[test]
fn undo_once_too_often_and_a_move_lose_nothing() {
    let mut play = game_on(EASY);
    play.set(board(MEDIUM), Goal::Ordered).unwrap();
    play.play(&[Up]).unwrap();
    play.play(&[Left]).unwrap();
    let left = play.game().id();
    (0..3).for_each(|_| play.undo());
    play.play(&[Down]).unwrap();
    assert_eq!(play.game().start(), board(EASY));

    play.reopen(left);
    (0..2).for_each(|_| play.redo());
    assert_eq!((play.game().start(), play.game().moves()), (board(MEDIUM), &[Up, Left][..]));
    (0..3).for_each(|_| play.undo());
    assert_eq!(play.game().board(), board("123406758"));
}

#[test]
fn a_days_puzzle_never_changes_and_keeps_its_progress() {
    let mut play = PlayState::default();
    play.daily(20_000).unwrap();
    assert_eq!(play.game().start().to_string(), "3 0 2/8 6 5/1 7 4");
    play.play(&[any_move(&play)]).unwrap();
    play.reset();
    play.daily(20_000).unwrap();
    assert_eq!(play.game().move_count(), 1);
    win(&mut play);
    play.reset();
    play.daily(20_000).unwrap();
    assert!(play.win().is_some());
}

#[test]
fn every_change_of_board_that_gives_nothing_up_has_a_way_back() {
    let ways: [fn(&mut PlayState); 5] = [
        |play| {
            for side in [4, 5] {
                let deal = play.deal().resized(size(side, side));
                play.choose_deal(deal, &mut Shuffler::new(1)).unwrap();
            }
        },
        |play| play.choose_deal(Deal::default(), &mut Shuffler::new(1)).unwrap(),
        |play| play.receive(board(EASY_FIFTEEN), Goal::Ordered).unwrap(),
        |play| play.try_again(game_on(EASY).game()),
        |play| play.daily(20_000).unwrap(),
    ];
    for (way, leave) in ways.into_iter().enumerate() {
        let mut play = dealt_at(9);
        play.play(&[any_move(&play)]).unwrap();
        let (playing, deal) = (play.game().clone(), play.deal());
        leave(&mut play);
        assert!(play.can_resume(), "{way}");
        play.resume();
        assert_eq!((play.game(), play.deal(), play.can_resume()), (&playing, deal, false), "{way}");
    }
}

#[test]
fn a_link_leaves_the_size_that_was_chosen() {
    let mut play = dealt_at(9);
    let deal = play.deal();
    play.open(board(EASY_FIFTEEN), Goal::Ordered).unwrap();
    win(&mut play);
    [PlayState::reset, PlayState::undo].iter().for_each(|action| action(&mut play));
    assert_eq!(play.deal(), deal);
    play.choose_deal(deal, &mut Shuffler::new(1)).unwrap();
    assert_eq!(play.game().start().size(), size(3, 3));
}
