//! Whatever loads can be played on, and saved again.

#![no_main]

use eight_puzzle::internal::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(mut game) = Game::load(text) {
        for action in [
            Game::redo,
            Game::redo,
            Game::undo,
            Game::resume,
            Game::undo,
            Game::undo,
            Game::restart,
        ] {
            action(&mut game);
            assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
        }
    }
});
