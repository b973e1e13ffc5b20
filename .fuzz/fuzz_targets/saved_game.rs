//! Whatever loads can be played on, and saved again.

#![no_main]

use eight_puzzle::internal::records::Records;
use eight_puzzle::internal::{Game, Lessons, Real, Record, Stored, export, import, records_csv};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(mut game) = Game::load(text) {
        for action in [
            |game: &mut Game| _ = game.seek(1),
            Game::show_subject,
            Game::redo,
            Game::redo,
            Game::undo,
            Game::resume,
            Game::undo,
            Game::undo,
            Game::restart,
        ] {
            game.view();
            action(&mut game);
            assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
        }
    }
    let imported = import(text, &Records::default(), &Stored::default());
    if let Ok(games) = Record::load_all(imported.as_ref().map_or(text, |added| &added.records)) {
        let mut records = Records::default();
        records.merge(games);
        for group in records.groups() {
            records.summary(group);
        }
        records_csv(records.games(), |moment| moment.to_string());
        let again = import(&export(&records, Stored::default()), &records, &Stored::default());
        assert_eq!(again.unwrap().new_games, 0);
    }
    if let Ok(mut lessons) = Lessons::load(text) {
        for action in [Lessons::show, Lessons::show_next, Lessons::undo, Lessons::watch_example] {
            lessons.view();
            action(&mut lessons);
            assert_eq!(Lessons::load(&lessons.save()).map(|read| read.save()), Ok(lessons.save()));
        }
    }
    if let Ok(mut real) = Real::load(text) {
        for action in [
            |real: &mut Real| real.tap(1),
            |real: &mut Real| real.backspace(),
            |real: &mut Real| real.seek(1),
            |real: &mut Real| real.touch(0),
            |real: &mut Real| real.touch(1),
            |real: &mut Real| _ = real.swap_twins(),
            Real::go_back,
            Real::take_numbers,
            Real::lose_the_way,
            Real::clear,
        ] {
            real.view();
            action(&mut real);
            assert_eq!(Real::load(&real.save()).map(|read| read.save()), Ok(real.save()));
        }
    }
});
