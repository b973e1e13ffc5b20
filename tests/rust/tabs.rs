//! Tabs that share one store.

use eight_puzzle::Direction::{Down, Left, Right, Up};
use game::PlayState;
use solver::shuffle::Shuffler;

use crate::stored::Store;
use crate::support::{MEDIUM, any_move, dealt_at, game_on, json, play_others, win};

/// A store, the tab that has made one move in a game, and a tab that was opened after that.
fn two_tabs(mut first: PlayState) -> (Store, PlayState, PlayState) {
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

fn shuffle(play: &mut PlayState) {
    play.shuffle(&mut Shuffler::new(2)).unwrap();
}

#[test]
fn a_tab_that_plays_on_from_behind_takes_a_copy_that_knows_its_parent() {
    let (mut store, mut first, mut second) = two_tabs(game_on(MEDIUM));
    store.act(&mut second, |play| play.play(&[Left]).unwrap());
    store.act(&mut first, |play| play.tick(50));
    assert_eq!((first.game().moves(), moves_in(&store)), (&[Up][..], vec!["UL"]));
    for way in [Right, Down] {
        store.act(&mut first, |play| play.play(&[way]).unwrap());
    }
    assert_eq!(moves_in(&store), ["UL", "URD"]);
    assert_eq!(json(first.game().save())["parent"], json(second.game().id()));
}

#[test]
fn the_view_tells_a_move_in_a_copy_from_another_game_on_the_same_board() {
    let (mut store, mut first, mut second) = two_tabs(game_on(MEDIUM));
    let shown = |play: &PlayState| json(play.view())["gamesShown"].as_u64().unwrap();
    let (id, before) = (first.game().id(), shown(&first));
    store.act(&mut second, |play| play.play(&[Left]).unwrap());
    store.act(&mut first, |play| play.play(&[Right]).unwrap());
    assert_ne!(first.game().id(), id);
    assert_eq!(shown(&first), before);
    for change in [PlayState::restart, PlayState::undo] {
        let before = shown(&first);
        store.act(&mut first, change);
        assert_ne!(shown(&first), before);
    }
}

#[test]
fn a_tab_that_leaves_a_game_from_behind_finds_it_as_the_other_left_it() {
    let (mut store, mut first, mut second) = two_tabs(game_on(MEDIUM));
    store.act(&mut second, |play| play.play(&[Left]).unwrap());
    store.act(&mut first, PlayState::reset);
    store.act(&mut first, PlayState::undo);
    assert_eq!((first.game().moves(), moves_in(&store)), (&[Up, Left][..], vec!["UL"]));
}

#[test]
fn help_and_time_from_another_tab_make_no_copy_and_are_not_washed_away() {
    let (mut store, mut first, mut second) = two_tabs(game_on(MEDIUM));
    store.act(&mut second, |play| (play.tick(700), play.mark_helped()).1);
    store.act(&mut first, |play| play.play(&[Left]).unwrap());
    assert_eq!(moves_in(&store), ["UL"]);
    store.act(&mut second, |play| play.play(&[Right]).unwrap());
    for tab in [first, second] {
        assert_eq!((tab.game().is_helped(), tab.game().milliseconds()), (true, 700));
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
    store.act(&mut second, |play| play.play(&[any_move(play)]).unwrap());
    store.act(&mut first, win);
    store.act(&mut second, win);
    assert_eq!(store.results(), ["won first", "won again"]);
}

#[test]
fn a_game_that_is_gone_stays_on_the_screen_and_a_move_makes_it_anew() {
    let (mut store, mut first, _) = two_tabs(game_on(MEDIUM));
    let id = first.game().id();
    store.entries.remove(&format!("game/{id}"));
    first.forget(id);
    store.act(&mut first, |play| play.tick(5));
    assert_eq!(moves_in(&store), [""; 0]);
    store.act(&mut first, |play| play.play(&[Left]).unwrap());
    assert_eq!(moves_in(&store), ["UL"]);

    first.delete(first.game().id());
    assert!(first.game().is_solved());
    first.undo();
    assert_eq!(first.game().move_count(), 0);
}

#[test]
fn any_number_of_unfinished_games_are_kept_and_can_be_reopened() {
    let (mut store, mut play, mut shuffler) =
        (Store::default(), PlayState::default(), Shuffler::new(1));
    for _ in 0..300 {
        play_others(&mut play, 1, 1, &mut shuffler);
        store.save(&mut play);
    }
    let (mut tab, recent) = (store.open(), store.records().recent(&[]));
    assert_eq!((recent.len(), recent[0]), (300, play.game().id()));
    for id in recent {
        tab.reopen(id);
        assert_eq!((tab.game().id(), tab.game().move_count()), (id, 1));
        store.catch_up(&mut tab);
    }
}
