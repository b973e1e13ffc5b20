//! The game as plain data, for drawing. Its cost doesn't grow with the game.

use board::advice::Position;
use board::layout::Step;
use board::{Board, Direction, Goal};
use saved::Id;
use serde::Serialize;

use crate::{Deal, Difficulty, Hint, Par, PlayState, Win};

const RECENT_MOVES: usize = 8;

/// All that the Play place shows.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    id: Id,
    /// Changes when another game is put on the board, and never by a move. The id can't tell
    /// that, as a move may be made in a copy. Nor can the start, as two games may share one.
    games_shown: u32,
    position: Position,
    start: Board,
    /// What Solve, Compare and a link are about.
    board_to_solve: Board,
    deal: DealView,
    /// Whether the board came from elsewhere, so that `deal` says nothing of it.
    is_apart_from_deal: bool,
    /// The level that it was shuffled at.
    level: Option<String>,
    /// The day whose puzzle this is.
    day: Option<u32>,
    move_count: usize,
    recent_moves: Vec<Direction>,
    last_step: Option<Step>,
    milliseconds: u32,
    par: Option<Par>,
    needs_par: bool,
    win: Option<Win>,
    /// A harder game to offer.
    step_up: Option<DealView>,
    hint: Option<Hint>,
    route_position: Option<usize>,
    /// Whether Hint gives the method, unless the player has chosen.
    suits_method: bool,
    is_stuck: bool,
    is_timed: bool,
    is_paused: bool,
    is_in_playback: bool,
    is_solved: bool,
    can_undo: bool,
    can_redo: bool,
    can_restart: bool,
    can_resume: bool,
}

/// A kind of board to deal.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DealView {
    width: usize,
    height: usize,
    goal: Goal,
    /// A level's name, or a distance.
    level: String,
    /// The exact distances that this size offers run from 1 to this.
    distances: usize,
}

impl From<Deal> for DealView {
    fn from(deal: Deal) -> Self {
        Self {
            width: deal.size.width(),
            height: deal.size.height(),
            goal: deal.goal,
            level: deal.level().to_string(),
            distances: Difficulty::distances(deal.size).len(),
        }
    }
}

impl PlayState {
    /// The game as it stands.
    pub fn view(&self) -> View {
        let game = self.game();
        let board = game.board();
        View {
            id: game.id,
            games_shown: self.games_shown,
            position: Position::towards(board, game.goal(), game.goal_board()),
            start: game.start(),
            board_to_solve: self.board_to_solve(),
            deal: self.deal.into(),
            is_apart_from_deal: board.size() != self.deal.size
                || game.origin().level().is_none() && !game.is_free_play(),
            level: game.origin().level().map(|level| level.to_string()),
            day: game.origin().day(),
            move_count: game.move_count(),
            recent_moves: game.moves()[game.move_count().saturating_sub(RECENT_MOVES)..].to_vec(),
            last_step: game
                .moves()
                .last()
                .and_then(|&last| Some(Step::on(&board.moved(last.opposite()).ok()?, last))),
            milliseconds: game.milliseconds(),
            par: game.par(),
            needs_par: game.needs_par(),
            win: self.win(),
            step_up: self.step_up().map(DealView::from),
            hint: self.hint(),
            route_position: self.route_position(),
            suits_method: !board.size().is_small(),
            is_stuck: self.is_stuck(),
            is_timed: self.is_timed(),
            is_paused: self.is_paused,
            is_in_playback: self.is_in_playback(),
            is_solved: game.is_solved(),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            can_restart: self.can_restart(),
            can_resume: self.can_resume(),
        }
    }
}
