//! The module that looks at pictures, in a worker of its own. The `vision` crate describes each function.

#![cfg(target_arch = "wasm32")]

#[macro_use(values)]
extern crate wasm_common;

mod values;

use serde_wasm_bindgen::from_value;
use vision::{Picture, Pieces};
use wasm_bindgen::prelude::*;

use crate::values::{ToJs, js};

type Result<T> = std::result::Result<T, JsValue>;

#[wasm_bindgen(js_namespace = internal)]
pub struct Photo(Picture);

#[wasm_bindgen(js_namespace = internal)]
impl Photo {
    #[wasm_bindgen(constructor)]
    pub fn new(width: usize, rgba: &[u8]) -> Self {
        let values = rgba.as_chunks().0.to_vec();
        Self(Picture { width, height: values.len() / width, values })
    }

    pub fn width(&self) -> usize {
        self.0.width
    }

    pub fn rgba(&self) -> Vec<u8> {
        self.0.values.concat()
    }

    pub fn straightened(&self, grid: js::Grid) -> Result<Self> {
        Ok(Self(vision::straightened(&self.0, &from_value(grid.into())?)))
    }

    #[wasm_bindgen(js_name = findPuzzle)]
    pub fn find_puzzle(&self) -> js::FoundPuzzle {
        vision::find_puzzle(&self.0).to_js()
    }

    #[wasm_bindgen(js_name = puzzleWithin)]
    pub fn puzzle_within(&self, grid: js::Grid) -> Result<js::FoundPuzzle> {
        Ok(vision::puzzle_within(&self.0, from_value(grid.into())?).to_js())
    }

    #[wasm_bindgen(js_name = findBlank)]
    pub fn find_blank(&self, grid: js::Grid) -> Result<usize> {
        Ok(vision::find_blank(&self.0, &from_value(grid.into())?))
    }

    pub fn likeness(&self, grid: js::Grid, blank: usize) -> Result<js::Likeness> {
        Ok(vision::likeness(&self.cut(grid)?, blank).to_js())
    }

    pub fn guess(&self, grid: js::Grid, blank: usize, home: Option<usize>) -> Result<js::Fit> {
        Ok(vision::guess(&self.cut(grid)?, blank, home).to_js())
    }

    #[wasm_bindgen(js_name = findIn)]
    pub fn find_in(&self, grid: js::Grid, blank: usize, other: &Self) -> Result<js::Grid> {
        Ok(vision::find_again(&other.0, &self.cut(grid)?, blank).to_js())
    }

    #[wasm_bindgen(js_name = matchWith)]
    pub fn match_with(
        &self,
        grid: js::Grid,
        blank: usize,
        other: &Self,
        there: js::Grid,
        home: js::Home,
    ) -> Result<js::Fit> {
        Ok(vision::matched(&self.cut(grid)?, blank, &other.cut(there)?, from_value(home.into())?)
            .to_js())
    }
}

impl Photo {
    fn cut(&self, grid: js::Grid) -> Result<Pieces> {
        Ok(Pieces::cut(&self.0, &from_value(grid.into())?))
    }
}
