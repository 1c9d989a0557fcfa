//! The module `play`: everything that must answer within a frame.

mod breach;
mod lock;
mod progress;

use picklock::support::OpenError;
use wasm_bindgen::JsError;

/// The page tells the two apart: it sets a damaged save aside and leaves a newer one be.
fn unopened(error: OpenError) -> JsError {
    JsError::new(match error {
        OpenError::Damaged => "damaged",
        OpenError::Newer => "newer",
    })
}
