//! Whatever loads can be played on, take in another tab's, and be saved again.
//!
//! The input is a save, another tab's save, and two bytes for each action, with `~` between them.

#![no_main]

use eight_puzzle::internal::records::Records;
use eight_puzzle::internal::{Game, Lesson, Lessons, Real, Record, Shuffler, records_csv};
use eight_puzzle::{Direction, Size};

const WAYS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
const NOW: u64 = 1_728_043_200_000;

/// Which action, and a small number for it.
type Action = (u8, u8);

fn play(mut game: Game, other: &str, actions: &[Action]) {
    for &(action, number) in actions {
        match action % 16 {
            0 => _ = game.steer(WAYS[usize::from(number % 4)], false),
            1 => _ = game.push(number),
            2 => game.undo(),
            3 => game.redo(),
            4 => _ = game.seek(number.into()),
            5 => game.show_subject(),
            6 => game.resume(),
            7 => game.restart(),
            8 => game.reset(),
            9 => game.reopen(number.into()),
            10 => game.set_paused(true),
            11 => game.tick(number.into()),
            12 => game.mark_helped(),
            13 => _ = game.ask_for_review(),
            14 => Game::load(other).iter().for_each(|other| game.take_in(other)),
            _ => Game::load(other).into_iter().for_each(|other| game.import(other)),
        }
        // As the page does after every change.
        let records = game.take_records(NOW);
        assert_eq!(Record::load_all(&Record::save_all(&records)), Ok(records));
        game.rank(None);
        _ = (game.view(), game.recent(), game.today(NOW));
        assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
    }
}

fn follow(mut real: Real, other: &str, actions: &[Action]) {
    for &(action, number) in actions {
        let (cell, size) = (usize::from(number), Size::new(3, 2 + usize::from(number % 3)));
        match action % 18 {
            0 => real.tap(number),
            1 => real.backspace(),
            2 => real.seek(cell),
            3 => real.step(number % 2 == 0),
            4 => real.touch(cell),
            5 => _ = real.swap_twins(),
            6 => real.go_back(),
            7 => real.take_numbers(),
            8 => real.lose_the_way(),
            9 => real.clear(),
            10 => real.go_to_earlier(),
            11 => real.roll(WAYS[cell % 4]),
            12 => real.turn_grid(),
            13 => real.mark_gap(cell),
            14 => real.accept_home(),
            15 => real.resize_grid(size.unwrap()),
            16 => real.enter("1 0 3/4 2 6/7 5 8".parse().unwrap()),
            _ => Real::load(other).into_iter().for_each(|other| real.take_in(other)),
        }
        _ = (real.view(), real.guide().map(|guide| guide.steps()));
        assert_eq!(Real::load(&real.save()).map(|read| read.save()), Ok(real.save()));
    }
}

fn learn(mut lessons: Lessons, other: &str, actions: &[Action]) {
    for &(action, number) in actions {
        let before = lessons.view().lessons;
        match action % 11 {
            0 => _ = lessons.steer(WAYS[usize::from(number % 4)], false),
            1 => _ = lessons.push(number),
            2 => lessons.undo(),
            3 => lessons.ask(),
            4 => lessons.show(),
            5 => lessons.show_next(),
            6 => lessons.watch_example(),
            7 => lessons.practise(&mut Shuffler::new(number.into())),
            8 => lessons.answer(number % 2 == 0),
            9 => lessons.open(Lesson::ALL[usize::from(number) % Lesson::ALL.len()]),
            _ => Lessons::load(other).into_iter().for_each(|other| lessons.take_in(other)),
        }
        assert!(before.iter().zip(lessons.view().lessons).all(|(was, is)| is.1 >= was.1));
        assert_eq!(Lessons::load(&lessons.save()).map(|read| read.save()), Ok(lessons.save()));
    }
}

fn keep(games: Vec<Record>, other: &str) {
    assert_eq!(Record::load_all(&Record::save_all(&games)).as_ref(), Ok(&games));
    let mut records = Records::default();
    records.add(games.clone());
    records.merge(Record::load_all(other).unwrap_or_default());
    for group in records.groups() {
        _ = (records.summary(group), records.list(group, 0, 5));
    }
    records_csv(records.games(), |moment| moment.to_string());
    // The log may hold an entry twice.
    let once = records.clone();
    records.add(games);
    assert_eq!(records.games(), once.games());
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let mut parts = input.splitn(3, '~');
    let [text, other, bytes] = [(); 3].map(|()| parts.next().unwrap_or_default());
    let pairs = bytes.as_bytes().chunks_exact(2).take(24);
    let actions: Vec<_> = pairs.map(|pair| (pair[0], pair[1] % 32)).collect();
    if let Ok(game) = Game::load(text) {
        game.view();
        play(game, other, &actions);
    }
    if let Ok(real) = Real::load(text) {
        real.view();
        follow(real, other, &actions);
    }
    if let Ok(lessons) = Lessons::load(text) {
        lessons.view();
        learn(lessons, other, &actions);
    }
    if let Ok(games) = Record::load_all(text) {
        keep(games, other);
    }
});
