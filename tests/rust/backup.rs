//! The file that holds all that a player has stored, and the records as CSV.

use eight_puzzle::internal::records::Records;
use eight_puzzle::internal::{
    Best, Game, Lessons, MAX_ROUNDS, Real, Record, Shuffler, Stored, export, import, records_csv,
};
use proptest::prelude::*;

use crate::support::{EASY, MEDIUM, any_move, board, game_on, play_others, record, seeded};

const VERSION_1: &str = include_str!("../stored/backup-v1.json");

/// What a new device holds once it has imported the sample.
fn imported() -> (Records, Stored) {
    let mut records = Records::default();
    let added = import(VERSION_1, &records, &Stored::default()).unwrap();
    records.merge(Record::load_all(&added.records).unwrap());
    records.bests = added.bests;
    (records, added.stored)
}

#[test]
fn a_version_one_backup_opens_whole() {
    let (records, stored) = imported();
    assert_eq!(records.games().len(), 4);
    assert_eq!(export(&records, stored), VERSION_1.trim_end());
}

#[test]
fn importing_twice_adds_nothing() {
    let (records, stored) = imported();
    let added = import(VERSION_1, &records, &stored).unwrap();
    assert_eq!((added.games, added.new_games, added.bests.len()), (4, 0, 0));
    assert_eq!(Stored { game: None, ..added.stored }, Stored::default());
}

#[test]
fn an_import_adds_to_what_is_here_and_replaces_none_of_it() {
    let mut records = Records::default();
    records.add(vec![record(1, Some(5))]);
    records.bests.insert("3x3:easy".to_owned(), Best { moves: 6, milliseconds: 99_000 });
    let settings = [("language".to_owned(), "en".to_owned())].into();
    let ours = Stored { picture: Some("ours".to_owned()), settings, ..Stored::default() };
    let added = import(VERSION_1, &records, &ours).unwrap();
    assert_eq!(added.bests["3x3:easy"], Best { moves: 6, milliseconds: 9100 });
    assert_eq!((added.new_games, added.stored.picture), (4, None));
    assert!(added.stored.settings.keys().eq(["sound"]));
    assert!(added.stored.learn.is_some() && Real::load(&added.stored.real.unwrap()).is_ok());
}

#[test]
fn a_real_puzzles_photos_go_with_it_and_no_others() {
    let photos = ["7", "8", "9", "10"].map(|name| (name.to_owned(), "AAAA".to_owned())).into();
    let real = Some(include_str!("../stored/real-v2.txt").to_owned());
    let file = export(&Records::default(), Stored { real, photos, ..Stored::default() });
    let added = import(&file, &Records::default(), &Stored::default()).unwrap().stored;
    assert!(added.photos.keys().eq(["7", "8", "9"]));
    // The browser may have lost them while it kept the rest.
    assert_eq!(import(&file, &Records::default(), &added).unwrap().stored.photos, added.photos);
}

#[test]
fn the_lessons_passed_on_two_devices_add_up() {
    let holding = |text: &str| Stored { lessons: Some(text.to_owned()), ..Stored::default() };
    let (records, board) = (Records::default(), "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
    let passed = |name| format!("8-puzzle lessons 1\n{name}\n{name}|2|finish 15|{board}\n");
    let file = export(&records, holding(&passed("row")));
    let both = import(&file, &records, &holding(&passed("walk"))).unwrap().stored.lessons.unwrap();
    let view = Lessons::load(&both).unwrap().view();
    let names = view.lessons.iter().filter(|lesson| lesson.1).map(|lesson| lesson.0.to_string());
    assert!(names.eq(["walk", "row"]));
    assert_eq!(view.lesson.to_string(), "walk");
    assert_eq!(import(&file, &records, &holding(&both)).unwrap().stored.lessons, None);
    let damaged = import(&file.replace("finish", "start"), &records, &Stored::default());
    assert!(damaged.unwrap_err().to_string().contains("'lessons' part"));
}

#[test]
fn an_imported_game_comes_into_play_only_where_there_was_none() {
    let mut theirs = game_on(MEDIUM);
    theirs.play(&[any_move(&theirs)]).unwrap();
    for (mut ours, start) in [(Game::default(), MEDIUM), (game_on(EASY), EASY)] {
        ours.count_best("daily:20000");
        ours.import(theirs.clone());
        assert_eq!((ours.round().start(), ours.was_won_on(20_000)), (board(start), true));
        assert_eq!(ours.save().matches(MEDIUM).count(), 1);
    }
}

#[test]
fn an_import_pushes_out_no_unfinished_game() {
    for unfinished in [0, 20, 40] {
        let (mut ours, mut theirs) = (Game::default(), Game::default());
        play_others(&mut ours, unfinished, 1, &mut Shuffler::new(1));
        let playing: Vec<_> = ours.recent().iter().map(|round| round.board).collect();
        play_others(&mut ours, MAX_ROUNDS, 0, &mut Shuffler::new(2));
        play_others(&mut theirs, MAX_ROUNDS, 1, &mut Shuffler::new(3));
        ours.import(theirs.clone());
        let kept: Vec<_> = ours.recent().iter().map(|round| round.board).collect();
        assert!(playing.iter().chain([&theirs.round().board()]).all(|board| kept.contains(board)));
    }
}

#[test]
fn a_damaged_or_newer_file_is_refused_with_its_cause() {
    let changed = |old: &str, new: &str| {
        assert!(VERSION_1.contains(old), "{old}");
        VERSION_1.replacen(old, new, 1)
    };
    let cases = [
        (String::new(), "not an 8-Puzzle backup"),
        ("date,size\n".to_owned(), "not an 8-Puzzle backup"),
        (r#"{"format": "other", "version": 9}"#.to_owned(), "not an 8-Puzzle backup"),
        (VERSION_1[..VERSION_1.len() / 2].to_owned(), "cut short or changed"),
        (changed(r#""moves": 8"#, r#""moves": -8"#), "cut short or changed"),
        (changed(r#""version": 1"#, r#""version": 0"#), "cut short or changed"),
        (changed(r#""moves": 8"#, r#""moves": 0"#), "'bests' part"),
        (changed("3x3:easy", "../game"), "'bests' part"),
        (changed("|DDR\\n", "|DDL\\n"), "'records' part"),
        (changed("1728043200000|", "99999999999999999|"), "'records' part"),
        (changed("deal 3|3", "deal 3|33"), "'game' part"),
        (changed("UULDR", "UULD"), "'real' part"),
        (r#"{"version": 2, "format": "8-puzzle backup", "records": []}"#.to_owned(), "newer"),
        (changed(r#"1,\"jpeg"#, "1,"), "'picture' part"),
        (changed(r#"1,\"board"#, r#"2,\"board"#), "newer"),
        (changed("records 1", "records 2"), "newer"),
        (changed("game 3", "game 99"), "newer"),
    ];
    for (text, cause) in cases {
        let refusal = import(&text, &Records::default(), &Stored::default()).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}, for {text}");
    }
}

#[test]
fn the_csv_has_a_row_for_each_game() {
    assert_eq!(
        records_csv(imported().0.games(), |moment| format!("T{}", moment % 1000)),
        "\
date,size,level,daily,result,helped,retry,length,par,lowerBound,stars,milliseconds,tilesPerSecond,board,goal,moves
T0,3x3,easy,,won,false,false,3,3,3,3,1234,2.43,1 0 3/4 2 6/7 5 8,ordered,DDR
T1,3x3,14,,abandoned,false,false,2,14,14,,800,2.50,8 1 3/4 0 2/7 6 5,ordered,UL
T2,4x4,,,won,true,true,5,5,3,1,0,,1 2 3 4/5 6 0 8/9 10 7 12/13 14 11 15,ordered,LRDDR
T3,3x3,daily,1,won,false,false,2,2,2,3,61000,0.03,1 2 3/4 5 6/0 7 8,ordered,RR
"
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_file_with_a_changed_byte_is_refused_or_opens(place in 0..VERSION_1.len(), patch in "[ -~]{0,2}") {
        let text = [&VERSION_1[..place], &patch, &VERSION_1[place + 1..]].concat();
        if let Ok(added) = import(&text, &Records::default(), &Stored::default()) {
            prop_assert_eq!(Record::load_all(&added.records).unwrap().len(), 4);
        }
    }
}
