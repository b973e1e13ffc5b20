//! A game was stored up to three times: in Play's save, as a record, and in a best. Here each becomes one entry.

use std::collections::{BTreeMap, HashMap};

use board::{Goal, Result};
use game::daily::DAY;
use game::records::{Best, Category, Group};
use saved::Id;
use saved::error::SavedError;
use serde_json::{Value, json};

use super::Entries;
use super::game::{OldGame, Save};
use crate::kind::{entry_of, id_from, id_of_copy};

/// All that was stored of Play.
#[derive(Default)]
pub struct History {
    pub save: Option<Save>,
    pub records: Vec<OldGame>,
    bests: Vec<(Category, [u32; 2])>,
}

/// The games so far. Several may have had one identity: tries with no date, or one game in two tabs.
#[derive(Default)]
struct Games {
    all: Vec<(Id, OldGame)>,
    places: HashMap<String, Vec<usize>>,
}

impl Games {
    /// Adds it, unless `join` finds it to be one of those with its identity, and mends that.
    fn add(&mut self, game: OldGame, join: impl Fn(&mut OldGame, &OldGame) -> bool) -> Id {
        let identity = game.identity();
        let places = self.places.entry(identity.clone()).or_default();
        if let Some(&place) = places.iter().find(|&&place| join(&mut self.all[place].1, &game)) {
            return self.all[place].0;
        }
        let copy = |&place: &usize| id_of_copy(&format!("game/{}", self.all[place].0));
        let id = places.last().map_or_else(|| id_from(&identity), copy);
        let is_second = game.began.is_some() && !places.is_empty();
        let is_retry = game.is_retry || is_second && self.all[places[0]].1.won_with.is_some();
        places.push(self.all.len());
        self.all.push((
            id,
            OldGame { is_retry, is_abandoned: game.is_abandoned && !is_second, ..game },
        ));
        id
    }
}

fn has_same_win(one: &OldGame, other: &OldGame) -> bool {
    let win = |game: &OldGame| Some((game.won_with.as_ref()?.len(), game.milliseconds));
    win(one) == win(other)
}

/// A game got a record when it was abandoned, when it was won, and again when more of its par was found.
fn join_records(known: &mut OldGame, record: &OldGame) -> bool {
    if known.won_with.is_some() && record.won_with.is_some() && !has_same_win(known, record) {
        return false;
    }
    let par_least = known.par_least.max(record.par_least);
    let par_most = known.par_most.into_iter().chain(record.par_most).min();
    let is_further = record.won_with.is_some() || record.milliseconds > known.milliseconds;
    if known.won_with.is_none() && is_further {
        *known = record.clone();
    }
    (known.par_least, known.par_most) = (par_least, par_most);
    true
}

/// Play's save has the moves as they were left, and its record has the result.
fn join_saved(record: &mut OldGame, saved: &OldGame) -> bool {
    let is_same = match (&record.won_with, &saved.won_with) {
        (Some(_), Some(_)) => has_same_win(record, saved),
        (Some(_), None) => saved.milliseconds == record.milliseconds,
        (None, _) => record.is_abandoned,
    };
    if is_same {
        let won_with = saved.won_with.clone().or(record.won_with.take());
        *record = OldGame {
            is_abandoned: won_with.is_none(),
            is_helped_win: record.is_helped_win || saved.is_helped_win,
            is_retry: record.is_retry || saved.is_retry,
            won_with,
            par_least: saved.par_least.or(record.par_least),
            par_most: saved.par_most.or(record.par_most),
            ..saved.clone()
        };
    }
    is_same
}

impl History {
    /// `best:3x3:easy` or `best:daily:20000` held JSON with `moves` and `milliseconds`.
    pub fn add_best(&mut self, category: &str, best: &Value) -> Result<()> {
        let figure = |name: &str| u32::try_from(best[name].as_u64()?).ok();
        let figures = figure("moves").filter(|&moves| moves > 0).zip(figure("milliseconds"));
        let read = Category::from_name(category).zip(figures.map(Into::into));
        self.bests.push(read.ok_or(SavedError::DamagedSave)?);
        Ok(())
    }

    pub fn entries(mut self) -> impl Iterator<Item = (String, Value)> {
        let mut games = Games::default();
        for record in std::mem::take(&mut self.records) {
            games.add(record, join_records);
        }
        let mut entries =
            Vec::from_iter(self.save.as_ref().map(|save| add_saved_games(save, &mut games)));
        entries.extend(
            self.days(&mut games.all).into_iter().chain(self.bests_without_records(&games.all)),
        );
        let games = games.all.into_iter().map(|(id, game)| (format!("game/{id}"), game.entry(id)));
        entries.into_iter().chain(games)
    }

    /// The streak and the help of each day. A day's best was only ever made by a win on that day.
    /// A day's win goes with its game, where that is kept.
    fn days(&self, games: &mut [(Id, OldGame)]) -> Entries {
        let (helped, won) = self
            .save
            .as_ref()
            .map_or((&[][..], &[][..]), |save| (&save.helped_days, &save.won_days));
        let mut days = BTreeMap::new();
        for day in won.iter().copied().chain(self.bests.iter().filter_map(|(kind, _)| kind.day)) {
            days.insert(day, json!({ "wonAt": u64::from(day) * DAY }));
        }
        for (_, game) in games.iter_mut().filter(|(_, game)| game.won_with.is_some()) {
            let day = game.began.map(|began| (began / DAY) as u32);
            let day = day.filter(|day| game.origin == format!("daily {day}"));
            game.zone = day.and_then(|day| days.remove(&day)).map(|_| 0);
        }
        for &day in helped {
            days.entry(day).or_insert(json!({}))["isHelped"] = json!(true);
        }
        let entry = |(day, mut entry): (u32, Value)| {
            (entry["version"], entry["day"]) = (json!(1), json!(day));
            (format!("day/{day}"), entry)
        };
        days.into_iter().map(entry).collect()
    }

    /// Wins towards any goal shared one best. A figure that a record has is left to that record,
    /// and one that an undated win has goes to that win's goal. The rest are the ordered goal's.
    fn bests_without_records(&self, games: &[(Id, OldGame)]) -> Entries {
        let mut setters = HashMap::new();
        let wins = games.iter().filter(|(_, game)| !game.is_helped_win && !self.bests.is_empty());
        for (_, game) in wins {
            let Some((moves, won)) = game.won_with.as_ref().zip(game.to_game()) else { continue };
            let Some(own) = Category::of(&won) else { continue };
            let group = match own.group {
                Group::Shuffled(size, level, _) => Group::Shuffled(size, level, Goal::Ordered),
                group => group,
            };
            let (shared, heir) =
                (Category { group, ..own }.name(), game.began.is_none().then(|| own.name()));
            for figure in [(0, moves.len() as u32), (1, game.milliseconds)] {
                let heirs: &mut Vec<_> = setters.entry((shared.clone(), figure)).or_default();
                heirs.extend(heir.clone());
            }
        }
        let mut bests = BTreeMap::<String, [Option<u32>; 2]>::new();
        for (category, figures) in &self.bests {
            for figure @ (place, value) in figures.iter().copied().enumerate() {
                let heirs = setters.get(&(category.name(), figure)).cloned();
                for heir in heirs.unwrap_or_else(|| vec![category.name()]) {
                    bests.entry(heir).or_default()[place] = Some(value);
                }
            }
        }
        let entry = |(name, [moves, milliseconds]): (String, [Option<u32>; 2])| {
            let mut entry = entry_of(Best { moves, milliseconds });
            entry["version"] = json!(1);
            (format!("best/{name}"), entry)
        };
        bests.into_iter().map(entry).collect()
    }
}

/// Adds a save's games, and returns the entry of what Play was showing.
fn add_saved_games(save: &Save, games: &mut Games) -> (String, Value) {
    let mut ids = Vec::new();
    for saved in &save.games {
        // A record is of one saved game. Another with its identity is a second tab's copy.
        let places = games.places.get(&saved.identity()).into_iter().flatten();
        let is_taken = places.into_iter().any(|&place| ids.contains(&games.all[place].0));
        ids.push(games.add(saved.clone(), |record, saved| {
            (!is_taken || record.won_with.is_some() && has_same_win(record, saved))
                && saved.began.is_some()
                && join_saved(record, saved)
        }));
    }
    let is_visit = |game: &OldGame| game.origin == "link" || game.origin.starts_with("daily");
    let left = save.games[..save.current].iter().rposition(|game| !is_visit(game));
    let is_game = |&place: &usize| {
        save.games[place].to_game().is_some_and(|it| it.start() != it.goal_board())
    };
    let mut tab = save.tab.clone();
    tab["interrupted"] = json!(
        left.filter(is_game).filter(|_| is_visit(&save.games[save.current])).map(|at| ids[at])
    );
    (tab["current"], tab["games"]) = (json!(ids[save.current]), json!(ids));
    ("play".to_owned(), entry_of(tab))
}
