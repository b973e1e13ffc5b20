//! The game, for the Play place. `play::Game` describes each method.

use wasm_bindgen::prelude::*;

use super::crossing::{Crosses, directions, js};
use crate::board::plain::Plain;
use crate::board::{Board, Direction, Goal, Size};
use crate::edges::fresh_seed;
use crate::error::Result;
use crate::play::daily::{self, CarriedDay, Clock};
use crate::play::{self, Deal, Difficulty, Mover, Par, Purpose, Round};
use crate::saved::Id;
use crate::shuffle::Shuffler;

#[wasm_bindgen(js_namespace = internal)]
pub struct Game {
    pub(super) game: play::Game,
    pub(super) shuffler: Shuffler,
}

#[wasm_bindgen(js_namespace = internal)]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self { game: play::Game::default(), shuffler: Shuffler::new(fresh_seed()) }
    }

    pub fn view(&self) -> js::View {
        self.game.view().cross()
    }

    #[wasm_bindgen(js_name = setClock)]
    pub fn set_clock(&mut self, now: f64, zone: i32) {
        self.game.clock = Clock { now: now as _, zone };
    }

    pub fn steer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.Direction")] direction: &str,
        is_the_tiles: bool,
    ) -> Result<()> {
        self.game.steer(Direction::from_plain(direction)?, is_the_tiles)
    }

    #[wasm_bindgen(js_name = tilesPushedBy)]
    pub fn tiles_pushed_by(&self, tile: u8) -> Vec<u8> {
        self.game.tiles_pushed_by(tile)
    }

    pub fn push(&mut self, tile: u8) -> Result<()> {
        self.game.push(tile, Mover::Player)
    }

    #[wasm_bindgen(js_name = pushInPassing)]
    pub fn push_in_passing(&mut self, tile: u8) -> Result<()> {
        self.game.push(tile, Mover::PassingMouse)
    }

    #[wasm_bindgen(js_name = pushForPlayer)]
    pub fn push_for_player(&mut self, tile: u8) -> Result<()> {
        self.game.push(tile, Mover::Solver)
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

    pub fn milliseconds(&self) -> u32 {
        self.game.round().milliseconds()
    }

    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&mut self, is_paused: bool) {
        self.game.set_paused(is_paused);
    }

    #[wasm_bindgen(js_name = stepUp)]
    pub fn step_up(&mut self) -> Result<()> {
        self.game.step_up().map_or(Ok(()), |deal| self.choose(deal))
    }

    pub fn shuffle(&mut self) -> Result<()> {
        self.game.shuffle(&mut self.shuffler)
    }

    #[wasm_bindgen(js_name = chooseSize)]
    pub fn choose_size(&mut self, width: usize, height: usize) -> Result<()> {
        self.choose(self.game.deal().resized(Size::new(width, height)?))
    }

    #[wasm_bindgen(js_name = chooseLevel)]
    pub fn choose_level(&mut self, level: &str) -> Result<()> {
        self.choose(Deal { difficulty: Difficulty::from_plain(level)?, ..self.game.deal() })
    }

    #[wasm_bindgen(js_name = chooseGoal)]
    pub fn choose_goal(&mut self, goal: &str) -> Result<()> {
        self.choose(Deal { goal: Goal::from_plain(goal)?, ..self.game.deal() })
    }

    pub fn set(&mut self, board: &str, goal: &str) -> Result<()> {
        self.game.set(Board::from_plain(board)?, Goal::from_plain(goal)?)
    }

    pub fn receive(&mut self, board: &str, goal: &str) -> Result<()> {
        self.game.receive(Board::from_plain(board)?, Goal::from_plain(goal)?)
    }

    pub fn open(&mut self, board: &str, goal: &str) -> Result<()> {
        self.game.open(Board::from_plain(board)?, Goal::from_plain(goal)?)
    }

    pub fn revisit(&mut self, board: &str, goal: &str) -> Result<()> {
        self.game.revisit(Board::from_plain(board)?, Goal::from_plain(goal)?)
    }

    #[wasm_bindgen(js_name = aimFor)]
    pub fn aim_for(&mut self, goal: &str) -> Result<()> {
        self.game.aim_for(Goal::from_plain(goal)?)
    }

    pub fn daily(&mut self, day: u32) -> Result<()> {
        self.game.daily(day)
    }

    #[wasm_bindgen(js_name = sharedDaily)]
    pub fn shared_daily(&mut self, board: &str, number: u32) -> Result<bool> {
        self.game.shared_daily(Board::from_plain(board)?, number)
    }

    pub fn today(&self) -> js::Today {
        self.game.today().cross()
    }

    #[wasm_bindgen(js_name = wasWonOn)]
    pub fn was_won_on(&self, day: u32) -> bool {
        self.game.was_won_on(day)
    }

    #[wasm_bindgen(js_name = tryAgain)]
    pub fn try_again(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "object")] entry: &JsValue,
    ) -> Result<()> {
        Round::read(entry).map(|round| self.game.try_again(&round))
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

    pub fn reopen(&mut self, id: &str) -> Result<()> {
        Id::from_plain(id).map(|id| self.game.reopen(id))
    }

    #[wasm_bindgen(js_name = narrowPar)]
    pub fn narrow_par(&mut self, from: &str, least: usize, most: usize) -> Result<()> {
        self.game.narrow_par(Board::from_plain(from)?, Par { least, most });
        Ok(())
    }

    pub fn follow(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.Direction[]")] moves: Vec<String>,
        lower_bound: usize,
        is_playback: bool,
    ) -> Result<bool> {
        let purpose = if is_playback { Purpose::Playback } else { Purpose::Hint };
        Ok(self.game.follow(directions(moves)?, lower_bound, purpose))
    }

    pub fn seek(&mut self, step: usize) -> Result<()> {
        self.game.seek(step)
    }

    #[wasm_bindgen(js_name = showSubject)]
    pub fn show_subject(&mut self) {
        self.game.show_subject();
    }

    #[wasm_bindgen(js_name = rewindPlayback)]
    pub fn rewind_playback(&mut self) {
        self.game.rewind_playback();
    }

    #[wasm_bindgen(js_name = markHelped)]
    pub fn mark_helped(&mut self) {
        self.game.mark_helped();
    }

    #[wasm_bindgen(js_name = sawSolution)]
    pub fn saw_solution(&mut self, board: &str, target: &str) -> Result<()> {
        self.game.saw_solution(Board::from_plain(board)?, Board::from_plain(target)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = askForReview)]
    pub fn ask_for_review(&mut self) -> js::Played {
        self.game.ask_for_review().cross()
    }

    pub fn save(&self) -> js::SavedTab {
        self.game.save().cross()
    }

    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&mut self) -> Vec<js::SavedGame> {
        self.game.take_changes().iter().map(Crosses::cross).collect()
    }

    /// Sets the level until a saved game says otherwise.
    pub fn prefer(&mut self, level: &str) {
        if let Ok(difficulty) = Difficulty::from_plain(level) {
            self.game.prefer(difficulty);
        }
    }

    pub fn restore(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "object")] tab: &JsValue,
        is_own: bool,
    ) -> Result<()> {
        self.game.restore(tab, is_own)
    }

    #[wasm_bindgen(js_name = takeIn)]
    pub fn take_in(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "object")] entry: &JsValue,
    ) -> Result<()> {
        Round::read(entry).map(|round| self.game.take_in(round))
    }

    #[wasm_bindgen(js_name = takeInDay)]
    pub fn take_in_day(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "object")] entry: &JsValue,
    ) -> Result<()> {
        CarriedDay::read(entry).map(|day| self.game.take_in_day(day))
    }

    pub fn forget(&mut self, id: &str) -> Result<()> {
        Id::from_plain(id).map(|id| self.game.forget(id))
    }

    pub fn delete(&mut self, id: &str) -> Result<()> {
        Id::from_plain(id).map(|id| self.game.delete(id))
    }
}

#[wasm_bindgen(js_namespace = internal, js_name = dailyNumber)]
pub fn daily_number(day: u32) -> Option<u32> {
    daily::number(day)
}

impl Game {
    fn choose(&mut self, deal: Deal) -> Result<()> {
        self.game.choose_deal(deal, &mut self.shuffler)
    }
}
