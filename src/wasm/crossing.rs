//! Values on their way to JavaScript. Each Rust type has one TypeScript type, so an export can't
//! claim to return another.

use js_sys::{Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::board::Direction;
use crate::board::plain::Plain;
use crate::error::{Error, Failure, Result};
use crate::saved::Fields;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("generated.d.ts");

/// Plain objects and arrays, with `null` for `None`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).ok().unwrap_throw()
}

/// A value that has a TypeScript type.
pub trait Crosses: Serialize + Sized {
    type Js: JsCast;

    fn cross(&self) -> Self::Js {
        to_js(self).unchecked_into()
    }
}

macro_rules! declare_values {
    ($($(#[$only:meta])? $name:ident $typescript:tt $rust:ty,)*) => {
        /// The TypeScript types, for exports to return.
        pub mod js {
            #[wasm_bindgen::prelude::wasm_bindgen]
            extern "C" {
                $(
                    #[wasm_bindgen(typescript_type = $typescript)]
                    pub type $name;
                )*
            }
        }

        $($(#[$only])? impl Crosses for $rust {
            type Js = js::$name;
        })*
    };
}

each_value!(declare_values);

/// Directions from an array of their names. Serde would cost the first screen 12 KB to read them.
pub fn directions(names: Vec<String>) -> Result<Vec<Direction>> {
    names.iter().map(|name| Direction::from_plain(name)).collect()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn text_of(value: &JsValue) -> Result<String, JsValue>;
}

impl Fields for JsValue {
    fn text(&self, name: &str) -> Option<String> {
        let field = Reflect::get(self, &name.into()).ok()?;
        (!field.is_null_or_undefined()).then(|| text_of(&field).unwrap_or_default())
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let failure = Failure::from(&error).cross();
        Object::assign(&js_sys::Error::new(&error.to_string()), failure.unchecked_ref()).into()
    }
}
