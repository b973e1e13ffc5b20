//! The only code that knows JavaScript. It converts values, and holds no rules.
//!
//! The public exports are in `api`, and all others are under `internal`. The page's first screen
//! needs only `game` and `boards`, and is built with nothing else. `decoding`, `workbook` and
//! `vision` are each a module by itself.

#[macro_use]
mod registry;

#[cfg(exports)]
mod api;
#[cfg(exports)]
mod arguments;
#[cfg(all(target_arch = "wasm32", feature = "internal-game"))]
mod boards;
#[cfg(exports)]
mod coach;
#[cfg(exports)]
mod console;
#[cfg(all(
    target_arch = "wasm32",
    any(feature = "internal-game", feature = "internal-real", feature = "internal-workbook")
))]
mod crossing;
#[cfg(all(target_arch = "wasm32", feature = "internal-decode", not(feature = "wasm")))]
mod decoding;
#[cfg(exports)]
mod explorer;
#[cfg(exports)]
mod foreign;
#[cfg(all(target_arch = "wasm32", feature = "internal-game"))]
mod game;
#[cfg(all(test, feature = "wasm", not(target_arch = "wasm32")))]
mod generate;
#[cfg(exports)]
mod jobs;
#[cfg(exports)]
mod lessons;
#[cfg(exports)]
mod options;
#[cfg(exports)]
mod readers;
#[cfg(exports)]
mod real;
#[cfg(exports)]
mod records;
#[cfg(exports)]
mod store;
#[cfg(exports)]
mod tables;
#[cfg(all(target_arch = "wasm32", feature = "internal-real"))]
mod vision;
#[cfg(all(target_arch = "wasm32", feature = "internal-workbook", not(feature = "wasm")))]
mod workbook;
