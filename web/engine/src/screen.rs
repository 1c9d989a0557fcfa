//! The module `screen`: reading a board from a picture. It is fetched only when one arrives.

use picklock::breach::screen::{self, Picture};
use wasm_bindgen::prelude::*;

use crate::view::board::SightingView;
use crate::{json, message};

/// Throws if a picture of this size is not worth decoding.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(width: u32, height: u32) -> Result<(), JsError> {
    screen::check_size(width, height).map_err(message)
}

/// A `SightingView`. `corners` is empty, or has the x and y of each corner of the matrix.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(
    width: u32,
    height: u32,
    rgba: &[u8],
    corners: &[f32],
) -> Result<String, JsError> {
    let picture = Picture::new(width, height, rgba).map_err(message)?;
    let sighting = match corners.as_chunks().0 {
        &[a, b, c, d] => picture.read_within([a, b, c, d]),
        _ => picture.read(),
    };
    Ok(json(&SightingView::of(&sighting.map_err(message)?)))
}
