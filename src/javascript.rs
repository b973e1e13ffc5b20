//! The JavaScript exports of a plain `wasm-pack build`: the public API and all that the page needs,
//! in one module. `npm run build` makes a smaller module from each `wasm-*` crate instead.

use wasm_api as _;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_classroom as _;
use wasm_places as _;
use wasm_vision as _;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("generated.d.ts");
