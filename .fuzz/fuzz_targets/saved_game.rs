//! Whatever an earlier release stored is refused, or can be played on and stored again.
//!
//! The input is an old value's name, its text, and two bytes for each action, with `~` between them.

#![no_main]

use eight_puzzle::{Direction, Size};
use game::lessons::{Lesson, Lessons};
use game::records::Records;
use game::{Game, Mover, PlayState};
use real::Real;
use serde_json::{Value, to_value};
use solver::shuffle::Shuffler;
use store::backup;
use store::migrations::migrate;

const WAYS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// Which action, and a small number for it.
type Action = (u8, u8);

fn act(mut play: PlayState, actions: &[Action]) {
    for &(action, number) in actions {
        match action % 13 {
            0 => _ = play.steer(WAYS[usize::from(number % 4)], false),
            1 => _ = play.push(number, Mover::Player),
            2 => play.undo(),
            3 => play.redo(),
            4 => _ = play.seek(number.into()),
            5 => play.return_to_board_to_solve(),
            6 => play.resume(),
            7 => play.restart(),
            8 => play.reset(),
            9 => _ = play.ask_for_review(),
            10 => play.set_paused(true),
            11 => play.tick(number.into()),
            _ => play.mark_helped(),
        }
        for entry in play.take_changes() {
            let saved = to_value(entry).unwrap();
            let game = Game::read(&saved).unwrap();
            assert_eq!(to_value(game.save()).unwrap(), saved);
            game.listed();
        }
        _ = (play.view(), play.today());
    }
}

fn follow(mut real: Real, actions: &[Action]) {
    for &(action, number) in actions {
        let (cell, size) = (usize::from(number), Size::new(3, 2 + usize::from(number % 3)));
        match action % 20 {
            0 => real.tap(number),
            1 => real.backspace(),
            2 => real.seek(cell),
            3 => real.step(number % 2 == 0),
            4 => real.touch(cell),
            5 => real.swap_twins(),
            6 => real.go_back(),
            7 => real.take_numbers(),
            8 => real.lose_the_way(),
            9 => real.start_another(),
            10 => real.take_advice(Default::default()),
            11 => real.shift(cell % 6),
            12 => real.turn_grid(),
            13 => real.mark_blank(cell),
            14 => real.accept_home(),
            15 => real.resize_grid(size.unwrap()),
            16 => real.adjust_grid(),
            17 => real.correct(cell % 9, number / 9),
            18 => real.restore_home(cell),
            _ => real.enter("1 0 3/4 2 6/7 5 8".parse().unwrap()),
        }
        _ = (real.view(), real.walkthrough().map(|walkthrough| walkthrough.steps()));
        let saved = to_value(real.save()).unwrap();
        assert_eq!(to_value(Real::read(&saved).unwrap().save()).unwrap(), saved);
    }
}

fn learn(mut lessons: Lessons, actions: &[Action]) {
    for &(action, number) in actions {
        let before = lessons.view().lessons;
        match action % 10 {
            0 => _ = lessons.steer(WAYS[usize::from(number % 4)], false),
            1 => _ = lessons.push(number),
            2 => lessons.undo(),
            3 => lessons.ask(),
            4 => lessons.show(),
            5 => lessons.show_next(),
            6 => lessons.watch_example(),
            7 => lessons.practise(&mut Shuffler::new(number.into())),
            8 => lessons.answer(number % 2 == 0),
            _ => lessons.open(Lesson::ALL[usize::from(number) % Lesson::ALL.len()]),
        }
        assert!(before.iter().zip(lessons.view().lessons).all(|(was, is)| is.1 >= was.1));
        let saved = to_value(lessons.save()).unwrap();
        assert_eq!(to_value(Lessons::read(&saved).unwrap().save()).unwrap(), saved);
    }
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let mut parts = input.splitn(3, '~');
    let [name, text, bytes] = [(); 3].map(|()| parts.next().unwrap_or_default());
    let pairs = bytes.as_bytes().chunks_exact(2).take(24);
    let actions: Vec<_> = pairs.map(|pair| (pair[0], pair[1] % 32)).collect();
    let mut incoming = migrate(&[(name.to_owned(), text.to_owned())], None).incoming;
    let (mut play, mut records, mut tab) = (PlayState::default(), Records::default(), None);
    for change in incoming.weigh(&vec![None; incoming.next_names().len()]) {
        backup::line(&change.name, &change.text).unwrap();
        let entry: Value = change.text.parse().unwrap();
        match change.name.split('/').next() {
            Some("game") => {
                records.add_game(&entry).unwrap();
                play.load_game(Game::read(&entry).unwrap());
            }
            Some("play") => tab = Some(entry),
            Some("puzzle") => follow(Real::read(&entry).unwrap(), &actions),
            Some("progress") => learn(Lessons::read(&entry).unwrap(), &actions),
            _ => {}
        }
    }
    records.groups().into_iter().for_each(|group| _ = records.summary(group));
    if let Some(tab) = tab {
        play.restore(&tab, true).unwrap();
        act(play, &actions);
    }
});
