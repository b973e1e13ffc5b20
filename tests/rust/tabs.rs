//! Tabs that share one store.

use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::internal::{Game, Shuffler};

use crate::stored::Store;
use crate::support::{MEDIUM, any_move, dealt_at, game_on, json, play_others, win};

/// A store, the tab that has made one move in a game, and a tab that was opened after that.
fn two_tabs(mut first: Game) -> (Store, Game, Game) {
    first.play(&[any_move(&first)]).unwrap();
    let store = Store::of(&mut first);
    let second = store.open();
    (store, first, second)
}

fn moves_in(store: &Store) -> Vec<&str> {
    let mut moves: Vec<_> = store.all("game").filter_map(|(_, it)| it["moves"].as_str()).collect();
    moves.retain(|moves| !moves.is_empty());
    moves.sort_unstable();
    moves
}

fn shuffle(game: &mut Game) {
    game.shuffle(&mut Shuffler::new(2)).unwrap();
}

#[test]
fn a_tab_that_plays_on_from_behind_takes_a_copy_that_knows_its_parent() {
    let (mut store, mut first, mut second) = two_tabs(game_on(MEDIUM));
    store.act(&mut second, |game| game.play(&[Left]).unwrap());
    store.act(&mut first, |game| game.tick(50));
    assert_eq!((first.round().moves(), moves_in(&store)), (&[Up][..], vec!["UL"]));
    for way in [Right, Down] {
        store.act(&mut first, |game| game.play(&[way]).unwrap());
    }
    assert_eq!(moves_in(&store), ["UL", "URD"]);
    assert_eq!(json(first.round().save())["parent"], json(second.round().id()));
}

#[test]
fn the_view_tells_a_move_in_a_copy_from_another_game_on_the_same_board() {
    let (mut store, mut first, mut second) = two_tabs(game_on(MEDIUM));
    let shown = |game: &Game| json(game.view())["roundsShown"].as_u64().unwrap();
    let (id, before) = (first.round().id(), shown(&first));
    store.act(&mut second, |game| game.play(&[Left]).unwrap());
    store.act(&mut first, |game| game.play(&[Right]).unwrap());
    assert_ne!(first.round().id(), id);
    assert_eq!(shown(&first), before);
    for change in [Game::restart, Game::undo] {
        let before = shown(&first);
        store.act(&mut first, change);
        assert_ne!(shown(&first), before);
    }
}

#[test]
fn a_tab_that_leaves_a_game_from_behind_finds_it_as_the_other_left_it() {
    let (mut store, mut first, mut second) = two_tabs(game_on(MEDIUM));
    store.act(&mut second, |game| game.play(&[Left]).unwrap());
    store.act(&mut first, Game::reset);
    store.act(&mut first, Game::undo);
    assert_eq!((first.round().moves(), moves_in(&store)), (&[Up, Left][..], vec!["UL"]));
}

#[test]
fn help_and_time_from_another_tab_make_no_copy_and_are_not_washed_away() {
    let (mut store, mut first, mut second) = two_tabs(game_on(MEDIUM));
    store.act(&mut second, |game| (game.tick(700), game.mark_helped()).1);
    store.act(&mut first, |game| game.play(&[Left]).unwrap());
    assert_eq!(moves_in(&store), ["UL"]);
    store.act(&mut second, |game| game.play(&[Right]).unwrap());
    for tab in [first, second] {
        assert_eq!((tab.round().is_helped(), tab.round().milliseconds()), (true, 700));
    }
}

#[test]
fn a_second_tabs_shuffle_abandons_nothing() {
    let (mut store, mut first, mut second) = two_tabs(dealt_at(9));
    store.act(&mut second, shuffle);
    assert_eq!(store.results(), [""; 0]);
    store.act(&mut first, shuffle);
    assert_eq!(store.results(), ["abandoned first"]);
}

#[test]
fn a_second_win_of_one_board_is_another_try() {
    let (mut store, mut first, mut second) = two_tabs(dealt_at(9));
    store.act(&mut second, |game| game.play(&[any_move(game)]).unwrap());
    store.act(&mut first, win);
    store.act(&mut second, win);
    assert_eq!(store.results(), ["won first", "won again"]);
}

#[test]
fn a_game_that_is_gone_stays_on_the_screen_and_a_move_makes_it_anew() {
    let (mut store, mut first, _) = two_tabs(game_on(MEDIUM));
    let id = first.round().id();
    store.entries.remove(&format!("game/{id}"));
    first.forget(id);
    store.act(&mut first, |game| game.tick(5));
    assert_eq!(moves_in(&store), [""; 0]);
    store.act(&mut first, |game| game.play(&[Left]).unwrap());
    assert_eq!(moves_in(&store), ["UL"]);

    first.delete(first.round().id());
    assert!(first.round().is_solved());
    first.undo();
    assert_eq!(first.round().move_count(), 0);
}

#[test]
fn any_number_of_unfinished_games_are_kept_and_can_be_reopened() {
    let (mut store, mut game, mut shuffler) = (Store::default(), Game::default(), Shuffler::new(1));
    for _ in 0..300 {
        play_others(&mut game, 1, 1, &mut shuffler);
        store.save(&mut game);
    }
    let (mut tab, recent) = (store.open(), store.records().recent(&[]));
    assert_eq!((recent.len(), recent[0]), (300, game.round().id()));
    for id in recent {
        tab.reopen(id);
        assert_eq!((tab.round().id(), tab.round().move_count()), (id, 1));
        store.catch_up(&mut tab);
    }
}
