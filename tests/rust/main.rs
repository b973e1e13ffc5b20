//! The native tests, as one program so that they link once.

#![cfg(not(target_arch = "wasm32"))]

mod actions;
mod advice;
mod answers;
#[cfg(feature = "cli")]
mod assignments;
mod backup;
mod budget;
mod cache;
mod check;
mod choices;
mod class;
#[cfg(feature = "cli")]
mod cli;
mod coach;
mod console;
mod daily;
mod deal;
mod decoys;
#[cfg(feature = "cli")]
mod diagnosing;
mod exhaustive;
#[cfg(feature = "cli")]
mod files;
mod formulas;
mod game;
mod glimpse;
mod help;
mod history;
mod jobs;
mod large;
mod methods;
mod nodes;
#[cfg(feature = "cli")]
mod programs;

mod learn;
mod lessons;
mod migrations;
mod notation;
#[cfg(feature = "cli")]
mod output;
mod photos;
mod plain;
mod pushes;
mod reading;
mod real;
mod records;
mod release;
mod route;
mod save;
mod shuffle;
mod solver;
mod stored;
mod support;
mod tabs;
#[cfg(feature = "cli")]
mod tidy;
mod typescript;
mod vision;
mod wins;
#[cfg(feature = "cli")]
mod workbook;
