//! The library as the pages see it. This crate only translates: ids, numbers and saves come in, and
//! JSON goes out. It is built twice, as the modules `play` and `tools`.

#[cfg(feature = "play")]
mod play;
#[cfg(feature = "tools")]
mod tools;
pub mod view;

/// `value` as JSON.
pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("views have string keys")
}

/// Errors cross as plain messages for the player.
#[cfg(any(feature = "play", feature = "tools"))]
fn message(error: impl std::fmt::Display) -> wasm_bindgen::JsError {
    wasm_bindgen::JsError::new(&error.to_string())
}
