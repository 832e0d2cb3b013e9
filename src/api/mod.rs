//! The JavaScript API. `scripts/package` makes it an npm package, and `docs/bots/javascript.md` is its manual.
//!
//! A [`Game`] is the only object that lives in WebAssembly. All else crosses as plain data, of the types in
//! `types.d.ts`.

mod argument;
mod boards;
mod game;
mod input;
mod output;
mod reading;
mod record;
mod search;
mod set_up;
mod writing;

pub use game::Game;
pub use reading::{read_games, read_link};
pub use set_up::set_up;
use wasm_bindgen::prelude::*;
pub use writing::{write_games, write_link, write_study_link};

use self::output::to_js;
use crate::rules::Variant;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[wasm_bindgen(typescript_custom_section)]
const VARIANT_TYPE: &str = Variant::TYPESCRIPT;

/// The name of every variant.
#[wasm_bindgen(unchecked_return_type = "Variant[]")]
pub fn variants() -> Result<JsValue, JsError> {
    to_js(&Variant::ALL.iter().map(|variant| variant.name()).collect::<Vec<_>>())
}
