//! Boards, goals, moves, class lists and commands. A link's fields go through these readers too.

#![no_main]

use eight_puzzle::internal::answers::Answers;
use eight_puzzle::internal::columns::Columns;
use eight_puzzle::internal::decode::decode;
use eight_puzzle::internal::list::List;
use eight_puzzle::internal::reader::{self, Input};
use eight_puzzle::internal::{Console, Game, Shuffler, Verdict, text};
use eight_puzzle::{Board, Goal, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    for entry in reader::read(text::lines(&text).map(|line| match line {
        "!" => Input::Pause,
        _ => Input::Line(Ok(line.to_owned())),
    })) {
        match entry.board {
            Ok(board) => assert_eq!(board.to_string().parse::<Board>(), Ok(board)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
    let _ = (text.parse::<Goal>(), text.parse::<Size>());
    for start in ["1 2/0 3", "1 0 3/4 2 6/7 5 8", "1 2 3 4/5 6 7 8/9 10 0 11"] {
        let start: Board = start.parse().unwrap();
        if let Ok(verdict) = Verdict::new(&start, &Goal::Ordered, &text, false) {
            let end = verdict.moves.iter().try_fold(start, |board, &way| board.moved(way));
            assert!(!verdict.solves || end.unwrap().is_goal(&Goal::Ordered));
        }
    }
    if let Ok(list) = List::new(text.clone()) {
        let (columns, _) = list.columns(Columns::default());
        list.preview(columns);
        if let Ok(answers) = Answers::new(list, columns) {
            let problems = answers.iter().map(|answer| answer.problem());
            assert_eq!(problems.collect::<Vec<_>>().len(), answers.count());
        }
    }
    let (mut console, mut game) = (Console::default(), Game::default());
    for line in text.lines() {
        console.respond(line, &mut game, &mut Shuffler::new(0));
    }
});
