//! The library as the pages see it. This crate only translates: ids, numbers and saves come in, and
//! JSON goes out. It is built as three modules: `play`, `tools` and `screen`.

#[cfg(feature = "play")]
mod play;
#[cfg(feature = "screen")]
mod screen;
#[cfg(feature = "tools")]
mod tools;
pub mod view;

/// Smaller and faster than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// `value` as JSON.
pub fn json(value: &impl serde::Serialize) -> String {
    // Not `expect`: the code to print the error would add 5 kB to the download.
    serde_json::to_string(value).unwrap_or_else(|_| unreachable!("views have string keys"))
}

/// Errors cross as plain messages for the player.
#[cfg(any(feature = "play", feature = "tools", feature = "screen"))]
fn message(error: impl std::fmt::Display) -> wasm_bindgen::JsError {
    wasm_bindgen::JsError::new(&error.to_string())
}

/// The page tells the two apart: it sets a damaged save aside and leaves a newer one be.
#[cfg(any(feature = "play", feature = "tools"))]
fn unopened(error: picklock::support::OpenError) -> wasm_bindgen::JsError {
    wasm_bindgen::JsError::new(match error {
        picklock::support::OpenError::Damaged => "damaged",
        picklock::support::OpenError::Newer => "newer",
    })
}
