use picklock::breach::arcade::{Arcade, Clock, Mode, Session, Terms};
use picklock::breach::{Board, Cell, Deal, Tier};
use picklock::progress::{Daily, Day};
use wasm_bindgen::prelude::*;

use super::progress::Results;
use crate::view::breach::{ArcadeView, Debrief, tiers};
use crate::{json, message, unopened};

#[wasm_bindgen]
#[derive(Default)]
pub struct Breach(Arcade);

fn asked_clock(setting: &str) -> Clock {
    match setting {
        "double" => Clock::Double,
        "off" => Clock::Off,
        _ => Clock::Normal,
    }
}

/// The clock for the next board, from the name of the player's setting.
fn clock(setting: &str, results: &Results) -> Clock {
    results.0.bests().clock(asked_clock(setting))
}

fn place(cell: Option<Cell>) -> String {
    json(&cell.map(|cell| [cell.row(), cell.column()]))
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

    /// A `TierView` for each tier.
    pub fn tiers() -> String {
        json(&tiers())
    }

    /// The next pick of a shortest win, or `null`.
    #[wasm_bindgen(js_name = winningPick)]
    pub fn winning_pick(&self) -> String {
        place(self.0.session().map(Session::game).and_then(|game| game.winning_pick()))
    }

    /// The same, as something that the player asks for.
    pub fn hint(&mut self) -> String {
        place(self.0.hint())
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

    /// Opens an id or a deal code. A time that the host has set holds for newcomers too.
    pub fn open(
        &mut self,
        text: &str,
        seconds: Option<u16>,
        no_hints: bool,
        setting: &str,
        results: &Results,
    ) -> Result<(), JsError> {
        let clock = if seconds.is_some() { asked_clock(setting) } else { clock(setting, results) };
        if Deal::resembles(text) {
            self.0.deal_aside(Mode::Linked, text.parse().map_err(message)?, clock);
        } else {
            self.0.open(Board::from_id(text).map_err(message)?, clock, Terms { seconds, no_hints });
        }
        Ok(())
    }

    /// The id of a day's board.
    #[wasm_bindgen(js_name = dailyId)]
    pub fn daily_id(day: u16) -> Result<String, JsError> {
        Ok(Day(day).deal().generate().map_err(message)?.board().id())
    }

    #[wasm_bindgen(js_name = openDaily)]
    pub fn open_daily(&mut self, day: u16, setting: &str, results: &Results) {
        let was_played = results.0.daily_feat(Daily::Board(Day(day))).is_some();
        self.0.open_daily(Day(day), clock(setting, results), was_played);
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

    #[wasm_bindgen(js_name = recordIn)]
    pub fn record_in(&self, results: &mut Results, now: u32) {
        results.0.record_breach(&self.0, now);
    }
}
