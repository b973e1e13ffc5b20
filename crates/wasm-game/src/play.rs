//! The game, for the Play place. `game::PlayState` describes each method.

use board::plain::Plain;
use board::platform::fresh_seed;
use board::{Board, Direction, Goal, Result, Size};
use game::daily::{self, CarriedDay, Clock};
use game::{Deal, Difficulty, Game, Mover, Par, Purpose};
use saved::Id;
use solver::shuffle::Shuffler;
use wasm_bindgen::prelude::*;
use wasm_common::{JsFields, directions};

use crate::values::{ToJs, js};

#[wasm_bindgen(js_namespace = internal)]
pub struct PlayState {
    #[wasm_bindgen(skip)]
    pub play: game::PlayState,
    #[wasm_bindgen(skip)]
    pub shuffler: Shuffler,
}

#[wasm_bindgen(js_namespace = internal)]
impl PlayState {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self { play: game::PlayState::default(), shuffler: Shuffler::new(fresh_seed()) }
    }

    pub fn view(&self) -> js::View {
        self.play.view().to_js()
    }

    #[wasm_bindgen(js_name = setClock)]
    pub fn set_clock(&mut self, now: f64, zone: i32) {
        self.play.clock = Clock { now: now as _, zone };
    }

    pub fn steer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.Direction")] direction: &str,
        is_tile_direction: bool,
    ) -> Result<()> {
        self.play.steer(Direction::from_plain(direction)?, is_tile_direction)
    }

    #[wasm_bindgen(js_name = tilesPushedBy)]
    pub fn tiles_pushed_by(&self, tile: u8) -> Vec<u8> {
        self.play.tiles_pushed_by(tile)
    }

    pub fn push(&mut self, tile: u8) -> Result<()> {
        self.play.push(tile, Mover::Player)
    }

    #[wasm_bindgen(js_name = pushInPassing)]
    pub fn push_in_passing(&mut self, tile: u8) -> Result<()> {
        self.play.push(tile, Mover::PassingMouse)
    }

    #[wasm_bindgen(js_name = pushForPlayer)]
    pub fn push_for_player(&mut self, tile: u8) -> Result<()> {
        self.play.push(tile, Mover::Solver)
    }

    pub fn undo(&mut self) {
        self.play.undo();
    }

    pub fn redo(&mut self) {
        self.play.redo();
    }

    pub fn tick(&mut self, milliseconds: u32) {
        self.play.tick(milliseconds);
    }

    pub fn milliseconds(&self) -> u32 {
        self.play.game().milliseconds()
    }

    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&mut self, is_paused: bool) {
        self.play.set_paused(is_paused);
    }

    #[wasm_bindgen(js_name = stepUp)]
    pub fn step_up(&mut self) -> Result<()> {
        self.play.step_up().map_or(Ok(()), |deal| self.choose(deal))
    }

    pub fn shuffle(&mut self) -> Result<()> {
        self.play.shuffle(&mut self.shuffler)
    }

    #[wasm_bindgen(js_name = chooseSize)]
    pub fn choose_size(&mut self, width: usize, height: usize) -> Result<()> {
        self.choose(self.play.deal().resized(Size::new(width, height)?))
    }

    #[wasm_bindgen(js_name = chooseLevel)]
    pub fn choose_level(&mut self, level: &str) -> Result<()> {
        self.choose(Deal { difficulty: Difficulty::from_plain(level)?, ..self.play.deal() })
    }

    #[wasm_bindgen(js_name = chooseGoal)]
    pub fn choose_goal(&mut self, goal: &str) -> Result<()> {
        self.choose(Deal { goal: Goal::from_plain(goal)?, ..self.play.deal() })
    }

    pub fn set(&mut self, board: &str, goal: &str) -> Result<()> {
        self.play.set(Board::from_plain(board)?, Goal::from_plain(goal)?)
    }

    pub fn receive(&mut self, board: &str, goal: &str) -> Result<()> {
        self.play.receive(Board::from_plain(board)?, Goal::from_plain(goal)?)
    }

    #[wasm_bindgen(js_name = dealAfterLessons)]
    pub fn deal_after_lessons(&mut self) -> Result<()> {
        self.play.deal_after_lessons(&mut self.shuffler)
    }

    pub fn open(&mut self, board: &str, goal: &str) -> Result<()> {
        self.play.open(Board::from_plain(board)?, Goal::from_plain(goal)?)
    }

    pub fn revisit(&mut self, board: &str, goal: &str) -> Result<()> {
        self.play.revisit(Board::from_plain(board)?, Goal::from_plain(goal)?)
    }

    #[wasm_bindgen(js_name = aimFor)]
    pub fn aim_for(&mut self, goal: &str) -> Result<()> {
        self.play.aim_for(Goal::from_plain(goal)?)
    }

    pub fn daily(&mut self, day: u32) -> Result<()> {
        self.play.daily(day)
    }

    #[wasm_bindgen(js_name = sharedDaily)]
    pub fn shared_daily(&mut self, board: &str, number: u32) -> Result<bool> {
        self.play.shared_daily(Board::from_plain(board)?, number)
    }

    pub fn today(&self) -> js::Today {
        self.play.today().to_js()
    }

    #[wasm_bindgen(js_name = wasWonOn)]
    pub fn was_won_on(&self, day: u32) -> bool {
        self.play.was_won_on(day)
    }

    #[wasm_bindgen(js_name = tryAgain)]
    pub fn try_again(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "object")] entry: &JsValue,
    ) -> Result<()> {
        Game::read(&JsFields(entry)).map(|game| self.play.try_again(&game))
    }

    pub fn reset(&mut self) {
        self.play.reset();
    }

    pub fn restart(&mut self) {
        self.play.restart();
    }

    pub fn resume(&mut self) {
        self.play.resume();
    }

    pub fn reopen(&mut self, id: &str) -> Result<()> {
        Id::from_plain(id).map(|id| self.play.reopen(id))
    }

    #[wasm_bindgen(js_name = narrowPar)]
    pub fn narrow_par(&mut self, from: &str, least: usize, most: usize) -> Result<()> {
        self.play.narrow_par(Board::from_plain(from)?, Par { least, most });
        Ok(())
    }

    pub fn follow(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "internal.Direction[]")] moves: Vec<String>,
        lower_bound: usize,
        is_playback: bool,
    ) -> Result<bool> {
        let purpose = if is_playback { Purpose::Playback } else { Purpose::Hint };
        Ok(self.play.follow(directions(moves)?, lower_bound, purpose))
    }

    pub fn seek(&mut self, step: usize) -> Result<()> {
        self.play.seek(step)
    }

    #[wasm_bindgen(js_name = returnToBoardToSolve)]
    pub fn return_to_board_to_solve(&mut self) {
        self.play.return_to_board_to_solve();
    }

    #[wasm_bindgen(js_name = rewindPlayback)]
    pub fn rewind_playback(&mut self) {
        self.play.rewind_playback();
    }

    #[wasm_bindgen(js_name = markHelped)]
    pub fn mark_helped(&mut self) {
        self.play.mark_helped();
    }

    #[wasm_bindgen(js_name = sawSolution)]
    pub fn saw_solution(&mut self, board: &str, goal_board: &str) -> Result<()> {
        self.play.saw_solution(Board::from_plain(board)?, Board::from_plain(goal_board)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = askForReview)]
    pub fn ask_for_review(&mut self) -> js::PlayedGame {
        self.play.ask_for_review().to_js()
    }

    pub fn save(&self) -> js::SavedTab {
        self.play.save().to_js()
    }

    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&mut self) -> Vec<js::SavedGame> {
        self.play.take_changes().iter().map(ToJs::to_js).collect()
    }

    /// Sets the level until a saved game says otherwise.
    pub fn prefer(&mut self, level: &str) {
        if let Ok(difficulty) = Difficulty::from_plain(level) {
            self.play.prefer(difficulty);
        }
    }

    pub fn restore(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "object")] tab: &JsValue,
        is_own: bool,
    ) -> Result<()> {
        self.play.restore(&JsFields(tab), is_own)
    }

    #[wasm_bindgen(js_name = loadGame)]
    pub fn load_game(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "object")] entry: &JsValue,
    ) -> Result<()> {
        Game::read(&JsFields(entry)).map(|game| self.play.load_game(game))
    }

    #[wasm_bindgen(js_name = loadDay)]
    pub fn load_day(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "object")] entry: &JsValue,
    ) -> Result<()> {
        CarriedDay::read(&JsFields(entry)).map(|day| self.play.load_day(day))
    }

    pub fn forget(&mut self, id: &str) -> Result<()> {
        Id::from_plain(id).map(|id| self.play.forget(id))
    }

    pub fn delete(&mut self, id: &str) -> Result<()> {
        Id::from_plain(id).map(|id| self.play.delete(id))
    }
}

#[wasm_bindgen(js_namespace = internal, js_name = dailyNumber)]
pub fn daily_number(day: u32) -> Option<u32> {
    daily::number(day)
}

impl PlayState {
    fn choose(&mut self, deal: Deal) -> Result<()> {
        self.play.choose_deal(deal, &mut self.shuffler)
    }
}
