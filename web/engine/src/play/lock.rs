use picklock::lock::Puzzle;
use picklock::lock::play::{Game, Move};
use picklock::progress::{Daily, Day, Feat, Source};
use wasm_bindgen::prelude::*;

use super::progress::Results;
use crate::view::lock::{LockView, PlayView, WrongTry};
use crate::view::progress::Brag;
use crate::{json, message, unopened};

/// A move that does not apply changes nothing, which is all that the page needs to know.
#[wasm_bindgen]
pub struct LockGame(Game);

#[wasm_bindgen]
impl LockGame {
    pub fn start(id: &str, is_tutorial: bool) -> Result<Self, JsError> {
        Game::new(Puzzle::from_id(id).map_err(message)?, is_tutorial).map(Self).map_err(message)
    }

    pub fn load(save: &str) -> Result<Self, JsError> {
        Game::load(save).map(Self).map_err(unopened)
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    /// A `LockView`.
    pub fn lock(&self) -> String {
        json(&LockView::of(&self.0))
    }

    /// A `PlayView`.
    pub fn view(&self) -> String {
        json(&PlayView::of(&self.0))
    }

    #[wasm_bindgen(js_name = turnTo)]
    pub fn turn_to(&mut self, dial: &[u8]) {
        self.0.turn_to(dial);
    }

    /// A `WrongTry`, or `null` if the lock opens.
    #[wasm_bindgen(js_name = tryCode)]
    pub fn try_code(&mut self, dial: &[u8]) -> Result<String, JsError> {
        let code = self.0.puzzle().lock().code_of(dial).map_err(message)?;
        self.0.turn_to(dial);
        self.0.play(Move::Try(dial.to_vec()));
        Ok(json(&WrongTry::of(self.0.puzzle(), &code)))
    }

    pub fn mark(&mut self, symbol: u8, wheel: Option<u8>) {
        self.0.play(Move::Mark(wheel, symbol));
    }

    pub fn tick(&mut self, clue: u8) {
        self.0.play(Move::Tick(clue));
    }

    pub fn undo(&mut self) {
        self.0.play(Move::Undo);
    }

    pub fn reveal(&mut self) {
        self.0.play(Move::Reveal);
    }

    #[wasm_bindgen(js_name = recordIn)]
    pub fn record_in(&self, results: &mut Results, source: &str, day: Option<u16>, now: u32) {
        let source = match source {
            "pack" => Source::Pack,
            "daily" => Source::Daily,
            "endless" => Source::Endless,
            _ => Source::Link,
        };
        results.0.record_lock(&self.0, source, day.map(Day), now);
    }

    /// The `Brag` for a finished lock, or `null`. For a daily it is that of the first attempt.
    pub fn brag(&self, results: &Results, is_repeat: bool, day: Option<u16>) -> String {
        let first = day.and_then(|day| results.0.daily_feat(Daily::Lock(Day(day))));
        let feat = first.or(Feat::of_lock(&self.0, !is_repeat));
        json(&feat.map(|feat| Brag::of(feat, &self.0.puzzle().id())))
    }
}
