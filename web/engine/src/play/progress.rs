use picklock::progress::{Progress, Source};
use wasm_bindgen::prelude::*;

use super::breach::Breach;
use super::lock::LockGame;
use super::unopened;
use crate::json;
use crate::view::progress::ProgressView;

#[wasm_bindgen]
#[derive(Default)]
pub struct Results(pub(super) Progress);

#[wasm_bindgen]
impl Results {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn load(save: &str) -> Result<Self, JsError> {
        Progress::load(save).map(Self).map_err(unopened)
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    /// A `ProgressView`.
    pub fn view(&self) -> String {
        json(&ProgressView::of(&self.0))
    }

    /// 0 for a lock that is not opened.
    pub fn stars(&self, id: &str) -> u8 {
        self.0.opening(id).map_or(0, |opening| opening.stars)
    }

    #[wasm_bindgen(js_name = recordLock)]
    pub fn record_lock(&mut self, game: &LockGame, source: &str) {
        let source = match source {
            "pack" => Source::Pack,
            "endless" => Source::Endless,
            _ => Source::Link,
        };
        self.0.record_lock(&game.0, source);
    }

    #[wasm_bindgen(js_name = recordBreach)]
    pub fn record_breach(&mut self, breach: &Breach) {
        self.0.record_breach(&breach.0);
    }
}
