use picklock::progress::{Daily, Day, Feat, Progress};
use wasm_bindgen::prelude::*;

use crate::view::progress::{Brag, ProgressView};
use crate::{json, unopened};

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

    pub fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
    }

    /// A `ProgressView`.
    pub fn view(&self, today: u16) -> String {
        json(&ProgressView::of(&self.0, Day(today)))
    }

    /// 0 for a lock that is not opened.
    pub fn stars(&self, id: &str) -> u8 {
        self.0.opening(id).map_or(0, |opening| opening.stars)
    }

    /// Tells whether the day's puzzles are out.
    #[wasm_bindgen(js_name = beginDaily)]
    pub fn begin_daily(&mut self, is_board: bool, day: u16, today: u16) -> bool {
        let (day, today) = (Day(day), Day(today));
        if day.is_out(today) {
            self.0.begin_daily(if is_board { Daily::Board(day) } else { Daily::Lock(day) }, today);
        }
        day.is_out(today)
    }
}

/// The `Brag` that a link to this puzzle carries.
#[wasm_bindgen(js_name = openBrag)]
pub fn open_brag(sealed: &str, id: &str) -> Result<String, JsError> {
    Ok(json(&Some(Brag::of(Feat::open(sealed, id).map_err(unopened)?, id))))
}
