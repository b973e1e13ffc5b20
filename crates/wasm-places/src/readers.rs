//! The forgiving readers, for text from people.

use board::reading::{numbered_by_home, text};
use board::{Board, Result};
use classroom::class::list::{self, List};
use wasm_bindgen::prelude::*;
use wasm_common::options::{Options, RECIPE};

use crate::values::{ToJs, js};

/// Whether a text is a board whose pieces have the numbers of their home cells.
#[wasm_bindgen(js_namespace = internal, js_name = isNumberedByHome)]
pub fn is_numbered_by_home(text: &str) -> bool {
    numbered_by_home(text).is_some()
}

/// A board that can reach a goal, and is always the same. It is the size of `like`, or else the goal's.
#[wasm_bindgen(js_namespace = internal, js_name = exampleFor)]
pub fn example_for(goal: &str, like: Option<String>) -> Result<js::Board> {
    let size = like.map(|board| board.parse::<Board>()).transpose()?.map(|board| board.size());
    Ok(solver::shuffle::shuffle(
        &solver::shuffle::ShuffleOptions::default().goal(goal.parse()?).size(size).seed(1),
    )?
    .to_js())
}

/// A method, from the options that `solve` takes. Throws if it makes no sense.
#[wasm_bindgen(js_namespace = internal, js_name = readRecipe)]
pub fn read_recipe(
    #[wasm_bindgen(
        unchecked_param_type = "Partial<Record<keyof internal.Recipe, string | number | null>>"
    )]
    options: &JsValue,
) -> Result<js::Recipe> {
    let recipe = Options::new(Some(options), &RECIPE)?.recipe()?;
    recipe.check().map(|()| recipe.to_js())
}

/// Throws if a file, by its first bytes and its length, is no text that we take.
#[wasm_bindgen(js_namespace = internal, js_name = admitFile)]
pub fn admit_file(start: &[u8], length: f64, limit: usize) -> Result<()> {
    text::admit_file(start, length as usize, limit)
}

/// Whether a file among several is worth reading as a student's program.
#[wasm_bindgen(js_namespace = internal, js_name = isProgramFile)]
pub fn is_program_file(path: &str) -> bool {
    use grading::file::{is_litter, is_python};
    is_python(path) && !path.split('/').any(is_litter)
}

/// How a class list would be read, with these columns if they are chosen, and any board for all.
#[wasm_bindgen(js_namespace = internal, js_name = previewClass)]
pub fn preview_class(
    list: String,
    board: Option<String>,
    #[wasm_bindgen(unchecked_param_type = "internal.Columns")] chosen: JsValue,
) -> Result<js::Preview, JsValue> {
    let list = List::new(list, board.map(|board| board.parse()).transpose()?)?;
    Ok(list.preview(serde_wasm_bindgen::from_value(chosen)?).to_js())
}

/// Which of a workbook's sheets is likeliest to be the class.
#[wasm_bindgen(js_namespace = internal, js_name = likeliestSheet)]
pub fn likeliest_sheet(names: Vec<String>, texts: Vec<String>) -> usize {
    list::likeliest_sheet(names.iter().zip(&texts).map(|(name, text)| (&**name, &**text)), None)
}
