//! Does for the tests what the page's store does for the page.

use std::collections::BTreeMap;

use game::daily::CarriedDay;
use game::records::Records;
use game::{Game, PlayState};
use serde_json::{Value, json};
use store::{Incoming, backup};

use crate::support::{EASY, json};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Store {
    pub entries: BTreeMap<String, Value>,
    pub device: &'static str,
    pub time: u64,
}

impl Store {
    pub fn of(play: &mut PlayState) -> Self {
        let mut store = Self::default();
        store.save(play);
        store
    }

    pub fn put(&mut self, name: impl Into<String>, entry: Value) {
        self.entries.insert(name.into(), entry);
    }

    /// Stores a piece of work as an edit on this device.
    pub fn edit(&mut self, name: &str, mut entry: Value) {
        self.time += 1;
        entry.as_object_mut().unwrap().retain(|_, it| !it.is_null() && *it != false);
        entry["id"] = json!(name.split_once('/').unwrap().1);
        entry["edits"] = self.entries.get(name).map_or(Value::Null, |old| old["edits"].clone());
        (entry["edits"][self.device], entry["changed"]) = (json!(self.time), json!(self.time));
        self.put(name, entry);
    }

    pub fn all(&self, kind: &str) -> impl Iterator<Item = (&str, &Value)> {
        let named = self.entries.iter();
        named.filter_map(move |(name, entry)| {
            Some((name.strip_prefix(kind)?.strip_prefix('/')?, entry))
        })
    }

    pub fn save(&mut self, play: &mut PlayState) {
        for entry in play.take_changes().iter().map(json) {
            self.edit(&format!("game/{}", entry["id"].as_str().unwrap()), entry);
        }
        self.put("play", json(play.save()));
    }

    pub fn games(&self) -> Vec<Game> {
        self.all("game").map(|(_, entry)| Game::read(entry).unwrap()).collect()
    }

    pub fn catch_up(&self, play: &mut PlayState) {
        self.games().into_iter().for_each(|game| play.load_game(game));
        self.all("day").for_each(|(_, day)| play.load_day(CarriedDay::read(day).unwrap()));
    }

    /// One change in a tab, as the page makes it.
    pub fn act(&mut self, tab: &mut PlayState, change: impl FnOnce(&mut PlayState)) {
        self.catch_up(tab);
        change(tab);
        self.save(tab);
    }

    /// A new tab.
    pub fn open(&self) -> PlayState {
        let mut play = PlayState::default();
        self.catch_up(&mut play);
        self.entries.get("play").into_iter().for_each(|tab| play.restore(tab, false).unwrap());
        play
    }

    pub fn records(&self) -> Records {
        let mut records = Records::default();
        self.all("game").for_each(|(_, entry)| records.add_game(entry).unwrap());
        self.all("best").for_each(|(name, entry)| records.add_best(name, entry).unwrap());
        records
    }

    /// Each record's outcome and try, the oldest first.
    pub fn results(&self) -> Vec<String> {
        let games = self.games();
        let mut records: Vec<_> = games.iter().filter_map(Game::record).collect();
        records.sort_by_key(|record| (record.began, record.is_retry));
        let word = |is: bool, words: [&'static str; 2]| words[usize::from(is)];
        let words = records.iter().map(|record| {
            [word(record.is_won, ["abandoned", "won"]), word(record.is_retry, ["first", "again"])]
        });
        words.map(|words| words.join(" ")).collect()
    }

    /// Adds so many batches at most, and returns what is left.
    pub fn add_some(&mut self, mut incoming: Incoming, batches: usize) -> Incoming {
        for _ in 0..batches {
            let names = incoming.next_names();
            let texts = names.iter().map(|name| self.entries.get(name).map(Value::to_string));
            for change in incoming.weigh(&Vec::from_iter(texts)) {
                self.put(change.name, change.text.parse().unwrap());
            }
        }
        incoming
    }

    pub fn add(&mut self, incoming: Incoming) -> Incoming {
        let incoming = self.add_some(incoming, 100);
        assert_eq!(incoming.next_names(), [""; 0]);
        incoming
    }

    pub fn export(&self) -> String {
        let line =
            |(name, entry): (&String, &Value)| backup::line(name, &entry.to_string()).unwrap();
        let [opening, between, closing] = backup::frame();
        opening + &Vec::from_iter(self.entries.iter().filter_map(line)).join(&between) + &closing
    }

    pub fn import(&mut self, file: &str) -> Incoming {
        self.add(backup::open(file).unwrap())
    }
}

/// A game that was never saved before, after a reload of its tab.
pub fn reloaded(play: &PlayState) -> PlayState {
    let store = Store::of(&mut play.clone());
    let mut again = store.open();
    again.restore(&store.entries["play"], true).unwrap();
    again.clock = play.clock;
    again
}

/// The entry of a game on `EASY` that was won in so many milliseconds, or else abandoned.
pub fn recorded(began: u64, milliseconds: Option<u32>) -> Value {
    json!({
        "version": 1,
        "id": format!("{began:016x}"),
        "start": EASY,
        "goal": "ordered",
        "origin": "shuffle 3",
        "began": began,
        "milliseconds": milliseconds.unwrap_or(1),
        "moves": if milliseconds.is_some() { "DDR" } else { "D" },
        "wonWith": milliseconds.map(|_| "DDR"),
        "isAbandoned": milliseconds.is_none(),
    })
}

/// An entry with some fields changed.
pub fn with(mut entry: Value, fields: Value) -> Value {
    entry.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    entry
}
