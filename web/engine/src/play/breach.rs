use picklock::breach::arcade::{Arcade, Clock, Mode, Session};
use picklock::breach::json::pairs;
use picklock::breach::{Board, Cell, Deal, Tier};
use wasm_bindgen::prelude::*;

use super::progress::Results;
use super::unopened;
use crate::view::breach::{ArcadeView, Debrief};
use crate::{json, message};

#[wasm_bindgen]
#[derive(Default)]
pub struct Breach(pub(super) Arcade);

/// The clock for the next board, from the name of the player's setting.
fn clock(setting: &str, results: &Results) -> Clock {
    results.0.bests().clock(match setting {
        "double" => Clock::Double,
        "off" => Clock::Off,
        _ => Clock::Normal,
    })
}

#[wasm_bindgen]
impl Breach {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn load(save: &str) -> Result<Self, JsError> {
        Arcade::load(save).map(Self).map_err(unopened)
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    /// An `ArcadeView`.
    pub fn view(&self) -> String {
        json(&ArcadeView::of(&self.0))
    }

    /// A `Debrief` of the board in front, or `null`.
    pub fn debrief(&self) -> String {
        json(&self.0.session().map(Debrief::of))
    }

    /// A shortest winning path that starts with the picks so far, or `null`.
    #[wasm_bindgen(js_name = wayToWin)]
    pub fn way_to_win(&self) -> String {
        let game = self.0.session().map(Session::game);
        json(&game.and_then(|game| game.board().win_from(game.path())).map(|path| pairs(&path)))
    }

    #[wasm_bindgen(js_name = newRun)]
    pub fn new_run(&mut self, tier: u8) -> Result<(), JsError> {
        self.0.new_run(Tier::new(tier).map_err(message)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = takeOffer)]
    pub fn take_offer(&mut self) {
        self.0.take_offer();
    }

    #[wasm_bindgen(js_name = continueRun)]
    pub fn continue_run(&mut self, seed: u32, setting: &str, results: &Results) {
        self.0.continue_run(seed, clock(setting, results));
    }

    #[wasm_bindgen(js_name = dealAside)]
    pub fn deal_aside(
        &mut self,
        is_practice: bool,
        tier: u8,
        seed: u32,
        setting: &str,
        results: &Results,
    ) -> Result<(), JsError> {
        let mode = if is_practice { Mode::Practice } else { Mode::Classic };
        self.0.deal_aside(
            mode,
            Deal::new(Tier::new(tier).map_err(message)?, seed),
            clock(setting, results),
        );
        Ok(())
    }

    /// Opens an id or a deal code.
    pub fn open(&mut self, text: &str, setting: &str, results: &Results) -> Result<(), JsError> {
        let clock = clock(setting, results);
        if Deal::resembles(text) {
            self.0.deal_aside(Mode::Linked, text.parse().map_err(message)?, clock);
        } else {
            self.0.open(Board::from_id(text).map_err(message)?, clock);
        }
        Ok(())
    }

    pub fn retry(&mut self) {
        self.0.retry();
    }

    /// Why the pick is refused, if it is.
    pub fn pick(&mut self, row: usize, column: usize, elapsed_ms: u32) -> Option<String> {
        self.0.pick(Cell::new(row, column), elapsed_ms).err().map(|refusal| refusal.to_string())
    }

    pub fn tick(&mut self, elapsed_ms: u32) {
        self.0.tick(elapsed_ms);
    }

    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self) {
        self.0.give_up();
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }
}
