//! The only code that knows JavaScript. It converts values, and holds no rules.
//!
//! The public exports are in `api`, and all others are under `internal`. The page's first screen
//! needs only `game` and `boards`, and is built with nothing else. `decoding` and `vision` are
//! each a module by itself.

#[macro_use]
mod registry;

#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod api;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod arguments;
#[cfg(all(target_arch = "wasm32", feature = "internal-game"))]
mod boards;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod coach;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod console;
#[cfg(all(target_arch = "wasm32", any(feature = "internal-game", feature = "internal-real")))]
mod crossing;
#[cfg(all(target_arch = "wasm32", feature = "internal-decode", not(feature = "wasm")))]
mod decoding;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod explorer;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod foreign;
#[cfg(all(target_arch = "wasm32", feature = "internal-game"))]
mod game;
#[cfg(all(test, feature = "wasm", not(target_arch = "wasm32")))]
mod generate;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod jobs;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod lessons;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod options;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod readers;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod real;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod records;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod storage;
#[cfg(all(target_arch = "wasm32", feature = "internal-real"))]
mod vision;
