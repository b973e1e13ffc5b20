//! The module that the first screen loads: the game, and small questions about boards. It converts
//! values and holds no rules. It is built for size: to read an object with serde, or to print a float,
//! would cost it about 12 KB.

#![cfg(target_arch = "wasm32")]

#[macro_use(values)]
extern crate wasm_common;

mod boards;
mod choice;
pub mod play;
mod values;
