//! What the `wasm-*` crates share: reading JavaScript's values, and typing those that they return.
//! It exports nothing itself, so a module gets only the parts that it calls.

#![cfg(target_arch = "wasm32")]

pub mod arguments;
pub mod error;
pub mod foreign;
pub mod options;

pub use board::javascript::to_js;
use board::plain::Plain;
use board::{Direction, Result};
use js_sys::Reflect;
use saved::Fields;
use wasm_bindgen::prelude::*;

/// Lists the Rust types that a crate's exports return, each with its name in TypeScript. This makes
/// `js::Name` for a signature, and `to_js()` for a value. `tests/rust/typescript.rs` reads the same
/// list to write those types out, so an export can't claim to return another.
#[macro_export]
macro_rules! values {
    ($($name:ident $typescript:tt $rust:ty,)*) => {
        pub mod js {
            #[wasm_bindgen::prelude::wasm_bindgen]
            extern "C" {
                $(
                    #[wasm_bindgen(typescript_type = $typescript)]
                    pub type $name;
                )*
            }
        }

        pub trait ToJs {
            type Js;

            fn to_js(&self) -> Self::Js;
        }

        $(impl ToJs for $rust {
            type Js = js::$name;

            fn to_js(&self) -> Self::Js {
                wasm_bindgen::JsCast::unchecked_into($crate::to_js(self))
            }
        })*
    };
}

/// Directions from an array of their names. Serde would cost the first screen 12 KB to read them.
pub fn directions(names: Vec<String>) -> Result<Vec<Direction>> {
    names.iter().map(|name| Direction::from_plain(name)).collect()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn text_of(value: &JsValue) -> Result<String, JsValue>;
}

/// One of the page's own objects, to be read field by field.
pub struct JsFields<'a>(pub &'a JsValue);

impl Fields for JsFields<'_> {
    fn text(&self, name: &str) -> Option<String> {
        let field = Reflect::get(self.0, &name.into()).ok()?;
        (!field.is_null_or_undefined()).then(|| text_of(&field).unwrap_or_default())
    }
}
