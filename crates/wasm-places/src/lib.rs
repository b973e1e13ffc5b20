//! The module that the page loads on demand: the forgiving readers, the coach, the console, the
//! lessons, the records, Real puzzle and backups. It has no search, and holds no rules.

#![cfg(target_arch = "wasm32")]

#[macro_use(values)]
extern crate wasm_common;
extern crate wasm_readers;

mod coach;
mod comparison;
mod console;
mod lessons;
mod readers;
mod real;
mod records;
mod store;
mod values;
