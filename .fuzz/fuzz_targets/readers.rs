//! Boards, goals, moves, class lists and commands. A link's fields go through these readers too.

#![no_main]

use eight_puzzle::internal::reader::Reader;
use eight_puzzle::internal::text::Lines;
use eight_puzzle::internal::{Console, Game, Shuffler, moves, sheet};
use eight_puzzle::{Board, Goal, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for entry in Reader::new(Lines::new(bytes)) {
        match entry.board {
            Ok(board) => assert_eq!(board.to_string().parse::<Board>(), Ok(board)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
    let text = String::from_utf8_lossy(bytes);
    let _ = (
        text.parse::<Goal>(),
        text.parse::<Size>(),
        moves::read(&text, Size::default()),
        sheet::read_class(&text),
    );
    let (mut console, mut game) = (Console::default(), Game::default());
    for line in text.lines() {
        console.respond(line, &mut game, &mut Shuffler::new(0));
    }
});
