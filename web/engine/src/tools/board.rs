//! Solving a board that someone brings.

use wasm_bindgen::prelude::*;

/// "board" or "riddle".
#[wasm_bindgen(js_name = kindOf)]
pub fn kind_of(_text: &str) -> String {
    "riddle".into()
}
