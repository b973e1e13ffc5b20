//! The entries of a game, and of what a tab is showing.

use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::{Error, Goal};
use game::{Deal, Difficulty, Game, Par, PlayState};
use saved::error::SavedError;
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
        again.edit("game/0", crate::support::json(Game::read(entry).unwrap().save()));
        let history = json!({ "id": 0, "changed": 0, "edits": 0 });
        assert_eq!(
            with(again.entries["game/0"].clone(), history.clone()),
            with(entry.clone(), history)
        );
    }
    let mut play = store.open();
    let difficulty = Difficulty::Distance(17);
    assert_eq!(play.deal(), Deal { size: size(4, 3), goal: Goal::Spiral, difficulty });
    assert_eq!(
        (play.game().moves(), play.game().par()),
        (&[Left, Right, Down][..], Some(Par { least: 3, most: 9 }))
    );
    assert_eq!((play.is_in_playback(), play.route_ahead()), (true, Some(&[Down, Right][..])));
    play.resume();
    assert_eq!((play.game().board(), play.game().milliseconds()), (board("083412765"), 12_500));
    play.redo();
    assert_eq!(play.game().moves(), [Up, Left, Down, Down]);
    assert_eq!([19_999, 20_000, 20_001].map(|day| play.was_won_on(day)), [true, true, false]);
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
        let read = Game::read(&with(entry.clone(), change.clone()));
        assert_eq!(read.err(), Some(Error::from(SavedError::DamagedSave)), "{change}");
    }
    let newer = Game::read(&with(entry.clone(), json!({ "version": 2 })));
    assert!(newer.unwrap_err().to_string().contains("newer"));
}

#[test]
fn a_damaged_tab_changes_nothing_and_one_that_is_out_of_date_shows_what_is_left() {
    let (mut store, mut play) = (sample(), game_on(EASY));
    let before = play.clone();
    for change in [json!({ "width": 11 }), json!({ "goal": "1 2/3 0" }), json!({ "games": ["x"] })]
    {
        assert!(play.restore(&with(store.entries["play"].clone(), change), true).is_err());
        assert_eq!(play, before);
    }
    store.entries.get_mut(SHOWING).unwrap()["moves"] = json!("LU");
    assert_eq!((store.open().game().move_count(), store.open().route_ahead()), (2, None));
    store.entries.remove(SHOWING);
    let play: PlayState = store.open();
    assert_eq!(
        (play.game().is_solved(), play.game().start().size(), play.can_undo()),
        (true, size(4, 3), true)
    );
}
