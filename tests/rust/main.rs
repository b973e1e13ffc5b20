//! The native tests, as one program so that they link once.

#![cfg(not(target_arch = "wasm32"))]

mod cache;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod console;
mod exhaustive;
mod game;
mod learn;
mod notation;
mod release;
mod shuffle;
mod solver;
mod support;
