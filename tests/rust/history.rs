//! The rounds that are kept: undo, links and the daily puzzle.

use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::Goal;
use eight_puzzle::internal::{Deal, Game, MAX_ROUNDS, Shuffler};

use crate::support::{
    EASY, EASY_FIFTEEN, MEDIUM, any_move, board, dealt_at, game_on, play_others, random, size, win,
};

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
fn undo_reaches_only_so_many_boards() {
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
    let left = game.round().id();
    (0..3).for_each(|_| game.undo());
    game.play(&[Down]).unwrap();
    assert_eq!(game.round().start(), board(EASY));

    game.reopen(left);
    (0..2).for_each(|_| game.redo());
    assert_eq!((game.round().start(), game.round().moves()), (board(MEDIUM), &[Up, Left][..]));
    (0..3).for_each(|_| game.undo());
    assert_eq!(game.round().board(), board("123406758"));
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
fn every_change_of_board_that_gives_nothing_up_has_a_way_back() {
    let ways: [fn(&mut Game); 5] = [
        |game| {
            for side in [4, 5] {
                let deal = game.deal().resized(size(side, side));
                game.choose_deal(deal, &mut Shuffler::new(1)).unwrap();
            }
        },
        |game| game.choose_deal(Deal::default(), &mut Shuffler::new(1)).unwrap(),
        |game| game.receive(board(EASY_FIFTEEN), Goal::Ordered).unwrap(),
        |game| game.try_again(game_on(EASY).round()),
        |game| game.daily(20_000).unwrap(),
    ];
    for (way, leave) in ways.into_iter().enumerate() {
        let mut game = dealt_at(9);
        game.play(&[any_move(&game)]).unwrap();
        let (playing, deal) = (game.round().clone(), game.deal());
        leave(&mut game);
        assert!(game.can_resume(), "{way}");
        game.resume();
        assert_eq!(
            (game.round(), game.deal(), game.can_resume()),
            (&playing, deal, false),
            "{way}"
        );
    }
}

#[test]
fn a_link_leaves_the_size_that_was_chosen() {
    let mut game = dealt_at(9);
    let deal = game.deal();
    game.open(board(EASY_FIFTEEN), Goal::Ordered).unwrap();
    win(&mut game);
    [Game::reset, Game::undo].iter().for_each(|action| action(&mut game));
    assert_eq!(game.deal(), deal);
    game.choose_deal(deal, &mut Shuffler::new(1)).unwrap();
    assert_eq!(game.round().start().size(), size(3, 3));
}
