//! Reads the options that programs give, refusing whatever is misspelt or of the wrong type.

use std::str::FromStr;

use board::option::OptionError;
use board::reading::Problem;
use board::reading::error::TextError;
use board::{Board, Error, Goal, MAX_MOVES, Result, Size};
use js_sys::Function;
use solver::SolveOptions;
use solver::api_job::SolveCall;
use solver::recipe::{MAX_PARAMETER, Recipe};
use solver::shuffle::ShuffleOptions;
use wasm_bindgen::prelude::*;

use crate::arguments::{self, board, board_text};
use crate::error::CallError;
use crate::foreign::{self, describe, quote};

const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// A board, and the goal that its text or the options give. If both do, they must agree.
pub fn problem(value: &JsValue, options: &Options) -> Result<(Board, Goal)> {
    let Some(text) = board_text(value)? else { return Ok((board(value)?, options.goal()?)) };
    let (Problem { board, goal }, asked) = (text.parse()?, options.goal()?);
    match goal.filter(|_| options.get("goal").is_some()) {
        Some(own) if own.board(board.size()) != asked.board(board.size()) => {
            Err(TextError::TwoGoals { own: own.to_string(), asked: asked.to_string() }.into())
        }
        _ => Ok((board, goal.unwrap_or(asked))),
    }
}

/// The options that were given, each read once.
pub struct Options(Vec<(&'static str, JsValue)>);

impl Options {
    pub fn new(value: Option<&JsValue>, known: &[&'static str]) -> Result<Self> {
        let Some(value) = value else { return Ok(Self(Vec::new())) };
        foreign::check_stack()?;
        let unreadable = |thrown| CallError::OptionsThrew { text: quote(&thrown) };
        // A Map or a promise has no keys, and would pass for no options.
        if !matches!(foreign::class_of(value).map_err(unreadable)?.as_str(), "Object" | "Module") {
            return Err(CallError::NotOptions { text: describe(value) }.into());
        }
        let keys = foreign::keys(value).map_err(unreadable)?;
        if let Some(text) =
            keys.iter().map(|key| describe(&key)).find(|key| !known.contains(&&**key))
        {
            return Err(OptionError::UnknownChoice {
                option: "option",
                text,
                choices: known.join(", "),
            }
            .into());
        }
        let read = |&key| Ok((key, foreign::get(value, key).map_err(unreadable)?));
        known.iter().map(read).collect::<Result<_>>().map(Self)
    }

    fn get(&self, key: &str) -> Option<JsValue> {
        let (_, value) = self.0.iter().find(|(name, _)| *name == key)?;
        (!value.is_null_or_undefined()).then(|| value.clone())
    }

    /// An option's value, if it was given and `read` takes it.
    fn typed<T>(
        &self,
        option: &'static str,
        choices: &str,
        read: impl Fn(&JsValue) -> Option<T>,
    ) -> Result<Option<T>> {
        let refusal = |value| OptionError::UnknownChoice {
            option,
            text: describe(value),
            choices: choices.into(),
        };
        self.get(option)
            .as_ref()
            .map(|value| Ok(read(value).ok_or_else(|| refusal(value))?))
            .transpose()
    }

    fn name<T: FromStr<Err = Error>>(&self, key: &str) -> Result<Option<T>> {
        self.get(key).map(|value| arguments::name(&value).parse()).transpose()
    }

    /// Anything but a number is out of every range.
    fn number(&self, key: &str) -> Option<f64> {
        self.get(key).map(|value| value.as_f64().unwrap_or(f64::NAN))
    }

    fn switch(&self, option: &'static str) -> Result<bool> {
        Ok(self.typed(option, "true, false", JsValue::as_bool)?.unwrap_or(false))
    }

    /// A heuristic that is a function is left out.
    pub fn recipe(&self) -> Result<Recipe> {
        // As text, a number would be a formula, and hide the slip of calling one's function.
        let is_text =
            |value: &JsValue| (value.is_string() || value.is_function()).then(|| value.is_string());
        let is_text = self.typed("heuristic", "a name, a formula or a function", is_text)?;
        let whole = |option, least| {
            Ok::<_, Error>(self.whole(option, least, MAX_PARAMETER.into())?.map(|n| n as u32))
        };
        Ok(Recipe {
            algorithm: self.name("algorithm")?,
            heuristic: if is_text == Some(true) { self.name("heuristic")? } else { None },
            weight: self.number("weight"),
            beam_width: whole("beamWidth", 1)?,
            depth_limit: whole("depthLimit", 0)?,
            order: self.name("order")?,
            ties: self.name("ties")?,
            cost: self.name("cost")?,
        })
    }

    fn whole(&self, option: &'static str, least: u32, most: u64) -> Result<Option<u64>> {
        let read = |value: JsValue| {
            let number = value
                .as_f64()
                .filter(|number| number.fract() == 0.0 && *number >= 0.0)
                .map(|number| number as u64);
            let in_range = number.filter(|number| (least.into()..=most).contains(number));
            Ok(in_range
                .or_else(|| u64::try_from(value).ok().filter(|_| option == "seed"))
                .ok_or(OptionError::OutOfRange { option, least, most })?)
        };
        self.get(option).map(read).transpose()
    }

    pub fn goal(&self) -> Result<Goal> {
        let Some(value) = self.get("goal") else { return Ok(Goal::default()) };
        let bad = |error: Error| TextError::BadGoal { cause: error };
        match board_text(&value).map_err(bad)? {
            Some(text) => text.parse(),
            None => Ok(Goal::Board(board(&value).map_err(bad)?)),
        }
    }

    fn function(&self) -> Option<Function> {
        self.get("heuristic")?.dyn_into().ok()
    }

    fn call(&self, start: &JsValue) -> Result<SolveCall> {
        let (board, goal) = problem(start, self)?;
        Ok(SolveCall {
            board,
            goal,
            recipe: self.recipe()?,
            time_limit: self.number("timeLimit"),
            max_nodes: self.whole("maxNodes", 0, MAX_SAFE_INTEGER)?,
            all: self.switch("all")?,
            steps: self.switch("steps")?,
            trace: self.switch("trace")?,
            tile_moves: self.switch("tileMoves")?,
        })
    }
}

/// The options of `solve` that make its method.
pub const RECIPE: [&str; 8] =
    ["algorithm", "heuristic", "weight", "beamWidth", "depthLimit", "order", "ties", "cost"];

const OTHERS: [&str; 7] = ["goal", "timeLimit", "maxNodes", "all", "steps", "trace", "tileMoves"];

/// The board, the options, and the heuristic if it is a function.
pub fn for_solve(
    start: &JsValue,
    value: Option<&JsValue>,
) -> Result<(Board, SolveOptions, Option<Function>)> {
    let options = Options::new(value, &[&OTHERS[..], &RECIPE].concat())?;
    let call = options.call(start)?;
    Ok((call.board, call.options()?, options.function()))
}

/// The call as plain values, which a worker can be sent.
pub fn for_solve_async(start: &JsValue, value: Option<&JsValue>) -> Result<SolveCall> {
    let options = Options::new(value, &[&OTHERS[..], &RECIPE, &["signal", "onProgress"]].concat())?;
    options.typed("signal", "an AbortSignal", |signal| {
        foreign::get(signal, "aborted").ok()?.as_bool()
    })?;
    options.typed("onProgress", "a function", |listener| listener.is_function().then_some(()))?;
    if options.function().is_some() {
        return Err(CallError::FunctionInWorker.into());
    }
    options.call(start)
}

pub fn for_shuffle(value: Option<&JsValue>) -> Result<ShuffleOptions> {
    let options = Options::new(value, &["width", "height", "goal", "distance", "moves", "seed"])?;
    let goal = options.goal()?;
    let side = |name| Ok::<_, Error>(options.whole(name, 2, 10)?.map(|side| side as usize));
    let (width, height) = (side("width")?, side("height")?);
    let own = if let Goal::Board(board) = goal { Some(board.size()) } else { None };
    let size = Size::new(
        width.or(own.map(Size::width)).or(height).unwrap_or(3),
        height.or(own.map(Size::height)).or(width).unwrap_or(3),
    )?;
    let distance = options.whole("distance", 0, u32::MAX.into())?.map(|distance| distance as u32);
    let moves = options.whole("moves", 0, MAX_MOVES as u64)?.map(|moves| moves as u32);
    let seed = options.whole("seed", 0, MAX_SAFE_INTEGER)?;
    Ok(ShuffleOptions::default().size(size).goal(goal).distance(distance).moves(moves).seed(seed))
}
