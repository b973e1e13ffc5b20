//! The game and its console, for the page. `www/types.d.ts` describes what they return.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::boards::{Outcome, Position};
use super::to_js;
use crate::board::{Board, Direction};
use crate::console::{Console, screens};
use crate::error::Result;
use crate::notation::moves::{Replay, letters};
use crate::play::{self as game, Difficulty, Origin};
use crate::shuffle::Shuffler;

/// A view holds only the last moves, so that its cost doesn't grow with the game.
const RECENT_MOVES: usize = 40;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct View<'a> {
    position: Position,
    start: Board,
    move_count: usize,
    recent_moves: &'a [Direction],
    milliseconds: u32,
    category: Option<String>,
    is_timed: bool,
    is_solved: bool,
    is_won: bool,
    is_helped: bool,
    can_undo: bool,
    can_redo: bool,
    can_resume: bool,
    route_position: Option<usize>,
}

#[wasm_bindgen(js_namespace = internal)]
pub struct Game {
    game: game::Game,
    console: Console,
    shuffler: Shuffler,
}

#[wasm_bindgen(js_namespace = internal)]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self {
            game: game::Game::default(),
            console: Console::default(),
            shuffler: Shuffler::new(crate::internal::fresh_seed()),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn view(&self) -> JsValue {
        let (game, round) = (&self.game, self.game.round());
        to_js(&View {
            position: Position::new(round.board(), round.goal(), round.target()),
            start: round.start(),
            move_count: round.move_count(),
            recent_moves: &round.moves()[round.move_count().saturating_sub(RECENT_MOVES)..],
            milliseconds: round.milliseconds(),
            category: round.category(),
            is_timed: round.is_timed(),
            is_solved: round.is_solved(),
            is_won: round.is_won(),
            is_helped: round.is_helped(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            can_resume: game.interrupted().is_some(),
            route_position: game.route_position(),
        })
    }

    /// Every move of this round, as letters.
    pub fn moves(&self) -> String {
        letters(self.game.round().moves())
    }

    /// Moves the blank that way, or the opposite way if the direction is the tile's.
    pub fn steer(&mut self, direction: &str, is_the_tiles: bool) -> Result<()> {
        let direction: Direction = direction.parse()?;
        self.game.play(&[if is_the_tiles { direction.opposite() } else { direction }])
    }

    /// The tiles that a push on `tile` would move, nearest the blank first, if it is in line.
    #[wasm_bindgen(js_name = tilesPushedBy)]
    pub fn tiles_pushed_by(&self, tile: u8) -> Vec<u8> {
        self.game.line_to(tile).map(|(_, tiles)| tiles).unwrap_or_default()
    }

    pub fn push(&mut self, tile: u8) -> Result<()> {
        self.game.push(tile)
    }

    pub fn set(&mut self, board: &str, goal: &str) -> Result<()> {
        self.game.set(board.parse()?, goal.parse()?, Origin::Set)
    }

    pub fn open(&mut self, board: &str, goal: &str) -> Result<()> {
        self.game.open(board.parse()?, goal.parse()?)
    }

    /// `level` is a level's name, `random`, or a distance.
    pub fn shuffle(&mut self, size: &str, level: &str, goal: Option<String>) -> Result<()> {
        let difficulty = match level.parse() {
            Ok(distance) => Difficulty::Distance(distance),
            Err(_) if level == "random" => Difficulty::Uniform,
            Err(_) => Difficulty::Level(level.parse()?),
        };
        self.game.shuffle(
            size.parse()?,
            goal.map(|goal| goal.parse()).transpose()?,
            difficulty,
            &mut self.shuffler,
        )
    }

    pub fn daily(&mut self, day: u32) -> Result<()> {
        self.game.daily(day)
    }

    pub fn reset(&mut self) {
        self.game.reset();
    }

    pub fn restart(&mut self) {
        self.game.restart();
    }

    pub fn resume(&mut self) {
        self.game.resume();
    }

    pub fn undo(&mut self) {
        self.game.undo();
    }

    pub fn redo(&mut self) {
        self.game.redo();
    }

    pub fn tick(&mut self, milliseconds: u32) {
        self.game.tick(milliseconds);
    }

    #[wasm_bindgen(js_name = markHelped)]
    pub fn mark_helped(&mut self) {
        self.game.mark_helped();
    }

    /// Returns false if the moves don't solve the board that is showing.
    pub fn follow(&mut self, moves: &str) -> bool {
        Replay::whole(self.game.round().board(), moves)
            .is_ok_and(|replay| self.game.follow(replay.played))
    }

    pub fn seek(&mut self, step: usize) -> Result<()> {
        self.game.seek(step)
    }

    pub fn save(&self) -> String {
        self.game.save()
    }

    pub fn load(&mut self, text: &str) -> Result<()> {
        self.game = game::Game::load(text)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = keepRoundOf)]
    pub fn keep_round_of(&mut self, saved: &str) -> Result<()> {
        self.game.keep_round_of(&game::Game::load(saved)?);
        Ok(())
    }

    pub fn opening(&self) -> String {
        screens::opening(self.game.round())
    }

    pub fn prompt(&self) -> String {
        self.console.prompt().to_owned()
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn respond(&mut self, line: &str) -> JsValue {
        to_js(&self.console.respond(line, &mut self.game, &mut self.shuffler))
    }

    pub fn solved(&mut self, outcome: Outcome) -> String {
        self.console.solved(outcome.0, &mut self.game)
    }

    pub fn compared(&self, first: Outcome, second: Outcome) -> String {
        self.console.compared(&[first.0, second.0])
    }
}
