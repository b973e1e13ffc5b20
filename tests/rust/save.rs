//! The entries of a game, and of what a tab is showing.

use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::internal::{Cause, Deal, Difficulty, Game, Par, Round};
use eight_puzzle::{Error, Goal};
use serde_json::{Value, json};

use crate::stored::{Store, with};
use crate::support::{EASY, board, game_on, size};

pub const BACKUP: &str = include_str!("../stored/backup-v2.json");
const SHOWING: &str = "game/00000000000000a3";

pub fn sample() -> Store {
    let mut store = Store::default();
    store.import(BACKUP);
    store
}

#[test]
fn version_one_entries_open_whole() {
    let store = sample();
    for (_, entry) in store.all("game") {
        let mut again = Store::default();
        again.edit("game/0", crate::support::json(Round::read(entry).unwrap().save()));
        let history = json!({ "id": 0, "changed": 0, "edits": 0 });
        assert_eq!(
            with(again.entries["game/0"].clone(), history.clone()),
            with(entry.clone(), history)
        );
    }
    let mut game = store.open();
    let difficulty = Difficulty::Distance(17);
    assert_eq!(game.deal(), Deal { size: size(4, 3), goal: Goal::Spiral, difficulty });
    assert_eq!(
        (game.round().moves(), game.round().par()),
        (&[Left, Right, Down][..], Some(Par { least: 3, most: 9 }))
    );
    assert_eq!((game.is_in_playback(), game.route_ahead()), (true, Some(&[Down, Right][..])));
    game.resume();
    assert_eq!((game.round().board(), game.round().milliseconds()), (board("083412765"), 12_500));
    game.redo();
    assert_eq!(game.round().moves(), [Up, Left, Down, Down]);
    assert_eq!([19_999, 20_000, 20_001].map(|day| game.was_won_on(day)), [true, true, false]);
}

#[test]
fn a_damaged_or_newer_game_is_refused() {
    let entry = &sample().entries[SHOWING];
    for change in [
        json!({ "version": 0 }),
        json!({ "id": "a3" }),
        json!({ "start": "1 1/2 0" }),
        json!({ "goal": "1 2/3 0" }),
        json!({ "origin": "shuffle 32" }),
        json!({ "moves": "LLL" }),
        json!({ "moves": "L(R" }),
        json!({ "moves": Value::Null }),
        json!({ "undone": 4 }),
        json!({ "wonWith": "DD" }),
        json!({ "milliseconds": -1 }),
        json!({ "began": u64::MAX }),
        json!({ "isHelped": "maybe" }),
    ] {
        let read = Round::read(&with(entry.clone(), change.clone()));
        assert_eq!(read.err(), Some(Error::from(Cause::DamagedSave)), "{change}");
    }
    let newer = Round::read(&with(entry.clone(), json!({ "version": 2 })));
    assert!(newer.unwrap_err().to_string().contains("newer"));
}

#[test]
fn a_damaged_tab_changes_nothing_and_one_that_is_out_of_date_shows_what_is_left() {
    let (mut store, mut game) = (sample(), game_on(EASY));
    let before = game.clone();
    for change in [json!({ "width": 11 }), json!({ "goal": "1 2/3 0" }), json!({ "games": ["x"] })]
    {
        assert!(game.restore(&with(store.entries["play"].clone(), change), true).is_err());
        assert_eq!(game, before);
    }
    store.entries.get_mut(SHOWING).unwrap()["moves"] = json!("LU");
    assert_eq!((store.open().round().move_count(), store.open().route_ahead()), (2, None));
    store.entries.remove(SHOWING);
    let game: Game = store.open();
    assert_eq!(
        (game.round().is_solved(), game.round().start().size(), game.can_undo()),
        (true, size(4, 3), true)
    );
}
