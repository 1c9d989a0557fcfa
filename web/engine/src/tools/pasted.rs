//! Telling what someone has pasted.

use picklock::breach::{Board, looks_like_board};
use picklock::lock::Puzzle;
use wasm_bindgen::prelude::*;

use crate::message;

/// "board" or "riddle".
#[wasm_bindgen(js_name = kindOf)]
pub fn kind_of(text: &str) -> String {
    if looks_like_board(text) { "board" } else { "riddle" }.into()
}

/// The puzzle of an id, as it would be typed.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(id: &str) -> Result<String, JsError> {
    let text = if id.starts_with('L') {
        Puzzle::from_id(id).map(|puzzle| puzzle.to_string())
    } else {
        Board::from_id(id).map(|board| board.to_string())
    };
    text.map_err(message)
}
