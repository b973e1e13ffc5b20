//! Backups, the union of two stores, and the records as CSV.

use eight_puzzle::Direction::{Down, Left, Right, Up};
use game::lessons::Lessons;
use game::{Game, PlayState};
use proptest::prelude::*;
use real::Real;
use serde_json::{Value, json};
use solver::shuffle::Shuffler;
use store::{backup, sheet as records_sheet};

use crate::migrations::BACKUP_1;
use crate::save::{BACKUP, sample};
use crate::stored::{Store, recorded, with};
use crate::support::{EASY, MEDIUM, any_move, board, game_on, json, play_others, seeded, win};

const PUZZLE: &str = "puzzle/00000000000000b1";

/// Two devices that have the same.
fn twins(mut store: Store) -> (Store, Store) {
    store.device = "phone";
    let mut other = Store { device: "laptop", ..Store::default() };
    other.import(&store.export());
    (store, other)
}

fn moves_in(store: &Store) -> Vec<&str> {
    let moves = store.all("game").filter_map(|(_, play)| play["moves"].as_str());
    let mut moves: Vec<_> = moves.filter(|moves| !moves.is_empty()).collect();
    moves.sort_unstable();
    moves
}

#[test]
fn a_backup_comes_out_as_it_went_in_and_adds_nothing_twice() {
    let mut store = sample();
    assert_eq!(store.export().parse::<Value>().unwrap(), BACKUP.parse::<Value>().unwrap());
    assert!(store.import(BACKUP).added.is_empty());
    assert_eq!(store, sample());
}

#[test]
fn a_field_that_is_not_known_is_no_reason_to_add_an_entry_twice() {
    let (mut store, file) =
        (Store::default(), BACKUP.replace(r#"{"version":1,"#, r#"{"version":1,"note":"mine","#));
    store.import(&file);
    let once = store.clone();
    assert!(store.import(&file).added.is_empty());
    assert_eq!(store, once);
}

#[test]
fn what_there_is_one_of_stays_and_bests_settings_formulas_and_lessons_add_up() {
    let mut store = Store::default();
    let practised = json!({ "lesson": "row", "passed": 2, "task": "finish 15", "board": "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15" });
    let ours = json!({
        "picture": { "jpeg": "ours" },
        "settings": { "language": "en" },
        "formulas": { "texts": ["1"] },
        "best/3x3:easy": { "moves": 6, "milliseconds": 99_000 },
        "progress": { "current": "row", "lessons": [practised] },
    });
    for (name, entry) in ours.as_object().unwrap() {
        store.put(name, with(entry.clone(), json!({ "version": 1 })));
    }
    store.import(BACKUP);
    assert_eq!(store.entries["picture"]["jpeg"], "ours");
    assert_eq!(store.entries["settings"], json!({ "version": 1, "language": "en", "sound": "on" }));
    assert_eq!(store.entries["formulas"]["texts"], json!(["1", "2 * manhattan"]));
    assert_eq!(
        store.entries["best/3x3:easy"],
        json!({ "version": 1, "moves": 6, "milliseconds": 9100 })
    );
    let view = Lessons::read(&store.entries["progress"]).unwrap().view();
    let passed = view.lessons.iter().filter(|lesson| lesson.1).map(|lesson| lesson.0.to_string());
    assert!(passed.eq(["slide", "row"]) && view.lesson.to_string() == "row");
}

#[test]
fn an_import_takes_every_unfinished_game() {
    let (mut ours, mut theirs) = (Store::default(), Store::default());
    for (store, seed) in [(&mut ours, 1), (&mut theirs, 2)] {
        let (mut play, mut shuffler) = (PlayState::default(), Shuffler::new(seed));
        for _ in 0..120 {
            play_others(&mut play, 1, 1, &mut shuffler);
            store.save(&mut play);
        }
    }
    let showing = ours.open().game().id();
    ours.import(&theirs.export());
    assert_eq!((ours.records().recent(&[]).len(), ours.open().game().id()), (240, showing));
}

#[test]
fn the_later_version_of_a_piece_of_work_wins_and_two_that_differ_are_both_kept() {
    let (mut phone, mut laptop) = twins(sample());
    let old = phone.export();
    let change = |store: &mut Store, change: fn(&mut Real)| {
        let mut real = Real::read(&store.entries[PUZZLE]).unwrap();
        change(&mut real);
        store.edit(PUZZLE, json(real.save()));
    };
    // Going back is a change like any other.
    change(&mut phone, |real| real.seek(0));
    phone.import(&old);
    laptop.import(&phone.export());
    for store in [&phone, &laptop] {
        assert_eq!(
            (store.all("puzzle").count(), &store.entries[PUZZLE]["steps"]["made"]),
            (1, &json!(0))
        );
    }

    change(&mut phone, |real| {
        (
            real.enter(board(EASY)),
            real.aim_for(Default::default()),
            real.follow(vec![Down, Down, Right]),
        )
            .0
    });
    change(&mut laptop, |real| real.step(true));
    for _ in 0..2 {
        phone.import(&laptop.export());
    }
    let parents: Vec<_> = phone.all("puzzle").filter_map(|(_, it)| it["parent"].as_str()).collect();
    assert_eq!((phone.all("puzzle").count(), parents), (2, vec!["00000000000000b1"]));
}

#[test]
fn a_game_that_two_devices_played_on_keeps_both_ways_and_one_first_try() {
    let mut play = game_on(MEDIUM);
    play.play(&[Up]).unwrap();
    let (mut phone, mut laptop) = twins(Store::of(&mut play));
    for (store, way) in [(&mut phone, Left), (&mut laptop, Right)] {
        store.act(&mut store.open(), |play| play.play(&[way]).unwrap());
    }
    let mut both = phone.clone();
    both.import(&laptop.export());
    assert_eq!(moves_in(&both), ["UL", "UR"]);
    for store in [&mut phone, &mut laptop] {
        store.act(&mut store.open(), win);
    }
    phone.import(&laptop.export());
    assert_eq!(phone.results(), ["won first", "won again"]);
}

#[test]
fn an_import_that_was_cut_short_is_finished_by_the_next() {
    let mut whole = Store::default();
    (1..=4500).for_each(|play| whole.put(format!("game/{play:016x}"), recorded(play, Some(5))));
    let mut store = Store::default();
    store.add_some(backup::open(&whole.export()).unwrap(), 1);
    assert!(store.entries.len() < 4500);
    store.import(&whole.export());
    assert_eq!(store, whole);
}

#[test]
fn a_damaged_or_newer_file_is_refused_with_its_cause() {
    let changed = |file: &str, old: &str, new: &str| {
        assert!(file.contains(old), "{old}");
        file.replacen(old, new, 1)
    };
    let cases = [
        (String::new(), "not an 8-Puzzle backup"),
        ("date,size\n".to_owned(), "not an 8-Puzzle backup"),
        (r#"{"format": "other", "version": 9}"#.to_owned(), "not an 8-Puzzle backup"),
        (BACKUP[..BACKUP.len() / 2].to_owned(), "cut short or changed"),
        (changed(BACKUP, r#""version":2"#, r#""version":0"#), "cut short or changed"),
        (changed(BACKUP, r#""version":2"#, r#""version":3"#), "newer"),
        (changed(BACKUP, r#""version":1"#, r#""version":2"#), "newer"),
        (changed(BACKUP, r#""moves":8"#, r#""moves":0"#), "'best/3x3:easy' part"),
        (changed(BACKUP, "ULDd", "UUDd"), "'game/00000000000000a2' part"),
        (
            changed(BACKUP, "game/00000000000000a2", "game/00000000000000a9"),
            "'game/00000000000000a9' part",
        ),
        (changed(BACKUP, "UULDR", "UULD"), "'puzzle/00000000000000b1' part"),
        (changed(BACKUP, r#""settings""#, r#""erased""#), "'erased' part"),
        (changed(BACKUP_1, r#""moves": 8"#, r#""moves": -8"#), "'best:3x3:easy' part"),
        (changed(BACKUP_1, "|DDR\\n", "|DDL\\n"), "'records' part"),
        (changed(BACKUP_1, "1728043200000|", "99999999999999999|"), "'records' part"),
        (changed(BACKUP_1, "deal 3|3", "deal 3|33"), "'game' part"),
        (changed(BACKUP_1, "UULDR", "UULD"), "'real' part"),
        (changed(BACKUP_1, r#"1,\"jpeg"#, "1,"), "'picture' part"),
    ];
    for (text, cause) in cases {
        let refusal = backup::open(&text).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}, for {text}");
        assert_eq!(refusal.code().to_string(), "invalid_data");
    }
}

#[test]
fn export_refuses_what_import_would_and_leaves_out_what_is_this_browsers_own() {
    assert!(backup::line("game/0000000000000001", &recorded(2, None).to_string()).is_err());
    for name in ["device", "archive", "unreadable-game", "open-class"] {
        assert_eq!(backup::line(name, "{}"), Ok(None));
    }
}

#[test]
fn the_csv_has_a_row_for_each_record() {
    let mut store = Store::default();
    store.import(BACKUP_1);
    let games = store.games();
    let row = |record: &_| records_sheet::row(record, format!("T{}", record.began % 1000));
    let mut rows: Vec<_> = games.iter().filter_map(Game::record).map(|it| row(&it)).collect();
    rows.sort();
    assert_eq!(
        records_sheet::COLUMNS.to_owned() + &rows.concat(),
        "\
date,size,level,daily,result,helped,retry,length,par,lowerBound,stars,milliseconds,tilesPerSecond,board,goal,moves,solverMoves
T0,3x3,easy,,won,false,false,3,3,3,3,1234,2.43,1 0 3/4 2 6/7 5 8,ordered,DDR,0
T1,3x3,14,,abandoned,false,false,2,14,14,,800,2.50,8 1 3/4 0 2/7 6 5,ordered,UL,0
T2,4x4,,,won,true,true,5,5,3,1,0,,1 2 3 4/5 6 0 8/9 10 7 12/13 14 11 15,ordered,LRDDR,0
T3,3x3,daily,1,won,false,false,2,2,2,3,61000,0.03,1 2 3/4 5 6/0 7 8,ordered,RR,0
"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_file_with_a_changed_byte_is_refused_or_opens(is_old: bool, place: prop::sample::Index, patch in "[ -~]{0,2}") {
        let file = if is_old { BACKUP_1 } else { BACKUP };
        let place = place.index(file.len());
        if let Ok(incoming) = backup::open(&[&file[..place], &patch, &file[place + 1..]].concat()) {
            let mut store = sample();
            store.add(incoming);
            prop_assert!(store.records().count() >= 2 && backup::open(&store.export()).is_ok());
        }
    }

    #[test]
    fn two_devices_that_swap_backups_lose_no_game_and_no_win(actions in prop::collection::vec((0..2usize, 0..7), 0..30)) {
        let mut stores = <[Store; 2]>::from(twins(Store::of(&mut game_on(EASY))));
        for (device, action) in actions {
            let other = stores[1 - device].clone();
            let store = &mut stores[device];
            if action < 5 {
                store.act(&mut store.open(), |play| match action {
                    0 | 1 => play.play(&[any_move(play)]).unwrap(),
                    2 => play.play(&[play.game().board().neighbours().last().unwrap().0]).unwrap(),
                    3 => win(play),
                    _ => play.restart(),
                });
                continue;
            }
            let before = store.clone();
            store.import(&other.export());
            for (_, play) in before.all("game").chain(other.all("game")) {
                let moves = play["moves"].as_str().unwrap();
                prop_assert!(moves.is_empty() || moves_in(store).iter().any(|kept| kept.starts_with(moves)));
                let win = |it: &Value| (it["wonWith"].clone(), it["milliseconds"].clone());
                prop_assert!(play["wonWith"].is_null() || store.all("game").any(|(_, kept)| win(kept) == win(play)));
            }
            let once = store.clone();
            store.import(&other.export());
            prop_assert_eq!(&*store, &once);
        }
    }
}
