//! Adds entries from elsewhere to those that are here. Nothing here is lost, and doing it twice,
//! or again after it was cut short, gives the same as doing it once.

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};

use game::Game;
use game::lessons::Lessons;
use game::records::Best;
use real::Real;
use saved::{Fields, VERSION, parse};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::kind::{Kind, entry_of, id_from, id_of_copy, key_of};

/// How many entries, and how many of their bytes, are weighed at a time.
const BATCH: usize = 2000;
const BATCH_BYTES: usize = 8 << 20;

/// The fields that say where a piece of work has been, and not what it is.
const HISTORY: [&str; 4] = ["id", "parent", "changed", "edits"];

/// Entries that have been checked, and wait to be weighed against those that are here.
#[derive(Debug, Default)]
pub struct Incoming {
    waiting: VecDeque<(String, String)>,
    /// The games that Play was showing, which it needs at once.
    shown: HashSet<String>,
    /// The id of each piece of work that became a copy, and the copy's.
    copies: Vec<(String, String)>,
    /// How many of each kind were new, or had come further.
    pub added: BTreeMap<Kind, usize>,
    /// How many of each kind were here already.
    pub known: BTreeMap<Kind, usize>,
    /// The names of what there is one of, where this device has another, which stays.
    pub passed_over: Vec<String>,
    /// For a migration: a mark for each thing that one has brought. An old tab stores all its games
    /// with every move, and that mustn't bring back those that have been deleted since.
    pub brought: Option<BTreeSet<String>>,
}

/// An entry to store.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Change {
    /// Its name.
    pub name: String,
    /// Its JSON.
    pub text: String,
    /// Whether the page must be able to read it without waiting.
    pub is_at_hand: bool,
}

enum Verdict {
    Known,
    /// It adds no work, but ours now says that it has seen its edits.
    Seen(Value),
    Store(Value),
    /// Both have something that the other lacks, so this is tried under its new id.
    Copy(Value),
}

impl Incoming {
    pub(super) fn push(&mut self, name: String, entry: &Value) {
        if name == "play" {
            let ids = entry["games"].as_array().into_iter().flatten();
            self.shown.extend(ids.filter_map(Value::as_str).map(str::to_owned));
        }
        self.waiting.push_back((name, entry.to_string()));
    }

    /// Takes one entry out, for the host to keep elsewhere.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let place = self.waiting.iter().position(|(other, _)| other == name)?;
        self.waiting.remove(place).map(|(_, text)| text)
    }

    /// An entry that points at work, once that is stored: some of it may have become a copy.
    pub fn with_new_ids(&self, text: &str) -> String {
        self.copies.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new))
    }

    /// The names to look up for the next [`Incoming::weigh`]. There are none at the end.
    pub fn next_names(&self) -> Vec<String> {
        let (mut names, mut bytes) = (HashSet::new(), 0);
        let fitting = self.waiting.iter().take(BATCH).take_while(|(name, text)| {
            let has_room = bytes < BATCH_BYTES;
            bytes += text.len();
            has_room && names.insert(name)
        });
        fitting.map(|(name, _)| name.clone()).collect()
    }

    /// Takes what is stored under each of those names, and returns what to store.
    pub fn weigh(&mut self, stored: &[Option<String>]) -> Vec<Change> {
        let batch: Vec<_> = self.waiting.drain(..stored.len().min(self.waiting.len())).collect();
        let mut changes = Vec::new();
        for ((name, text), ours) in batch.into_iter().zip(stored) {
            let (kind, theirs) = (Kind::of(&name).expect("it was checked"), parse(&text));
            // A board that was only looked at is nobody's work.
            let count = usize::from(kind != Kind::Game || theirs["moves"] != "");
            let is_at_hand = self.is_at_hand(kind, &name, &theirs);
            let brought = self.brought.as_mut().filter(|_| is_at_hand);
            let was_brought =
                brought.is_some_and(|marks| !marks.insert(mark(kind, &name, &theirs)));
            if kind == Kind::Single && ours.as_ref().is_some_and(|ours| parse(ours) != theirs) {
                self.passed_over.push(name.clone());
            }
            let verdict = match ours {
                Some(ours) => weigh(kind, &name, &parse(ours), theirs),
                None if was_brought => Verdict::Known,
                None => Verdict::Store(theirs),
            };
            match verdict {
                Verdict::Known => *self.known.entry(kind).or_default() += count,
                Verdict::Seen(entry) => {
                    *self.known.entry(kind).or_default() += count;
                    changes.push(Change { name, text: entry.to_string(), is_at_hand });
                }
                Verdict::Copy(copy) => {
                    let id = copy.text("id").expect("a copy has an id");
                    self.push(name.replace(key_of(&name), &id), &copy);
                    if self.shown.contains(key_of(&name)) {
                        self.shown.insert(id.clone());
                    }
                    self.copies.push((key_of(&name).to_owned(), id));
                }
                Verdict::Store(entry) => {
                    *self.added.entry(kind).or_default() += count;
                    changes.push(Change { name, text: entry.to_string(), is_at_hand });
                }
            }
        }
        changes
    }

    fn is_at_hand(&self, kind: Kind, name: &str, entry: &Value) -> bool {
        let is_daily = entry["origin"].as_str().is_some_and(|origin| origin.starts_with("daily"));
        match kind {
            Kind::Game => is_daily || self.shown.contains(key_of(name)),
            Kind::Photo | Kind::Class => false,
            _ => true,
        }
    }
}

/// A game's entry also differs by whether its old record came with it.
fn mark(kind: Kind, name: &str, entry: &Value) -> String {
    let work = if kind == Kind::Game { &entry["moves"] } else { entry };
    id_from(&format!("{name} {work}")).to_string()
}

fn weigh(kind: Kind, name: &str, ours: &Value, theirs: Value) -> Verdict {
    if kind.is_work() {
        return weigh_work(kind, name, ours, theirs);
    }
    // What can't be read here, as it may be from a newer version, is left as it is.
    let both = kind.check(name, ours).ok().and_then(|()| added_up(kind, ours, &theirs));
    // Adding up also tidies an entry, and that alone is no gain.
    let has_gained = |both: &Value| Some(both) != added_up(kind, ours, ours).as_ref();
    both.filter(has_gained).map_or(Verdict::Known, Verdict::Store)
}

/// For the kinds that add up.
fn added_up(kind: Kind, ours: &Value, theirs: &Value) -> Option<Value> {
    match kind {
        Kind::Best => {
            let Best { moves, milliseconds } =
                Best::read(ours).ok()?.with(Best::read(theirs).ok()?);
            Some(entry_of(
                json!({ "version": VERSION, "moves": moves, "milliseconds": milliseconds }),
            ))
        }
        Kind::Progress => {
            let mut lessons = Lessons::read(ours).ok()?;
            lessons.merge(Lessons::read(theirs).ok()?);
            Some(entry_of(lessons.save()))
        }
        Kind::Formulas => {
            let known = ours["texts"].as_array()?;
            let more = theirs["texts"].as_array()?.iter().filter(|text| !known.contains(text));
            Some(json!({ "version": VERSION, "texts": Vec::from_iter(known.iter().chain(more)) }))
        }
        Kind::Day | Kind::Settings => {
            let fields = theirs.as_object()?.iter().chain(ours.as_object()?);
            Some(fields.map(|(name, field)| (name.clone(), field.clone())).collect())
        }
        _ => None,
    }
}

/// `edits` tells which version came from which. If neither came from the other, the work itself must.
fn weigh_work(kind: Kind, name: &str, ours: &Value, theirs: Value) -> Verdict {
    let is_readable = kind.check(name, ours).is_ok();
    if is_readable && has_edits_of(ours, &theirs) {
        return Verdict::Known;
    }
    if is_readable && has_edits_of(&theirs, ours) {
        let is_same = work_in(ours) == work_in(&theirs);
        return if is_same { Verdict::Seen(theirs) } else { Verdict::Store(theirs) };
    }
    match merged(kind, ours, &theirs).filter(|_| is_readable) {
        Some(both) if work_in(&both) == work_in(ours) => match theirs["edits"].is_object() {
            true => Verdict::Seen(with_both_histories(ours.clone(), ours, &theirs)),
            false => Verdict::Known,
        },
        Some(both) => Verdict::Store(with_both_histories(both, ours, &theirs)),
        None => Verdict::Copy(copy_of(kind, theirs, ours, name)),
    }
}

/// Whether `one` has every change that was made to `other`, on every device.
fn has_edits_of(one: &Value, other: &Value) -> bool {
    let has = |(device, time): (&String, &Value)| one["edits"][device].as_u64() >= time.as_u64();
    other["edits"].as_object().is_some_and(|edits| !edits.is_empty() && edits.iter().all(has))
}

fn work_in(entry: &Value) -> Vec<(&String, &Value)> {
    let fields = entry.as_object().into_iter().flatten();
    fields.filter(|(name, _)| !HISTORY.contains(&name.as_str())).collect()
}

/// One version with all that both have, if there is such a thing.
fn merged(kind: Kind, ours: &Value, theirs: &Value) -> Option<Value> {
    match kind {
        _ if work_in(ours) == work_in(theirs) => Some(ours.clone()),
        Kind::Game => {
            Some(entry_of(Game::read(ours).ok()?.merged(&Game::read(theirs).ok()?)?.save()))
        }
        Kind::Puzzle => {
            let (one, other) = (Real::read(ours).ok()?, Real::read(theirs).ok()?);
            let is_ours = one.is_as_far_as(&other);
            (is_ours || other.is_as_far_as(&one))
                .then(|| if is_ours { ours } else { theirs }.clone())
        }
        _ => None,
    }
}

/// An edit that no device made: a merge or a migration, which is named after what it gave.
pub(super) fn own_edit(entry: &Value) -> Map<String, Value> {
    Map::from_iter([(id_from(&entry.to_string()).to_string(), json!(1))])
}

fn with_both_histories(mut both: Value, ours: &Value, theirs: &Value) -> Value {
    let mut edits = own_edit(&both);
    for (device, time) in [ours, theirs].iter().filter_map(|it| it["edits"].as_object()).flatten() {
        let latest = time.as_u64().max(edits.get(device).and_then(Value::as_u64));
        edits.insert(device.clone(), json!(latest));
    }
    both["edits"] = edits.into();
    both["changed"] = json!(ours["changed"].as_u64().max(theirs["changed"].as_u64()));
    both
}

fn copy_of(kind: Kind, theirs: Value, ours: &Value, name: &str) -> Value {
    let id = id_of_copy(name);
    let games = Game::read(&theirs).ok().zip(Game::read(ours).ok()).filter(|_| kind == Kind::Game);
    let mut copy =
        games.map_or_else(|| theirs.clone(), |(it, kept)| entry_of(it.beside(&kept, id).save()));
    copy["id"] = json!(id);
    copy["parent"] = theirs.get("parent").unwrap_or(&theirs["id"]).clone();
    for field in ["changed", "edits"] {
        copy[field] = theirs[field].clone();
    }
    entry_of(copy)
}
