//! What earlier releases stored, as entries. The samples are in their formats, and are only ever added to.

use eight_puzzle::Direction::{Down, Left, Up};
use eight_puzzle::Goal;
use game::daily::DAY;
use game::lessons::Lessons;
use game::records::{Best, Group};
use game::{Deal, Difficulty, PlayState, Standing};
use proptest::prelude::*;
use real::Real;
use serde_json::{Value, json};
use solver::shuffle::Level;
use store::migrations::migrate;

use crate::stored::Store;
use crate::support::{EASY, EASY_FIFTEEN, MEDIUM, board, json, seeded, size, win};

const GAME_1: &str = include_str!("../stored/game-v1.txt");
const GAME_3: &str = include_str!("../stored/game-v3.txt");
const REAL_2: &str = include_str!("../stored/real-v2.txt");
const LESSONS_1: &str = include_str!("../stored/lessons-v1.txt");
pub const BACKUP_1: &str = include_str!("../stored/backup-v1.json");

fn add(store: &mut Store, old: &[(&str, &str)]) -> Vec<String> {
    let old: Vec<_> = old.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect();
    let migrated = migrate(&old, Some("hard"));
    store.add(migrated.incoming);
    migrated.unreadable.into_iter().map(|(name, _)| name).collect()
}

/// It is done twice, as after being cut short.
fn migrated(old: &[(&str, &str)]) -> Store {
    let mut store = Store::default();
    assert_eq!(add(&mut store, old), [""; 0]);
    let once = store.clone();
    add(&mut store, old);
    assert_eq!(store, once);
    store
}

fn records(lines: &[String]) -> String {
    json!({ "version": 1, "records": format!("8-puzzle records 1\n{}", lines.concat()) })
        .to_string()
}

fn won(began: u32, milliseconds: u32) -> String {
    format!("{began}|{EASY}|ordered|shuffle easy|won|unaided|first|{milliseconds}|3 3|DDR\n")
}

fn game_3(current: usize, route: &str, games: &str) -> String {
    format!(
        "8-puzzle game 3\n{current}\ndeal 3|3|ordered|easy\nhelped\nroute{route}\nwon\ntimer free\n{games}"
    )
}

fn best_in(store: &Store, key: &str) -> (Option<u32>, Option<u32>) {
    let Best { moves, milliseconds } = store.records().summary(Group::from_key(key).unwrap()).best;
    (moves, milliseconds)
}

#[test]
fn game_1_opens_whole() {
    let store = migrated(&[("game", GAME_1)]);
    let mut play = store.open();
    assert_eq!((play.game().board(), play.game().milliseconds()), (board("083412765"), 12_500));
    play.redo();
    assert_eq!(play.game().moves(), [Up, Left, Down, Down]);
    play.redo();
    assert_eq!(play.game().origin().day(), Some(20_000));
    (0..5).for_each(|_| play.undo());
    let game = play.game();
    assert_eq!((game.goal(), game.is_helped(), game.move_count()), (Goal::Spiral, true, 2));
    assert_eq!(store.all("game").count(), 4);
}

#[test]
fn game_1_takes_its_level_from_the_settings_and_its_size_from_its_games() {
    let text = format!(
        "8-puzzle game 1\n1\n{EASY_FIFTEEN}|spiral|shuffle easy|unaided|0|0|\n\
        3 0 2/8 6 5/1 7 4|ordered|daily 20000|helped|0|0|\n"
    );
    let play = migrated(&[("game", &text)]).open();
    let difficulty = Difficulty::Level(Level::Hard);
    assert_eq!(play.deal(), Deal { size: size(4, 4), goal: Goal::Spiral, difficulty });
    assert!(play.game().is_helped() && play.can_resume());
}

#[test]
fn a_win_in_game_1_stays_won_and_within_reach_even_if_it_was_undone_or_played_past() {
    for (made, moves) in [(3, "DDR"), (1, "DDR"), (4, "DDRU")] {
        let text =
            format!("8-puzzle game 1\n0\n{EASY}|ordered|shuffle easy|unaided|9|{made}|{moves}\n");
        let store = migrated(&[("game", &text)]);
        let mut play = store.open();
        assert_eq!((play.is_timed(), store.records().recent(&[])), (false, vec![play.game().id()]));
        (made..3).for_each(|_| play.redo());
        (3..made).for_each(|_| play.undo());
        assert_eq!(play.win().unwrap().standing, Standing::Unaided);
    }
}

#[test]
fn game_3_opens_whole() {
    let store = migrated(&[("game", GAME_3)]);
    let mut play = store.open();
    play.clock.now = 20_002 * DAY;
    assert_eq!(
        (play.today().streak, play.is_timed(), play.game().moves()),
        (2, false, &[Down][..])
    );
    assert_eq!(store.results(), ["abandoned first", "won first"]);
    assert_eq!(json(play.view())["isPaused"], true);
    assert!(store.all("day").map(|(day, _)| day).eq(["20001", "20003"]));
}

#[test]
fn the_solvers_moves_in_game_3_stay_the_solvers() {
    let games = format!(
        "{MEDIUM}|ordered|shuffle hard|helped|0|2|UL|||own||written|first\n\
        {EASY}|ordered|shuffle easy|helped|5|2|DD|||own|7|unwritten|first\n"
    );
    let store = migrated(&[("game", &game_3(1, " 1|shortest|hints|solver|DR", &games))]);
    let mut moves: Vec<_> = store.all("game").map(|(_, play)| play["moves"].to_string()).collect();
    moves.sort();
    assert_eq!(moves, [r#""(UL)""#, r#""D(D)""#]);
    assert!(store.open().is_in_playback());
}

#[test]
fn a_game_and_its_records_become_one_game() {
    let abandoned = format!("5|{EASY}|ordered|shuffle easy|abandoned|unaided|first|1|3 3|L\n");
    let log = records(&[abandoned, won(5, 900), won(5, 900), won(6, 400), won(6, 500)]);
    // The first was won, and then taken back and played another way.
    let games = format!(
        "{EASY}|ordered|shuffle easy|unaided|900|2|DL||3 unaided|own|5|written|first\n\
        {EASY}|ordered|shuffle easy|unaided|500|3|DDR||3 best|borrowed|6|written|first\n\
        {EASY}|ordered|shuffle easy|unaided|100|1|R|||own|6|unwritten|first\n"
    );
    let store = migrated(&[("record:1", &log), ("game", &game_3(0, "", &games))]);
    assert_eq!(store.results(), ["won first", "won first", "won again"]);
    assert_eq!((store.all("game").count(), store.open().game().moves()), (4, &[Down, Left][..]));
}

#[test]
fn a_second_tabs_win_is_counted_once_and_a_deleted_game_stays_deleted() {
    let save = game_3(
        0,
        "",
        &format!("{EASY}|ordered|shuffle easy|unaided|500|3|DDR||3 best|own|6|written|first\n"),
    );
    let mut store = migrated(&[("record:1", &records(&[won(6, 400), won(6, 500)]))]);
    let (old, mut brought) = ([("game".to_owned(), save)], Some(Default::default()));
    for count in [2, 1] {
        let mut incoming = migrate(&old, None).incoming;
        incoming.brought = brought;
        brought = store.add(incoming).brought;
        assert_eq!(store.results().len(), count);
        store.entries.retain(|_, play| play["milliseconds"] != 500);
    }
}

#[test]
fn an_old_tab_that_plays_on_adds_to_its_game_and_takes_nothing_from_the_new() {
    let save = |moves: &str| {
        let made = moves.len();
        game_3(
            0,
            "",
            &format!(
                "{MEDIUM}|ordered|shuffle hard|unaided|{made}|{made}|{moves}|||own|7|unwritten|first\n"
            ),
        )
    };
    let mut store = migrated(&[("game", &save("U"))]);
    add(&mut store, &[("game", &save("UL"))]);
    assert_eq!((store.all("game").count(), store.open().game().move_count()), (1, 2));
    store.act(&mut store.open(), win);
    for moves in ["UL", "ULR", "ULRR", "ULRRL"] {
        add(&mut store, &[("game", &save(moves))]);
    }
    assert_eq!((store.all("game").count(), store.results()), (2, vec!["won first".to_owned()]));
    assert!(store.all("game").any(|(_, play)| play["moves"] == "ULRRL"));
}

#[test]
fn bests_with_no_record_are_kept_and_spoiled_ones_are_rebuilt() {
    let best = |moves: u32, time: u32| {
        json!({ "version": 1, "moves": moves, "milliseconds": time }).to_string()
    };
    let spiral = "9|1 2 3/8 4 0/7 6 5|spiral|shuffle easy|won|unaided|first|200|1 1|L\n".to_owned();
    let log = records(&[won(5, 900), spiral]);
    for (stored, ordered) in [((1, 200), (3, 900)), ((1, 150), (3, 150)), ((2, 800), (2, 800))] {
        let store = migrated(&[("record:1", &log), ("best:3x3:easy", &best(stored.0, stored.1))]);
        assert_eq!(best_in(&store, "3x3:easy"), (Some(ordered.0), Some(ordered.1)));
        assert_eq!(best_in(&store, "3x3:easy:spiral"), (Some(1), Some(200)));
    }

    let undated = "8-puzzle game 1\n0\n1 2 3/8 4 0/7 6 5|spiral|shuffle easy|unaided|200|1|L\n";
    let old =
        [("game", undated), ("best:3x3:easy", &best(1, 150)), ("best:daily:20000", &best(25, 9))];
    let store = migrated(&old);
    let bests = ["3x3:easy", "3x3:easy:spiral", "daily"].map(|key| best_in(&store, key));
    assert_eq!(bests, [(None, Some(150)), (Some(1), None), (Some(25), Some(9))]);
    assert_eq!(
        (store.open().was_won_on(20_000), store.records().stars_of_day(20_000)),
        (true, Some(3))
    );
}

fn puzzles(store: &Store) -> Vec<Value> {
    let view = |(_, entry)| json(Real::read(entry).unwrap().view());
    let mut views: Vec<_> = store.all("puzzle").map(view).collect();
    views.sort_by_key(|view| view["stage"]["board"].to_string());
    views
}

#[test]
fn real_2_opens_whole_as_a_puzzle_for_each_that_it_held() {
    let store = migrated(&[("real", REAL_2)]);
    let [numbered, pictured] = &puzzles(&store)[..] else { panic!() };
    assert_eq!(
        (&numbered["stage"]["position"], &numbered["isFollowing"]),
        (&json!(1), &json!(true))
    );
    assert_eq!(
        (&pictured["screen"]["name"], &pictured["stage"]["made"]),
        (&json!("frame"), &json!(1))
    );
    let open =
        &store.entries[&format!("puzzle/{}", store.entries["open-puzzle"]["id"].as_str().unwrap())];
    let mut pictures = Real::read(open).unwrap().pictures();
    pictures.sort_unstable();
    pictures.dedup();
    assert_eq!(pictures, [7, 8, 9]);

    let scene = r#"{"screen":{"name":"entry"},"look":"numbers","beside":null,"doubtful":[]}"#;
    let text = |taps, role, made| {
        format!(
            "8-puzzle real 2\n3|3|spiral|{taps}|{scene}\n{EASY}|ordered|{role}|{made}|DDR|\"numbers\"\n"
        )
    };
    for (taps, role, count) in
        [("2 8 ? 1", "aside", 2), ("", "aside", 1), ("1 0 3 4 2 6 7 5 8", "following", 1)]
    {
        let mut store = migrated(&[("real", &text(taps, role, 1))]);
        add(&mut store, &[("real", &text(taps, role, 2))]);
        add(&mut store, &[("real", &text(taps, role, 0))]);
        assert_eq!(
            (puzzles(&store).len(), &puzzles(&store)[0]["stage"]["position"]),
            (count, &json!(2))
        );
    }
}

#[test]
fn lessons_1_and_learn_1_open_whole() {
    let learn = r#"{"version":1,"board":"1 0/3 2","step":4,"formula":"2 * manhattan"}"#;
    let store = migrated(&[("lessons", LESSONS_1), ("learn", learn)]);
    let view = Lessons::read(&store.entries["progress"]).unwrap().view();
    assert_eq!((view.lesson.to_string().as_str(), view.passed), ("pair", 1));
    assert_eq!(view.board.to_string(), "1 2 3 4/5 6 11 7/9 10 0 8/13 14 15 12");
    assert_eq!(store.entries["progress"]["lessons"].as_array().unwrap().len(), 3);
    assert_eq!(store.entries["explorer"], json!({ "version": 1, "board": "1 0/3 2", "step": 4 }));
    assert_eq!(store.entries["formulas"]["texts"], json!(["2 * manhattan"]));
}

#[test]
fn backup_1_opens_whole() {
    let mut store = Store::default();
    store.import(BACKUP_1);
    assert_eq!(store.results(), ["won first", "abandoned first", "won again", "won first"]);
    assert_eq!((store.open().game().moves(), puzzles(&store).len()), (&[Down][..], 2));
    assert_eq!(
        (best_in(&store, "3x3:easy"), store.open().today().longest),
        ((Some(3), Some(1234)), 4)
    );
    assert_eq!(
        store.entries["settings"],
        json!({ "version": 1, "language": "auto", "sound": "on" })
    );
    assert!(
        ["picture", "explorer", "photo/7"].iter().all(|name| store.entries.contains_key(*name))
    );
    let once = store.clone();
    assert!(store.import(BACKUP_1).added.is_empty());
    assert_eq!(store, once);
}

#[test]
fn an_old_backup_that_comes_again_undoes_no_step_back() {
    let go_back = |store: &mut Store| {
        store.act(&mut store.open(), PlayState::undo);
        for (id, entry) in store.clone().all("puzzle") {
            let mut real = Real::read(entry).unwrap();
            match entry["steps"].is_null() {
                true => real.backspace(),
                false => real.seek(0),
            }
            store.edit(&format!("puzzle/{id}"), json(real.save()));
        }
    };
    // In the second, this browser had come further than the file when it first saw it.
    for first in [BACKUP_1.to_owned(), BACKUP_1.replace("|2|UULDR", "|3|UULDR")] {
        let mut store = Store { device: "phone", ..Store::default() };
        store.import(&first);
        store.import(BACKUP_1);
        go_back(&mut store);
        let before = store.clone();
        assert!(store.import(BACKUP_1).added.is_empty());
        assert_eq!(store, before);
    }
}

#[test]
fn a_damaged_part_is_named_and_the_rest_still_opens() {
    for (old, new) in
        [("game 3", "game 2"), ("\n2\n", "\n3\n"), ("paused", "x"), ("|owed", ""), ("|UL|", "|UU|")]
    {
        let mut store = Store::default();
        let unreadable = add(&mut store, &[("game", &GAME_3.replace(old, new)), ("real", REAL_2)]);
        assert_eq!(
            (unreadable, store.all("game").count(), puzzles(&store).len()),
            (vec!["game".to_owned()], 0, 2)
        );
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_text_with_a_changed_byte_is_refused_or_gives_sound_entries(
        sample in 0..4usize,
        place: prop::sample::Index,
        patch in "[ -~\n]{0,2}|[0-9UDLRudlr]",
    ) {
        let (name, text) = [("game", GAME_1), ("game", GAME_3), ("real", REAL_2), ("lessons", LESSONS_1)][sample];
        let (mut text, mut store) = (text.to_owned(), Store::default());
        let place = place.index(text.len());
        text.replace_range(place..=place, &patch);
        add(&mut store, &[(name, &text)]);
        // Each entry is checked as it is exported.
        store.export();
    }
}

#[test]
fn a_photo_whose_blank_was_stored_as_the_gap_opens_on_that_question() {
    let shot = r#"{"picture":7,"grid":{"corners":[[0,0],[1,0],[1,1],[0,1]],"width":3,"height":3}}"#;
    let screen = format!(r#"{{"name":"gap","shot":{shot},"gap":4}}"#);
    let scene = format!(r#"{{"screen":{screen},"look":"numbers","beside":null,"doubtful":[]}}"#);
    let store = migrated(&[("real", &format!("8-puzzle real 2\n3|3|ordered||{scene}\n"))]);
    let screens: Vec<_> = store.all("puzzle").map(|(_, entry)| &entry["screen"]).collect();
    assert_eq!((&screens[0]["name"], &screens[0]["blank"]), (&json!("blank"), &json!(4)));
}
