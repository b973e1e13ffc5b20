//! Boards, goals, moves, values of h, class lists and commands. A link's fields go through these readers too.

#![no_main]

use board::reading::boards::{self, Listing, Reading};
use board::reading::text;
use classroom::check::Verdict;
use classroom::class::columns::Columns;
use classroom::class::list::List;
use classroom::marking::Rules;
use eight_puzzle::{Board, Goal, Size};
use files::decode::decode;
use game::PlayState;
use game::console::Console;
use notation::values::Values;
use solver::shuffle::Shuffler;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    let listing = [None, Some(Listing::Each), Some(Listing::Pairs)][bytes.len() % 3];
    let reading = Reading { listing, is_live: bytes.len() % 2 == 1 };
    for entry in boards::read(text::lines(&text).map(|line| Ok(line.to_owned())), reading) {
        match entry.board {
            Ok(board) => assert_eq!(board.to_string().parse::<Board>(), Ok(board)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
    let _ = (text.parse::<Goal>(), text.parse::<Size>());
    for start in ["1 2/0 3", "1 0 3/4 2 6/7 5 8", "1 2 3 4/5 6 7 8/9 10 0 11"] {
        let start: Board = start.parse().unwrap();
        if let Ok(verdict) = Verdict::new(&start, &text, &Rules::default()) {
            let end = verdict.moves.iter().try_fold(start, |board, &way| board.moved(way));
            assert!(!verdict.solves || end.unwrap().is_goal(&Goal::Ordered));
        }
    }
    for board in [None, "103426758".parse().ok()] {
        let Ok(list) = List::new(text.clone(), board) else { continue };
        let (columns, _) = list.columns(Columns::default());
        let _ = (list.preview(columns), list.is_class());
        if let Ok(answers) = list.answers(columns) {
            assert_eq!((answers.read)().count(), answers.count);
        }
    }
    let mut values = Values::new("manhattan");
    let _ = text::lines(&text).try_for_each(|line| values.line(line).map(drop));
    let (mut console, mut play) = (Console::default(), PlayState::default());
    for line in text.lines() {
        console.respond(line, &mut play, &mut Shuffler::new(0));
    }
});
